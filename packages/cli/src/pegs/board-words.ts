import { type Board, boards, countPegs, createGame, formatBoard, holes } from "@pfb/pegsolitaire";
import { counted } from "../terminal/text";
import { BOARD_NAMES, type BoardName } from "./board-flags";

export const BOARD_WORDS: Readonly<Record<BoardName, { readonly title: string; readonly about: string }>> = {
  english: { title: "English", about: "the classic cross of 33 holes" },
  european: { title: "European", about: "37 holes, and harder" },
  triangle: { title: "Triangle", about: "on the square grid; 2 pegs left is the best possible" },
  "simple-t": { title: "Simple T", about: "5 pegs: the place to start" },
  cross: { title: "Cross", about: "a wide cross of 39 holes" },
  circle: { title: "Circle", about: "32 holes, 24 pegs" },
  "triangle-15": { title: "Triangle 15", about: "the 15-hole puzzle, with six directions" },
  wiegleb: { title: "Wiegleb", about: "a long cross of 45 holes" },
  diamond: { title: "Diamond", about: "41 holes, and the hardest" },
};

const positionOf = (board: Board): string => `${board.lattice} ${formatBoard(board)}`;
const shapeOf = (board: Board): string => positionOf(board).replaceAll("@", "-");

/** The well-known board that has this shape, whatever its pegs. */
function shapeName(board: Board): BoardName | undefined {
  return BOARD_NAMES.find((name) => shapeOf(boards[name]) === shapeOf(board));
}

/** The well-known board that this is, at its usual start. */
export function startName(board: Board): BoardName | undefined {
  return BOARD_NAMES.find((name) => positionOf(boards[name]) === positionOf(board));
}

/** `English`, `English from c1`, `English, 12 pegs`, `Own board, 5 pegs`. */
export function boardName(board: Board): string {
  const shape = shapeName(board);
  const title = shape ? BOARD_WORDS[shape].title : "Own board";
  if (startName(board)) return title;
  const pegs = countPegs(board);
  const empty = pegs === 0 ? [] : holes(createGame({ board })).filter(({ peg }) => peg === null);
  return shape && empty.length === 1 ? `${title} from ${empty[0].name}` : `${title}, ${counted(pegs, "peg")}`;
}

/** The flags that give a board of this shape. */
export function shapeFlags(board: Board): string[] {
  const shape = shapeName(board);
  if (shape) return ["--board", shape];
  return [
    `--position=${formatBoard(board)}`,
    ...(board.lattice === "square" ? [] : ["--lattice", board.lattice]),
  ];
}
