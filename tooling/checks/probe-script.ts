import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import type { Entry } from "../packages";
import { type Modules, probe } from "./probes";

const source = readFileSync(new URL("probes.ts", import.meta.url), "utf8");
const { code } = transformSync(source, { loader: "ts", format: "iife", globalName: "probes" });

/**
 * A script whose last statement probes the entries and hands their answers to `report`.
 * @param load gives the expression that loads an entry.
 */
export function probeScript(
  entries: readonly Entry[],
  load: (entry: Entry) => string,
  report: string,
): string {
  const modules = entries.map((entry) => `"${entry.name}": ${load(entry)}`);
  return `${code}\nprobes.probe({ ${modules.join(", ")} }).then(${report});\n`;
}

/** A fault for each entry whose answer, got in the place `where`, is not that of its source. */
export async function* compareWithSource(
  entries: readonly Entry[],
  answers: string,
  where: string,
): AsyncIterable<string> {
  const modules = await Promise.all(entries.map(async ({ name }) => [name, await import(`@pfb/${name}`)]));
  const expected = JSON.parse(await probe(Object.fromEntries(modules) as Modules));
  for (const { name } of entries) {
    const [got, wanted] = [JSON.parse(answers), expected].map((all) => JSON.stringify(all[name]));
    if (got !== wanted) yield `${where}, ${name} does not give what its source gives.`;
  }
}
