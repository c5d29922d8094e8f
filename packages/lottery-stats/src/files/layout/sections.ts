import { spelledDate } from "../cells/dates";
import { isAside, looksLikeDraw, makeupOf } from "../cells/resemblance";
import { checkLimit, MAX_TABLES } from "../limits";
import { spread, type Table } from "../sources/table";
import { commonest } from "./columns";
import { type Heading, looseHeadings, parseHeading, type Role } from "./headings";

/** A run of a table's rows under one header, or under none. */
export interface Section {
  readonly table: Table;
  /** The first row after the header, and the first row of the next section. */
  readonly start: number;
  readonly end: number;
  /** The header's cells as written; none if there is no header. */
  readonly header: readonly string[];
  /** By column. */
  readonly headings: readonly Heading[];
  /** The text above the draws, and the table's caption. */
  readonly title: string;
  /** Rows from all over the section that look like draws. */
  readonly sample: readonly (readonly string[])[];
}

const SAMPLE_ROWS = 300;
/** How far down a table its first draw is looked for, before it is taken to have no header. */
const MOST_TITLE_ROWS = 200;

function rolesIn(table: Table, cells: readonly string[]): Role[] {
  const names = table.isLoose ? cells.join(" ").split(" ") : cells;
  return names.filter(Boolean).map((name) => parseHeading(name).role);
}

/** Whether numerals go 1, 2, 3, perhaps starting again. */
function countsUp(numerals: readonly string[]): boolean {
  return numerals.every((cell, index) => cell === "1" || Number(cell) === Number(numerals[index - 1]) + 1);
}

/** Whether a row is surely a header, even among the draws or with numerals for headings: `Date,1,2,3,4,5,PB`. */
export function isHeader(table: Table, cells: readonly string[]): boolean {
  const numerals = cells.filter((cell) => /^\d+$/.test(cell));
  if (!table.isLoose && !countsUp(numerals)) return false;
  if (numerals.some((cell) => Number(cell) > 9 || cell[0] === "0")) return false;
  if (cells.some((cell) => /\d\W+\d+\W+\d/.test(cell) || spelledDate(cell))) return false;
  const roles = rolesIn(table, cells);
  const known = roles.filter((role) => role !== "unknown");
  if (looksLikeDraw(cells)) {
    const lettered = cells.flatMap((cell) => /^\p{L}(\d)$/u.exec(cell)?.[1] ?? []);
    const isNamed =
      (lettered.length >= 4 && countsUp(lettered)) ||
      known.includes("date") ||
      known.length >= 3 ||
      (known.length > 0 && roles[roles.length - 1] === "bonus");
    return isNamed && countsUp(numerals);
  }
  const hasBalls = known.includes("main") || known.includes("bonus");
  return hasBalls && known.length >= 2 && known.length >= roles.length / 2;
}

/** The row from `start` to before `end` that has most known headings, and of those the widest and lowest. */
function findHeader(table: Table, start: number, end: number): number | undefined {
  let best: number | undefined;
  let bestScore = 0;
  for (let row = start; row < end; row++) {
    const cells = table.cells(row);
    const roles = rolesIn(table, cells);
    if (roles.length < 2 || cells.some(spelledDate) || (table.isLoose && !isHeader(table, cells))) continue;
    const { numbers, words } = makeupOf(cells);
    if (
      (words < numbers || cells.filter((cell) => /^\d\d?$/.test(cell)).length > 1) &&
      !isHeader(table, cells)
    )
      continue;
    const score = roles.filter((role) => role !== "unknown").length + roles.length / 2;
    if (score >= bestScore) [best, bestScore] = [row, score];
  }
  return best;
}

/** A header's headings. Where one is blank or a bare numeral, a header of two rows has it above or below. */
function gridHeadings(table: Table, row: number, firstDraw: number): Heading[] {
  const others = [row + 1, row - 1]
    .filter((other) => other >= 0 && other < firstDraw)
    .map((other) => table.cells(other))
    .filter((cells) => cells.filter(Boolean).length > 1 && !cells.some(spelledDate));
  const cells = table.cells(row);
  // A spreadsheet's own names for its columns say nothing, though `B` could be a ball and `D` a day.
  if ("abcdefghijklmnopqrstuvwxyz".startsWith(cells.join("").toLowerCase())) return [];
  return cells.map((cell, column) => {
    const heading = parseHeading(cell);
    const other = others.map((cells) => cells[column]).find(Boolean);
    return heading.stem === "" && other ? parseHeading(`${other} ${cell}`) : heading;
  });
}

/** Whether a row only numbers the columns, from 1, under a heading that spans them. */
function numbersColumns(table: Table, row: number): boolean {
  const cells = table.cells(row);
  const first = cells.indexOf("1");
  const numerals = cells.filter((cell) => /\d/.test(cell));
  return table.cells(row - 1)[first + 1] === "" && first >= 0 && countsUp(numerals);
}

function sampleOf(table: Table, start: number, end: number): (readonly string[])[] {
  const rows = spread(start, end, SAMPLE_ROWS)
    .map((row) => table.cells(row))
    .filter((cells) => !isHeader(table, cells));
  const draws = rows.filter((cells) => looksLikeDraw(cells) && !isAside(cells));
  // A lottery of very few or very large numbers has no row that looks like a draw.
  return draws.length ? draws : rows.filter((cells) => cells.some((cell) => /^\d/.test(cell)));
}

/** The section of the rows from `top` to before `end`. */
function sectionOf(table: Table, top: number, end: number): Section {
  const isDraw = (cells: readonly string[]): boolean =>
    looksLikeDraw(cells) && !isAside(cells) && !isHeader(table, cells);
  let firstDraw = top;
  while (firstDraw < Math.min(end, top + MOST_TITLE_ROWS) && !isDraw(table.cells(firstDraw))) firstDraw++;
  const headerRow = table.keys ? undefined : findHeader(table, top, firstDraw);
  let start = headerRow === undefined ? top : headerRow + 1;
  if (start === firstDraw && start > top && start < end && numbersColumns(table, start)) start = ++firstDraw;
  const header = table.keys ?? (headerRow === undefined ? [] : table.cells(headerRow));
  const sample = sampleOf(table, start, end);
  const titles = spread(top, firstDraw, MOST_TITLE_ROWS).filter((row) => row !== headerRow);
  const title = [table.caption, ...titles.flatMap((row) => table.cells(row))].join(" ");
  let headings = header.map(parseHeading);
  if (headerRow !== undefined) {
    const width = commonest(sample.map((cells) => cells.length));
    headings = table.isLoose ? looseHeadings(header, width) : gridHeadings(table, headerRow, firstDraw);
  }
  return { table, start, end, header, headings, title, sample };
}

/** The rows at which a header follows draws and differs from the one before, as where two files were joined. */
function changesOfHeader(table: Table): number[] {
  const changes: number[] = [];
  let current = "";
  let hasDraws = false;
  for (let row = 0; row < table.length; row++) {
    if (hasDraws && table.hasLetters?.(row) === false) continue;
    const cells = table.cells(row);
    if (!isHeader(table, cells)) {
      hasDraws ||= looksLikeDraw(cells);
      continue;
    }
    const header = cells.join().toLowerCase();
    if (hasDraws && header !== current) {
      checkLimit(changes.push(row), MAX_TABLES, `The file has over ${MAX_TABLES} headers`);
      hasDraws = false;
    }
    current = header;
  }
  return changes;
}

export function sectionsOf(table: Table): Section[] {
  const tops = [0, ...(table.keys ? [] : changesOfHeader(table))];
  return tops.map((top, index) => sectionOf(table, top, tops[index + 1] ?? table.length));
}
