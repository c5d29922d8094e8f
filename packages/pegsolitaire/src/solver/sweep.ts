import { type Level, levelOf, type Pegs, sizeOf } from "./bits";
import { Expander, FORWARDS } from "./expander";
import { type JumpTables, NO_TRIPLE } from "./jump-tables";
import type { PositionTable } from "./position-table";
import type { Pruner } from "./pruner";
import { canonical } from "./symmetry";
import { type Memory, nodesForPass, STRIDE, type Work } from "./work";

/**
 * Every position that can be reached from some origins and is not ruled out, a level for each jump.
 *
 * Two jumps that share no hole can be played in either order, so only one order is tried: after a triple,
 * those of lower rank are skipped unless they touch it. Nothing is lost. Take the highest-ranked triple that
 * leads to a position. Had its parent skipped it, the parent's own last triple would rank higher and could be
 * swapped with it, and so would lead to the position too.
 */
export class Sweep {
  readonly levels: Level[];
  /** The frontier's size over that of the level before. */
  growth = 4;
  private lastTriples: Uint8Array;
  private readonly expander: Expander;
  private readonly pruner: Pruner | undefined;
  private readonly memory: Memory;
  private childrenPerParent = 4;

  constructor(tables: JumpTables, origins: readonly Pegs[], memory: Memory, pruner?: Pruner) {
    this.levels = [levelOf([...new Set(origins.map((pegs) => canonical(tables.group, pegs)))])];
    this.lastTriples = new Uint8Array(this.size).fill(NO_TRIPLE);
    this.expander = new Expander(tables);
    this.pruner = pruner;
    this.memory = memory;
  }

  get depth(): number {
    return this.levels.length - 1;
  }

  /** How many positions the frontier, the last level, has. */
  get size(): number {
    return sizeOf(this.levels[this.depth]);
  }

  /** Fills `table`, which has one field, with the children of a level. */
  *listChildren(table: PositionTable, depth: number): Work {
    const { expander } = this;
    const level = this.levels[depth];
    yield* table.clear(sizeOf(level) * this.childrenPerParent);
    const lastTriples = depth === this.depth ? this.lastTriples : undefined;
    yield* expander.expandInto(table, level, FORWARDS, () => noteTriples(expander, table), lastTriples);
    this.childrenPerParent = table.size / sizeOf(level);
  }

  /** Adds a level, using `table` as scratch. */
  *advance(table: PositionTable): Work {
    const { memory, pruner } = this;
    yield* this.listChildren(table, this.depth);
    let kept = table.size;
    if (pruner) {
      yield* pruner.learn(table.level);
      kept = 0;
      for (let from = 0; from < table.size; from += STRIDE) {
        const to = Math.min(table.size, from + STRIDE);
        kept = packSurvivors(pruner, table, from, to, kept);
        yield nodesForPass(to - from);
      }
    }
    yield* memory.take(9 * kept);
    memory.giveBack(this.lastTriples);
    this.growth = kept / this.size;
    this.lastTriples = new Uint8Array(table.values.subarray(0, kept));
    this.levels.push(table.positions.slice(0, 2 * kept));
  }
}

function noteTriples({ moves, size, tables }: Expander, { values, found }: PositionTable): void {
  const { tripleImages } = tables;
  for (let child = 0; child < size; child++) values[found[child]] = tripleImages[moves[child]];
}

/** Moves the entries that may still reach a goal down to `kept`, which spoils the table's index. */
function packSurvivors(pruner: Pruner, table: PositionTable, from: number, to: number, kept: number): number {
  const { positions, values } = table;
  let next = kept;
  for (let entry = from; entry < to; entry++) {
    const low = positions[2 * entry];
    const high = positions[2 * entry + 1];
    if (pruner.openGoals(low, high) === 0) continue;
    positions[2 * next] = low;
    positions[2 * next + 1] = high;
    values[next++] = values[entry];
  }
  return next;
}
