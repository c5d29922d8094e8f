import { IMPOSSIBLE } from "./bounds";
import type { Candidates } from "./codes";
import { growPlan, type Plan, planOf } from "./plan";
import type { Choice, Search } from "./search";
import type { Splitter } from "./splitter";
import type { Task } from "./work";

/** Larger parts of a plan are not searched again for a shallower plan: that could take as long as the proof. */
const MOST_FLATTENED = 50;

/** Turns the search's best guesses into whole plans. */
export class OptimalPlanner {
  private readonly splitter: Splitter;
  private readonly search: Search;

  constructor(splitter: Splitter, search: Search) {
    this.splitter = splitter;
    this.search = search;
  }

  /** A plan with the least cost, if any wins within `left` guesses. `offer` is given each best plan so far. */
  *plan(candidates: Candidates, left: number, offer: (plan: Plan) => void): Task<Plan | undefined> {
    const grow = (guess: number): Task<Plan> => this.grow(candidates, left, guess);
    let found: Plan | undefined;
    const best = yield* this.search.best(candidates, left, IMPOSSIBLE, function* ({ guess }) {
      found = yield* grow(guess);
      offer(found);
    });
    if (!best) return undefined;
    for (let plan = found ?? (yield* grow(best.guess)); ; ) {
      const flatter: Plan | undefined = yield* this.flatten(plan, candidates, plan.worst - 1);
      if (!flatter) return plan;
      plan = flatter;
    }
  }

  private grow(candidates: Candidates, left: number, guess: number): Task<Plan> {
    const { search } = this;
    return growPlan(this.splitter, candidates, left, guess, function* (part, partLeft) {
      // The search chose `guess` only once it had shown that every part can be won in time.
      return ((yield* search.best(part, partLeft)) as Choice).guess;
    });
  }

  /** A plan that costs no more and wins within `left` guesses, if changing small parts of this one gives that. */
  private *flatten(plan: Plan, candidates: Candidates, left: number): Task<Plan | undefined> {
    if (plan.worst <= left) return plan;
    const sameOpening = left > 1 ? yield* this.flattenParts(plan, candidates, left) : undefined;
    if (sameOpening || candidates.length > MOST_FLATTENED) return sameOpening;
    const best = yield* this.search.best(candidates, left, plan.cost + 1);
    return best && (yield* this.grow(candidates, left, best.guess));
  }

  private *flattenParts(plan: Plan, candidates: Candidates, left: number): Task<Plan | undefined> {
    const next: Plan[] = [];
    for (const part of this.splitter.split(candidates, plan.guess)) {
      const flatter = yield* this.flatten(plan.next[next.length], part, left - 1);
      if (!flatter) return undefined;
      next.push(flatter);
    }
    return planOf(candidates, plan.guess, next);
  }
}
