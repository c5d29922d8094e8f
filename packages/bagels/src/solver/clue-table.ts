import { type Candidates, type Codes, clueNumber } from "./codes";
import type { Work } from "./work";

/** Rows are rebuilt cheaply, so a larger table would gain little. */
const MOST_BYTES = 256_000_000;

/**
 * For each secret a row, which has for each losing clue a plane: the guesses that get that clue, as one bit
 * each. Rows are built when first needed, and all are dropped when the table is full.
 */
export class ClueTable {
  /** Words in a plane. */
  readonly words: number;
  /** The rows. The first is all zeros, to pad a list of rows with. */
  cells = new Int32Array(0);
  /** Where each secret's row starts in `cells`, or 0 if it has none. */
  readonly rowStarts: Int32Array;
  private readonly codes: Codes;
  private readonly work: Work;
  private readonly rowWords: number;
  private capacity = 0;
  private rows = 0;
  /** Planes of the guesses that have a symbol at a place, and of those with more than so many copies of it. */
  private placed = new Int32Array(0);
  private copied = new Int32Array(0);
  /** Planes of the guesses with exactly so many Fermis, and marks, against the secret in hand. */
  private fermis = new Int32Array(0);
  private marks = new Int32Array(0);

  constructor(codes: Codes, work: Work) {
    this.codes = codes;
    this.work = work;
    this.words = Math.ceil(codes.guessCount / 32);
    this.rowWords = codes.win * this.words;
    this.rowStarts = new Int32Array(codes.secretCount);
  }

  /** Sets the most memory to use, and gives what that comes to. */
  limitTo(maxBytes: number): number {
    const rowBytes = 4 * this.rowWords;
    const fitting = Math.floor(Math.min(maxBytes, MOST_BYTES) / rowBytes) - 1;
    const capacity = Math.max(0, Math.min(fitting, this.codes.secretCount));
    if (capacity !== this.capacity) {
      this.capacity = capacity;
      this.cells = new Int32Array(0);
      this.clear();
    }
    return capacity === 0 ? 0 : (capacity + 1) * rowBytes;
  }

  holds(count: number): boolean {
    return count <= this.capacity;
  }

  /** Builds the rows of candidates that the table {@link holds}. False if it paused, to be called again. */
  load(candidates: Candidates): boolean {
    let missing = 0;
    for (let i = 0; i < candidates.length; i++) if (this.rowStarts[candidates[i]] === 0) missing++;
    if (missing === 0) return true;
    if (this.placed.length === 0) this.describeGuesses();
    if (this.cells.length === 0) this.cells = new Int32Array((this.capacity + 1) * this.rowWords);
    if (this.rows + missing > this.capacity) this.clear();
    for (const secret of candidates) {
      if (this.rowStarts[secret] !== 0) continue;
      this.buildRow(secret);
      if (this.work.add(this.rowWords)) return false;
    }
    return true;
  }

  private clear(): void {
    this.rowStarts.fill(0);
    this.rows = 0;
  }

  private planeOf(symbol: number, placeOrCopy: number): number {
    return (symbol * this.codes.length + placeOrCopy) * this.words;
  }

  private describeGuesses(): void {
    const { codes, words } = this;
    this.placed = new Int32Array(codes.alphabet.length * codes.length * words);
    this.copied = new Int32Array(this.placed.length);
    this.fermis = new Int32Array((codes.length + 1) * words);
    this.marks = new Int32Array(this.fermis.length);
    for (let guess = 0; guess < codes.guessCount; guess++) {
      for (let place = 0; place < codes.length; place++) {
        const symbol = codes.symbolAt(guess, place);
        this.placed[this.planeOf(symbol, place) + (guess >> 5)] |= 1 << guess;
        this.copied[this.planeOf(symbol, codes.earlierCopies(guess, place)) + (guess >> 5)] |= 1 << guess;
      }
    }
  }

  private buildRow(secret: number): void {
    const { codes, words, cells, fermis, marks } = this;
    fermis.fill(-1, 0, words);
    marks.fill(-1, 0, words);
    for (let place = 0; place < codes.length; place++) {
      const symbol = codes.symbolAt(secret, place);
      this.countIn(fermis, place, this.placed, this.planeOf(symbol, place));
      this.countIn(marks, place, this.copied, this.planeOf(symbol, codes.earlierCopies(secret, place)));
    }
    const start = ++this.rows * this.rowWords;
    this.rowStarts[secret] = start;
    for (let marked = 0; marked <= codes.length; marked++) {
      for (let fermi = 0; fermi <= marked && fermi < codes.length; fermi++) {
        const plane = start + clueNumber(fermi, marked) * words;
        for (let word = 0; word < words; word++) {
          cells[plane + word] = fermis[fermi * words + word] & marks[marked * words + word];
        }
      }
    }
  }

  /** Moves each guess in the plane at `hits[start]` up by one among the planes 0 to `highest` of `counts`. */
  private countIn(counts: Int32Array, highest: number, hits: Int32Array, start: number): void {
    const { words } = this;
    counts.fill(0, (highest + 1) * words, (highest + 2) * words);
    for (let plane = highest * words; plane >= 0; plane -= words) {
      for (let word = 0; word < words; word++) {
        const moving = counts[plane + word] & hits[start + word];
        counts[plane + word] ^= moving;
        counts[plane + words + word] |= moving;
      }
    }
  }
}
