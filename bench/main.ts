// `npm run bench -- [SUITE...]` runs the named files of suites/, or all of them.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { formatFigure, meetsTarget, type Suite, TABLE_HEAD } from "./figure";

const available = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : available;
if (!chosen.every((name) => available.includes(name))) {
  console.error(`The suites are ${available.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of chosen) {
  const { default: suite }: { default: Suite } = await import(`./suites/${name}.ts`);
  console.log(`\n## ${name}\n\n${TABLE_HEAD}`);
  for await (const figure of suite()) {
    console.log(formatFigure(figure));
    if (!meetsTarget(figure)) process.exitCode = 1;
  }
}
