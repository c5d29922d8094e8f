import { checkAgainst, type Drums } from "../../draw";
import { LOOSE_COLUMNS } from "../cells/loose";
import { isBall, tokensOf } from "../cells/tokens";
import { ballCount, findBalls, isMultipliers } from "./ball-columns";
import { type Column, columnsOf, commonest, ENOUGH_ROWS, type Sample, share } from "./columns";
import { type DateColumns, findDateColumns } from "./date-columns";
import type { Section } from "./sections";

/** Where the parts of a draw are in a section's rows. */
export interface Layout {
  readonly date?: DateColumns;
  /** The columns of the balls, main before bonus. If they hold too many or too few, every row says so. */
  readonly balls: readonly number[];
  /** Whether the first balls in those columns are the bonus after all, which only their values showed. */
  readonly isBonusFirst: boolean;
  /** Whether the balls are in ascending order to the last, so that the bonus may be lost among them. */
  readonly isAllSorted: boolean;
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

function isAscending(balls: readonly number[]): boolean {
  return balls.every((ball, index) => index === 0 || balls[index - 1] < ball);
}

/** The different rows of balls in a sample that have no mark on the bonus. */
function unmarkedRows(sample: Sample, columns: readonly number[]): number[][] {
  const rows = sample
    .map((cells) => columns.flatMap((column) => tokensOf(cells[column] ?? "")).filter(isBall))
    .filter((tokens) => tokens.every(({ kind }) => kind === "ball"))
    .map((tokens) => tokens.map(({ value }) => value));
  return [...new Map(rows.map((balls) => [balls.join(), balls])).values()];
}

/** Whether the rows are clearly draws with the bonus first: only then are they valid, or their main balls in order. */
function hasBonusFirst(rows: readonly number[][], drums: Drums): boolean {
  const { main, bonus } = drums;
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
    drums.bonus.count > 0 &&
    !bonus.length &&
    main.every(({ role, number }) => role !== "main" || number === undefined);
  const rows = drums.bonus.count && !bonus.length ? unmarkedRows(sample, balls) : [];
  const leadsList =
    main.length === 2 && main[0].balls === drums.bonus.count && main[1].balls === drums.main.count;
  // One or two rows cannot show what is usual: they may be the faulty ones.
  const isHeaderSurer = sample.length < 3 && headings.length > Math.max(...balls);
  const regular = columns
    .filter(({ stem, number, filled }) => stem || number || (filled > 0.5 && !isHeaderSurer))
    .map(({ index }) => index);
  return {
    date,
    balls,
    isBonusFirst: isOpen && (leadsList || hasBonusFirst(rows, drums)),
    isAllSorted: rows.length >= 2 * ENOUGH_ROWS && rows.every(isAscending),
    isOnePerCell: chosen.every((column) => column.balls <= 1),
    headedBonus: ballCount(bonus),
    multiplier: multiplier?.index,
    width: Math.max(...regular, ...balls, multiplier?.index ?? 0) + 1,
    usualLength: isHeaderSurer ? headings.length : commonest(sample.map((cells) => cells.length)),
    columns,
  };
}
