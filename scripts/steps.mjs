// Runs a set-up command only when its inputs have changed, and only in one process at a time.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { withLock } from "./lock.mjs";

/**
 * @typedef {object} Step
 * @property {string} name what the user is told while it runs
 * @property {string[]} inputs the files that it reads
 * @property {string} output a path that it makes
 * @property {string} command
 */

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(path: string) => string} */
export const inRoot = (path) => join(root, path);

/**
 * The settings of the npm command that started us, such as `--global`, must not reach our own installs,
 * and a shell's `NODE_ENV=production` must not reach the tests.
 */
const inherited = /^(node_env|path|npm_config_(global|location|prefix|loglevel|omit|production|force))$/i;
export const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
  PATH: [inRoot(".tools/node_modules/.bin"), process.env.PATH].join(delimiter),
};

/** @type {(step: Step) => string} */
const stampOf = ({ name }) => inRoot(`.tools/${name.replaceAll(" ", "-")}`);

/** @type {(step: Step) => string} */
function digestOf({ inputs, command }) {
  const hash = createHash("sha1").update(command);
  for (const file of inputs) hash.update(file).update(readFileSync(inRoot(file)));
  return hash.digest("hex");
}

/**
 * Whether the step's output is there and its inputs are as they were at its last success.
 * @type {(step: Step) => boolean}
 */
export function isDone(step) {
  const stamp = stampOf(step);
  return (
    existsSync(inRoot(step.output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === digestOf(step)
  );
}

/**
 * Stays silent unless the command fails, and then exits.
 * @type {(command: string) => void}
 */
function runQuietly(command) {
  const result = spawnSync(command, { cwd: root, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout ?? ""}${result.stderr ?? ""}`);
  process.exit(result.status ?? 1);
}

/** @type {(step: Step) => void} */
export function runStep(step) {
  if (isDone(step)) return;
  mkdirSync(inRoot(".tools"), { recursive: true });
  withLock(inRoot(".tools/lock"), () => {
    if (isDone(step)) return; // by the process that held the lock
    console.error(`pfb: ${step.name}...`);
    const digest = digestOf(step);
    rmSync(stampOf(step), { force: true });
    runQuietly(step.command);
    writeFileSync(stampOf(step), digest);
  });
}
