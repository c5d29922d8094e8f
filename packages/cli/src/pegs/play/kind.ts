import { countPegs, formatJump, type Game, parseGame } from "@pfb/pegsolitaire";
import type { GameKind } from "../../play/match";
import { shapeFlags } from "../board-words";

export const pegsKind: GameKind<Game> = {
  name: "pegs",
  parseGame,
  outcome: ({ start, finish, board, status, jumps }) => ({
    game: "pegs",
    start,
    finish,
    result: status === "playing" ? "quit" : status,
    moves: jumps.map(formatJump),
    pegsLeft: countPegs(board),
  }),
  replayFlags: ({ start, finish }) => [
    ...shapeFlags(start),
    ...["--pegs", String(countPegs(start))],
    ...(finish === null ? [] : ["--finish", finish]),
  ],
  shareLines: ({ board, jumps }) => ["🟩".repeat(jumps.length) + "🟤".repeat(countPegs(board))],
};
