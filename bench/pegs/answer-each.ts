// Like the baseline's --stdin: a new solver and a line of JSON for each position, timed inside the process.
import { readFileSync } from "node:fs";
import type * as Engine from "@pfb/pegsolitaire";
import type * as Solving from "@pfb/pegsolitaire/solver";

const built = (entry: string): string =>
  new URL(`../../packages/pegsolitaire/dist/${entry}.js`, import.meta.url).href;
const { parseBoard }: typeof Engine = await import(built("index"));
const { createSolver }: typeof Solving = await import(built("solver"));
const method = process.argv[2] as "solve" | "hint" | "count";

const answers = readFileSync(0, "utf8")
  .split("\n")
  .map((position) => {
    const began = performance.now();
    const board = parseBoard(position);
    const answer = createSolver(board)[method](board);
    return { ...answer, seconds: (performance.now() - began) / 1000 };
  });
for (const answer of answers) console.log(JSON.stringify(answer));
