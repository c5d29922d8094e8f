import { setImmediate } from "node:timers/promises";
import type { SearchOptions, SearchOutcome, SearchProgress } from "@pfb/bagels/solver";
import { Interrupted } from "../errors";
import type { Host } from "../host";
import { isCapable, widthOf } from "./output";
import { grouped } from "./text";

/** How long a search runs before it lets Ctrl-C be noticed. */
const SLICE_MS = 400;
const QUIET_MS = 500;
const REDRAW_MS = 100;
/** In a log, each report of progress is a line of its own, so there are fewer. */
const LOG_MS = 5000;

/** The limits that `--budget` and `--max-memory` set. */
export interface SearchFlags {
  readonly budget?: number;
  /** In megabytes. */
  readonly maxMemory?: number;
}

/** A line on stderr that says how far a search has got, once it has run long enough to wonder. */
function progressLine(host: Host): { show(progress: SearchProgress): void; clear(): void } {
  const inPlace = isCapable(host, host.stderr);
  const began = host.now();
  let due = began + (inPlace ? QUIET_MS : LOG_MS);
  let drawn = false;
  return {
    show({ nodes, stage }) {
      const now = host.now();
      if (now < due) return;
      due = now + (inPlace ? REDRAW_MS : LOG_MS);
      const text = `${stage}: ${grouped(nodes)} nodes, ${Math.floor((now - began) / 1000)} s (Ctrl-C stops)`;
      host.stderr.write(inPlace ? `\r${text.slice(0, widthOf(host.stderr) - 1)}\x1b[K` : `${text}\n`);
      drawn = inPlace;
    },
    clear() {
      if (drawn) host.stderr.write("\r\x1b[K");
    },
  };
}

/**
 * Runs a search with progress on stderr, and hands its answer to `report`. A solver keeps what it has
 * proved, so the search runs in slices, and Ctrl-C between two reports the best so far. With a budget it
 * runs in one piece, so that the answer does not depend on the clock, and Ctrl-C ends the process.
 * @throws {Interrupted} after reporting, if Ctrl-C stopped it.
 */
export async function runSearch<Result extends SearchOutcome>(
  host: Host,
  { budget, maxMemory }: SearchFlags,
  search: (options: SearchOptions) => Result,
  report: (result: Result) => void,
): Promise<void> {
  const progress = progressLine(host);
  const sliced = budget === undefined;
  let interrupted = false;
  const stopListening = sliced
    ? host.onInterrupt(() => {
        interrupted = true;
      })
    : undefined;
  let nodes = 0;
  let result: Result;
  try {
    do {
      const sliceEnd = host.now() + SLICE_MS;
      result = search({
        budget: budget ?? Number.POSITIVE_INFINITY,
        maxBytes: maxMemory === undefined ? undefined : maxMemory * 1e6,
        onProgress: (slice) => progress.show({ ...slice, nodes: nodes + slice.nodes }),
        shouldStop: () => sliced && host.now() >= sliceEnd,
      });
      nodes += result.nodes;
      if (result.stoppedBy === "caller") await setImmediate();
    } while (result.stoppedBy === "caller" && !interrupted);
  } finally {
    stopListening?.();
    progress.clear();
  }
  report({ ...result, nodes });
  if (interrupted) throw new Interrupted();
}

/** Why an answer is not proved, in words that follow "Not proved: ". */
export function whyUnproven({ stoppedBy }: SearchOutcome): string {
  if (stoppedBy === "budget") return "the search used up its budget (--budget raises it)";
  if (stoppedBy === "memory") return "the search reached its memory limit (--max-memory raises it)";
  return stoppedBy === "caller" ? "the search was stopped" : "this method does not look for a proof";
}
