import { type Candidates, type Codes, listClues } from "./codes";
import type { StrategyTree } from "./results";
import type { Splitter } from "./splitter";
import type { Task } from "./work";

/** A strategy for some candidates, by the numbers of codes and clues. */
export interface Plan {
  /** One of the candidates, from which to work out the clue that leads here. */
  readonly example: number;
  readonly guess: number;
  /** Whether the guess is one of the candidates. */
  readonly canWin: boolean;
  /** The total of guesses over the candidates, and the most for any one. */
  readonly cost: number;
  readonly worst: number;
  readonly next: readonly Plan[];
}

/** Chooses a guess that splits three or more candidates, when `left` guesses are left. */
export type Pick = (candidates: Candidates, left: number) => Task<number>;

const NOTHING: readonly Plan[] = [];

/** With one or two candidates, nothing beats guessing them in turn. */
function planForFew([guess, other]: Candidates): Plan {
  if (other === undefined) return { example: guess, guess, canWin: true, cost: 1, worst: 1, next: NOTHING };
  return { example: guess, guess, canWin: true, cost: 3, worst: 2, next: [planForFew([other])] };
}

/** The plan that opens with `guess`, given a plan for each of its parts. */
export function planOf(candidates: Candidates, guess: number, next: readonly Plan[]): Plan {
  let cost = candidates.length;
  let worst = 1;
  for (const plan of next) {
    cost += plan.cost;
    worst = Math.max(worst, 1 + plan.worst);
  }
  return { example: candidates[0], guess, canWin: candidates.includes(guess), cost, worst, next };
}

/** The plan that opens with `guess`, and goes on as `pick` says. */
export function* growPlan(
  splitter: Splitter,
  candidates: Candidates,
  left: number,
  guess: number,
  pick: Pick,
): Task<Plan> {
  const next: Plan[] = [];
  for (const part of splitter.split(candidates, guess)) {
    if (part.length <= 2) next.push(planForFew(part));
    else next.push(yield* growPlan(splitter, part, left - 1, yield* pick(part, left - 1), pick));
  }
  return planOf(candidates, guess, next);
}

/** A plan as callers see it, frozen, with the count of secrets that it wins on each guess. */
export interface SpelledPlan {
  readonly tree: StrategyTree;
  readonly histogram: readonly number[];
}

export function spellPlan(codes: Codes, root: Plan): SpelledPlan {
  const keys = listClues(codes.length).map(({ fermi, pico }) => `${fermi},${pico}`);
  const histogram = new Array<number>(root.worst + 1).fill(0);
  function spell(plan: Plan, depth: number): StrategyTree {
    if (plan.canWin) histogram[depth]++;
    const next: Record<string, StrategyTree> = {};
    for (const below of plan.next)
      next[keys[codes.clue(below.example, plan.guess)]] = spell(below, depth + 1);
    return Object.freeze({ guess: codes.spell(plan.guess), next: Object.freeze(next) });
  }
  const tree = spell(root, 1);
  return { histogram: Object.freeze(histogram), tree };
}
