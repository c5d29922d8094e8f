import { fail, frozen, PfbError, type Refusal, refuse } from "@pfb/core";
import { type Board, checkBoard, countPegs, findHole, holeName, markAt, PEG } from "./board";
import { applyJump, type Jump, jumpsOn, type Move, resolveMove } from "./move";

export const FORMAT = "pfb.pegsolitaire/1";

/** Where a game stands. One peg wins, on `finish` if there is one; otherwise no legal jump is `stuck`. */
export type Status = "playing" | "won" | "stuck";

/** A whole game as frozen, plain data. */
export interface Game {
  readonly format: "pfb.pegsolitaire/1";
  readonly start: Board;
  /** The board now. */
  readonly board: Board;
  /** The hole that the last peg must end on, or `null` for any. */
  readonly finish: string | null;
  /** The jumps that led from `start` to `board`. */
  readonly jumps: readonly Jump[];
  /** Jumps taken back, the latest last. `redo` plays them again. */
  readonly undone: readonly Jump[];
  readonly status: Status;
}

/** The board to play, and optionally the hole that the last peg must end on. */
export interface GameOptions {
  readonly board: Board;
  readonly finish?: string | null;
}

function statusOf(board: Board, finish: string | null): Status {
  if (countPegs(board) > 1) return jumpsOn(board).length > 0 ? "playing" : "stuck";
  return finish === null || markAt(board, findHole(board, finish)) === PEG ? "won" : "stuck";
}

/**
 * Starts a game. A board with no legal jump is over from the start.
 * @throws {PfbError} `invalid-board`, `board-too-large`, `no-pegs`, or `no-such-hole` for the finish.
 */
export function createGame(options: GameOptions): Game {
  const board = checkBoard(options?.board);
  if (countPegs(board) === 0) fail("no-pegs", "The board has no pegs to play with.");
  const { finish: named = null } = options;
  const finish = named === null ? null : holeName(board, named);
  return frozen({
    format: FORMAT,
    start: board,
    board,
    finish,
    jumps: [],
    undone: [],
    status: statusOf(board, finish),
  });
}

/** The game with `jump` made or unmade on its board, and these lists of jumps. */
function after(game: Game, jump: Jump, jumps: readonly Jump[], undone: readonly Jump[]): Game {
  const board = applyJump(game.board, jump);
  return frozen({ ...game, board, jumps, undone, status: statusOf(board, game.finish) });
}

function resolve({ board, status }: Game, move: Move): Jump | Refusal {
  return status === "playing"
    ? resolveMove(board, move)
    : refuse("game-over", "The game is over.", { status });
}

/** Why `move` cannot be played now, or `undefined` if it can. */
export function checkMove(game: Game, move: Move): Refusal | undefined {
  const result = resolve(game, move);
  return "code" in result ? result : undefined;
}

/**
 * Plays one jump, and forgets the jumps that were undone.
 * @throws {PfbError} whatever {@link checkMove} returns.
 */
export function playMove(game: Game, move: Move): Game {
  const jump = resolve(game, move);
  if ("code" in jump) throw new PfbError(jump);
  return after(game, jump, [...game.jumps, jump], []);
}

/** Every legal jump, or only those from the hole `from`, in reading order of the pegs. */
export function legalMoves(game: Game, from?: string): readonly Jump[] {
  const hole = from?.trim().toLowerCase();
  return frozen(jumpsOn(game.board).filter((jump) => hole === undefined || jump.from === hole));
}

/**
 * Takes back the last jump, also when the game is over.
 * @throws {PfbError} `nothing-to-undo`, when `game.jumps` is empty.
 */
export function undo(game: Game): Game {
  const jump = game.jumps.at(-1) ?? fail("nothing-to-undo", "There is no jump to undo.");
  return after(game, jump, game.jumps.slice(0, -1), [...game.undone, jump]);
}

/**
 * Plays the jump that was last undone.
 * @throws {PfbError} `nothing-to-redo`, when `game.undone` is empty.
 */
export function redo(game: Game): Game {
  const jump = game.undone.at(-1) ?? fail("nothing-to-redo", "There is no jump to redo.");
  return after(game, jump, [...game.jumps, jump], game.undone.slice(0, -1));
}
