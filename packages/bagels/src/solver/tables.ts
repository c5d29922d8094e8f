import type { Rules } from "../rules";
import { PartBounds, tabulateUsualCosts } from "./bounds";
import { CodeSet } from "./code-set";
import { type Candidates, Codes } from "./codes";
import { Memo } from "./memo";
import { PairTable } from "./pair-table";
import { Shape } from "./shape";
import { Sieve } from "./sieve";
import { Splitter } from "./splitter";
import { Symmetry } from "./symmetry";
import { Work } from "./work";

/** All that the searches of one solver share. A paused task keeps nothing in their scratch space. */
export class Tables {
  readonly codes: Codes;
  readonly work = new Work();
  readonly memo = new Memo();
  readonly splitter: Splitter;
  readonly codeSet: CodeSet;
  readonly pairs: PairTable;
  readonly shape: Shape;
  readonly partBounds = new PartBounds();
  readonly usualCosts: Int32Array;
  private builtSieve: Sieve | undefined;

  constructor(rules: Rules) {
    this.codes = new Codes(rules);
    this.splitter = new Splitter(this.codes, this.work);
    this.codeSet = new CodeSet(this.codes);
    this.pairs = new PairTable(this.codes, this.work);
    this.shape = new Shape(this.codes, rules.guesses === "secrets" && !rules.leadingZero);
    this.usualCosts = tabulateUsualCosts(this.codes.secretCount);
  }

  get sieve(): Sieve {
    this.builtSieve ??= new Sieve(this.codes, this.work);
    return this.builtSieve;
  }

  symmetryOf(candidates: Candidates): Symmetry {
    return new Symmetry(this, candidates);
  }
}
