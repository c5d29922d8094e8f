import { IMPOSSIBLE, isReached, outsiderBound, tooDear, USUAL_UNIT } from "./bounds";
import type { Candidates } from "./codes";
import type { Heuristics } from "./heuristics";
import { createNode, isSmall, Lookahead, type Node } from "./lookahead";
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

/** Past this many times its width, a position's first few options are ranked again, if they are this close. */
const LARGE = 90;
const LEADERS = 4;
const CLOSE = 1.015;
const MOST_GUESSES_RANKED = 20_000;
/** The least that a bound is taken to be below the cost, for each candidate. */
const LEAST_HEADROOM = Math.round(0.02 * USUAL_UNIT);
const STEPS_PER_SPLIT = 64;

function byPromise(a: Option, b: Option): number {
  return a.usual - b.usual || a.guess - b.guess;
}

function insertBySize(nodes: Node[], node: Node): void {
  let at = nodes.length;
  nodes.push(node);
  for (; at > 0 && nodes[at - 1].candidates.length > node.candidates.length; at--) nodes[at] = nodes[at - 1];
  nodes[at] = node;
}

/** Finds the cost of a position by branch and bound. Bounds are tried from the cheapest to the dearest. */
export class Search {
  private readonly tables: Tables;
  private readonly heuristics: Heuristics;
  private readonly survey: Survey;
  private readonly lookahead: Lookahead;

  constructor(tables: Tables, heuristics: Heuristics) {
    this.tables = tables;
    this.heuristics = heuristics;
    this.survey = new Survey(tables);
    this.lookahead = new Lookahead(tables, this.survey);
  }

  /** The guess with the least cost, if that is below `limit` and wins every candidate within `left` guesses. */
  *best(
    candidates: Candidates,
    left: number,
    limit = IMPOSSIBLE,
    onBetter?: OnBetter,
  ): Task<Choice | undefined> {
    const node = createNode(candidates, left, this.tables.codes.mostParts);
    if (node.exact) return node.low < limit ? { guess: candidates[0], cost: node.low } : undefined;
    this.lookahead.glance(node);
    if (!node.exact) this.lookahead.recall(node);
    if (node.low >= limit) return undefined;
    return yield* this.choose(node, node.exact ? node.low + 1 : limit, onBetter);
  }

  /** A candidate that is as good as the best choice, or else that choice. */
  *preferCandidate(candidates: Candidates, left: number, best: Choice): Task<Choice> {
    if (candidates.includes(best.guess)) return best;
    const node = createNode(candidates, left, this.tables.codes.mostParts);
    node.low = best.cost;
    const options = yield* this.survey.options(
      node,
      candidates,
      best.cost + 1,
      this.tables.symmetryOf(candidates),
    );
    return (yield* this.tryEach(node, options, best.cost + 1)) ?? best;
  }

  /** The best guess, if it costs less than `limit`. Leaves the node with its cost, or a bound of `limit` or more. */
  private *choose(node: Node, limit: number, onBetter?: OnBetter): Task<Choice | undefined> {
    const { survey, tables } = this;
    const { candidates } = node;
    const candidatesFirst = isSmall(node);
    // A handful of candidates is tried faster than its symmetries are found, and seldom needs any other guess.
    const symmetry = candidates.length > node.width ? tables.symmetryOf(candidates) : undefined;
    if (symmetry && candidates.length > 3 * node.width) yield* survey.narrow(node, symmetry);
    tables.pairs.cover(candidates);

    let bar = Math.min(limit, tooDear(node));
    let best: Choice | undefined;
    let options = yield* survey.options(node, candidates, bar, symmetry);
    if (candidatesFirst) {
      best = yield* this.tryEach(node, options, bar, onBetter);
      bar = best?.cost ?? bar;
      options = [];
    }
    if (bar > node.low && bar > outsiderBound(node)) {
      options = options.concat(yield* survey.outsiders(node, bar, symmetry ?? tables.symmetryOf(candidates)));
    }
    if (options.length > 0) best = (yield* this.tryEach(node, options, bar, onBetter)) ?? best;

    node.exact = best !== undefined || limit >= tooDear(node);
    node.low = best?.cost ?? (node.exact ? IMPOSSIBLE : limit);
    this.lookahead.remember(node);
    return best;
  }

  /** The best of the options, if it costs less than `limit`. */
  private *tryEach(
    node: Node,
    options: Option[],
    limit: number,
    onBetter?: OnBetter,
  ): Task<Choice | undefined> {
    options.sort(byPromise);
    if (node.candidates.length > LARGE * node.width) yield* this.rankLeaders(node, options);
    const splits = new Map<number, number>();
    let best: Choice | undefined;
    let bar = limit;
    for (let i = 0; i < options.length && bar > node.low; i++) {
      const { guess, low } = options[i];
      if (this.tables.work.isPauseDue) yield;
      if (low >= bar || this.splitsAsBefore(node, guess, splits)) continue;
      const open: Node[] = [];
      let cost = isReached(low, node) ? low : this.glanceAtParts(node, options[i], bar, open);
      if (cost < bar) cost += yield* this.raise(open, bar - cost);
      if (cost >= bar) continue;
      best = { guess, cost };
      bar = cost;
      yield* onBetter?.(best) ?? [];
    }
    return best;
  }

  /**
   * Reorders the first few options by looking two guesses ahead. In a large position it is worth that much to
   * try the best guess first: finding the cost of a worse one takes far longer than showing that it is worse.
   */
  private *rankLeaders({ candidates }: Node, options: Option[]): Task<void> {
    const leaders = options.slice(0, LEADERS).filter(({ usual }) => usual < CLOSE * options[0].usual);
    if (leaders.length < 2 || this.tables.codes.guessCount > MOST_GUESSES_RANKED) return;
    const ranked: Option[] = [];
    for (const { guess, low } of leaders) {
      ranked.push({ guess, low, usual: yield* this.heuristics.usualCostAfterNext(candidates, guess) });
    }
    options.splice(0, ranked.length, ...ranked.sort(byPromise));
  }

  /** Whether an earlier guess gave the same parts, and so had the same cost. `splits` holds their keys. */
  private splitsAsBefore({ candidates }: Node, guess: number, splits: Map<number, number>): boolean {
    const { first, second } = this.tables.splitter.splitKey(candidates, guess);
    if (splits.get(first) === second) return true;
    splits.set(first, second);
    return false;
  }

  /**
   * Raises an option's bound by glancing at its parts, until it reaches `limit`. Most guesses get no further.
   * If this one does, `open` is left with its parts of three or more candidates, the smallest first.
   */
  private glanceAtParts(
    { candidates, left, width }: Node,
    { guess, low }: Option,
    limit: number,
    open: Node[],
  ): number {
    const { codes, splitter } = this.tables;
    let cost = low;
    // The clues with many marks tend to have the small parts, which are the quickest to glance at.
    for (let clue = codes.win - 1; clue >= 0 && cost < limit; clue--) {
      if (splitter.tally(candidates, guess)[clue] <= 2) continue;
      const part = createNode(splitter.part(clue), left - 1, width);
      cost -= part.low;
      this.lookahead.glance(part);
      cost += part.low;
      insertBySize(open, part);
    }
    this.tables.work.add(STEPS_PER_SPLIT);
    return cost;
  }

  /** Raises the bounds of the parts by `gap` or more between them, or until all are exact, and gives the rise. */
  private *raise(parts: readonly Node[], gap: number): Task<number> {
    let risen = 0;
    for (let i = 0; i < parts.length && risen < gap; i++) {
      if (parts[i].exact) continue;
      risen -= parts[i].low;
      yield* this.lookahead.look(parts[i]);
      risen += parts[i].low;
    }
    while (risen < gap && parts.some((part) => !part.exact))
      risen += yield* this.searchParts(parts, gap - risen);
    return risen;
  }

  /** Asks each part only for its share of `gap`, which is far cheaper to prove than its cost. Gives the rise. */
  private *searchParts(parts: readonly Node[], gap: number): Task<number> {
    let risen = 0;
    let headroom = parts.reduce((sum, part) => sum + this.headroom(part), 0);
    for (let i = 0; i < parts.length && risen < gap; i++) {
      const part = parts[i];
      if (part.exact) continue;
      const { low } = part;
      const own = this.headroom(part);
      const limit = low + (Math.ceil(((gap - risen) * own) / headroom) | 0);
      headroom -= own;
      this.lookahead.recall(part);
      if (!part.exact && part.low < limit) yield* this.choose(part, limit);
      risen += part.low - low;
    }
    return risen;
  }

  /** How far a part's bound is likely to be below its cost. */
  private headroom({ candidates, low, exact }: Node): number {
    const size = candidates.length;
    return exact ? 0 : Math.max(this.tables.usualCosts[size] - USUAL_UNIT * low, LEAST_HEADROOM * size);
  }
}
