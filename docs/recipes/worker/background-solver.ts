import { Worker } from "node:worker_threads";
import type { Board } from "@pfb/pegsolitaire";
import type { Solution } from "@pfb/pegsolitaire/solver";

/** Solves positions on one shape of board, one at a time, on another thread. */
export class BackgroundSolver {
  private readonly worker: Worker;
  private latestId = 0;
  private pending?: { resolve(solution: Solution | null): void; reject(error: unknown): void };

  constructor(shape: Board) {
    this.worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: shape });
    this.worker.on("error", (error) => this.pending?.reject(error));
    this.worker.on("message", ({ id, solution }: { id: number; solution: Solution }) => {
      if (id === this.latestId) this.pending?.resolve(solution);
    });
  }

  /** The solution, or `null` if this search is cancelled or another takes its place. */
  solve(board: Board): Promise<Solution | null> {
    this.switchTo(board);
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
    });
  }

  cancel(): void {
    this.switchTo(null);
  }

  async close(): Promise<void> {
    this.cancel();
    await this.worker.terminate();
  }

  private switchTo(board: Board | null): void {
    this.pending?.resolve(null);
    this.worker.postMessage({ id: ++this.latestId, board });
  }
}
