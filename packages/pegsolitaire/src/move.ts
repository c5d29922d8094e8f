import { isRecord, quote, type Refusal, refuse } from "@pfb/core";
import { type Board, EMPTY, markAt, PEG, toggled, VOID } from "./board";
import {
  type Cell,
  cellName,
  type Direction,
  directions,
  parseCell,
  STEPS,
  type Step,
  stepFrom,
} from "./lattice";

/** One peg's jump over another, which is taken. A `Jump` is also a {@link Move}. */
export interface Jump {
  readonly from: string;
  readonly over: string;
  readonly to: string;
  readonly direction: Direction;
}

/** A jump as a caller gives it: `"d2-d4"`, two holes, or a place (counted from 0) and a direction. */
export type Move =
  | string
  | { readonly from: string; readonly to: string }
  | { readonly row: number; readonly column: number; readonly direction: Direction };

/** A jump as text: `d2-d4`. */
export function formatJump({ from, to }: Pick<Jump, "from" | "to">): string {
  return `${from}-${to}`;
}

/** The jump from a cell along a step, whether or not it is legal. */
export function jumpAlong(from: Cell, step: Step): Jump {
  const [over, to] = [1, 2].map((times) => cellName(stepFrom(from, step, times)));
  return { from: cellName(from), over, to, direction: step.direction };
}

/** The board after a jump, or before it: either way the same three holes change. */
export function applyJump(board: Board, { from, over, to }: Jump): Board {
  return toggled(board, [from, over, to]);
}

/** Every legal jump, in reading order of the pegs. */
export function jumpsOn(board: Board): Jump[] {
  const jumps: Jump[] = [];
  board.rows.forEach((text, row) => {
    for (let column = text.indexOf(PEG); column >= 0; column = text.indexOf(PEG, column + 1)) {
      const from = { row, column };
      for (const step of STEPS[board.lattice]) {
        const legal =
          markAt(board, stepFrom(from, step, 1)) === PEG && markAt(board, stepFrom(from, step, 2)) === EMPTY;
        if (legal) jumps.push(jumpAlong(from, step));
      }
    }
  });
  return jumps;
}

/** A move's start, and either its end or its direction. */
type Aim = { from: Cell; to: Cell } | { from: Cell; direction: string };

function readMove(move: unknown): Aim | undefined {
  if (typeof move === "string") {
    const ends = /^([a-z]+\d+)[\s,\-–>]*([a-z]+\d+)$/i.exec(move.trim());
    return ends ? readMove({ from: ends[1], to: ends[2] }) : undefined;
  }
  if (!isRecord(move)) return undefined;
  const [from, to] = [parseCell(move.from), parseCell(move.to)];
  if (from && to) return { from, to };
  const { row, column, direction } = move;
  if (!Number.isInteger(row) || !Number.isInteger(column) || typeof direction !== "string") return undefined;
  return { from: { row: Number(row), column: Number(column) }, direction };
}

function findStep({ lattice }: Board, aim: Aim): Step | Refusal {
  const known = directions(lattice).join(", ");
  if ("direction" in aim) {
    const { direction } = aim;
    const message = `On this board a peg cannot jump ${quote(direction)}. The directions are ${known}.`;
    return (
      STEPS[lattice].find((step) => step.direction === direction) ??
      refuse("invalid-direction", message, { direction })
    );
  }
  const [rows, columns] = [aim.to.row - aim.from.row, aim.to.column - aim.from.column];
  const step = STEPS[lattice].find(({ row, column }) => 2 * row === rows && 2 * column === columns);
  if (step) return step;
  const ends = { from: cellName(aim.from), to: cellName(aim.to) };
  const diagonal = lattice === "square" && rows !== 0 && Math.abs(rows) === Math.abs(columns);
  const rule = diagonal
    ? "Pegs do not jump diagonally on this board."
    : "A peg moves exactly two holes in a straight line.";
  return refuse("not-a-jump", `${formatJump(ends)} is not a jump. ${rule}`, ends);
}

function checkStart(board: Board, from: Cell): Refusal | undefined {
  const mark = markAt(board, from);
  if (mark === PEG) return undefined;
  const named = from.row >= 0 && from.column >= 0 && from.column < 26 * 27;
  const hole = named ? cellName(from) : `row ${from.row}, column ${from.column}`;
  if (mark === VOID) return refuse("no-such-hole", `There is no hole at ${hole}.`, { hole });
  return refuse("no-peg", `There is no peg at ${hole} to move.`, { hole });
}

/** The legal jump that `move` means, or why there is none. */
export function resolveMove(board: Board, move: Move): Jump | Refusal {
  const aim = readMove(move);
  if (!aim) return refuse("malformed-move", `${quote(move)} is not a move. Name two holes, as in d2-d4.`);
  const refusal = checkStart(board, aim.from);
  if (refusal) return refusal;
  const step = findStep(board, aim);
  if ("code" in step) return step;

  const [over, to] = [1, 2].map((times) => markAt(board, stepFrom(aim.from, step, times)));
  const from = cellName(aim.from);
  const { direction } = step;
  if (to === VOID)
    return refuse("off-board", `Jumping ${direction} from ${from} would leave the board.`, {
      from,
      direction,
    });
  const jump = jumpAlong(aim.from, step);
  if (over !== PEG)
    return refuse("nothing-to-jump", `There is no peg at ${jump.over} to jump over.`, { hole: jump.over });
  if (to === PEG) return refuse("occupied", `There is already a peg at ${jump.to}.`, { hole: jump.to });
  return jump;
}
