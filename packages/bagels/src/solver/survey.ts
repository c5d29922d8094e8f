import {
  countParts,
  IMPOSSIBLE,
  outsiderBound,
  type Position,
  splitBound,
  sumOverParts,
  tooDear,
} from "./bounds";
import type { Demand } from "./sieve";
import { absentTwins, type Symmetry } from "./symmetry";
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

/**
 * Looks one guess ahead: at the sizes of the parts, and not at what is in them. Candidates are scored one by one.
 * The other guesses, the outsiders, go through the sieve first. Where a method takes a symmetry, it is for speed.
 */
export class Survey {
  private readonly tables: Tables;

  constructor(tables: Tables) {
    this.tables = tables;
  }

  /** The least that any of a few candidates could cost as the guess. It stops on reaching `floor`. */
  leastInside(position: Position, floor: number): number {
    const { codes, pairs } = this.tables;
    const { candidates, width, left } = position;
    const count = candidates.length;
    if (left < 3 || count > 4 * width || codes.win >= 32)
      return this.leastAmong(position, candidates, IMPOSSIBLE, floor);
    // So few seldom overfill a part, and then only the number of parts matters.
    return 3 * count - 1 - pairs.mostClues(candidates, 3 * count - 1 - floor);
  }

  /** The least that any of a few guesses could cost, or `limit` if that is less. It stops on reaching `floor`. */
  private leastAmong(position: Position, guesses: readonly number[], limit: number, floor: number): number {
    const { splitter } = this.tables;
    const { candidates } = position;
    const costs = this.tables.partBounds.after(position);
    let least = limit;
    for (let i = 0; i < guesses.length && least > floor; i++) {
      least = Math.min(least, splitBound(position, splitter.tally(candidates, guesses[i]), costs));
    }
    return least;
  }

  /** The least that any outsider could cost, or `limit` if that is less. */
  *leastOutside(position: Position, limit: number, symmetry?: Symmetry): Task<number> {
    const { sieve, work } = this.tables;
    const floor = outsiderBound(position);
    if (floor >= limit) return limit;
    let least = Math.min(limit, tooDear(position));
    const demand = this.demand(position, least, symmetry);
    for (let block = 0; block < sieve.blockCount && least > floor; block++) {
      const passed: number[] = [];
      sieve.sift(demand, block, passed);
      if (passed.length > 0) {
        least = this.leastAmong(position, symmetry?.lowestAmong(passed) ?? passed, least, floor);
        demand.slack = this.slackFor(position, least);
      }
      if (work.isPauseDue) yield;
    }
    return least < tooDear(position) ? least : IMPOSSIBLE;
  }

  /** Those of `guesses` that could cost less than `limit`, one of each kind. */
  *options(
    position: Position,
    guesses: readonly number[],
    limit: number,
    symmetry?: Symmetry,
  ): Task<Option[]> {
    const { codes, splitter, work, usualCosts } = this.tables;
    const { candidates } = position;
    const costs = this.tables.partBounds.after(position);
    const options: Option[] = [];
    for (const guess of symmetry?.lowestAmong(guesses) ?? guesses) {
      const sizes = splitter.tally(candidates, guess);
      const low = splitBound(position, sizes, costs);
      const isRepeat = sizes[codes.win] > 0 && guesses !== candidates;
      if (low < limit && !isRepeat && !sizes.includes(candidates.length)) {
        options.push({ guess, low, usual: sumOverParts(sizes, usualCosts) });
      }
      if (work.isPauseDue) yield;
    }
    return options;
  }

  /** The outsiders that could cost less than `limit`, one of each kind. */
  *outsiders(position: Position, limit: number, symmetry: Symmetry): Task<Option[]> {
    const { sieve, work } = this.tables;
    const demand = this.demand(position, limit, symmetry);
    const isLax = demand.slack >= position.candidates.length && !demand.isStrict;
    if (isLax) return yield* this.options(position, this.tables.codes.guesses, limit, symmetry);
    const passed: number[] = [];
    for (let block = 0; block < sieve.blockCount; block++) {
      sieve.sift(demand, block, passed);
      if (work.isPauseDue) yield;
    }
    return yield* this.options(position, passed, limit, symmetry);
  }

  /** Lowers the position's width to the most parts that any guess really gives. */
  *narrow(position: Position, symmetry: Symmetry): Task<void> {
    while (position.width > 1 && !(yield* this.fillsWidth(position, symmetry))) position.width--;
  }

  private *fillsWidth({ candidates, width }: Position, { twins }: Symmetry): Task<boolean> {
    const { codes, sieve, splitter, work } = this.tables;
    const room = candidates.length;
    const demand = { candidates, twins, room, isStrict: false, slack: codes.mostParts - width };
    for (let block = 0; block < sieve.blockCount; block++) {
      const passed: number[] = [];
      sieve.sift(demand, block, passed);
      for (const guess of passed) {
        if (countParts(splitter.tally(candidates, guess)) === width) return true;
        if (work.isPauseDue) yield;
      }
      if (work.isPauseDue) yield;
    }
    return false;
  }

  private demand(position: Position, limit: number, symmetry?: Symmetry): Demand {
    const { candidates, width, left } = position;
    return {
      candidates,
      twins: symmetry?.twins ?? absentTwins(this.tables.codes, this.tables.shape, candidates),
      room: 1 + width,
      isStrict: left <= 3,
      slack: this.slackFor(position, limit),
    };
  }

  /**
   * A part of c candidates costs 2c - 1, and one more for each beyond the 1 + width that two guesses can win. So
   * an outsider costs at least 3 for each candidate, less one for each losing clue, plus its faults in the sieve.
   */
  private slackFor({ candidates }: Position, limit: number): number {
    const { mostParts } = this.tables.codes;
    return Math.min(limit - 1 - (3 * candidates.length - mostParts), candidates.length + mostParts);
  }
}
