import type { Aim } from "./aim";
import { type Level, levelOf, sizeOf } from "./bits";
import { complemented, Expander } from "./expander";
import type { Triple } from "./geometry";
import { ABSENT, PositionTable } from "./position-table";
import { Pruner } from "./pruner";
import { Sweep } from "./sweep";
import { orbitOf } from "./symmetry";
import { gameAlong, trailTo } from "./trail";
import { borrowing, type Memory, type Work } from "./work";

/** One end's levels up to the middle, and the positions in the middle that both ends reach. */
export interface Half {
  readonly levels: readonly Level[];
  readonly middle: Level;
}

/** Both ends of a search that has met. The two `middle`s are each other's complements, in the same order. */
export interface Halves {
  readonly forward: Half;
  readonly backward: Half;
}

/** The positions of `level` that have an entry. */
export function* present(level: Level, entries: Int32Array, memory: Memory): Work<Level> {
  let count = 0;
  for (let index = 0; index < entries.length; index++) if (entries[index] !== ABSENT) count++;
  const kept = yield* memory.integers(2 * count);
  for (let index = 0, at = 0; at < kept.length; index++) {
    if (entries[index] === ABSENT) continue;
    kept[at++] = level[2 * index];
    kept[at++] = level[2 * index + 1];
  }
  return kept;
}

/**
 * A search from both ends, which always grows the smaller. Taking a jump back is playing it with pegs and
 * empty holes swapped, so the backward end is a forward search from the goals' complements.
 */
export class Meeting {
  private readonly aim: Aim;
  private readonly memory: Memory;
  private readonly forward: Sweep;
  /** The same object as `forward` when the only goal is the start's complement. */
  private readonly backward: Sweep;

  constructor(aim: Aim, memory: Memory) {
    const { shape, start, goals, tables, pruner } = aim;
    const { full } = shape.geometry;
    this.aim = aim;
    this.memory = memory;
    this.forward = new Sweep(tables, [start], memory, pruner);
    const origins = goals.map((goal) => goal ^ full);
    const towardsStart = new Pruner(shape, levelOf(orbitOf(tables.group, start ^ full)));
    const mirrored = origins.length === 1 && origins[0] === start;
    this.backward = mirrored ? this.forward : new Sweep(tables, origins, memory, towardsStart);
  }

  get isMirrored(): boolean {
    return this.forward === this.backward;
  }

  /** The halves, or nothing if no game reaches a goal. */
  run(): Work<Halves | undefined> {
    return borrowing(this.memory, (scratch) => this.meet(scratch));
  }

  /** One of the games that the halves hold. */
  *gameThrough({ forward, backward }: Halves): Work<Triple[]> {
    const { tables, start } = this.aim;
    const expander = new Expander(tables);
    const opening = yield* trailTo(expander, forward.levels, forward.middle);
    const ending = yield* complemented(
      tables,
      yield* trailTo(expander, backward.levels, backward.middle),
      this.memory,
    );
    const trail = [...opening];
    for (let at = ending.length - 4; at >= 0; at -= 2) trail.push(ending[at], ending[at + 1]);
    return gameAlong(expander, start, Int32Array.from(trail));
  }

  private *meet(scratch: Memory): Work<Halves | undefined> {
    const { forward, backward, memory } = this;
    const { jumps, tables } = this.aim;
    const table = new PositionTable(scratch, 1);
    // The backward end takes the first step, so that the middle is never the goals themselves.
    const next = (): Sweep => (backward.depth > 0 && forward.size <= backward.size ? forward : backward);
    while (forward.depth + backward.depth + 1 < jumps) {
      yield* next().advance(table);
      if (forward.size === 0 || backward.size === 0) return undefined;
    }
    const near = next();
    const far = near === forward ? backward : forward;
    const nearDepth = jumps - far.depth;
    yield* near.listChildren(table, nearDepth - 1);
    const entries = yield* table.entriesOf(yield* complemented(tables, far.levels[far.depth], scratch));
    const farHalf = {
      levels: far.levels.slice(0, -1),
      middle: yield* present(far.levels[far.depth], entries, memory),
    };
    if (sizeOf(farHalf.middle) === 0) return undefined;
    const nearHalf = {
      levels: near.levels.slice(0, nearDepth),
      middle: yield* complemented(tables, farHalf.middle, memory),
    };
    return near === forward
      ? { forward: nearHalf, backward: farHalf }
      : { forward: farHalf, backward: nearHalf };
  }
}
