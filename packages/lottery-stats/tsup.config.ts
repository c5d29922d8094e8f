import { engineBuild } from "../../tooling/build/engine";

export default engineBuild();
