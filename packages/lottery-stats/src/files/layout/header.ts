import { spelledDate } from "../cells/dates";
import { looksLikeDraw, makeupOf } from "../cells/resemblance";
import type { Table } from "../sources/table";
import { type Heading, parseHeading, type Role, SECOND_DRAW } from "./headings";

function rolesIn(table: Table, cells: readonly string[]): Role[] {
  const names = table.isLoose ? cells.join(" ").split(" ") : cells;
  return names.filter(Boolean).map((name) => parseHeading(name).role);
}

/** Whether each bare numeral is 1, or one more than the number that ends the cell before it. */
function countsUp(cells: readonly string[]): boolean {
  const follows = (cell: string, index: number): boolean =>
    Number(cell) === Number(cells[index - 1]?.at(-1)) + 1;
  return cells.every((cell, index) => !/^\d+$/.test(cell) || cell === "1" || follows(cell, index));
}

/** Whether a row is surely a header, even among the draws or with numerals for headings: `Date,1,2,3,4,5,PB`. */
export function isHeader(table: Table, cells: readonly string[]): boolean {
  const numerals = cells.filter((cell) => /^\d+$/.test(cell));
  if (!table.isLoose && !countsUp(cells)) return false;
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
    return isNamed && countsUp(cells);
  }
  const hasBalls = known.includes("main") || known.includes("bonus");
  return hasBalls && known.length >= 2 && known.length >= roles.length / 2;
}

/** The row from `start` to before `end` that has most known headings, and of those the widest and lowest. */
export function findHeader(table: Table, start: number, end: number): number | undefined {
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
export function gridHeadings(table: Table, row: number, firstDraw: number): Heading[] {
  const others = [row + 1, row - 1]
    .filter((other) => other >= 0 && other < firstDraw)
    .map((other) => table.cells(other))
    .filter((cells) => cells.slice(1).some(Boolean) && !cells.some(spelledDate));
  const cells = table.cells(row);
  // A spreadsheet's own names for its columns say nothing, though `B` could be a ball and `D` a day.
  if ("abcdefghijklmnopqrstuvwxyz".startsWith(cells.join("").toLowerCase())) return [];
  const headings: Heading[] = [];
  let group = "";
  for (const [column, cell] of cells.entries()) {
    const other = others.map((cells) => cells[column]).find(Boolean);
    group = other ?? group;
    const heading = parseHeading(cell);
    const before = headings[column - 1];
    if (SECOND_DRAW.test(group) && heading.role !== "date") headings.push({ ...heading, role: "other" });
    else if (heading.stem) headings.push(heading);
    else if (before?.number !== undefined && heading.number === before.number + 1)
      headings.push({ ...before, number: heading.number });
    else headings.push(other ? parseHeading(`${other} ${cell}`) : heading);
  }
  return headings;
}

/** Whether a row only numbers the columns, from 1, under a heading that spans them. */
export function numbersColumns(table: Table, row: number): boolean {
  const cells = table.cells(row);
  const first = cells.indexOf("1");
  const numerals = cells.filter((cell) => /\d/.test(cell));
  return (
    table.cells(row - 1)[first + 1] === "" &&
    first >= 0 &&
    numerals.every((cell) => cell.length === 1) &&
    countsUp(cells)
  );
}
