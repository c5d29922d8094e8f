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
 * Looks one guess ahead: at the sizes of the parts, and not at what is in them. Guesses that are not
 * candidates, the outsiders, go through the sieve first. Where a method takes a symmetry, it is only for speed.
 */
export class Survey {
  private readonly tables: Tables;

  constructor(tables: Tables) {
    this.tables = tables;
  }

  /** The least that any of a few candidates could cost as the guess. It stops on reaching `floor`. */
  leastInside(position: Position, floor: number): number {
    const { codes, pairs, splitter, partBounds } = this.tables;
    const { candidates, width, left } = position;
    const count = candidates.length;
    if (left >= 3 && count <= 4 * width && codes.win < 32) {
      // So few seldom overfill a part, and then only the number of parts matters.
      return 3 * count - 1 - pairs.mostClues(candidates, 3 * count - 1 - floor);
    }
    const costs = partBounds.after(position);
    let least = IMPOSSIBLE;
    for (let i = 0; i < count && least > floor; i++) {
      least = Math.min(least, splitBound(position, splitter.tally(candidates, candidates[i]), costs));
    }
    return least;
  }

  /** The least that any outsider could cost, or `limit` if that is less. */
  *leastOutside(position: Position, limit: number, symmetry?: Symmetry): Task<number> {
    const { sieve, splitter, partBounds, work } = this.tables;
    const floor = outsiderBound(position);
    if (floor >= limit) return limit;
    let least = Math.min(limit, tooDear(position));
    const costs = partBounds.after(position);
    const demand = this.demand(position, least, symmetry);
    for (let block = 0; block < sieve.blockCount && least > floor; block++) {
      const passed: number[] = [];
      sieve.sift(demand, block, passed);
      for (const guess of symmetry?.lowestAmong(passed) ?? passed) {
        least = Math.min(least, splitBound(position, splitter.tally(position.candidates, guess), costs));
        if (least <= floor) break;
        if (work.isPauseDue) yield;
      }
      demand.slack = this.slackFor(position, least);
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
      // The sieve lets candidates through with the outsiders, but they are surveyed on their own.
      const isStray = sizes[codes.win] > 0 && guesses !== candidates;
      if (low < limit && !isStray && !sizes.includes(candidates.length)) {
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
    // Under so high a limit, the sieve would stop next to nothing.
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
