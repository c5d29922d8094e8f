import { MAX_COUNT } from "../../check-rules";
import { spelledDate } from "../cells/dates";
import { type Heading, parseHeading, type Role } from "../cells/headings";
import { isBall, type Token, tokensOf } from "../cells/tokens";
import { ballsIn, noBalls } from "../rows/balls";
import { commonest, groupsBy, highest, mostly, nearlyAll, spread, sumOf } from "../tally";
import type { GivenLayout } from "./layout";
import { ROWS, type SampleRow } from "./sections";

/** What a sample of rows shows of one column. */
export interface Column extends Heading {
  /** From 1. */
  readonly place: number;
  /** The cells that are not empty, and whether those are the rule. */
  readonly cells: readonly string[];
  readonly isFilled: boolean;
  /** How many balls its cells mostly hold; 0 if they mostly hold something else. */
  readonly balls: number;
  /** Whether it numbers the rows, or is the same in all of them. */
  readonly isCounter: boolean;
  readonly isMultipliers: boolean;
  /** The last column of the nearest list or series of many balls before it, or 0. A bonus goes with those. */
  readonly after: number;
}

/** The place of one number in each row: a column, or one position in a column of lists. */
export interface Slot extends Column {
  /** For each row, the number; `undefined` if the cell is empty, and `NaN` if it holds anything else. */
  readonly values: readonly (number | undefined)[];
  /** For each row, how surprising that is if it is not a ball, in nats. */
  readonly noise: readonly number[];
  /** Its place among all that a row holds, so that neighbours differ by 1. */
  readonly position: number;
  /** What it shares with the rest of its list or its series of headings, and whether those are many or named as balls. */
  readonly group: string | number;
  readonly isBound: boolean;
  /** Whether its numbers have a mark such as `+` or `PB:`, which is as good as a heading. */
  readonly isMarked: boolean;
}

/** A list or a series of this many is of main balls. */
export const MANY = 4;
/** Every factor that Power Play and Megaplier have had. */
export const FACTORS: readonly number[] = [1, 2, 3, 4, 5, 10];
/** How many numbers a column must have shown before they count for as much as the guess that new ones are small. */
const NOVELTY = 5;
const BALL_ROLES: readonly Role[] = ["main", "bonus", "unknown", "draw", "game"];

export function placesOf(columns: readonly Column[]): number[] {
  return [...new Set(columns.map(({ place }) => place))];
}

/** How many balls a cell holds, slips such as `1O` included; 0 for a date, an amount or words. */
function ballCount(cell: string, largest: number): number {
  if (/^([OIl]\d|\d[OIl])$/i.test(cell)) return 1;
  const pieces = tokensOf(cell).filter(({ kind }) => kind !== "multiplier");
  const isSmall = ({ text, value }: Token): boolean => value <= largest && !/^0\d\d/.test(text);
  const balls = pieces.filter(isBall).filter(isSmall).length;
  const count = balls + pieces.filter(({ kind }) => kind === "other").length;
  const isList = balls === pieces.length || (balls >= 3 && count >= pieces.length - 2);
  return isList && !spelledDate(cell) ? count : 0;
}

function isCounter(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number(cell.replace("#", "")));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  if (cells.length < ROWS.pattern) return [1, -1].some((way) => nearlyAll(steps, (step) => step === way));
  return [1, -1, 0].some((way) => nearlyAll(steps, (step) => Math.sign(step) === way));
}

function isMultipliers(cells: readonly string[], rows: number): boolean {
  const numbersIn = (cell: string): Token[] => tokensOf(cell).filter(({ kind }) => kind !== "word");
  const found = cells.map(numbersIn).filter(({ length }) => length);
  const isFactor = ([{ kind, value }]: Token[]): boolean => kind === "ball" && FACTORS.includes(value);
  if (found.some(({ length }) => length > 1)) return false;
  // One stray number at the end of one line is a mistake, not a column.
  const isRegular = found.length >= Math.min(rows, Math.max(2, rows / 20));
  return mostly(found, ([{ kind }]) => kind === "multiplier") || (isRegular && nearlyAll(found, isFactor));
}

/** The columns that have an earlier one's heading again, as those of a second draw do. */
function repeatedIn(columns: readonly Column[]): Column[] {
  let isPastDraw = false;
  return columns.filter(({ stem, place, numbers }) => {
    const alike = columns.filter((other) => other.stem === stem);
    const earlier = alike.filter((other) => other.place < place);
    // Of the numbers in `Ball 2, draw 1`, the ball's is the one that varies most.
    const [at] = highest([0, 1], (index) => new Set(alike.map((other) => other.numbers[index])).size);
    // One heading may also stand unnumbered over each ball in turn.
    const goesOn = !numbers.length && earlier.at(-1)?.place === place - 1;
    const isAgain = earlier.some(
      (other) => isPastDraw || other.balls >= MANY || (other.numbers[at] === numbers[at] && !goesOn),
    );
    isPastDraw ||= isAgain && earlier.length >= MANY;
    return isAgain;
  });
}

/** What a heading says without the words of the balls before it, if that is a bonus: `Plus Bonus` after `Plus 6`. */
function bonusOfRun({ stem, role }: Heading, run: Heading): Pick<Heading, "role" | "strength"> | undefined {
  const rest = parseHeading(
    stem
      .split(" ")
      .filter((word) => !run.stem.split(" ").includes(word))
      .join(" "),
  );
  const isOpen = ["unknown", "bonus", "draw"].includes(role) && rest.stem !== stem;
  return isOpen && rest.role === "bonus" ? { role: "bonus", strength: rest.strength } : undefined;
}

/** @param largest the largest number that could be a ball. */
export function columnsOf(
  headings: readonly Heading[],
  sample: readonly SampleRow[],
  largest: number,
): Column[] {
  const alone = headings.map((heading, index): Omit<Column, "after"> => {
    const cells = sample.flatMap((row) => row.cells[index]?.slice(0, 200) || []);
    // A dash or a word in place of a number is an empty cell.
    const counts = cells.flatMap((cell) => (/\d/.test(cell) ? ballCount(cell, largest) : []));
    return {
      ...heading,
      place: index + 1,
      cells,
      isFilled: cells.length >= sample.length / 2,
      balls: counts.length >= cells.length / 4 ? commonest(counts) : 0,
      isCounter: isCounter(cells),
      isMultipliers: isMultipliers(cells, sample.length),
    };
  });
  const widthOf = ({ stem, balls }: (typeof alone)[number]): number =>
    stem ? sumOf(alone, (other) => (other.stem === stem ? other.balls : 0)) : balls;
  const runs = alone.filter((column) => column.balls && column.role !== "bonus" && widthOf(column) >= MANY);
  const columns = alone.map((column): Column => {
    const run = runs.filter(({ place }) => place < column.place).at(-1);
    return {
      ...column,
      ...(run && runs[0].stem !== runs.at(-1)?.stem && bonusOfRun(column, run)),
      after: run?.place ?? 0,
    };
  });
  const later = repeatedIn(
    columns.filter(({ balls, stem, role }) => balls && stem && BALL_ROLES.includes(role)),
  );
  // A bonus's heading may come again after other balls, whose own it is.
  const isOwn = ({ role, after, stem }: Column): boolean =>
    role === "bonus" &&
    !later.some(({ place }) => place <= after) &&
    columns.some((other) => other.stem === stem && other.after < after);
  return columns.map((column) =>
    later.includes(column) && !isOwn(column) ? { ...column, role: "secondDraw" } : column,
  );
}

/** The surprise of each number to someone who expects those seen so far to come again, and new ones to be small. */
function surprises(numbers: readonly number[]): number[] {
  const counts = new Map<number, number>();
  return numbers.map((number, index) => {
    const count = counts.get(number) ?? 0;
    counts.set(number, count + 1);
    return -Math.log((count + NOVELTY / (4 * (Math.abs(number) + 2))) / (index + NOVELTY));
  });
}

/**
 * The surprise of each of a run of numbers, under the best account of them that is not a drum: they repeat, like a
 * multiplier; they go by steps, like a week's number; or small ones are commoner, as with a count of winners.
 */
function noiseOf(values: Slot["values"]): number[] {
  const numbers = values.filter(Number.isInteger) as number[];
  const mean = sumOf(numbers, Number) / numbers.length + 1;
  const accounts = [
    surprises(numbers),
    surprises(numbers.map((number, index) => number - (numbers[index - 1] ?? 0))),
    numbers.map((number) => Math.log(mean) + number / mean),
  ];
  const [best] = highest(accounts, (account) => -sumOf(account, Number));
  return values.map((value) => (Number.isInteger(value) ? (best.shift() as number) : 0));
}

/** A column as the caller's layout heads it; `undefined` if it cannot hold balls. */
function asGiven(column: Column, { main, bonus, ...others }: GivenLayout): Column | undefined {
  const { place, role, balls, numbers, cells } = column;
  if (main?.includes(place)) return { ...column, role: "main", stem: "main", number: 0 };
  if (bonus?.includes(place) && (main || balls < MANY))
    return { ...column, role: "bonus", strength: 3, stem: "bonus" };
  const isFree =
    BALL_ROLES.includes(role) && !Object.values(others).flat().includes(place) && !(main && bonus);
  return isFree && (balls || (role === "main" && numbers.length && cells.length)) ? column : undefined;
}

/** Where the given main balls are a second draw's, its own bonus may be read with them, and the first draw's may not. */
function ofGivenDraw(columns: readonly Column[], { main = [] }: GivenLayout): readonly Column[] {
  const draw = columns[main[0] - 1]?.role;
  const hasBonus = columns.some(
    ({ role, place, balls }) => role === draw && !main.includes(place) && balls && balls < MANY,
  );
  if ((draw !== "secondDraw" && draw !== "doublePlay") || !hasBonus) return columns;
  return columns.map((column) => {
    const own = parseHeading(column.text).role;
    return { ...column, role: column.role !== draw ? "other" : own === draw ? "unknown" : own };
  });
}

/** The slots that could hold balls, in the order of the row, but with a series in the order of its numbers. */
export function slotsOf(
  columns: readonly Column[],
  sample: readonly SampleRow[],
  given: GivenLayout,
): Slot[] {
  const usable = ofGivenDraw(columns, given).flatMap((column) => asGiven(column, given) ?? []);
  const groupOf = ({ stem, place, role, after }: Column): string | number =>
    /^(col|column|field|unnamed|var|)$/.test(stem) ? place : role === "bonus" ? `${stem} ${after}` : stem;
  const widthOf = ({ balls, cells }: Column): number => balls || Math.sign(cells.length);
  return groupsBy(usable, groupOf).flatMap((series) => {
    const [{ role, number, balls }] = series.sort(
      (a, b) => (a.number ?? MAX_COUNT) - (b.number ?? MAX_COUNT),
    );
    const isBound =
      sumOf(series, widthOf) >= MANY || (role === "main" && (number !== undefined || balls > 1));
    return (isBound || (role !== "draw" && role !== "game") ? series : []).flatMap((column) => {
      const [count, start] = [Math.max(1, column.balls), sumOf(columns.slice(0, column.place - 1), widthOf)];
      const rows = sample.map(({ cells }) => ballsIn(cells, { main: [column.place], bonus: [] }, noBalls()));
      const marked = commonest(rows.flatMap((row) => ("code" in row ? [] : row.bonus.length)));
      const lists = rows.map((row) => ("code" in row ? undefined : [...row.numbers, ...row.bonus]));
      return spread(0, count).map((index): Slot => {
        const values = lists.map((list) =>
          list?.length === count || list?.length === 0 ? list[index] : NaN,
        );
        const isMarked = index >= count - marked;
        const about = { position: start + index, group: groupOf(column), isBound, isMarked };
        return {
          ...column,
          ...(isMarked && { role: "bonus", strength: 3 }),
          ...about,
          values,
          noise: noiseOf(values),
        };
      });
    });
  });
}
