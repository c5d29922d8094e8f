import { type Candidates, type Codes, listClues } from "./codes";
import type { StrategyTree } from "./results";
import type { Task } from "./work";

/** A strategy for some candidates, by the numbers of codes and clues. */
export interface Plan {
  /** The clue that leads here from the plan above. */
  readonly clue: number;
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
function planForFew(codes: Codes, [guess, other]: Candidates, clue: number): Plan {
  if (other === undefined) return { clue, guess, canWin: true, cost: 1, worst: 1, next: NOTHING };
  const next = [planForFew(codes, [other], codes.clue(other, guess))];
  return { clue, guess, canWin: true, cost: 3, worst: 2, next };
}

/** The plan that opens with `guess`, and goes on as `pick` says. */
export function* growPlan(
  codes: Codes,
  candidates: Candidates,
  left: number,
  guess: number,
  pick: Pick,
  clue = 0,
): Task<Plan> {
  const parts = codes.split(candidates, guess);
  const next: Plan[] = [];
  let cost = candidates.length;
  let worst = 1;
  let unwon = 0;
  for (let partClue = 0; partClue < parts.length; partClue++) {
    const part = parts[partClue];
    if (part.length === 0) continue;
    const plan =
      part.length <= 2
        ? planForFew(codes, part, partClue)
        : yield* growPlan(codes, part, left - 1, yield* pick(part, left - 1), pick, partClue);
    next.push(plan);
    cost += plan.cost;
    worst = Math.max(worst, 1 + plan.worst);
    unwon += part.length;
  }
  return { clue, guess, canWin: unwon < candidates.length, cost, worst, next };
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
    for (const below of plan.next) next[keys[below.clue]] = spell(below, depth + 1);
    return Object.freeze({ guess: codes.spell(plan.guess), next: Object.freeze(next) });
  }
  const tree = spell(root, 1);
  return { histogram: Object.freeze(histogram), tree };
}
