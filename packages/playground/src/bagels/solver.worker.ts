import type { PlayerView } from "@pfb/bagels";
import { createSolver, type Hint, type Review, type Solver } from "@pfb/bagels/solver";
import { answerLatest, inSlices } from "../workers/answer";

export interface Question {
  readonly view: PlayerView;
  readonly wantsHint: boolean;
}

/** A game in play gets a count and perhaps a hint. One that is over gets a review. */
export interface Advice {
  readonly secretsLeft?: number;
  readonly hint?: Hint;
  readonly review?: Review;
}

const HINT_SECONDS = 15;
const REVIEW_SECONDS = 30;

/** One for each set of rules, since a solver keeps what it has proved. */
const solvers = new Map<string, Solver>();

answerLatest(function* ({ view, wantsHint }: Question): Generator<Advice> {
  const key = JSON.stringify(view.rules);
  const solver = solvers.get(key) ?? createSolver(view.rules);
  solvers.set(key, solver);

  if (view.status !== "playing") {
    for (const review of inSlices(REVIEW_SECONDS, (limits) => solver.review(view, limits))) yield { review };
    return;
  }
  const secretsLeft = solver.candidates(view.turns).length;
  yield { secretsLeft };
  if (!wantsHint) return;
  for (const hint of inSlices(HINT_SECONDS, (limits) => solver.bestGuess(view.turns, limits))) {
    yield { secretsLeft, hint };
  }
});
