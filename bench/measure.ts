import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "../scripts/steps.mjs";

/** A program and its arguments. */
export type CommandLine = readonly [string, ...string[]];

/** One run of a whole process. */
export interface Run {
  /** Wall-clock time from start to exit. */
  readonly seconds: number;
  readonly stdout: string;
}

/** A path in the benchmarks' git-ignored scratch folder. */
export function scratchPath(name: string): string {
  const folder = inRoot(".tools/bench");
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}

/** The built command line with these arguments. */
export function pfb(...args: string[]): CommandLine {
  return [process.execPath, inRoot("packages/cli/dist/pfb.js"), ...args];
}

/** Compiles `baselines/NAME.cpp` for this processor, and gives the program's path. */
export function buildBaseline(name: string): string {
  const program = scratchPath(name);
  const source = inRoot(`bench/baselines/${name}.cpp`);
  execFileSync(process.env.CXX ?? "g++", ["-std=c++17", "-O3", "-march=native", "-o", program, source]);
  return program;
}

/** Runs a process to its end. It must succeed. */
export function runOnce([program, ...args]: CommandLine, input = ""): Run {
  // Extra certificates make Node itself slow to start, which is no part of what is being measured.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, PFB_HOME: scratchPath("home") };
  const began = performance.now();
  const result = spawnSync(program, args, { input, env, encoding: "utf8", maxBuffer: 1 << 30 });
  const seconds = (performance.now() - began) / 1000;
  if (result.status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed: ${result.error ?? result.stderr}`);
  return { seconds, stdout: result.stdout };
}

/** Runs the commands in turn, `rounds` times over so that all meet the same noise, and gives each one's median run. */
export function race(commands: readonly CommandLine[], rounds: number, input = ""): Run[] {
  const runs = Array.from({ length: rounds }, () => commands.map((command) => runOnce(command, input)));
  return commands.map(
    (_, index) => runs.map((round) => round[index]).sort((a, b) => a.seconds - b.seconds)[rounds >> 1],
  );
}

/** The peak resident memory of one more run of a Node command, in megabytes. */
export function peakMegabytes([node, ...args]: CommandLine, input = ""): number {
  const file = scratchPath("peak");
  const probe = `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS)));`;
  runOnce([node, "--import", `data:text/javascript,${encodeURIComponent(probe)}`, ...args], input);
  return (Number(readFileSync(file, "utf8")) * 1024) / 1e6;
}
