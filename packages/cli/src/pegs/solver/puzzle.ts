import { createGame, createPuzzle, formatBoard, seededRandom } from "@pfb/pegsolitaire";
import { freshSeed, type Host } from "../../host";
import { print, printable, printJson } from "../../terminal/output";
import { type BoardFlags, boardFrom } from "../board-flags";
import { drawBoard } from "../draw-board";

interface PuzzleFlags extends BoardFlags {
  readonly pegs: number;
  readonly seed?: string;
  readonly json?: boolean;
}

/** `pfb pegs puzzle`. */
export async function puzzle(host: Host, flags: PuzzleFlags): Promise<void> {
  const { pegs, seed = freshSeed(host) } = flags;
  const board = createPuzzle({ board: await boardFrom(host, flags), pegs, random: seededRandom(seed) });
  const position = formatBoard(board);
  if (flags.json) return printJson(host, { position, lattice: board.lattice, pegs, seed });
  print(
    host,
    ...drawBoard(createGame({ board })),
    "",
    `Position: ${position}`,
    `Seed: ${printable(seed)} (add --seed to make this puzzle again, or to play it)`,
  );
}
