import { countBits } from "./bits";
import { addByteSums, BYTE_TABLE, sumAt, unionAt } from "./byte-table";
import type { Geometry } from "./geometry";
import type { PositionTable } from "./position-table";
import type { Problem } from "./problem";
import type { Pruner } from "./pruner";
import { type Memory, nodesForPass, STRIDE, type Work } from "./work";

// Costs, in the units of a layout's `remoteness`.
/** A peg with no peg beside it. */
const LONELY = 32;
/** An empty hole beside a peg. The fewer there are, the closer together the pegs keep. */
const RIM = 48;
/** A peg that nothing can jump over. */
const CORNER = 40;
/** A position that cannot win is kept only if there is room, as it may still leave few pegs. */
const RULED_OUT = 2000;
/** How much of a peg's distance is measured from the finish, if there is one, and not from the middle. */
const PULL = 0.25;

const BUCKETS = 512;

function costOfHole({ layout, lattice, triplesOver }: Geometry, hole: number, finish: number | null): number {
  const corner = triplesOver[hole].length > 0 ? 0 : CORNER;
  if (finish === null) return layout.remoteness[hole] + corner;
  const down = layout.cells[hole].row - layout.cells[finish].row;
  const across = layout.cells[hole].column - layout.cells[finish].column;
  const fromFinish = 8 * (down * down + across * across - (lattice === "triangular" ? down * across : 0));
  return (1 - PULL) * layout.remoteness[hole] + PULL * fromFinish + corner;
}

/** Guesses which positions are the easiest to clear: those whose pegs keep together, away from the edges. */
export class Ranking {
  private readonly holeCosts = new Int32Array(BYTE_TABLE);
  private readonly surroundings: Int32Array;
  private readonly pruner: Pruner | undefined;
  private readonly histogram = new Int32Array(BUCKETS);

  constructor({ shape, finish }: Problem, pruner?: Pruner) {
    const { geometry } = shape;
    this.surroundings = shape.surroundings;
    this.pruner = pruner;
    addByteSums(
      this.holeCosts,
      0,
      new Int32Array(geometry.layout.cells.map((_, hole) => costOfHole(geometry, hole, finish))),
    );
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
      this.fillCosts(positions, costs, from, to);
      for (let entry = from; surcharge && entry < to; entry++) costs[entry] += surcharge(entry);
      yield nodesForPass(4 * (to - from));
    }
    this.chooseCheapest(costs, chosen);
    memory.giveBack(costs);
    return chosen;
  }

  private fillCosts(positions: Int32Array, costs: Int32Array, from: number, to: number): void {
    const { holeCosts, surroundings, pruner } = this;
    for (let entry = from; entry < to; entry++) {
      const low = positions[2 * entry];
      const high = positions[2 * entry + 1];
      const nearLow = unionAt(surroundings, 0, low, high);
      const nearHigh = unionAt(surroundings, BYTE_TABLE, low, high);
      const lonely = countBits(low & ~nearLow) + countBits(high & ~nearHigh);
      const rim = countBits(~low & nearLow) + countBits(~high & nearHigh);
      const ruledOut = pruner?.openGoals(low, high) === 0 ? RULED_OUT : 0;
      costs[entry] = sumAt(holeCosts, 0, low, high) + LONELY * lonely + RIM * rim + ruledOut;
    }
  }

  /** Sorting into buckets is near enough: within the last one taken, the first come are served. */
  private chooseCheapest(costs: Int32Array, chosen: Int32Array): void {
    const { histogram } = this;
    let least = costs[0];
    for (let entry = 1; entry < costs.length; entry++) least = Math.min(least, costs[entry]);
    histogram.fill(0);
    for (let entry = 0; entry < costs.length; entry++) {
      costs[entry] = Math.min((costs[entry] - least) >> 2, BUCKETS - 1);
      histogram[costs[entry]]++;
    }
    let last = 0;
    let spare = chosen.length;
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
  for (let field = 0; field < fields; field++) copyField(records, fields, field, chosen, result);
  return result;
}

function copyField(
  records: Int32Array,
  fields: number,
  field: number,
  chosen: Int32Array,
  into: Int32Array,
): void {
  for (let index = 0; index < chosen.length; index++)
    into[fields * index + field] = records[fields * chosen[index] + field];
}
