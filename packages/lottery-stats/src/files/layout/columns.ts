import { spelledDate } from "../cells/dates";
import { isBall, tokensOf } from "../cells/tokens";
import { type Heading, NO_HEADING } from "./headings";

/** What a sample of rows shows of one column. */
export interface Column extends Heading {
  readonly index: number;
  /** The cells that are not empty. */
  readonly cells: readonly string[];
  /** The share of the rows that those are. */
  readonly filled: number;
  /** How many balls its cells mostly hold; 0 if they mostly hold something else. */
  readonly balls: number;
}

export type Sample = readonly (readonly string[])[];

/** With fewer rows than this, a pattern in them may be chance. */
export const ENOUGH_ROWS = 8;
const MOST_COLUMNS = 200;

/** The share of `items` that pass `test`; 0 if there are none. */
export function share<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): number {
  return items.length && items.filter(test).length / items.length;
}

/** The commonest of `numbers`, and the largest if several are; 0 if there are none. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** A row's length without the empty cells at its end. */
export function filledLength(cells: readonly string[]): number {
  let length = cells.length;
  while (length > 0 && !cells[length - 1]) length--;
  return length;
}

/** How many balls a cell holds, slips such as `1O` included; 0 for a date, an amount or words. */
function ballsIn(cell: string): number {
  if (/^([OIl]\d|\d[OIl])$/i.test(cell)) return 1;
  const tokens = tokensOf(cell).filter(({ kind }) => kind !== "multiplier");
  const balls = tokens.filter(isBall).length;
  const slips = tokens.filter(({ kind }) => kind === "other").length;
  const isList = (balls >= 3 && balls + slips >= tokens.length - 2) || balls === tokens.length;
  return isList && !spelledDate(cell) ? balls + slips : 0;
}

/** Headings moved so that the date's is over the dates, as where the header has no name for a row number. */
function aligned(headings: readonly Heading[], sample: Sample): readonly Heading[] {
  const named = headings.findIndex(({ role }) => role === "date");
  const isDates = (index: number): boolean => share(sample, (cells) => spelledDate(cells[index] ?? "")) > 0.5;
  const isShort = share(sample, (cells) => cells.length > headings.length) > 0.5;
  return named >= 0 && isShort && !isDates(named) && isDates(named + 1)
    ? [NO_HEADING, ...headings]
    : headings;
}

/** Whether a column holds main balls though its heading does not say so: `Kugle 1` to `Kugle 5`, or a long list under `Draw`. */
function isMainAfterAll(
  { role, stem, number }: Heading,
  balls: number,
  headings: readonly Heading[],
): boolean {
  const isDraw = /^(draw|drawing|tirage|ziehung|sorteo)( number)?$/.test(stem);
  if (balls >= 4) return role === "bonus" || isDraw;
  const isSeries =
    number !== undefined &&
    headings.filter((other) => other.number !== undefined && other.stem === stem).length >= 4;
  const isMeaningless = /^(col|field|unnamed|var|[a-z]?$)/.test(stem);
  return balls === 1 && isSeries && !isMeaningless && (role === "unknown" || role === "bonus" || isDraw);
}

/** Headings with `Numbers` spread over the cells of its list, where the list's commas were not quoted. */
function withListSpread(headings: readonly Heading[], sample: Sample): readonly Heading[] {
  const list = headings.findIndex(({ role, number }) => role === "main" && number === undefined);
  const missing = commonest(sample.map((cells) => cells.length)) - headings.length;
  if (list < 0 || missing < 3 || commonest(sample.map((cells) => ballsIn(cells[list] ?? ""))) !== 1)
    return headings;
  return [...headings.slice(0, list), ...Array(missing).fill(NO_HEADING), ...headings.slice(list)];
}

export function columnsOf(given: readonly Heading[], sample: Sample): Column[] {
  const headings = withListSpread(aligned(given, sample), sample);
  const width = Math.min(MOST_COLUMNS, Math.max(headings.length, ...sample.map(filledLength)));
  return Array.from({ length: width }, (_, index) => {
    const heading = headings[index] ?? NO_HEADING;
    const cells = sample.map((row) => row[index]).filter(Boolean);
    const balls = commonest(cells.map(ballsIn));
    const isMain = isMainAfterAll(heading, balls, headings);
    return {
      ...heading,
      role: isMain ? "main" : heading.role,
      index,
      cells,
      filled: cells.length / sample.length,
      balls,
    };
  });
}
