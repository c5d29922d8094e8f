/** Boards of up to 40 holes have pages for five bytes, and larger ones for all eight. */
function pagesFor(holes: number): number {
  return holes > 40 ? 8 : 5;
}

/**
 * Words that are the XOR of one value for each peg, such as a position's mirror image. They are tabulated
 * for each byte of the position, so a word costs one look-up for eight holes.
 */
export class LinearMap {
  /** What {@link apply} last gave. */
  readonly words: Int32Array;
  private readonly table: Int32Array;

  constructor(holes: number, width: number, wordOf: (hole: number, word: number) => number) {
    this.words = new Int32Array(width);
    this.table = new Int32Array(256 * pagesFor(holes) * width);
    for (let hole = 0; hole < holes; hole++) {
      for (let word = 0; word < width; word++) this.words[word] = wordOf(hole, word);
      this.tabulate(hole);
    }
  }

  apply(low: number, high: number): void {
    const { table, words } = this;
    const width = words.length;
    const a = (low & 255) * width;
    const b = (256 + ((low >>> 8) & 255)) * width;
    const c = (512 + ((low >>> 16) & 255)) * width;
    const d = (768 + (low >>> 24)) * width;
    const e = (1024 + (high & 255)) * width;
    for (let i = 0; i < width; i++) {
      words[i] = table[a + i] ^ table[b + i] ^ table[c + i] ^ table[d + i] ^ table[e + i];
    }
    if (high >>> 8 === 0) return;
    const f = (1280 + ((high >>> 8) & 255)) * width;
    const g = (1536 + ((high >>> 16) & 255)) * width;
    const h = (1792 + (high >>> 24)) * width;
    for (let i = 0; i < width; i++) words[i] ^= table[f + i] ^ table[g + i] ^ table[h + i];
  }

  /** The bytes whose top bit is this hole's are those below it, with its own `words` mixed in. */
  private tabulate(hole: number): void {
    const { table, words } = this;
    const width = words.length;
    const page = 256 * (hole >> 3) * width;
    const below = (1 << (hole & 7)) * width;
    for (let at = page; at < page + below; at += width) {
      for (let i = 0; i < width; i++) table[at + below + i] = table[at + i] ^ words[i];
    }
  }
}
