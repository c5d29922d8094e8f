import { countParts, type Position, splitBound, sumOverParts } from "./bounds";
import type { Candidates } from "./codes";
import { MOST_SIFTED } from "./sieve";
import type { Tables } from "./tables";
import type { Task } from "./work";

/** A guess that no bound has ruled out. */
export interface Option {
  readonly guess: number;
  /** It costs at least this. */
  readonly low: number;
  /** What it is likely to cost, to order the search by. */
  readonly usual: number;
}

/** Steps for judging a guess by the sizes of its parts, beyond those of counting them. */
const STEPS_PER_GUESS = 16;
/** Looking for symmetries pays only when it can spare more guesses than this. */
const FEW_GUESSES = 24;

/** Looks one guess ahead: at the sizes of the parts, and not at what is in them. */
export class Survey {
  private readonly tables: Tables;

  constructor(tables: Tables) {
    this.tables = tables;
  }

  /** The least that any guess could cost. */
  *leastBound(position: Position): Task<number> {
    const least = yield* this.leastAmong(position, position.candidates, Number.MAX_SAFE_INTEGER);
    return yield* this.leastAmong(position, yield* this.outsiders(position, least), least);
  }

  /** Those of `guesses` that could cost less than `limit`, one of each kind. */
  *options(position: Position, guesses: readonly number[], limit: number): Task<Option[]> {
    const { codes, work, usualCosts } = this.tables;
    const { candidates } = position;
    const options: Option[] = [];
    for (const guess of yield* this.oneOfEachKind(candidates, guesses)) {
      const sizes = codes.tally(candidates, guess);
      const low = splitBound(sizes, position);
      if (low < limit) options.push({ guess, low, usual: sumOverParts(sizes, usualCosts) });
      if (work.add(candidates.length + STEPS_PER_GUESS)) yield;
    }
    return options;
  }

  /** The guesses that cannot win now, less most of those that cost `limit` or more. */
  *outsiders({ candidates, width }: Position, limit: number): Task<readonly number[]> {
    // A part of c candidates costs 2c - 1, and one more for each beyond the 1 + width that two guesses win.
    const mostParts = this.tables.sieve.clues.length;
    const least = 3 * candidates.length - Math.min(width, candidates.length);
    if (least >= limit) return [];
    return yield* this.sift(candidates, limit - 1 - (3 * candidates.length - mostParts), 1 + width);
  }

  /** Lowers the position's width to the most parts that any guess really gives. */
  *narrow(position: Position): Task<void> {
    const { candidates } = position;
    let widest = yield* this.mostParts(position, candidates);
    if (widest < position.width) {
      const slack = this.tables.sieve.clues.length - widest - 1;
      const wider = yield* this.sift(candidates, slack, MOST_SIFTED);
      widest = Math.max(widest, yield* this.mostParts(position, wider));
    }
    position.width = Math.max(1, widest);
  }

  private *mostParts({ candidates, width }: Position, guesses: readonly number[]): Task<number> {
    const { codes, work } = this.tables;
    let most = 0;
    for (const guess of yield* this.oneOfEachKind(candidates, guesses)) {
      most = Math.max(most, countParts(codes.tally(candidates, guess)));
      if (work.add(candidates.length + STEPS_PER_GUESS)) yield;
      if (most === width) break;
    }
    return most;
  }

  private *leastAmong(position: Position, guesses: readonly number[], limit: number): Task<number> {
    let least = limit;
    for (const { low } of yield* this.options(position, guesses, limit)) least = Math.min(least, low);
    return least;
  }

  private *oneOfEachKind(candidates: Candidates, guesses: readonly number[]): Task<readonly number[]> {
    return guesses.length <= FEW_GUESSES ? guesses : yield* this.tables.lowestOfEachKind(candidates, guesses);
  }

  private *sift(candidates: Candidates, slack: number, room: number): Task<readonly number[]> {
    const { codes, clueTable, sieve, work } = this.tables;
    while (candidates.length <= MOST_SIFTED && clueTable.holds(candidates.length)) {
      if (clueTable.load(candidates)) return sieve.sift(candidates, slack, room);
      yield;
    }
    const all: number[] = [];
    for (let guess = 0, next = 0; guess < codes.guessCount; guess++) {
      if (next < candidates.length && guess === candidates[next]) next++;
      else all.push(guess);
    }
    work.add(codes.guessCount);
    return all;
  }
}
