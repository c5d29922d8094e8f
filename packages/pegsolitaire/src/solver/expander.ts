import { highHalf, type Level, lowHalf, sizeOf } from "./bits";
import { type JumpTables, NO_TRIPLE } from "./jump-tables";
import type { PositionTable } from "./position-table";
import { type Memory, nodesForPass, STRIDE, type Work } from "./work";

export const FORWARDS = 0;
export const BACKWARDS = -1;
/** Whether jumps are played or taken back. It is XORed with the pegs to give the middles that will do. */
export type Way = typeof FORWARDS | typeof BACKWARDS;

const BATCH = 1024;

/** Lists the children of a level's positions, a batch at a time, each as the least of its images. */
export class Expander {
  readonly tables: JumpTables;
  /** How many children the batch has. */
  size = 0;
  readonly children: Level = new Int32Array(2 * (BATCH + NO_TRIPLE));
  /** For each child, the index of its parent. */
  readonly parents = new Int32Array(BATCH + NO_TRIPLE);
  /** For each child, the triple that was played, plus 256 times the symmetry that was then applied. */
  readonly moves = new Int32Array(BATCH + NO_TRIPLE);

  constructor(tables: JumpTables) {
    this.tables = tables;
  }

  /**
   * Fills the batch from the parents at `first` and after, and gives the index of the next parent.
   * @param lastTriples for each parent; if given, only their followers are played.
   */
  expand(level: Level, first: number, way: Way, lastTriples?: Uint8Array): number {
    const { children, parents, moves } = this;
    const { map, toggles, followers, tripleWords } = this.tables;
    const { words } = map;
    const row = 2 * this.tables.group.length;
    const end = Math.min(sizeOf(level), first + BATCH);
    let size = 0;
    let parent = first;
    for (; parent < end && size < BATCH; parent++) {
      const low = level[2 * parent];
      const high = level[2 * parent + 1];
      const allowed = tripleWords * (lastTriples === undefined ? NO_TRIPLE : lastTriples[parent]);
      map.apply(low, high);
      for (let word = 0; word < tripleWords; word++) {
        let playable = (((word & 1) === 0 ? low : high) ^ way) & words[word] & followers[allowed + word];
        while (playable !== 0) {
          const place = 31 - Math.clz32(playable);
          playable ^= 1 << place;
          // Symmetries are linear: a child's images are its parent's, XOR those of the triple.
          const triple = 32 * word + place;
          const toggle = triple * row;
          let leastLow = low ^ toggles[toggle];
          let leastHigh = high ^ toggles[toggle + 1];
          let least = 0;
          for (let image = 2; image < row; image += 2) {
            const imageLow = words[tripleWords - 2 + image] ^ toggles[toggle + image];
            if (imageLow > leastLow) continue;
            const imageHigh = words[tripleWords - 1 + image] ^ toggles[toggle + image + 1];
            if (imageLow === leastLow && imageHigh >= leastHigh) continue;
            leastLow = imageLow;
            leastHigh = imageHigh;
            least = image;
          }
          children[2 * size] = leastLow;
          children[2 * size + 1] = leastHigh;
          parents[size] = parent;
          moves[size++] = triple + 128 * least;
        }
      }
    }
    this.size = size;
    return parent;
  }

  /** Adds a whole level's children to `table`, and calls `onBatch` while `table.found` has their entries. */
  *expandInto(
    table: PositionTable,
    level: Level,
    way: Way,
    onBatch?: () => void,
    lastTriples?: Uint8Array,
  ): Work {
    for (let first = 0; first < sizeOf(level); ) {
      const next = this.expand(level, first, way, lastTriples);
      if (!table.hasRoomFor(this.size)) yield* table.reserve(this.size);
      table.addAll(this.children, this.size);
      onBatch?.();
      yield next - first;
      first = next;
    }
  }
}

function complementSome(tables: JumpTables, level: Level, into: Level, from: number, to: number): void {
  const { map, tripleWords, geometry } = tables;
  const { words } = map;
  const [fullLow, fullHigh] = [lowHalf(geometry.full), highHalf(geometry.full)];
  for (let at = 2 * from; at < 2 * to; at += 2) {
    let low = level[at] ^ fullLow;
    let high = level[at + 1] ^ fullHigh;
    if (words.length > tripleWords) map.apply(low, high);
    for (let image = tripleWords; image < words.length; image += 2) {
      if (words[image] > low || (words[image] === low && words[image + 1] >= high)) continue;
      low = words[image];
      high = words[image + 1];
    }
    into[at] = low;
    into[at + 1] = high;
  }
}

/** A level with pegs and empty holes swapped, each position again as the least of its images. */
export function* complemented(tables: JumpTables, level: Level, memory: Memory): Work<Level> {
  const result = yield* memory.integers(level.length);
  for (let from = 0; from < sizeOf(level); from += STRIDE) {
    const to = Math.min(sizeOf(level), from + STRIDE);
    complementSome(tables, level, result, from, to);
    yield nodesForPass(to - from);
  }
  return result;
}
