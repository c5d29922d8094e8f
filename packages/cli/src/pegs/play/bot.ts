import {
  countPegs,
  formatBoard,
  formatJump,
  type Game,
  isPfbError,
  legalMoves,
  playMove,
  redo,
  undo,
} from "@pfb/pegsolitaire";
import { UsageError } from "../../errors";
import type { Host } from "../../host";
import { type Protocol, serveGames } from "../../play/protocol";
import { printJson } from "../../terminal/output";
import { boardFrom } from "../board-flags";
import type { PegsFlags } from "./flags";
import { type Starts, startsFrom } from "./starts";
import { moveIn } from "./typed-move";

/** The engine has no giving up, so the protocol adds it. */
interface State {
  readonly game: Game;
  readonly status: Game["status"] | "quit";
}

const stateOf = (game: Game): State => ({ game, status: game.status });

const protocol: Protocol<State> = {
  view: ({ game, status }) => ({
    board: game.board,
    position: formatBoard(game.board),
    pegs: countPegs(game.board),
    legalMoves: status === "playing" ? legalMoves(game).map(formatJump) : [],
    status,
  }),
  play({ game }, line) {
    const word = line.trim().toLowerCase();
    if (word === "quit") return { game, status: "quit" };
    if (word === "undo") return stateOf(undo(game));
    return stateOf(word === "redo" ? redo(game) : playMove(game, moveIn(game, line)));
  },
  cost: ({ game }) => countPegs(game.board),
};

function* games(starts: Starts, count: number): Generator<State> {
  for (let played = 0; played < count; played++) yield stateOf(starts.next());
}

/** The fewest pegs that one game can end with, or `null` for a board that is too big for the solver. */
async function optimumFor(starts: Starts): Promise<object | null> {
  // A puzzle is made by playing backwards from one peg.
  if (starts.seed !== null) return { pegsLeft: 1, proven: true };
  const { createSolver } = await import("@pfb/pegsolitaire/solver");
  const { board, finish } = starts.next();
  try {
    const { pegsLeft, proven } = createSolver(board).hint(board, { finish });
    return { pegsLeft, proven };
  } catch (error) {
    if (isPfbError(error)) return null;
    throw error;
  }
}

/** `pfb pegs --json`. */
export async function servePegs(host: Host, flags: PegsFlags): Promise<void> {
  if (flags.games === "all") throw new UsageError("--games all is for Bagels. Give a number of games.");
  const starts = startsFrom(host, flags, await boardFrom(host, flags));
  const summary = await serveGames(host, protocol, games(starts, flags.games ?? 1));
  if (flags.games === undefined) return;
  printJson(host, { summary: { ...summary, seed: starts.seed, optimum: await optimumFor(starts) } });
}
