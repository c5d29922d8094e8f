import { type Bound, IMPOSSIBLE, isReached, outsiderBound, type Position, sizeBound } from "./bounds";
import type { Candidates } from "./codes";
import type { Key } from "./hash";
import type { Survey } from "./survey";
import type { Tables } from "./tables";
import type { Task } from "./work";

/** A position, with what is known so far about its cost. */
export interface Node extends Position, Bound {
  /** Its key in the memo, once it has been looked up. */
  key: Key | undefined;
  /** The least that any of its candidates could cost as the next guess, or 0 until that is worked out. */
  leastInside: number;
}

const STEPS_PER_KEYED = 6;
/** Sizes of positions, in multiples of their width. Like the others in the search, they affect only its speed. */
const MOST_GLANCED = 2.5;
const MOST_IN_SMALL = 6;

/** A node that knows only what its size tells. */
export function createNode(candidates: Candidates, guessesLeft: number, width: number): Node {
  const left = Math.min(guessesLeft, candidates.length) | 0;
  const low = sizeBound(candidates.length, width, left);
  const exact = candidates.length <= 2 || low === IMPOSSIBLE;
  return { candidates, left, width, low, exact, key: undefined, leastInside: 0 };
}

/** In a small position a candidate is usually the best guess, and symmetries spare less time than they take to find. */
export function isSmall({ candidates, width }: Position): boolean {
  return candidates.length <= MOST_IN_SMALL * width;
}

/** Raises the bounds of nodes without searching them. */
export class Lookahead {
  private readonly tables: Tables;
  private readonly survey: Survey;

  constructor(tables: Tables, survey: Survey) {
    this.tables = tables;
    this.survey = survey;
  }

  /** Raises the bound of a node with few candidates by trying those as guesses. Leaves other nodes alone. */
  glance(node: Node): void {
    if (node.candidates.length > MOST_GLANCED * node.width) return;
    node.leastInside = this.survey.leastInside(node, node.low);
    node.low = Math.max(node.low, Math.min(node.leastInside, outsiderBound(node)));
    node.exact = node.low === node.leastInside && isReached(node.low, node);
  }

  /** Raises the node's bound to what the memo knows, or else to the best that any one guess could do. */
  *look(node: Node): Task<void> {
    if (this.recall(node)) return;
    const { survey } = this;
    const symmetry = isSmall(node) ? undefined : this.tables.symmetryOf(node.candidates);
    if (symmetry) {
      yield* survey.narrow(node, symmetry);
      const options = yield* survey.options(node, node.candidates, IMPOSSIBLE, symmetry);
      node.leastInside = options.reduce((least, { low }) => Math.min(least, low), IMPOSSIBLE);
    }
    node.leastInside ||= survey.leastInside(node, node.low);
    node.low = Math.max(node.low, yield* survey.leastOutside(node, node.leastInside, symmetry));
    node.exact = isReached(node.low, node);
    this.remember(node);
  }

  /** Raises the node's bound to what is known of any position of its shape. False if nothing is. */
  recall(node: Node): boolean {
    return this.tables.memo.recall(this.keyOf(node), node);
  }

  remember(node: Node): void {
    this.tables.memo.store(this.keyOf(node), node);
  }

  private keyOf(node: Node): Key {
    if (node.key) return node.key;
    this.tables.work.add(STEPS_PER_KEYED * (node.candidates.length + 16));
    node.key = this.tables.shape.key(node.candidates, node.left);
    return node.key;
  }
}
