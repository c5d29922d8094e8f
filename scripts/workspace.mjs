// Brings a checkout up to date using only Node and npm: fetches pnpm, installs, builds.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { env, inRoot, isDone, root, runStep } from "./steps.mjs";

const ENGINES = ["bagels", "pegsolitaire", "lottery-stats"];

/**
 * Runs the pinned pnpm on this terminal, and exits if it fails.
 * @type {(...args: string[]) => void}
 */
export function pnpm(...args) {
  const program = inRoot(".tools/node_modules/pnpm/bin/pnpm.cjs");
  const { status } = spawnSync(process.execPath, [program, ...args], { cwd: root, env, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {() => void} */
export function getPnpm() {
  const { packageManager } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  runStep({
    name: "getting pnpm",
    inputs: [],
    output: ".tools/node_modules/pnpm",
    command: `npm install --prefix .tools --no-save --ignore-scripts --loglevel=error ${packageManager}`,
  });
}

/**
 * A stray `npm install` prunes pnpm's links, and pnpm does not put them back.
 * @type {() => void}
 */
function discardNpmInstall() {
  if (!existsSync(inRoot("node_modules/.package-lock.json"))) return;
  rmSync(inRoot("node_modules"), { recursive: true, force: true });
}

/** @type {import("./steps.mjs").Step} */
const INSTALL_ALL = {
  name: "installing everything",
  inputs: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  output: "tests/node_modules/@reduxjs/toolkit",
  command: "pnpm install --frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false",
};

/**
 * Someone who only wants to play need not wait for the tools of the tests and the playground.
 * @type {import("./steps.mjs").Step}
 */
const INSTALL_TO_BUILD = {
  ...INSTALL_ALL,
  name: "installing",
  output: "node_modules/tsup",
  command: `${INSTALL_ALL.command} --filter @pfb/cli... --filter pfb-tooling`,
};

/** @type {() => void} */
export function install() {
  getPnpm();
  discardNpmInstall();
  runStep(INSTALL_ALL);
}

/** @type {(folder: string) => string[]} */
function sourcesIn(folder) {
  return readdirSync(inRoot(folder), { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|dist|test|\..*|.*\.md)$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : [join(folder, entry.name)],
    );
}

/**
 * Builds the package in packages/`name`, which bundles the source of the packages `inlined`.
 * @type {(name: string, output: string, inlined: string[]) => void}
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

/**
 * The command line bundles the engines from their source, so it need not wait for their builds.
 * @type {() => void}
 */
export function buildCli() {
  getPnpm();
  discardNpmInstall();
  if (!isDone(INSTALL_ALL)) runStep(INSTALL_TO_BUILD);
  buildPackage("cli", "pfb.js", ["core", ...ENGINES]);
}

/** @type {() => void} */
export function buildAll() {
  buildCli();
  for (const engine of ENGINES) buildPackage(engine, "index.d.ts", ["core"]);
}
