import "./shell/theme.css";
import "./shell/layout.css";
import "./shared/controls.css";
import { render } from "preact";
import { App } from "./shell/app";

render(<App />, document.getElementById("page") ?? document.body);
