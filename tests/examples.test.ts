import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { inRoot, root } from "../scripts/steps.mjs";
import { engines } from "../tooling/packages";
import { captures, expectAsShown, node } from "./support/examples";

/** A user's project, in which the built engines are installed under both their names. */
const project = mkdtempSync(join(tmpdir(), "pfb-readme-"));
mkdirSync(join(project, "node_modules/@pfb"), { recursive: true });
for (const [name, path] of [["pfb", root], ...engines.map(({ manifest, path }) => [manifest.name, path])]) {
  symlinkSync(path, join(project, "node_modules", name), "junction");
}
afterAll(() => rmSync(project, { recursive: true }));

const readmes = ["README.md", ...engines.map(({ folder }) => `packages/${folder}/README.md`)];
const pages = readdirSync(inRoot("docs"))
  .map((name) => `docs/${name}`)
  .filter((page) => page.endsWith(".md") && readFileSync(inRoot(page), "utf8").includes("```js\n"));

test.each([...readmes, ...pages])("the examples in %s print what they show", (file) => {
  const examples = captures(readFileSync(inRoot(file), "utf8"), /^```js\n(.*?)^```$/gms);
  expect(examples).not.toHaveLength(0);
  for (const input of examples) {
    const type = /\brequire\(/.test(input) ? "commonjs" : "module";
    expectAsShown(input, node([`--input-type=${type}`], { cwd: project, input }));
  }
});
