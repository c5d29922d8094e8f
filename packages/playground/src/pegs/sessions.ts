import {
  type Board,
  boards,
  countPegs,
  createGame,
  dailyPuzzle,
  formatJump,
  type Game,
  type Lattice,
  parseBoard,
  parseGame,
  playMove,
} from "@pfb/pegsolitaire";
import { choose, formatLink, type Link } from "../shared/route";
import type { GameKind, Session } from "../shared/use-session";
import { askOnce } from "../workers/ask";
import type { PuzzleOrder } from "./puzzle.worker";
import PuzzleWorker from "./puzzle.worker?worker";

export type BoardName = keyof typeof boards;

export const BOARD_NAMES: Record<BoardName, string> = {
  english: "English",
  european: "European",
  triangle: "Triangle",
  "simple-t": "Simple T",
  cross: "Cross",
  circle: "Circle",
  "triangle-15": "Triangle of 15",
  wiegleb: "Wiegleb",
  diamond: "Diamond",
};

/** The named board that a game is on. The daily puzzle is on the English. */
export function boardNameIn({ board = "" }: Link): BoardName {
  return Object.hasOwn(boards, board) ? (board as BoardName) : "english";
}

/** The board that a link starts from, and the fields of the link that chose it. */
async function startOf(link: Link, signal: AbortSignal): Promise<{ origin: Link; start: Board }> {
  const { position, lattice, daily, board = "english", pegs, seed = "" } = link;
  if (position !== undefined) {
    // `parseBoard` refuses a lattice that it does not know.
    return { origin: { position, lattice }, start: parseBoard(position, { lattice: lattice as Lattice }) };
  }
  if (daily !== undefined) return { origin: { daily }, start: dailyPuzzle(daily) };
  const shape = choose(boards, board, "board");
  if (pegs === undefined) return { origin: { board }, start: shape };
  const order = { board: shape, pegs: Number(pegs), seed };
  return {
    origin: { board, pegs, seed },
    start: await askOnce<PuzzleOrder, Board>(PuzzleWorker, order, signal),
  };
}

/** The link to the position now, with the jumps that led to it. */
export function linkTo({ origin, game }: Session<Game>): Link {
  return { ...origin, finish: game.finish ?? undefined, jumps: game.jumps.map(formatJump).join(".") };
}

export const pegSessions: GameKind<Game> = {
  tab: "pegs",
  first: () => ({ origin: { board: "english" }, game: createGame({ board: boards.english }) }),
  async open(link, signal) {
    const { origin, start } = await startOf(link, signal);
    const jumps = link.jumps?.split(".").filter(Boolean) ?? [];
    return { origin, game: jumps.reduce<Game>(playMove, createGame({ board: start, finish: link.finish })) };
  },
  parse: parseGame,
  isUnderWay: ({ status, jumps, undone }) => status !== "won" && jumps.length + undone.length > 0,
  isSame: (inHand, opened) => formatLink(linkTo(inHand)) === formatLink(linkTo(opened)),
};

export function titleOf({ origin, game }: Session<Game>): string {
  if (origin.position !== undefined) return "Shared board";
  if (origin.daily !== undefined) return `Puzzle of ${origin.daily}`;
  const name = BOARD_NAMES[boardNameIn(origin)];
  return origin.pegs === undefined ? name : `${name}, ${countPegs(game.start)}-peg puzzle`;
}
