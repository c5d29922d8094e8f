import { bitInHalf, countBits, holesOf, type Pegs, weigh } from "./bits";
import type { Geometry } from "./geometry";
import { LinearMap } from "./linear-map";
import type { PositionTable } from "./position-table";
import type { Pruner } from "./pruner";
import { type Memory, nodesForPass, STRIDE, type Work } from "./work";

const LONELY = 30;
const PAIR = 12;
const RIM = 0;
const CORNER = 32;
const DIST = 1;
const POW = 1;
const GOAL = 0;
const RULED_OUT = 2000;
const BUCKETS = 512;

/** Guesses which positions are the easiest to clear: those whose pegs keep together, away from the edges. */
export class Ranking {
  private readonly weights: Int32Array;
  /** For each direction, both halves of the position moved one step. */
  private readonly shifts: LinearMap;
  private readonly pruner: Pruner | undefined;
  private readonly histogram = new Int32Array(BUCKETS);

  constructor(geometry: Geometry, goals: readonly Pegs[] = [], pruner?: Pruner) {
    const { holes, layout, axes, tripleAt } = geometry;
    this.pruner = pruner;
    const goalHoles = goals.flatMap(holesOf);
    this.weights = Int32Array.from(layout.remoteness, (remoteness, hole) => {
      const jumpable = [0, 1, 2].some((axis) => tripleAt[64 * axis + hole]);
      const c = layout.cells[hole];
      const d = goalHoles.length
        ? Math.min(
            ...goalHoles.map((g) => {
              const r = layout.cells[g].row - c.row,
                k = layout.cells[g].column - c.column;
              return r * r + k * k - (axes === 3 ? r * k : 0);
            }),
          )
        : remoteness / 8;
      return DIST * 8 * (((1 - GOAL) * remoteness) / 8 + GOAL * d) ** POW + (jumpable ? 0 : CORNER);
    });
    this.shifts = new LinearMap(holes, 4 * axes, (hole, word) => {
      const next = geometry.neighbourOf(hole, word >> 1);
      return next < 0 ? 0 : bitInHalf(next, word & 1);
    });
  }

  costOf(low: number, high: number): number {
    const { words } = this.shifts;
    this.shifts.apply(low, high);
    let [nearLow, nearHigh, pairs] = [0, 0, 0];
    for (let at = 0; at < words.length; at += 2) {
      nearLow |= words[at];
      nearHigh |= words[at + 1];
      if (2 * at < words.length) pairs += countBits(words[at] & low) + countBits(words[at + 1] & high);
    }
    const lonely = countBits(low & ~nearLow) + countBits(high & ~nearHigh);
    const rim = countBits(~low & nearLow) + countBits(~high & nearHigh);
    const ruledOut = this.pruner?.openGoals(low, high) === 0 ? RULED_OUT : 0;
    return weigh(this.weights, low, high) + LONELY * lonely - PAIR * pairs + RIM * rim + ruledOut;
  }

  /**
   * The entries of the `width` most promising positions in a table, or of all if there are no more.
   * @param surcharge is added to an entry's cost.
   */
  *best(
    table: PositionTable,
    width: number,
    memory: Memory,
    surcharge?: (entry: number) => number,
  ): Work<Int32Array> {
    const { size, positions } = table;
    const chosen = yield* memory.integers(Math.min(size, width));
    if (size <= width) return chosen.map((_, entry) => entry);
    if (this.pruner) yield* this.pruner.learn(table.level, size);
    const costs = yield* memory.integers(size);
    for (let from = 0; from < size; from += STRIDE) {
      const to = Math.min(size, from + STRIDE);
      this.costSome(positions, costs, from, to, surcharge);
      yield nodesForPass(to - from);
    }
    this.chooseCheapest(costs, chosen);
    memory.giveBack(costs);
    return chosen;
  }

  private costSome(
    positions: Int32Array,
    costs: Int32Array,
    from: number,
    to: number,
    surcharge?: (entry: number) => number,
  ): void {
    for (let entry = from; entry < to; entry++) {
      costs[entry] = this.costOf(positions[2 * entry], positions[2 * entry + 1]) + (surcharge?.(entry) ?? 0);
    }
  }

  /** Sorting into buckets is near enough: within the last one taken, the first come are served. */
  private chooseCheapest(costs: Int32Array, chosen: Int32Array): void {
    const { histogram } = this;
    let least = costs[0];
    for (let entry = 1; entry < costs.length; entry++) least = Math.min(least, costs[entry]);
    histogram.fill(0);
    for (let entry = 0; entry < costs.length; entry++) {
      costs[entry] = Math.min((costs[entry] - least) >> 1, BUCKETS - 1);
      histogram[costs[entry]]++;
    }
    let [last, spare] = [0, chosen.length];
    while (histogram[last] < spare) spare -= histogram[last++];
    for (let entry = 0, next = 0; next < chosen.length; entry++) {
      if (costs[entry] < last || (costs[entry] === last && spare-- > 0)) chosen[next++] = entry;
    }
  }
}

/** The chosen records of an array, each `fields` words long. */
export function* gathered(
  records: Int32Array,
  fields: number,
  chosen: Int32Array,
  memory: Memory,
): Work<Int32Array> {
  const result = yield* memory.integers(fields * chosen.length);
  for (let index = 0; index < chosen.length; index++) {
    for (let field = 0; field < fields; field++)
      result[fields * index + field] = records[fields * chosen[index] + field];
  }
  return result;
}
