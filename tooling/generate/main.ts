// `npm run generate` rewrites the committed files that are made from the code.
import { writeFileSync } from "node:fs";
import { inRoot } from "../../scripts/steps.mjs";
import { generatedFiles } from "./files";

for (const [file, text] of generatedFiles()) writeFileSync(inRoot(file), text);
