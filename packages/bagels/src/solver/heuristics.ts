import { countParts, sumOverParts, USUAL_UNIT } from "./bounds";
import type { Candidates } from "./codes";
import { scramble } from "./hash";
import type { Tables } from "./tables";
import { finish, type Task } from "./work";

/** Rates a guess by the sizes of its parts, the win last. Lower is better. */
export type Rating = (sizes: Int32Array) => number;

/** Ratings nearer than this differ only by rounding. */
const TIE = 1e-9;
const STEPS_PER_GUESS = 16;
/** A quick pick tries every guess if that takes no more pairs of a guess and a candidate than this. */
const PAIRS_FOR_FIRST_GUESS = 12_000_000;
/** Below the first guess, each level of a quick plan may score this many pairs. */
const PAIRS_PER_LEVEL = 2_000_000;
const FEWEST_SAMPLED = 20;
const MOST_SAMPLED = 200;
/** Looking two guesses ahead tries so many replies, in each part of at least so many candidates. */
const MOST_REPLIES = 400;
const FEWEST_LOOKED_INTO = 20;

/** Knuth's rule: the largest part. */
export const largestPart: Rating = (sizes) => sizes.reduce((largest, size) => Math.max(largest, size), 0);

/** Kooi's rule: the most parts. It is also the number of candidates that this guess and the next can win. */
export const mostParts: Rating = (sizes) => -countParts(sizes) - sizes[sizes.length - 1];

/** The most information: the least sum of size × log(size). */
export const entropy: Rating = (sizes) =>
  sizes.reduce((sum, size) => (size > 1 ? sum + size * Math.log(size) : sum), 0);

/** Picks guesses by looking one guess ahead. */
export class Heuristics {
  /** What the parts usually cost: the best rating that we know of for the total. */
  readonly usualCost: Rating;
  private readonly tables: Tables;

  constructor(tables: Tables) {
    this.tables = tables;
    this.usualCost = (sizes) => sumOverParts(sizes, tables.usualCosts);
  }

  /** The best rated of all guesses. Of equals it takes a candidate, and then the lowest code. */
  *pick(candidates: Candidates, rate: Rating): Task<number> {
    const symmetry = this.tables.symmetryOf(candidates);
    const best = yield* this.bestOf(candidates, symmetry.lowestAmong(candidates), rate);
    if (this.separates(candidates, best)) return best;
    return yield* this.bestOf(candidates, symmetry.lowestAmong(this.tables.codes.guesses), rate);
  }

  /** The best rated of a small sample of the guesses. */
  *pickFromSample(candidates: Candidates, rate: Rating): Task<number> {
    const { codes } = this.tables;
    const most = Math.min(Math.max(PAIRS_PER_LEVEL / codes.secretCount, FEWEST_SAMPLED), MOST_SAMPLED);
    const guesses = sample(candidates, most / 2);
    const best = yield* this.bestOf(candidates, guesses, rate);
    if (this.separates(candidates, best, 1)) return best;
    const others = [best];
    while (others.length + guesses.length <= most) {
      others.push((scramble(candidates[0] * MOST_SAMPLED + others.length) >>> 1) % codes.guessCount);
    }
    return yield* this.bestOf(candidates, others, rate);
  }

  /** What the parts usually cost after `guess` and a good reply to each clue. */
  *usualCostAfterNext(candidates: Candidates, guess: number): Task<number> {
    const { splitter, usualCosts } = this.tables;
    let sum = 0;
    for (const part of splitter.split(candidates, guess)) {
      if (part.length < FEWEST_LOOKED_INTO) {
        sum += usualCosts[part.length];
        continue;
      }
      const kinds = this.tables.symmetryOf(part).lowestAmong(this.tables.codes.guesses);
      const reply = yield* this.bestOf(part, sample(kinds, MOST_REPLIES), this.usualCost);
      sum += USUAL_UNIT * part.length + this.usualCost(splitter.tally(part, reply));
    }
    return sum;
  }

  /** The best rated of as many guesses as can be tried in a moment, or of the candidates alone. */
  pickQuickly(candidates: Candidates, rate: Rating, mustBeCandidate: boolean): number {
    const most = PAIRS_FOR_FIRST_GUESS / (candidates.length + STEPS_PER_GUESS);
    const symmetry = this.tables.symmetryOf(candidates);
    const kindsOf = (guesses: readonly number[]): number[] => sample(symmetry.lowestAmong(guesses), most / 2);
    const best = finish(this.bestOf(candidates, kindsOf(candidates), rate));
    if (mustBeCandidate || this.separates(candidates, best)) return best;
    return finish(this.bestOf(candidates, [best, ...kindsOf(this.tables.codes.guesses)], rate));
  }

  /** Whether a candidate tells all the others apart, but for so many pairs. */
  private separates(candidates: Candidates, candidate: number, pairs = 0): boolean {
    return 1 + countParts(this.tables.splitter.tally(candidates, candidate)) + pairs >= candidates.length;
  }

  private *bestOf(candidates: Candidates, guesses: readonly number[], rate: Rating): Task<number> {
    const { codes, splitter, work } = this.tables;
    let best = guesses[0];
    let bestRating = Number.POSITIVE_INFINITY;
    let bestRank = 0;
    for (let i = 0; i < guesses.length; i++) {
      const sizes = splitter.tally(candidates, guesses[i]);
      const rating = rate(sizes);
      const rank = codes.packed[guesses[i]] - (sizes[codes.win] << 24);
      if (rating < bestRating - TIE || (rating < bestRating + TIE && rank < bestRank)) {
        best = guesses[i];
        bestRating = rating;
        bestRank = rank;
      }
      if (work.isPauseDue) yield;
    }
    return best;
  }
}

/** At most `most` items, one from each of as many equal stretches of the list. */
function sample(items: readonly number[], most: number): number[] {
  const count = Math.min(Math.ceil(most), items.length);
  const chosen: number[] = [];
  for (let i = 0; i < count; i++) {
    const from = Math.floor((i * items.length) / count);
    const to = Math.floor(((i + 1) * items.length) / count);
    chosen.push(items[from + ((scramble(i + 1) >>> 1) % (to - from))]);
  }
  return chosen;
}
