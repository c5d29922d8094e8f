import type { Aim } from "./aim";
import { type Level, levelOf, sizeOf } from "./bits";
import { FORWARDS } from "./expander";
import type { Triple } from "./geometry";
import { match } from "./match";
import { Pruner } from "./pruner";
import { Sweep } from "./sweep";
import { orbitOf } from "./symmetry";
import { gameAlong, trailTo } from "./trail";
import type { Memory, Work } from "./work";
import { Workbench } from "./workbench";

/** One end's levels before the middle, and the positions in the middle that both ends reach. */
export interface Half {
  readonly levels: readonly Level[];
  readonly middle: Level;
}

/** Both ends of a search that has met. The two `middle`s are each other's complements, in the same order. */
export interface Halves {
  readonly forward: Half;
  readonly backward: Half;
}

/**
 * A search from both ends, which always grows the smaller. Taking a jump back is playing it with pegs and
 * empty holes swapped, so the backward end is a forward search from the goals' complements.
 */
export class Meeting {
  readonly bench: Workbench;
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
    this.bench = new Workbench(tables, shape.tuning.positionsPerBin, memory);
    this.forward = new Sweep(this.bench, [start], memory, pruner);
    const origins = goals.map((goal) => goal ^ full);
    const towardsStart = new Pruner(shape, levelOf(orbitOf(tables.group, start ^ full)));
    const mirrored = origins.length === 1 && origins[0] === start;
    this.backward = mirrored ? this.forward : new Sweep(this.bench, origins, memory, towardsStart);
  }

  get isMirrored(): boolean {
    return this.forward === this.backward;
  }

  /** The halves, or nothing if no game reaches a goal. */
  *run(): Work<Halves | undefined> {
    const { forward, backward, memory, bench } = this;
    const { jumps } = this.aim;
    // The backward end takes the first step, so that the middle is never the goals themselves.
    const smaller = (): Sweep => (backward.depth > 0 && forward.size <= backward.size ? forward : backward);
    while (forward.depth + backward.depth + 1 < jumps) {
      yield* smaller().advance();
      if (forward.size === 0 || backward.size === 0) return undefined;
    }
    const near = smaller();
    const far = near === forward ? backward : forward;
    // A mirrored search gains two jumps at a step, so it may already have gone one further than it needs.
    const levels = near.levels.slice(0, jumps - far.depth);
    const sources = levels[levels.length - 1];
    const lastRanks = sources === near.frontier ? near.lastRanks : undefined;
    const targets = yield* bench.expander.complemented(far.frontier, memory);
    const { positions } = yield* match(
      bench,
      { sources, way: FORWARDS, lastRanks, targets, wantsLinks: false },
      memory,
    );
    memory.giveBack(targets);
    if (sizeOf(positions) === 0) return undefined;
    const nearHalf = { levels, middle: positions };
    const farHalf = {
      levels: far.levels.slice(0, -1),
      middle: yield* bench.expander.complemented(positions, memory),
    };
    return near === forward
      ? { forward: nearHalf, backward: farHalf }
      : { forward: farHalf, backward: nearHalf };
  }

  /** One of the games that the halves hold. */
  *gameThrough({ forward, backward }: Halves): Work<Triple[]> {
    const { expander } = this.bench;
    const trail = [...(yield* trailTo(expander, forward.levels, forward.middle))];
    const ending = yield* expander.complemented(
      yield* trailTo(expander, backward.levels, backward.middle),
      this.memory,
    );
    for (let at = ending.length - 4; at >= 0; at -= 2) trail.push(ending[at], ending[at + 1]);
    return gameAlong(expander, this.aim.start, Int32Array.from(trail));
  }
}
