// The cost of a position is the least total of guesses that wins all its candidates: their number, plus
// the costs of the parts into which the best guess splits them. These bounds on it need no search.
import type { Candidates } from "./codes";

/** The cost of a position that cannot be won in the guesses left. No real cost comes near it. */
export const IMPOSSIBLE = 1 << 23;

/** What is known about a cost. */
export interface Bound {
  /** The cost is at least this. */
  low: number;
  /** Whether it is also at most that. */
  exact: boolean;
}

export interface Position {
  readonly candidates: Candidates;
  /** Guesses left. It is never more than the candidates, since every useful guess rules one out. */
  readonly left: number;
  /** No guess splits the candidates into more parts than this, not counting the one that it wins. */
  width: number;
}

/**
 * The least cost of any `size` candidates. One can be won with the first guess, `width` with the second,
 * `width²` with the third, and so on.
 */
export function sizeBound(size: number, width: number, left: number): number {
  let cost = 0;
  for (let unwon = size, won = 1, turn = 0; unwon > 0; unwon -= won, won *= width, turn++) {
    if (turn === left) return IMPOSSIBLE;
    cost += unwon;
  }
  return cost;
}

/** The least cost of a position after a guess that splits it into parts of these sizes, the win last. */
export function splitBound(sizes: Int32Array, { candidates, left, width }: Position): number {
  let cost = candidates.length;
  for (let clue = 0; clue < sizes.length - 1; clue++) {
    const size = sizes[clue];
    if (size === candidates.length) return IMPOSSIBLE;
    cost += sizeBound(size, width, left - 1);
  }
  return Math.min(cost, IMPOSSIBLE);
}

/** How many parts of these sizes are not empty, apart from the win. */
export function countParts(sizes: Int32Array): number {
  let parts = 0;
  for (let clue = 0; clue < sizes.length - 1; clue++) parts += -sizes[clue] >>> 31;
  return parts;
}

/**
 * Whether a guess whose {@link splitBound} is `low` costs just that. Up to twice the candidates it leaves
 * nothing larger than a pair, and a pair costs 3.
 */
export function isReached(low: number, { candidates }: Position): boolean {
  return low <= 2 * candidates.length || low === IMPOSSIBLE;
}

/** What a position of each size up to `most` usually costs. No proof rests on it: it only orders the search. */
export function tabulateUsualCosts(most: number): Float64Array {
  const costs = new Float64Array(most + 1);
  for (let size = 1; size <= most; size++) {
    costs[size] = size <= 2 ? 2 * size - 1 : size * (1.3 + 0.42 * Math.log(size));
  }
  return costs;
}

/** The sum of `values[size]` over the sizes of the parts, apart from the win. */
export function sumOverParts(sizes: Int32Array, values: Float64Array): number {
  let sum = 0;
  for (let clue = 0; clue < sizes.length - 1; clue++) sum += values[sizes[clue]];
  return sum;
}
