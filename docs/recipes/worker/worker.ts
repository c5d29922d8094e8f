import { setImmediate } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import type { Board } from "@pfb/pegsolitaire";
import { createSolver } from "@pfb/pegsolitaire/solver";

/** Nodes to search between looks at the inbox. */
const SLICE = 50_000;

// One solver serves every position of the game, so each search starts with all that the others proved.
const solver = createSolver(workerData);
let latestId = 0;

parentPort?.on("message", async ({ id, board }: { id: number; board: Board | null }): Promise<void> => {
  latestId = id;
  while (board && id === latestId) {
    const solution = solver.solve(board, { budget: SLICE });
    if (solution.stoppedBy !== "budget") return parentPort?.postMessage({ id, solution });
    await setImmediate(); // lets a newer message in, which ends this loop
  }
});
