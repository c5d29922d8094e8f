import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { root } from "../../scripts/steps.mjs";
import { engines } from "../packages";
import { compareWithSource, probeScript } from "./probe-script";

/** A new context has the language and nothing of Node. This takes away the language's own ambient input. */
const BARE = `
  delete globalThis.console;
  Math.random = Date.now = () => { throw new Error("The engine asked for chance or the time."); };
`;

/** Each built engine, with all that it inlines, works where there is nothing but JavaScript. */
export async function* checkSandbox(): AsyncIterable<string> {
  for (const { entries } of engines) {
    const contents = probeScript(
      entries,
      ({ files }) => `require("${files.import.default}")`,
      "resolve, reject",
    );
    const { outputFiles } = buildSync({
      stdin: { contents, resolveDir: root },
      bundle: true,
      platform: "neutral",
      format: "iife",
      write: false,
      logLevel: "error",
    });
    const answers = await new Promise<string>((resolve, reject) => {
      runInNewContext(BARE + outputFiles[0].text, { resolve, reject });
    });
    yield* compareWithSource(entries, answers, "In a bare context");
  }
}
