import type { Level } from "./bits";
import { type Memory, nodesForPass, STRIDE, type Work } from "./work";

export const ABSENT = -1;

const FEWEST_SLOTS = 256;

function hashOf(low: number, high: number): number {
  const mixed = Math.imul(low ^ (low >>> 15) ^ Math.imul(high ^ (high >>> 16), 0x9e3779b1), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

/**
 * A set of positions, numbered in the order they came, each with a few words of the caller's.
 *
 * A slot of the hash index holds an entry's number plus one in its low bits, and the rest of its hash in the
 * others, so a probe seldom reads an entry that it does not want. Positions come in batches, whose slots
 * are all read once beforehand: the processor then waits for their cache misses together.
 */
export class PositionTable {
  size = 0;
  /** The entries, with room to spare after them. */
  positions: Level = new Int32Array(0);
  /** `fields` words for each entry. Those of a new entry hold anything. */
  values: Int32Array = new Int32Array(0);
  /** The entry for each position of the last batch, or {@link ABSENT}. */
  readonly found = new Int32Array(STRIDE);
  /** Keeps the early reads from being optimised away. */
  touched = 0;
  private slots: Int32Array = new Int32Array(0);
  private mask = -1;
  private readonly memory: Memory;
  private readonly fields: number;

  constructor(memory: Memory, fields: number) {
    this.memory = memory;
    this.fields = fields;
  }

  /** The entries, until the table next changes. */
  get level(): Level {
    return this.positions.subarray(0, 2 * this.size);
  }

  /** Empties the table, and sizes it for about this many entries. */
  *clear(expected: number): Work {
    this.size = 0;
    this.mask = -1;
    yield* this.reserve(Math.ceil(expected));
  }

  hasRoomFor(more: number): boolean {
    return 2 * (this.size + more) <= this.positions.length && 8 * (this.size + more) <= 5 * this.mask;
  }

  *reserve(more: number): Work {
    const { memory, size, fields } = this;
    const needed = size + more;
    if (2 * needed > this.positions.length) {
      // Small tables grow in long strides, since it is allocating them that takes the time.
      const capacity = Math.ceil(needed * (needed < 1e5 ? 4 : 1.3));
      this.positions = yield* memory.grown(this.positions, 2 * capacity, 2 * size);
      this.values = yield* memory.grown(this.values, fields * capacity, fields * size);
    }
    if (8 * needed > 5 * this.mask) yield* this.reindex(needed);
  }

  /** Adds the first `count` positions of a batch, for which there must be room. */
  addAll(batch: Level, count: number): void {
    this.hashAll(batch, 0, count);
    const { slots, positions, found, mask } = this;
    let { size } = this;
    for (let index = 0; index < count; index++) {
      const low = batch[2 * index];
      const high = batch[2 * index + 1];
      const hash = found[index];
      let entry = size;
      for (let at = hash & mask; ; at = (at + 1) & mask) {
        const slot = slots[at];
        if (slot === 0) {
          positions[2 * size] = low;
          positions[2 * size + 1] = high;
          slots[at] = (hash & ~mask) | ++size;
          break;
        }
        if (((slot ^ hash) & ~mask) !== 0) continue;
        const held = (slot & mask) - 1;
        if (positions[2 * held] === low && positions[2 * held + 1] === high) {
          entry = held;
          break;
        }
      }
      found[index] = entry;
    }
    this.size = size;
  }

  /** Looks up `count` positions of a level, from its position `first`. */
  findAll(level: Level, first: number, count: number): void {
    this.hashAll(level, first, count);
    const { slots, positions, found, mask } = this;
    for (let index = 0; index < count; index++) {
      const hash = found[index];
      let entry = ABSENT;
      for (let at = hash & mask; slots[at] !== 0; at = (at + 1) & mask) {
        if (((slots[at] ^ hash) & ~mask) !== 0) continue;
        const held = (slots[at] & mask) - 1;
        const sought = 2 * (first + index);
        if (positions[2 * held] === level[sought] && positions[2 * held + 1] === level[sought + 1]) {
          entry = held;
          break;
        }
      }
      found[index] = entry;
    }
  }

  /** The entry for each position of a level, or {@link ABSENT}. */
  *entriesOf(level: Level): Work<Int32Array> {
    const entries = yield* this.memory.integers(level.length >> 1);
    for (let first = 0; first < entries.length; first += STRIDE) {
      const count = Math.min(STRIDE, entries.length - first);
      this.findAll(level, first, count);
      entries.set(this.found.subarray(0, count), first);
      yield nodesForPass(count);
    }
    return entries;
  }

  private hashAll(level: Level, first: number, count: number): void {
    const { slots, found, mask } = this;
    for (let index = 0, at = 2 * first; index < count; index++, at += 2) {
      found[index] = hashOf(level[at], level[at + 1]);
    }
    if (mask < 1 << 16) return;
    let touched = 0;
    for (let index = 0; index < count; index++) touched |= slots[found[index] & mask];
    this.touched = touched & 1;
  }

  private *reindex(entries: number): Work {
    let length = FEWEST_SLOTS;
    while (length < (entries < 1e5 ? 3 : 1.7) * entries) length *= 2;
    if (length > this.slots.length) this.slots = yield* this.memory.grown(this.slots, length, 0);
    else this.slots.fill(0, 0, length);
    this.mask = length - 1;
    for (let first = 0; first < this.size; first += STRIDE) {
      const count = Math.min(STRIDE, this.size - first);
      this.indexAll(first, count);
      yield nodesForPass(count);
    }
  }

  private indexAll(first: number, count: number): void {
    this.hashAll(this.positions, first, count);
    const { slots, found, mask } = this;
    for (let index = 0; index < count; index++) {
      let at = found[index] & mask;
      while (slots[at] !== 0) at = (at + 1) & mask;
      slots[at] = (found[index] & ~mask) | (first + index + 1);
    }
  }
}
