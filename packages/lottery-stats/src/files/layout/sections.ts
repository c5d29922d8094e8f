import { DAY_MS, findDate, readingsOf, spelledDate } from "../cells/dates";
import { type Heading, NO_HEADING, parseHeading } from "../cells/headings";
import { isCommentOrTotal, looksLikeDraw } from "../cells/resemblance";
import { checkLimit, MAX_COLUMNS, MAX_TABLES } from "../limits";
import { piecesOf, type Table } from "../sources/table";
import { commonest, mostly, spread } from "../tally";
import { findHeader, gridHeadings, isHeader, looseHeadings, numbersColumns } from "./header";
import { lotteriesIn } from "./names";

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
/** The name of a sheet, a list or a lower table that is not of results. */
export const NOT_RESULTS: RegExp = /ticket|\bpicks?\b|\bmy\b|played|predict|double.?play/i;
const STRETCHES = 8;
/** How far down a table its first draw is looked for, before it is taken to have no header. */
const MAX_TITLE_ROWS = 200;

function isDraw(table: Table, row: number): boolean {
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

/** Whether the draws below a header are dated more than a week from those above it, so that it starts no mere page. */
function datesBreakAt(table: Table, header: number): boolean {
  const [above, below] = [-1, 1].map((way) => {
    const rows = spread(1, ROWS.pattern).map((steps) => header + way * steps);
    const row = rows.find((row) => row >= 0 && row < table.length && isDraw(table, row));
    return row === undefined ? [] : readingsOf(findDate(table.text(row))?.date).map(Date.parse);
  });
  const gaps = above.flatMap((time) => below.map((other) => Math.abs(time - other)));
  return gaps.length > 0 && Math.min(...gaps) > 7 * DAY_MS;
}

/** The title just above a header, if it names a lottery or says that its table is no results; or else the header. */
function topOf(table: Table, header: number): number {
  const above = spread(Math.max(0, header - 3), header).filter((row) => /[\p{L}\d]/u.test(table.text(row)));
  const row = above.at(-1) ?? header;
  const isTitle = lotteriesIn(table.text(row)).length > 0 || NOT_RESULTS.test(table.text(row));
  return isTitle && !looksLikeDraw(piecesOf(table, row)) && datesBreakAt(table, header) ? row : header;
}

/** The rows at which draws are followed by another header, or by the same under a title. */
function changesOfHeader(table: Table): number[] {
  const changes: number[] = [];
  let current = "";
  let hasDraws = false;
  for (let row = 0; row < table.length; row++) {
    const text = table.text(row);
    // A header has a word, and no number of two digits with another number after it.
    if (hasDraws && (/\d\d\W+\d/.test(text) || !/[a-z\u0080-\uffff]/i.test(text))) continue;
    if (row > (changes.at(-1) ?? 0) + MAX_TITLE_ROWS) hasDraws = true;
    const isAgain = text.toLowerCase() === current;
    if (!isAgain && !isHeader(table, row)) {
      hasDraws ||= looksLikeDraw(piecesOf(table, row));
      continue;
    }
    const top = topOf(table, row);
    if (isAgain && top === row) continue;
    if (hasDraws) checkLimit(changes.push(top), MAX_TABLES, "headers");
    [current, hasDraws] = [text.toLowerCase(), false];
  }
  return changes;
}

export function sectionsOf(table: Table): Section[] {
  const tops = [0, ...(table.keys || table.isWordless ? [] : changesOfHeader(table))];
  return tops.map((top, index) => sectionOf(table, top, tops[index + 1] ?? table.length));
}
