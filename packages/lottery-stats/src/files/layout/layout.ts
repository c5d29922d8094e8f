import { checkAgainst, type Drums } from "../../draw";
import { LOOSE_COLUMNS } from "../cells/loose";
import { isBall, tokensOf } from "../cells/tokens";
import { type Column, columnsOf, commonest, type Sample, share } from "./columns";
import { type DateColumns, findDateColumns } from "./date-columns";
import type { Section } from "./sections";

/** Where the parts of a draw are in a section's rows. */
export interface Layout {
  readonly date?: DateColumns;
  /** The columns of the balls, main before bonus. If they hold too many or too few, every row says so. */
  readonly balls: readonly number[];
  /** Whether the first balls in those columns are the bonus after all, which only their values showed. */
  readonly isBonusFirst: boolean;
  /** Whether each of those columns holds one ball. */
  readonly isOnePerCell: boolean;
  /** How many of the balls are under a heading for the bonus. */
  readonly headedBonus: number;
  readonly multiplier?: number;
  /** How many columns are in use. */
  readonly width: number;
  /** How many cells most rows have, empty ones included. */
  readonly usualLength: number;
  readonly columns: readonly Column[];
}

/** Every factor that Power Play and Megaplier have had. */
const FACTORS = [1, 2, 3, 4, 5, 10];
/** With fewer rows than this, a pattern in the balls may be chance. */
const ENOUGH_ROWS = 8;

export function isFactor(value: number): boolean {
  return FACTORS.includes(value);
}

function ballCount(columns: readonly Column[]): number {
  return columns.reduce((count, { balls }) => count + Math.max(1, balls), 0);
}

/** The first of `columns` that together hold at least `count` balls, or all of them. */
function take(columns: readonly Column[], count: number): Column[] {
  return columns.filter((_, index) => ballCount(columns.slice(0, index)) < count);
}

function isMultipliers({ cells, filled, role }: Column): boolean {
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
  if (list >= 0) return [pool[list]];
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
  const isOneSeries = chosen.every(({ stem, number }) => number && stem === chosen[0].stem);
  // `Ball 6` may be the bonus, wherever it stands.
  return isOneSeries ? chosen.sort((a, b) => Number(a.number) - Number(b.number)) : chosen;
}

/** Whether a column lists the places of another's balls, as JSON with an object for each ball may. */
function listsPlaces(column: Column, columns: readonly Column[]): boolean {
  const isPlaces = ({ cells }: Column): boolean => share(cells, (cell) => /^(0 )?1 2 3 4\b/.test(cell)) > 0.5;
  const isRival = (other: Column): boolean =>
    other.balls === column.balls && other.role !== "other" && !isPlaces(other);
  return column.balls > 3 && isPlaces(column) && columns.some(isRival);
}

function findBalls(columns: readonly Column[], drums: Drums): { main: Column[]; bonus: Column[] } {
  const free = columns.filter((column) => !listsPlaces(column, columns));
  const isNumbers = ({ cells }: Column): boolean => share(cells, (cell) => /\d/.test(cell)) >= 0.5;
  const bonus = byHeadings(
    free.filter((column) => column.role === "bonus" && isNumbers(column)),
    drums.bonus.count,
  );
  // One heading may span two stars.
  const spanned = free.find(
    ({ index, stem, balls }) => index - 1 === bonus.at(-1)?.index && !stem && balls === 1,
  );
  if (spanned && ballCount(bonus) < drums.bonus.count) bonus.push(spanned);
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
  const before = candidates.filter((column) => column.index < main[0].index && !isCounter(column));
  return { main: [...main, ...byHeadings([...after, ...before.reverse()], count - ballCount(main))], bonus };
}

function isAscending(balls: readonly number[]): boolean {
  return balls.every((ball, index) => index === 0 || balls[index - 1] < ball);
}

/** Whether the rows are clearly draws with the bonus first: only then are they valid, or their main balls in order. */
function hasBonusFirst(sample: Sample, columns: readonly number[], drums: Drums): boolean {
  const { main, bonus } = drums;
  const rows = sample
    .map((cells) => columns.flatMap((column) => tokensOf(cells[column] ?? "")).filter(isBall))
    .filter((tokens) => tokens.every(({ kind }) => kind === "ball"))
    .map((tokens) => tokens.map(({ value }) => value));
  // A first ball that is never above the next is the lowest main ball.
  if (rows.length < 3 || share(rows, (balls) => balls[bonus.count - 1] <= balls[bonus.count]) > 0.95)
    return false;
  const first = rows.map((balls) => ({
    numbers: balls.slice(bonus.count),
    bonus: balls.slice(0, bonus.count),
  }));
  const last = rows.map((balls) => ({ numbers: balls.slice(0, main.count), bonus: balls.slice(main.count) }));
  const valid = (draws: typeof first): number => share(draws, (draw) => !checkAgainst(drums, draw));
  const ordered = (draws: typeof first): number => share(draws, ({ numbers }) => isAscending(numbers));
  if (valid(first) < 0.9) return false;
  return (ordered(first) >= 0.95 && ordered(last) < 0.9) || (rows.length >= ENOUGH_ROWS && valid(last) < 0.8);
}

/** The best layout for a lottery with these drums. `sample` is the section's, less the rows of other games. */
export function findLayout({ headings, table }: Section, sample: Sample, drums: Drums): Layout {
  const columns = columnsOf(headings, sample);
  const date = findDateColumns(columns, sample);
  const free = columns.filter(
    ({ index }) => !date?.indexes.includes(index) && (!table.isLoose || index >= LOOSE_COLUMNS.first),
  );
  const { main, bonus } = findBalls(free, drums);
  const chosen = [...main, ...bonus];
  const balls = chosen.map(({ index }) => index);
  const next = free.find(({ index }) => index === Math.max(...balls) + 1);
  const multiplier =
    free.find(({ role }) => role === "multiplier") ??
    (next && !next.stem && isMultipliers(next) ? next : undefined) ??
    free.find((column) => !balls.includes(column.index) && column.balls === 0 && isMultipliers(column));
  const isOpen =
    drums.bonus.count > 0 && !bonus.length && main.every(({ role, number }) => role !== "main" || !number);
  const leadsList =
    main.length === 2 && main[0].balls === drums.bonus.count && main[1].balls === drums.main.count;
  const regular = columns
    .filter(({ stem, number, filled }) => stem || number || filled > 0.5)
    .map(({ index }) => index);
  return {
    date,
    balls,
    isBonusFirst: isOpen && (leadsList || hasBonusFirst(sample, balls, drums)),
    isOnePerCell: chosen.every((column) => column.balls <= 1),
    headedBonus: ballCount(bonus),
    multiplier: multiplier?.index,
    width: Math.max(...regular, ...balls, multiplier?.index ?? 0) + 1,
    usualLength: commonest(sample.map((cells) => cells.length)),
    columns,
  };
}
