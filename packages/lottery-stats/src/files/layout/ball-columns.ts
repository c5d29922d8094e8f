import type { Drums } from "../../draw";
import { tokensOf } from "../cells/tokens";
import { type Column, ENOUGH_ROWS, share } from "./columns";

/** Every factor that Power Play and Megaplier have had. */
const FACTORS = [1, 2, 3, 4, 5, 10];

export function isFactor(value: number): boolean {
  return FACTORS.includes(value);
}

export function ballCount(columns: readonly Column[]): number {
  return columns.reduce((count, { balls }) => count + Math.max(1, balls), 0);
}

/** The first of `columns` that together hold at least `count` balls, or all of them. */
function take(columns: readonly Column[], count: number): Column[] {
  return columns.filter((_, index) => ballCount(columns.slice(0, index)) < count);
}

export function isMultipliers({ cells, filled, role }: Column): boolean {
  const tokens = cells.map(tokensOf).filter((cell) => cell.some(({ kind }) => kind !== "word"));
  if (role !== "unknown" || tokens.some((cell) => cell.length > 1)) return false;
  if (share(tokens, ([{ kind }]) => kind === "multiplier") >= 0.5) return true;
  // One stray number at the end of one line is a mistake, not a column.
  const isRegular = filled === 1 || (tokens.length >= 2 && filled >= 0.05);
  return isRegular && share(tokens, ([{ kind, value }]) => kind === "ball" && isFactor(value)) >= 0.9;
}

/** Whether a column numbers the rows, or is the same in all of them. */
export function isCounter({ cells }: Column): boolean {
  const steps = cells.slice(1).map((cell, index) => Number(cell) - Number(cells[index]));
  const isLong = cells.length >= ENOUGH_ROWS;
  const goes = (way: number): boolean =>
    share(steps, (step) => (isLong ? Math.sign(step) : step) === way) >= 0.9;
  return goes(1) || goes(-1) || (isLong && goes(0));
}

/** `count` balls' worth of the columns without a telling heading, and any that cannot be told from them. */
function byContents(candidates: readonly Column[], count: number): Column[] {
  const regular = candidates.filter(({ filled }) => filled >= 0.5);
  let pool = ballCount(regular) >= count ? regular : candidates;
  const hasSurplus = (): boolean => ballCount(pool) > count;
  while (hasSurplus() && (isCounter(pool[0]) || share(pool[0].cells, (cell) => Number(cell) > 99) > 0.5))
    pool = pool.slice(1);
  const list = pool.findIndex(({ balls }) => balls === count);
  if (list >= 0) pool = pool.slice(list);
  const chosen = take(pool, count);
  for (const column of pool.slice(chosen.length)) {
    const isNext = column.index === chosen[chosen.length - 1].index + 1;
    if (
      !isNext ||
      column.balls > 2 ||
      isMultipliers(column) ||
      (column.cells.length > 2 && isCounter(column))
    )
      break;
    chosen.push(column);
  }
  return chosen;
}

/** Adds the columns between too few, so that in a very short file a slip is named for what it is. */
function withSlips(chosen: Column[], free: readonly Column[], count: number): Column[] {
  if (!chosen.length || ballCount(chosen) >= count) return chosen;
  return free.filter(({ index }) => index >= chosen[0].index && index <= chosen[chosen.length - 1].index);
}

/** `count` balls' worth of headed columns, and any that go on from them, as `Ball 6` does from `Ball 5`. */
function byHeadings(headed: readonly Column[], count: number): Column[] {
  const chosen = take(headed, count);
  for (const column of headed.slice(chosen.length)) {
    const last = chosen[chosen.length - 1];
    if (column.stem !== last?.stem || column.number !== (last.number ?? 0) + 1 || column.filled < 0.5) break;
    chosen.push(column);
  }
  const isOneSeries = chosen.every(({ stem, number }) => number !== undefined && stem === chosen[0].stem);
  // `Ball 6` may be the bonus, wherever it stands.
  return isOneSeries ? chosen.sort((a, b) => Number(a.number) - Number(b.number)) : chosen;
}

/** Whether a column only repeats the last ball of a list. */
function repeatsLast(column: Column, list: Column): boolean {
  return (
    share(column.cells, (cell, row) => tokensOf(list.cells[row] ?? "").at(-1)?.value === Number(cell)) >= 0.9
  );
}

/** Whether a column's numbers are mostly too large, as for a bonus of another kind than the one asked for. */
function isOutOfRange({ cells }: Column, range: number): boolean {
  return cells.length >= ENOUGH_ROWS && share(cells, (cell) => Number(cell) > range) > 0.5;
}

function findBonus(free: readonly Column[], { main, bonus }: Drums): Column[] {
  const isNumbers = ({ cells }: Column): boolean => share(cells, (cell) => /\d/.test(cell)) >= 0.5;
  const list = free.find(({ role, balls }) => role === "main" && balls === main.count + bonus.count);
  const headed = free.filter(
    (column) => column.role === "bonus" && isNumbers(column) && !(list && repeatsLast(column, list)),
  );
  const fitting = headed.filter((column) => !isOutOfRange(column, bonus.range));
  const chosen = byHeadings(fitting.length ? fitting : headed, bonus.count);
  if (chosen.length !== 1 || ballCount(chosen) >= bonus.count) return chosen;
  // One heading may span two stars, and stand over either.
  const [after, before] = [1, -1].map((side) =>
    free.find(({ index, stem, balls }) => index === chosen[0].index + side && !stem && balls === 1),
  );
  if (after) return [...chosen, after];
  return before ? [before, ...chosen] : chosen;
}

/** The columns of the main balls, and those headed as the bonus, among the columns that are not the date. */
export function findBalls(free: readonly Column[], drums: Drums): { main: Column[]; bonus: Column[] } {
  const bonus = findBonus(free, drums);
  const count = drums.main.count + Math.max(0, drums.bonus.count - ballCount(bonus));
  // A lone `Number` may be the draw's.
  const isHeaded = ({ role, number, balls, cells }: Column): boolean =>
    role === "main" && cells.length > 0 && (number !== undefined || balls > 1);
  const candidates = free.filter(
    (column) =>
      (column.role === "unknown" || (column.role === "main" && !isHeaded(column))) &&
      column.balls > 0 &&
      !bonus.includes(column) &&
      (column.cells.length < 3 || share(column.cells, (cell) => Number(cell) === 0) < 0.4),
  );
  const main = byHeadings(free.filter(isHeaded), count);
  if (!main.length) return { main: withSlips(byContents(candidates, count), free, count), bonus };
  const after = candidates.filter(({ index }) => index > main[0].index);
  const before = candidates.filter(
    (column) => column.index < main[0].index && column.role === "unknown" && !isCounter(column),
  );
  return { main: [...main, ...byHeadings([...after, ...before.reverse()], count - ballCount(main))], bonus };
}
