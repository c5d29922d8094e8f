import type { Board, Game, Jump } from "@pfb/pegsolitaire";
import { createSolver, type Hint, type Mistake, type Solver, type Winnable } from "@pfb/pegsolitaire/solver";
import { answerLatest, inSlices } from "../workers/answer";

/** What is known so far of a game's position. */
export interface Analysis {
  readonly winnable: Winnable;
  /** The jump to play. It is given once the search has settled on it. */
  readonly advice?: Jump | null;
  /** The fewest pegs that can be left, if that is proved. */
  readonly fewestPegs?: number | null;
  /** The jump that lost the game. */
  readonly mistake?: Mistake | null;
  /** The game, undone to its last position that is known to be winnable. */
  readonly rescued?: Game | null;
}

const VERDICT_SECONDS = 12;
const LOOK_BACK_SECONDS = 5;
/** The best way to lose is not worth a long wait. */
const CONSOLATION_SECONDS = 1;

let kept: { start: string; solver: Solver } | undefined;

/** One solver for a whole game, since it keeps what it has proved. */
function solverFor(board: Board): Solver {
  const start = JSON.stringify(board);
  if (kept?.start !== start) kept = { start, solver: createSolver(board) };
  return kept.solver;
}

/** Where a lost game went wrong. */
function* lookBack(solver: Solver, game: Game): Generator<Analysis, Analysis> {
  let known: Analysis = { winnable: "no" };
  for (const { game: rescued, proven } of inSlices(LOOK_BACK_SECONDS, (limits) =>
    solver.rescue(game, limits),
  )) {
    known = { ...known, rescued, mistake: proven ? solver.review(game).mistake : null };
    yield known;
  }
  return known;
}

answerLatest(function* (game: Game): Generator<Analysis> {
  const solver = solverFor(game.start);
  const hints = (seconds: number): Iterable<Hint> =>
    inSlices(seconds, (limits) => solver.hint(game.board, { ...limits, finish: game.finish }));

  let known: Analysis = { winnable: "unknown" };
  let hint: Hint | undefined;
  for (hint of hints(VERDICT_SECONDS)) {
    known = { winnable: hint.winnable };
    yield known;
    if (hint.winnable !== "unknown") break;
  }
  if (known.winnable === "no") {
    known = yield* lookBack(solver, game);
    for (hint of hints(CONSOLATION_SECONDS)) yield known;
  }
  yield { ...known, advice: hint?.jump, fewestPegs: hint?.proven ? hint.pegsLeft : null };
});
