export { type DrumTest, type Fairness, type FairnessEra, fairness } from "./fairness";
