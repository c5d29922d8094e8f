import { fail, frozen, isRecord, quote } from "@pfb/core";
import { type Cell, cellName, type Lattice, parseCell, STEPS } from "./lattice";

/** A shape with its pegs. In `rows`, `@` is a peg, `-` an empty hole and `#` no hole. */
export interface Board {
  readonly lattice: Lattice;
  readonly rows: readonly string[];
}

export const PEG = "@";
export const EMPTY = "-";
export const VOID = "#";

const MAX_SIDE = 26;
/** A board of this many holes or fewer, which the solver can take, may be this long. */
const MAX_STRIP = 64;

function checkSize(rows: readonly string[], width: number): void {
  const side = Math.max(width, rows.length);
  if (side <= MAX_SIDE) return;
  if (side <= MAX_STRIP && rows.join("").replaceAll(VOID, "").length <= MAX_STRIP) return;
  const limits = `${MAX_SIDE} by ${MAX_SIDE} (or ${MAX_STRIP} long, with at most ${MAX_STRIP} holes)`;
  const message = `The board is ${width} wide and ${rows.length} high, and the limit is ${limits}.`;
  fail("board-too-large", message, { columns: width, rows: rows.length, limit: MAX_SIDE });
}

/**
 * A checked, frozen copy of a board from anywhere, with short rows filled out with voids.
 * @throws {PfbError} `invalid-board` or `board-too-large`.
 */
export function checkBoard(board: unknown): Board {
  if (
    !isRecord(board) ||
    !Array.isArray(board.rows) ||
    ![...board.rows].every((row) => typeof row === "string")
  ) {
    fail(
      "invalid-board",
      "A board is { lattice, rows }, such as boards.english or the result of parseBoard.",
    );
  }
  const { lattice } = board;
  if (typeof lattice !== "string" || !Object.hasOwn(STEPS, lattice)) {
    fail("invalid-board", `The lattice is square or triangular, not ${quote(lattice)}.`);
  }
  const rows: readonly string[] = board.rows;
  rows.forEach((text, row) => {
    const stranger = /[^@#-]/u.exec(text);
    if (!stranger) return;
    const message = `Row ${row + 1} has ${quote(stranger[0])}. A board has @ for a peg, - for a hole and # for no hole.`;
    fail("invalid-board", message, { row, column: stranger.index });
  });
  const width = rows.reduce((widest, text) => Math.max(widest, text.length), 0);
  checkSize(rows, width);
  if (!rows.some((text) => /[@-]/.test(text))) fail("invalid-board", "The board has no holes.");
  return frozen({ lattice: lattice as Lattice, rows: rows.map((text) => text.padEnd(width, VOID)) });
}

/**
 * On a square board an indent might stand for voids, unless the rows are of one length and spell theirs out.
 * Triangular rows are drawn centred and always mean left-aligned.
 */
function checkAlignment(lines: readonly string[], rows: readonly string[]): void {
  const indents = new Set(lines.map((line) => line.search(/[^ \t]/)));
  const spelledOut =
    rows.every((row) => row.length === rows[0].length) && rows.some((row) => row.includes(VOID));
  if (indents.size > 1 && !spelledOut) {
    const message =
      "The rows are indented unevenly. Write # where there is no hole, or use the triangular lattice.";
    fail("invalid-board", message);
  }
}

/**
 * Reads rows of `@` (peg), `-` (hole) and `#` (no hole), split by line ends or `/`. Spaces and blank lines
 * are ignored, and a short row ends in `#`. Triangular rows are left-aligned, so the apex is `a1`.
 * @throws {PfbError} `invalid-board` or `board-too-large`.
 */
export function parseBoard(text: string, options: { readonly lattice?: Lattice } = {}): Board {
  if (typeof text !== "string")
    fail("invalid-board", `A position is a string such as "@@-", not ${quote(text)}.`);
  const { lattice = "square" } = options;
  const lines = text.split(/[\r\n]|\/[ \t]*/).filter((line) => line.trim() !== "");
  const rows = lines.map((line) => line.replace(/\s/g, ""));
  const board = checkBoard({ lattice, rows });
  if (lattice === "square") checkAlignment(lines, rows);
  return board;
}

/** The board on one line, with `/` between its rows, as {@link parseBoard} reads it. */
export function formatBoard(board: Board): string {
  return board.rows.join("/");
}

/** How many pegs stand on the board. */
export function countPegs(board: Board): number {
  return board.rows.join("").split(PEG).length - 1;
}

/** What is at a cell. All round the board is void. */
export function markAt({ rows }: Board, { row, column }: Cell): string {
  return rows[row]?.[column] ?? VOID;
}

/** Every hole, with or without a peg, in reading order. */
export function holeCells({ rows }: Board): Cell[] {
  return rows.flatMap((text, row) =>
    [...text].flatMap((mark, column) => (mark === VOID ? [] : [{ row, column }])),
  );
}

/**
 * The hole with this name.
 * @throws {PfbError} `no-such-hole`.
 */
export function findHole(board: Board, name: string): Cell {
  const cell = parseCell(name);
  if (cell && markAt(board, cell) !== VOID) return cell;
  return fail("no-such-hole", `There is no hole ${quote(name)} on this board.`, { hole: String(name) });
}

/** The board with a peg put in each of the named holes that is empty, and taken from each that is not. */
export function toggled(board: Board, names: readonly string[]): Board {
  const rows = [...board.rows];
  for (const name of names) {
    const { row, column } = findHole(board, name);
    const mark = rows[row][column] === PEG ? EMPTY : PEG;
    rows[row] = rows[row].slice(0, column) + mark + rows[row].slice(column + 1);
  }
  return frozen({ lattice: board.lattice, rows });
}

/**
 * The same shape with a peg in every hole but `empty`.
 * @throws {PfbError} `no-such-hole`.
 */
export function fillBoard(board: Board, options: { readonly empty: string }): Board {
  const { lattice, rows } = checkBoard(board);
  return toggled({ lattice, rows: rows.map((text) => text.replaceAll(EMPTY, PEG)) }, [options.empty]);
}

/** A hole's name as the engine spells it: `d4` for `D4`. @throws {PfbError} `no-such-hole`. */
export function holeName(board: Board, name: string): string {
  return cellName(findHole(board, name));
}
