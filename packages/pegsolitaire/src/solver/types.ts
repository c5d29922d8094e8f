import type { SearchOptions, SearchOutcome } from "@pfb/core";
import type { Board } from "../board";
import type { Game } from "../game";
import type { Jump } from "../move";

/** Limits on a search, and what counts as a win. */
export interface GoalOptions extends SearchOptions {
  /** The hole that the last peg must end on. Without it, any will do. */
  readonly finish?: string | null;
}

/** What {@link Solver.solve} takes. */
export interface SolveOptions extends GoalOptions {
  /** Of the best games, find one with the fewest chains. `proven` then covers that too. */
  readonly shortest?: boolean;
}

/** Whether one peg can be left, on the finish if there is one. `yes` and `no` are always proved. */
export type Winnable = "yes" | "no" | "unknown";

/** The best game found. */
export interface Solution extends SearchOutcome {
  /** The pegs that `jumps` leaves, or `null` if it is proved that no game ends on the finish. */
  readonly pegsLeft: number | null;
  readonly jumps: readonly Jump[];
  /** How many runs of jumps by one peg `jumps` has. */
  readonly chains: number;
  readonly winnable: Winnable;
  /** Why the position cannot be won, where that takes a sentence. Its wording may change. */
  readonly reason: string | null;
}

/** The number of ways to win. */
export interface Count extends SearchOutcome {
  /** In decimal digits, as it may pass 2^53. It is `null` unless `proven`. */
  readonly solutions: string | null;
}

/** What to play next. */
export interface Hint extends SearchOutcome {
  /** The first jump of the best game found, or `null` if there is no jump or the finish is out of reach. */
  readonly jump: Jump | null;
  readonly winnable: Winnable;
  /** The pegs which that game leaves, or `null` if it is proved that no game ends on the finish. */
  readonly pegsLeft: number | null;
}

/** The jump that turned a winnable position into a lost one. */
export interface Mistake {
  /** Its place in the game's `jumps`, from 0. */
  readonly index: number;
  readonly played: Jump;
  /** A jump that would have kept the game winnable. */
  readonly better: Jump;
}

/** Where a game was lost. */
export interface Review extends SearchOutcome {
  /** Whether the game could be won from its start. */
  readonly winnable: Winnable;
  /** `null` if the game can still be won, if it never could, or if the review is not `proven`. */
  readonly mistake: Mistake | null;
}

/** A game taken back to where it can be won. */
export interface Rescue extends SearchOutcome {
  /** Undone to the last position known to be winnable, or `null` if none is. Unless `proven`, a later may be. */
  readonly game: Game | null;
}

/**
 * Answers questions about positions on one shape. It keeps what it has proved, and a call that was cut short
 * goes on from where it stopped when it is made again.
 *
 * Every method throws a `PfbError` for a bad argument: `invalid-board`, `different-shape`, `no-pegs`,
 * `no-such-hole`, `invalid-game` or `invalid-option`.
 */
export interface Solver {
  /** The fewest pegs that can be left, and a game that leaves them. */
  solve(board: Board, options?: SolveOptions): Solution;
  /** How many sequences of jumps win. */
  count(board: Board, options?: GoalOptions): Count;
  /** A jump that keeps the best result. The default budget is about a second's worth. */
  hint(board: Board, options?: GoalOptions): Hint;
  /** The jump that lost a game, by the game's own finish. The default budget is a few seconds' worth. */
  review(game: Game, options?: SearchOptions): Review;
  /** The game undone to the last position that could be won. The default budget is as for `review`. */
  rescue(game: Game, options?: SearchOptions): Rescue;
}
