import { existsSync, readFileSync } from "node:fs";
import { inRoot } from "../../scripts/steps.mjs";
import { generatedFiles } from "../generate/files";

/** The committed API reports and recipe pages are what the code gives today. */
export function* checkGenerated(): Iterable<string> {
  for (const [file, text] of generatedFiles()) {
    if (existsSync(inRoot(file)) && readFileSync(inRoot(file), "utf8") === text) continue;
    yield `${file} is out of date. Run \`npm run generate\`, and commit the change if you meant it.`;
  }
}
