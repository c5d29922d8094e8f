import type { Rules } from "../rules";
import { tabulateUsualCosts } from "./bounds";
import { ClueTable } from "./clue-table";
import { type Candidates, Codes } from "./codes";
import { Memo } from "./memo";
import { Shape } from "./shape";
import { Sieve } from "./sieve";
import { Symmetry } from "./symmetry";
import { type Task, Work } from "./work";

const STEPS_PER_SYMMETRY_TEST = 8;
const STEPS_PER_DESCRIBED = 24;

/** All that the searches of one solver share. A paused task keeps nothing in their scratch space. */
export class Tables {
  readonly codes: Codes;
  readonly work = new Work();
  readonly memo = new Memo();
  readonly shape: Shape;
  readonly clueTable: ClueTable;
  readonly sieve: Sieve;
  readonly usualCosts: Float64Array;

  constructor(rules: Rules) {
    this.codes = new Codes(rules);
    this.shape = new Shape(this.codes, rules.guesses === "secrets" && !rules.leadingZero);
    this.clueTable = new ClueTable(this.codes, this.work);
    this.sieve = new Sieve(this.codes, this.clueTable, this.work);
    this.usualCosts = tabulateUsualCosts(this.codes.secretCount);
  }

  /** Shares out the memory. The search only slows down without the clue table, so that gets at most half. */
  limitTo(maxBytes: number): void {
    this.memo.limitTo(maxBytes - this.clueTable.limitTo(maxBytes / 2));
  }

  /** `guesses`, less those that a symmetry of the candidates makes just as good as a lower one. */
  *lowestOfEachKind(candidates: Candidates, guesses: readonly number[]): Task<number[]> {
    const symmetry = new Symmetry(this.codes, this.shape, candidates);
    this.work.add(STEPS_PER_DESCRIBED * (candidates.length + 32));
    const lowest: number[] = [];
    for (let i = 0; i < guesses.length; i++) {
      if (symmetry.isLowest(guesses[i])) lowest.push(guesses[i]);
      if (this.work.add(STEPS_PER_SYMMETRY_TEST)) yield;
    }
    return lowest;
  }
}
