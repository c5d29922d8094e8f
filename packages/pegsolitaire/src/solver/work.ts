/**
 * A search that can be paused. It yields the nodes that it has searched since it last yielded, every few
 * hundred, or {@link NO_MEMORY} for as long as it cannot have the memory that it needs.
 */
export type Work<Result = void> = Generator<number, Result, void>;

export const NO_MEMORY = -1;

/** Passes that only copy, index or weigh positions do this many between pauses. */
export const STRIDE = 2048;

/** What a pass over `positions` counts as, so that a node takes about the same time everywhere. */
export function nodesForPass(positions: number): number {
  return positions >> 4;
}

/** An account of the bytes in a search's tables. A part of it can be given back at once. */
export class Memory {
  limit = Number.POSITIVE_INFINITY;
  private used = 0;
  private readonly whole: Memory | undefined;

  constructor(whole?: Memory) {
    this.whole = whole;
  }

  part(): Memory {
    return new Memory(this);
  }

  /** Waits until `bytes` more are within the limit, and counts them. */
  *take(bytes: number): Work {
    while (!this.hasRoomFor(bytes)) yield NO_MEMORY;
    this.add(bytes);
  }

  *integers(length: number): Work<Int32Array> {
    yield* this.take(4 * length);
    return new Int32Array(length);
  }

  /** A copy of the start of `array`. */
  *copyOf(array: Int32Array, length: number): Work<Int32Array> {
    yield* this.take(4 * length);
    return array.slice(0, length);
  }

  /** A longer copy of `array`, which is given back. */
  *grown(array: Int32Array, length: number, inUse = array.length): Work<Int32Array> {
    const longer = yield* this.integers(length);
    longer.set(array.subarray(0, inUse));
    this.giveBack(array);
    return longer;
  }

  giveBack(array: ArrayBufferView): void {
    this.add(-array.byteLength);
  }

  /** Gives back all of this part. */
  close(): void {
    this.add(-this.used);
  }

  private hasRoomFor(bytes: number): boolean {
    return this.used + bytes <= this.limit && (this.whole?.hasRoomFor(bytes) ?? true);
  }

  private add(bytes: number): void {
    this.used += bytes;
    this.whole?.add(bytes);
  }
}

/** Runs a search with a part of `memory`, and gives that back when it ends. */
export function* borrowing<Result>(memory: Memory, search: (part: Memory) => Work<Result>): Work<Result> {
  const part = memory.part();
  const result = yield* search(part);
  part.close();
  return result;
}

/** How two searches divide their nodes. */
export interface Shares {
  /** Nodes that the first gets before the second starts. */
  readonly headStart: number;
  /** Nodes that the second gets from then on, for each of the first's. */
  readonly ratio: number;
}

/** Runs two searches in turns, until either ends or `isOver` says so. */
export function* race(first: Work, second: Work, shares: Shares, isOver = (): boolean => false): Work {
  let lead = -shares.headStart;
  while (!isOver()) {
    const firstsTurn = lead <= 0;
    const step = (firstsTurn ? first : second).next();
    if (step.done) return;
    if (step.value > 0) lead += firstsTurn ? step.value : -step.value / shares.ratio;
    yield step.value;
  }
}
