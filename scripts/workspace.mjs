// Brings a checkout up to date using only Node and npm: fetches pnpm, installs, builds.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
export const inRoot = (path) => join(root, path);

/** The settings of the npm command that started us, such as `--global`, must not reach our own installs. */
const inherited = /^npm_config_(global|location|prefix|loglevel|omit|force)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
  PATH: [inRoot(".tools/node_modules/.bin"), process.env.PATH].join(delimiter),
};

/**
 * Runs a set-up command, which stays silent unless it fails.
 * @param {string} command
 */
function runQuietly(command) {
  const result = spawnSync(command, { cwd: root, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout ?? ""}${result.stderr ?? ""}`);
  process.exit(result.status ?? 1);
}

/**
 * Runs the pinned pnpm on this terminal, and exits if it fails.
 * @param {string[]} args
 */
export function pnpm(...args) {
  const program = inRoot(".tools/node_modules/pnpm/bin/pnpm.cjs");
  const { status } = spawnSync(process.execPath, [program, ...args], { cwd: root, env, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(inRoot(folder), { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|dist|test|playground)$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : [join(folder, entry.name)],
    );
}

/**
 * Runs `command` unless its output is there and its inputs are as they were at its last success.
 * @param {{ name: string, inputs: string[], output: string, command: string }} step
 */
function runStep({ name, inputs, output, command }) {
  const hash = createHash("sha1").update(command);
  for (const file of inputs) hash.update(file).update(readFileSync(inRoot(file)));
  const digest = hash.digest("hex");
  const stamp = inRoot(`.tools/${name.replaceAll(" ", "-")}`);
  if (existsSync(inRoot(output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(`pfb: ${name}...`);
  mkdirSync(inRoot(".tools"), { recursive: true });
  rmSync(stamp, { force: true });
  runQuietly(command);
  writeFileSync(stamp, digest);
}

export function getPnpm() {
  const { packageManager } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  runStep({
    name: "getting pnpm",
    inputs: [],
    output: ".tools/node_modules/pnpm",
    command: `npm install --prefix .tools --no-save --ignore-scripts --loglevel=error ${packageManager}`,
  });
}

export function install() {
  getPnpm();
  // A stray `npm install` prunes pnpm's links, and pnpm does not put them back.
  if (existsSync(inRoot("node_modules/.package-lock.json"))) {
    rmSync(inRoot("node_modules"), { recursive: true, force: true });
  }
  runStep({
    name: "installing",
    inputs: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
    output: "node_modules/.pnpm",
    command:
      "pnpm install --frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false",
  });
}

const engines = ["bagels", "pegsolitaire", "lottery-stats"];

/**
 * @param {string} name a folder in packages/
 * @param {string} output
 * @param {string[]} inlined the packages whose source it bundles
 */
function buildPackage(name, output, inlined) {
  const folders = ["tooling/build", ...[name, ...inlined].map((folder) => `packages/${folder}`)];
  runStep({
    name: `building ${name}`,
    inputs: ["pnpm-lock.yaml", "tsconfig.base.json", ...folders.flatMap(sourcesIn)],
    output: `packages/${name}/dist/${output}`,
    command: `pnpm --filter @pfb/${name} build`,
  });
}

/** The command line bundles the engines from their source, so it need not wait for their builds. */
export function buildCli() {
  install();
  buildPackage("cli", "pfb.js", ["core", ...engines]);
}

export function buildAll() {
  buildCli();
  for (const engine of engines) buildPackage(engine, "index.d.ts", ["core"]);
}
