import { type Board, boards, fillBoard, type Lattice, parseBoard } from "@pfb/pegsolitaire";
import { type Command, Option } from "commander";
import { oneOf } from "../arguments/values";
import { UsageError } from "../errors";
import type { Host } from "../host";

export type BoardName = keyof typeof boards;

export interface BoardFlags {
  readonly board?: BoardName;
  readonly empty?: string;
  readonly file?: string;
  readonly position?: string;
  readonly lattice?: Lattice;
}

export const BOARD_NAMES = Object.keys(boards) as BoardName[];

export function addBoardFlags(command: Command): Command {
  return command
    .optionsGroup("Board:")
    .option("--board <name>", BOARD_NAMES.join(", "), oneOf(BOARD_NAMES))
    .option("--empty <hole>", "start with a peg in every hole but this one")
    .addOption(
      new Option("--file <file>", "your own board: rows of @ peg, - hole, # no hole").conflicts("board"),
    )
    .addOption(
      new Option("--position <rows>", "the same on one line, with / between rows").conflicts([
        "board",
        "file",
      ]),
    )
    .option("--lattice <kind>", "of your own board: square or triangular", oneOf(["square", "triangular"]))
    .optionsGroup("Options:");
}

async function givenBoard(
  host: Host,
  { board = "english", file, position, lattice }: BoardFlags,
): Promise<Board> {
  if (position !== undefined) return parseBoard(position, { lattice });
  if (file !== undefined) {
    const { readBoardFile } = await import("./board-file");
    return readBoardFile(host, file, lattice);
  }
  if (lattice && lattice !== boards[board].lattice) {
    throw new UsageError(
      `The ${board} board is ${boards[board].lattice}; --lattice is for --file and --position.`,
    );
  }
  return boards[board];
}

/** The board that the flags describe; the English one if they name none. */
export async function boardFrom(host: Host, flags: BoardFlags): Promise<Board> {
  const board = await givenBoard(host, flags);
  return flags.empty === undefined ? board : fillBoard(board, { empty: flags.empty });
}
