import type { Aim } from "./aim";
import { type Level, sizeOf } from "./bits";
import { BACKWARDS, Expander } from "./expander";
import { type Half, Meeting, present } from "./meeting";
import { ABSENT, PositionTable } from "./position-table";
import { borrowing, type Memory, type Work } from "./work";

/** The positions at one depth that lie on a winning game, with a link for each jump that leads to one. */
export interface Layer {
  readonly positions: Level;
  /** Where each position's links end. They start where the one before's end. */
  readonly linksEnd: Int32Array;
  /** Indexes into the layer before. */
  readonly links: Int32Array;
}

/**
 * Every position of every winning game: layers from the start to the middle, and layers of complements from
 * the goals to the middle.
 */
export interface Corridor {
  readonly forward: readonly Layer[];
  readonly backward: readonly Layer[];
}

/** Works out from the middle: a parent of a winning position wins, and counts if the sweep reached it. */
class Narrowing {
  private readonly expander: Expander;
  private readonly table: PositionTable;
  private readonly memory: Memory;
  private readonly scratch: Memory;
  private links: Int32Array = new Int32Array(0);

  constructor({ tables }: Aim, memory: Memory, scratch: Memory) {
    this.expander = new Expander(tables);
    this.table = new PositionTable(scratch, 1);
    this.memory = memory;
    this.scratch = scratch;
  }

  *layersOf({ levels, middle }: Half): Work<Layer[]> {
    const { table, memory } = this;
    const layers: Layer[] = [];
    let positions = middle;
    for (const reached of [...levels].reverse()) {
      const linksEnd = yield* this.listParents(positions);
      const entries = yield* table.entriesOf(reached);
      numberEntries(table, entries);
      const kept = relink(this.links, linksEnd, table.values);
      yield* memory.take(4 * kept);
      layers.unshift({ positions, linksEnd, links: this.links.slice(0, kept) });
      positions = yield* present(reached, entries, memory);
      this.scratch.giveBack(entries);
    }
    return [{ positions, linksEnd: new Int32Array(0), links: new Int32Array(0) }, ...layers];
  }

  /** Fills the table with the parents of `positions`, and `links` with their entries. */
  private *listParents(positions: Level): Work<Int32Array> {
    const { expander, table, scratch } = this;
    const linksEnd = yield* this.memory.integers(sizeOf(positions));
    yield* table.clear(3 * sizeOf(positions));
    let count = 0;
    for (let first = 0; first < linksEnd.length; ) {
      const next = expander.expand(positions, first, BACKWARDS);
      const { size } = expander;
      if (!table.hasRoomFor(size)) yield* table.reserve(size);
      if (count + size > this.links.length) {
        this.links = yield* scratch.grown(
          this.links,
          Math.max(2 * (count + size), 12 * linksEnd.length),
          count,
        );
      }
      table.addAll(expander.children, size);
      this.links.set(table.found.subarray(0, size), count);
      markEnds(expander, linksEnd, count);
      count += size;
      yield next - first;
      first = next;
    }
    return linksEnd;
  }
}

function markEnds({ parents, size }: Expander, linksEnd: Int32Array, offset: number): void {
  for (let link = 0; link < size; link++) linksEnd[parents[link]] = offset + link + 1;
}

/** Gives each entry that was reached its index in the next layer. */
function numberEntries({ values, size }: PositionTable, entries: Int32Array): void {
  values.fill(ABSENT, 0, size);
  for (let index = 0, next = 0; index < entries.length; index++) {
    if (entries[index] !== ABSENT) values[entries[index]] = next++;
  }
}

/** Turns links to entries into links to the next layer, drops the rest, and says how many are left. */
function relink(links: Int32Array, linksEnd: Int32Array, indexes: Int32Array): number {
  let [link, kept] = [0, 0];
  for (let position = 0; position < linksEnd.length; position++) {
    for (const end = linksEnd[position]; link < end; link++) {
      const index = indexes[links[link]];
      links[kept] = index;
      kept += ~index >>> 31;
    }
    linksEnd[position] = kept;
  }
  return kept;
}

/** The corridor from the start to the goals, or nothing if no game reaches one. */
export function corridorOf(aim: Aim, memory: Memory): Work<Corridor | undefined> {
  return borrowing(memory, function* (scratch) {
    const meeting = new Meeting(aim, scratch);
    const halves = yield* meeting.run();
    if (!halves) return undefined;
    const narrowing = new Narrowing(aim, memory, scratch);
    const forward = yield* narrowing.layersOf(halves.forward);
    const backward = meeting.isMirrored
      ? forward.slice(0, halves.backward.levels.length + 1)
      : yield* narrowing.layersOf(halves.backward);
    return { forward, backward };
  });
}
