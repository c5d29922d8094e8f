import { type Board, holeCells } from "./board";
import { type Cell, STEPS, type Step, stepFrom } from "./lattice";

/** Three holes in a row, numbered in reading order: a jump that the shape has room for. */
export interface Line {
  readonly from: number;
  readonly over: number;
  readonly to: number;
  readonly step: Step;
}

/** A board's shape, with its holes numbered in reading order. */
export interface Layout {
  readonly cells: readonly Cell[];
  /** For each hole, the holes one step away. */
  readonly neighbours: readonly (readonly number[])[];
  /** Each row of three holes, once in either direction. */
  readonly lines: readonly Line[];
  /** For each hole, its squared distance from the middle of the board, in eighths and rounded. */
  readonly remoteness: readonly number[];
}

/** Whole numbers and one division, so that every platform rounds alike. */
function remotenessOf({ lattice }: Board, cells: readonly Cell[]): number[] {
  const count = cells.length;
  const rowSum = cells.reduce((sum, { row }) => sum + row, 0);
  const columnSum = cells.reduce((sum, { column }) => sum + column, 0);
  return cells.map(({ row, column }) => {
    const [down, across] = [count * row - rowSum, count * column - columnSum];
    const slant = lattice === "triangular" ? down * across : 0;
    return Math.round((8 * (down * down + across * across - slant)) / (count * count));
  });
}

/** Numbers a board's holes, and finds its lines. */
export function layoutOf(board: Board): Layout {
  const cells = holeCells(board);
  const numbers = board.rows.map((): (number | undefined)[] => []);
  cells.forEach(({ row, column }, hole) => {
    numbers[row][column] = hole;
  });
  const holeAt = ({ row, column }: Cell): number | undefined => numbers[row]?.[column];
  const lines: Line[] = [];
  const neighbours = cells.map((cell, from) =>
    STEPS[board.lattice].flatMap((step) => {
      const [over, to] = [1, 2].map((times) => holeAt(stepFrom(cell, step, times)));
      if (over === undefined) return [];
      if (to !== undefined) lines.push({ from, over, to, step });
      return over;
    }),
  );
  return { cells, neighbours, lines, remoteness: remotenessOf(board, cells) };
}
