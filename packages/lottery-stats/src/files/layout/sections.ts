import { spelledDate } from "../cells/dates";
import { type Heading, NO_HEADING, parseHeading } from "../cells/headings";
import { isCommentOrTotal, looksLikeDraw } from "../cells/resemblance";
import { MAX_COLUMNS } from "../limits";
import { piecesOf, type Table } from "../sources/table";
import { commonest, mostly, spread } from "../tally";
import { findHeader, gridHeadings, isHeader, looseHeadings, numbersColumns } from "./header";

/** A run of a table's rows under one header, or under none. */
export interface Section {
  readonly table: Table;
  /** Its first row, the first after the header, and the first of the next section. */
  readonly top: number;
  readonly start: number;
  readonly end: number;
  /** The header as written, if there is one. */
  readonly header: string;
  /** One for each column. */
  readonly headings: readonly Heading[];
  /** The text above the draws, and the table's caption. */
  readonly title: string;
  readonly sample: readonly SampleRow[];
  /** The section with all its columns, if this is one of several tables side by side. */
  readonly whole?: Section;
}

/** A row that looks like a draw. */
export interface SampleRow {
  readonly row: number;
  readonly cells: readonly string[];
}

/** How many rows it takes to show something. */
export const ROWS = {
  /** With fewer different draws, nothing is estimated, and nothing is cut from a run of numbers. */
  estimate: 4,
  /** In fewer, a pattern may be chance. */
  pattern: 8,
  /** In fewer, low balls alone do not count against a lottery. */
  range: 20,
  /** A sample is stretches of this many neighbours, which show what counts up and where the drums changed. */
  stretch: 25,
} as const;
const STRETCHES = 8;
/** How far down a table its first draw is looked for, before it is taken to have no header. */
export const MAX_TITLE_ROWS = 200;

export function isDraw(table: Table, row: number): boolean {
  return looksLikeDraw(piecesOf(table, row)) && !isCommentOrTotal(table.text(row)) && !isHeader(table, row);
}

/** A sample of `count` rows, of which `rowAt` gives each in turn. */
export function sampleOf(table: Table, count: number, rowAt: (index: number) => number): SampleRow[] {
  const stretches = Math.min(STRETCHES, Math.ceil(count / ROWS.stretch));
  const tops = spread(0, Math.max(1, count - ROWS.stretch + 1), stretches);
  const indexes = new Set(tops.flatMap((top) => spread(top, Math.min(count, top + ROWS.stretch))));
  const rows = [...indexes].map(rowAt);
  let draws = rows.filter((row) => isDraw(table, row));
  // A lottery of very few or very large numbers has no row that looks like a draw.
  if (!draws.length)
    draws = rows.filter((row) => table.cells(row).some((cell) => /^\d/.test(cell)) && !isHeader(table, row));
  return draws.map((row) => ({ row, cells: table.cells(row) }));
}

/** A heading for each column, where the header has none for a row's number, or only one for a list that was not quoted. */
function aligned(given: readonly Heading[], sample: readonly SampleRow[]): Heading[] {
  const headings = [...given];
  const holds = (column: number, test: (cell: string) => unknown): boolean =>
    mostly(sample, ({ cells }) => test(cells[column] ?? ""));
  const width = commonest(sample.map(({ cells }) => cells.length));
  const date = headings.findIndex(({ role }) => role === "date");
  if (date >= 0 && width > headings.length && !holds(date, spelledDate) && holds(date + 1, spelledDate))
    headings.unshift(NO_HEADING);
  const list = headings.findIndex(({ role, number }) => role === "main" && number === undefined);
  if (list >= 0 && width - headings.length >= 3 && holds(list, (cell) => /^\W*\d+$/.test(cell)))
    headings.splice(list + 1, 0, ...Array(width - headings.length).fill(NO_HEADING));
  const length = Math.min(MAX_COLUMNS, Math.max(headings.length, ...sample.map(({ cells }) => cells.length)));
  return Array.from({ length }, (_, index) => headings[index] ?? NO_HEADING);
}

/** The section of the rows from `top` to before `end`. */
export function sectionOf(table: Table, top: number, end: number): Section {
  let firstDraw = top;
  while (firstDraw < Math.min(end, top + MAX_TITLE_ROWS) && !isDraw(table, firstDraw)) firstDraw++;
  const headerRow = table.keys ? undefined : findHeader(table, top, firstDraw);
  let start = headerRow === undefined ? top : headerRow + 1;
  if (start === firstDraw && start > top && start < end && numbersColumns(table, start)) start = ++firstDraw;
  const header = table.keys?.join(" ") ?? (headerRow === undefined ? "" : table.text(headerRow));
  let last = end;
  while (last > start && !/\d/.test(table.text(last - 1))) last--;
  const sample = sampleOf(table, last - start, (index) => start + index);
  const titles = spread(top, firstDraw, MAX_TITLE_ROWS).filter((row) => row !== headerRow);
  const title = [table.caption, ...titles.map((row) => table.text(row).slice(0, 200))].join(" ");
  let headings = table.keys?.map(parseHeading) ?? [];
  if (headerRow !== undefined) {
    const width = commonest(sample.map(({ cells }) => cells.length));
    headings = table.isLoose ? looseHeadings(header, width) : gridHeadings(table, headerRow, firstDraw);
  }
  headings = aligned(headings, sample);
  // Rows of prizes under each draw have no first ball, and may be most of the rows.
  const firstBall = headings.findIndex(({ role, number }) => role === "main" && number === 1);
  const draws = sample.filter(({ cells }) => cells[firstBall] !== "");
  return { table, top, start, end, header, headings, title, sample: draws.length ? draws : sample };
}
