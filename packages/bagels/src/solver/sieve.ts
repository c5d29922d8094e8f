import type { ClueTable } from "./clue-table";
import type { Candidates, Codes } from "./codes";
import { scramble } from "./hash";
import type { Work } from "./work";

/** Bits in a counter, which has to hold the size of a part. */
const PLANES = 10;
/** The most candidates that can be sifted. Larger sets are few, and most have symmetries that do as well. */
export const MOST_SIFTED = 500;
const SAMPLES = 4096;
/** Reading a word of the table takes about this many steps. */
const STEPS_PER_WORD = 0.25;

/** The share of all pairs of a secret and a guess that give each clue, from a fixed sample. */
function estimateShares(codes: Codes): Float64Array {
  const shares = new Float64Array(codes.win + 1);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const secret = (scramble(2 * sample) >>> 1) % codes.secretCount;
    const guess = (scramble(2 * sample + 1) >>> 1) % codes.guessCount;
    shares[codes.clue(secret, guess)] += 1 / SAMPLES;
  }
  return shares;
}

/**
 * Rules out guesses that are not candidates, 32 at a time. A guess gets a fault for each losing clue that no
 * candidate gives it, and one for each candidate beyond the `room` of a part. Counters are kept sideways, one
 * word for each binary digit, and a word of guesses is skipped once all have too many faults. Rare clues
 * are the likeliest to be missing, so most words are never read for the others.
 */
export class Sieve {
  /** The losing clues that can occur, the rarest first. */
  readonly clues: readonly number[];
  private readonly shares: Float64Array;
  private readonly codes: Codes;
  private readonly table: ClueTable;
  private readonly work: Work;
  /** Where the candidates' rows start, padded with the empty row to a multiple of 8. */
  private readonly rows = new Int32Array(MOST_SIFTED + 8);
  private rowCount = 0;
  /** The guesses still in, and the list of the words that have any. */
  private readonly alive: Int32Array;
  private readonly liveWords: Int32Array;
  private liveCount = 0;
  /** Each guess's faults, counted from a start that makes one too many overflow. */
  private readonly faults: Int32Array;
  private faultPlanes = 0;
  private readonly seen: Int32Array;
  private readonly counter = new Int32Array(PLANES + 1);

  constructor(codes: Codes, table: ClueTable, work: Work) {
    this.codes = codes;
    this.table = table;
    this.work = work;
    this.shares = estimateShares(codes);
    // The clue just below the win would be a lone Pico with every other symbol in place.
    this.clues = Array.from({ length: codes.win - 1 }, (_, clue) => clue).sort(
      (a, b) => this.shares[a] - this.shares[b],
    );
    this.alive = new Int32Array(table.words);
    this.liveWords = new Int32Array(table.words);
    this.seen = new Int32Array(table.words);
    this.faults = new Int32Array(table.words * PLANES);
  }

  /**
   * The guesses outside `candidates` that have at most `slack` faults, and perhaps some with more.
   * The table must have the candidates' rows.
   */
  sift(candidates: Candidates, slack: number, room: number): number[] {
    const { clues } = this;
    this.start(candidates, Math.min(slack, (1 << PLANES) - 1));
    let uncounted = clues.length;
    while (uncounted > 0 && 2 * candidates.length * this.shares[clues[uncounted - 1]] > room) uncounted--;
    for (let rank = 0; rank < uncounted && this.liveCount > 0; rank++) this.faultMissing(clues[rank]);
    for (let rank = clues.length - 1; rank >= uncounted; rank--) this.faultCrowded(clues[rank], room);
    return this.survivors();
  }

  private start(candidates: Candidates, slack: number): void {
    const { alive, liveWords, rows } = this;
    const { words, rowStarts } = this.table;
    alive.fill(-1);
    alive[words - 1] = -1 >>> (32 * words - this.codes.guessCount);
    for (let i = 0; i < candidates.length; i++) {
      rows[i] = rowStarts[candidates[i]];
      alive[candidates[i] >> 5] &= ~(1 << candidates[i]);
    }
    this.rowCount = candidates.length;
    rows.fill(0, this.rowCount, this.rowCount + 8);
    for (let word = 0; word < words; word++) liveWords[word] = word;
    this.liveCount = words;
    this.faultPlanes = 32 - Math.clz32(slack);
    for (let plane = 0; plane < this.faultPlanes; plane++) {
      this.faults.fill(((slack >> plane) & 1) - 1, plane * words, (plane + 1) * words);
    }
  }

  private faultMissing(clue: number): void {
    const { seen, rows, rowCount, liveWords, liveCount, alive, faults } = this;
    const { cells, words } = this.table;
    const plane = clue * words;
    for (let i = 0; i < rowCount; i += 4) {
      const a = rows[i] + plane;
      const b = rows[i + 1] + plane;
      const c = rows[i + 2] + plane;
      const d = rows[i + 3] + plane;
      for (let live = 0; live < liveCount; live++) {
        const word = liveWords[live];
        seen[word] |= cells[a + word] | cells[b + word] | cells[c + word] | cells[d + word];
      }
    }
    const end = this.faultPlanes * words;
    let kept = 0;
    for (let live = 0; live < liveCount; live++) {
      const word = liveWords[live];
      let carry = ~seen[word];
      seen[word] = 0;
      for (let at = word; at < end; at += words) {
        const digit = faults[at];
        faults[at] = digit ^ carry;
        carry &= digit;
      }
      alive[word] &= ~carry;
      liveWords[kept] = word;
      if (alive[word] !== 0) kept++;
    }
    this.liveCount = kept;
    this.work.add(liveCount * (rowCount + 8) * STEPS_PER_WORD);
  }

  private faultCrowded(clue: number, room: number): void {
    const { liveWords, liveCount, alive, faults, counter, faultPlanes } = this;
    const { words } = this.table;
    let kept = 0;
    for (let live = 0; live < liveCount; live++) {
      const word = liveWords[live];
      let carry = ~this.count(clue * words + word, (1 << PLANES) - room);
      const crowded = counter[PLANES];
      for (let plane = 0; plane < faultPlanes; plane++) {
        const digit = faults[plane * words + word];
        const excess = counter[plane] & crowded;
        faults[plane * words + word] = digit ^ excess ^ carry;
        carry = (digit & excess) | (carry & (digit ^ excess));
      }
      for (let plane = faultPlanes; plane < PLANES; plane++) carry |= counter[plane] & crowded;
      alive[word] &= ~carry;
      liveWords[kept] = word;
      if (alive[word] !== 0) kept++;
    }
    this.liveCount = kept;
    this.work.add(2 * liveCount * (this.rowCount + 24) * STEPS_PER_WORD);
  }

  /** Sets `counter` to `initial` plus the candidates' bits at `offset` in their rows, and gives the OR of those. */
  private count(offset: number, initial: number): number {
    const { rows, rowCount, counter } = this;
    const { cells } = this.table;
    for (let plane = 2; plane <= PLANES; plane++) counter[plane] = -((initial >> plane) & 1);
    let ones = -(initial & 1);
    let twos = -((initial >> 1) & 1);
    let any = 0;
    for (let i = 0; i < rowCount; i += 4) {
      const a = cells[rows[i] + offset];
      const b = cells[rows[i + 1] + offset];
      const c = cells[rows[i + 2] + offset];
      const d = cells[rows[i + 3] + offset];
      any |= a | b | c | d;
      const firstTwo = (a & b) | (ones & (a ^ b));
      ones ^= a ^ b;
      const secondTwo = (c & d) | (ones & (c ^ d));
      ones ^= c ^ d;
      let carry = (firstTwo & secondTwo) | (twos & (firstTwo ^ secondTwo));
      twos ^= firstTwo ^ secondTwo;
      for (let plane = 2; carry !== 0; plane++) {
        const digit = counter[plane];
        counter[plane] = digit ^ carry;
        carry &= digit;
      }
    }
    counter[0] = ones;
    counter[1] = twos;
    return any;
  }

  private survivors(): number[] {
    const guesses: number[] = [];
    for (let live = 0; live < this.liveCount; live++) {
      const word = this.liveWords[live];
      for (let bits = this.alive[word]; bits !== 0; bits &= bits - 1) {
        guesses.push(32 * word + 31 - Math.clz32(bits & -bits));
      }
    }
    return guesses;
  }
}
