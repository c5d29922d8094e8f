import { type Bound, IMPOSSIBLE, isReached, type Position, sizeBound } from "./bounds";
import type { Candidates } from "./codes";
import type { Key } from "./hash";
import { type Option, Survey } from "./survey";
import type { Tables } from "./tables";
import type { Task } from "./work";

/** A guess, and the total of guesses that wins every candidate when it comes first. */
export interface Choice {
  readonly guess: number;
  readonly cost: number;
}

/** Told of each guess that beats those before it, so that a search cut short has something to show. */
export type OnBetter = (choice: Choice) => Task<void> | undefined;

/** A position, with what is known so far about its cost. */
interface Node extends Position, Bound {
  /** Its key in the memo, once it has been looked up. */
  key: Key | undefined;
}

/** Up to this many times the width, a candidate is usually best, and its cost then rules out most other guesses. */
const SMALL = 4;
const STEPS_PER_KEYED = 16;

function byPromise(a: Option, b: Option): number {
  return a.usual - b.usual || a.guess - b.guess;
}

/** Finds the cost of a position by branch and bound. Bounds are tried from the cheapest to the dearest. */
export class Search {
  private readonly tables: Tables;
  private readonly survey: Survey;

  constructor(tables: Tables) {
    this.tables = tables;
    this.survey = new Survey(tables);
  }

  /** The guess with the least cost, or `undefined` if none wins every candidate within `left` guesses. */
  *best(candidates: Candidates, left: number, onBetter?: OnBetter): Task<Choice | undefined> {
    const node = this.root(candidates, left);
    if (node.low === IMPOSSIBLE) return undefined;
    if (node.exact) return { guess: candidates[0], cost: node.low };
    yield* this.look(node);
    return yield* this.choose(node, node.exact ? node.low + 1 : IMPOSSIBLE, onBetter);
  }

  /** A candidate that is as good as the best choice, or else that choice. */
  *preferCandidate(candidates: Candidates, left: number, best: Choice): Task<Choice> {
    if (candidates.includes(best.guess)) return best;
    const node = this.root(candidates, left);
    node.low = best.cost;
    const options = yield* this.survey.options(node, candidates, best.cost + 1);
    return (yield* this.tryEach(node, options, best.cost + 1)) ?? best;
  }

  private root(candidates: Candidates, left: number): Node {
    return this.node(candidates, left, this.tables.sieve.clues.length);
  }

  private node(candidates: Candidates, guessesLeft: number, width: number): Node {
    const left = Math.min(guessesLeft, candidates.length);
    const low = sizeBound(candidates.length, width, left);
    return {
      candidates,
      left,
      width,
      low,
      exact: candidates.length <= 2 || low === IMPOSSIBLE,
      key: undefined,
    };
  }

  private keyOf(node: Node): Key {
    if (node.key) return node.key;
    this.tables.work.add(STEPS_PER_KEYED * (node.candidates.length + 16));
    node.key = this.tables.shape.key(node.candidates, node.left);
    return node.key;
  }

  /** Raises the node's bound to what the memo knows, or else to the best that any one guess could do. */
  private *look(node: Node): Task<void> {
    const { memo } = this.tables;
    if (memo.recall(this.keyOf(node), node)) return;
    if (node.candidates.length > SMALL * node.width) yield* this.survey.narrow(node);
    node.low = Math.min(yield* this.survey.leastBound(node), IMPOSSIBLE);
    node.exact = isReached(node.low, node);
    memo.store(this.keyOf(node), node);
  }

  /** The best guess, if it costs less than `limit`. Leaves the node with its cost, or a bound of `limit` or more. */
  private *choose(node: Node, limit: number, onBetter?: OnBetter): Task<Choice | undefined> {
    const { survey } = this;
    const { candidates } = node;
    // No strategy that wins in time costs more than the guesses left for each candidate.
    const tooDear = Math.min(node.left * candidates.length + 1, IMPOSSIBLE);
    let bar = Math.min(limit, tooDear);
    const isSmall = candidates.length <= SMALL * node.width;
    if (!isSmall) yield* survey.narrow(node);

    let best: Choice | undefined;
    let options = yield* survey.options(node, candidates, bar);
    if (isSmall) {
      best = yield* this.tryEach(node, options, bar, onBetter);
      bar = best?.cost ?? bar;
      options = [];
    }
    if (bar > node.low) {
      const outsiders = yield* survey.options(node, yield* survey.outsiders(node, bar), bar);
      best = (yield* this.tryEach(node, options.concat(outsiders), bar, onBetter)) ?? best;
    }

    node.exact = best !== undefined || limit >= tooDear;
    node.low = best?.cost ?? (node.exact ? IMPOSSIBLE : limit);
    this.tables.memo.store(this.keyOf(node), node);
    return best;
  }

  /** The best of the options, if it costs less than `limit`. */
  private *tryEach(
    node: Node,
    options: Option[],
    limit: number,
    onBetter?: OnBetter,
  ): Task<Choice | undefined> {
    let best: Choice | undefined;
    let bar = limit;
    for (const { guess, low } of options.sort(byPromise)) {
      if (bar <= node.low) break;
      if (low >= bar) continue;
      const cost = isReached(low, node) ? low : yield* this.costOf(node, guess, bar);
      if (cost >= bar) continue;
      best = { guess, cost };
      bar = cost;
      yield* onBetter?.(best) ?? [];
    }
    return best;
  }

  /** The cost of opening with `guess` if that is below `limit`, and otherwise some number that is not. */
  private *costOf(node: Node, guess: number, limit: number): Task<number> {
    const { codes, work } = this.tables;
    let cost = node.candidates.length;
    const open: Node[] = [];
    for (const candidates of codes.split(node.candidates, guess)) {
      if (candidates.length === 0) continue;
      const part = this.node(candidates, node.left - 1, node.width);
      cost += part.low;
      if (!part.exact) open.push(part);
    }
    open.sort((a, b) => a.candidates.length - b.candidates.length);
    if (work.add(4 * node.candidates.length + 200)) yield;

    for (let i = open.length - 1; i >= 0 && cost < limit; i--) {
      cost -= open[i].low;
      yield* this.look(open[i]);
      cost += open[i].low;
    }
    return cost < limit ? cost + (yield* this.raise(open, limit - cost)) : cost;
  }

  /**
   * Searches parts until their bounds have risen by `gap` between them, or all are exact, and gives the rise.
   * Each is asked only for its share of the gap, which is far cheaper to prove than its exact cost.
   */
  private *raise(parts: readonly Node[], gap: number): Task<number> {
    let risen = 0;
    for (let open = parts; risen < gap && open.length > 0; open = open.filter((part) => !part.exact)) {
      let headroom = open.reduce((sum, part) => sum + this.headroom(part), 0);
      for (let i = 0; i < open.length && risen < gap; i++) {
        const part = open[i];
        if (part.exact) continue;
        const { low } = part;
        const own = this.headroom(part);
        const limit = low + Math.min(Math.ceil(((gap - risen) * own) / headroom), gap - risen);
        headroom = Math.max(headroom - own, Number.EPSILON);
        this.tables.memo.recall(this.keyOf(part), part);
        if (!part.exact && part.low < limit) yield* this.choose(part, limit);
        risen += part.low - low;
      }
    }
    return risen;
  }

  /** How far a part's bound is likely to be below its cost. */
  private headroom({ candidates, low, exact }: Node): number {
    return exact ? 0 : Math.max(this.tables.usualCosts[candidates.length] - low, 0.02 * candidates.length);
  }
}
