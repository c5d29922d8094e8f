import { findDate, spelledDate } from "../cells/dates";
import { entryOf, type Heading, NO_HEADING, parseHeading, wordsOf } from "../cells/headings";
import { BROKEN_CELL, looksLikeDraw, shapeOf } from "../cells/resemblance";
import type { Table } from "../sources/table";

/** A row's cells, or the words of a line of free text. */
function namesIn(table: Table, row: number): readonly string[] {
  return table.isLoose
    ? table
        .text(row)
        .trim()
        .split(/[\s,;|]+/)
    : table.cells(row);
}

/** Whether each bare numeral is 0 or 1, or one more than the number that ends the cell before it, or before its word. */
function countsUp(cells: readonly string[]): boolean {
  const follows = (cell: string, index: number): boolean => {
    const isAfterWord = cells[index - 1] === cells[index - 3] && /^\p{L}+$/u.test(cells[index - 1] ?? "");
    return Number(cell) === Number(/\d*$/.exec(cells[index - (isAfterWord ? 2 : 1)] ?? "")) + 1;
  };
  return cells.every((cell, index) => !/^\d+$/.test(cell) || /^[01]$/.test(cell) || follows(cell, index));
}

/** Whether a row is surely a header, even among the draws or with numerals for headings: `Date,1,2,3,4,5,PB`. */
export function isHeader(table: Table, row: number): boolean {
  const cells = namesIn(table, row);
  if (
    cells.some((cell) => /^0\d$|\d\W+\d+\W+\d/.test(cell)) ||
    (table.isLoose ? [table.text(row)] : cells).some(findDate)
  )
    return false;
  const isLikeDraw = looksLikeDraw(cells);
  if ((isLikeDraw || !table.isLoose) && !countsUp(cells)) return false;
  const roles = cells.filter(Boolean).map((cell) => parseHeading(cell).role);
  const known = roles.filter((role) => role !== "unknown");
  if (!isLikeDraw)
    return (
      (known.includes("main") || known.includes("bonus")) && known.length >= Math.max(2, roles.length / 2)
    );
  const lettered = cells.flatMap((cell) => /^\p{L}(\d)$/u.exec(cell)?.[1] ?? []);
  const words = table.isLoose ? known : cells.filter((cell) => /^\D+$/.test(cell));
  const endsInBonus = roles.at(-1) === "bonus";
  return (
    (lettered.length >= 4 && countsUp(lettered)) || known.includes("date") || words.length >= 3 || endsInBonus
  );
}

/** The row from `start` to before `end` that has most known headings, and of those the widest and lowest. */
export function findHeader(table: Table, start: number, end: number): number | undefined {
  let best: number | undefined;
  let bestScore = 0;
  for (let row = start; row < end; row++) {
    const cells = namesIn(table, row).filter(Boolean);
    if (cells.length < 2 || BROKEN_CELL.test(table.text(row)) || cells.some(spelledDate)) continue;
    const { numbers, words } = shapeOf(cells);
    const isWords =
      !table.isLoose && words >= numbers && cells.filter((cell) => /^\d\d?$/.test(cell)).length < 2;
    if (!isWords && !isHeader(table, row)) continue;
    const score = cells.filter((cell) => parseHeading(cell).role !== "unknown").length + cells.length / 2;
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
  let group = NO_HEADING;
  for (const [column, cell] of cells.entries()) {
    const other = others.map((cells) => cells[column]).find(Boolean);
    group = other ? parseHeading(other) : group;
    const heading = parseHeading(cell);
    const before = headings[column - 1];
    if (["doublePlay", "secondDraw"].includes(group.role) && heading.role !== "date")
      headings.push({ ...heading, role: group.role });
    else if (heading.stem) headings.push(heading);
    else if (before?.number !== undefined && `${heading.numbers}` === `${before.number + 1}`)
      headings.push({ ...before, text: cell, number: heading.number, numbers: heading.numbers });
    else headings.push(other ? parseHeading(`${other} ${cell}`.trim()) : heading);
  }
  return headings;
}

/** Whether a row only numbers the columns, from 1, under a heading that spans them. */
export function numbersColumns(table: Table, row: number): boolean {
  const cells = table.cells(row);
  const first = cells.indexOf("1");
  return first >= 0 && table.cells(row - 1)[first + 1] === "" && countsUp(cells) && !cells.some(findDate);
}

/** The headings in a stretch of words. A known phrase, or a word with its number, is one heading. */
function splitHeadings(text: string): string[] {
  const names: string[] = [];
  const words = text.split(" ");
  for (const [index, word] of words.entries()) {
    const last = names.at(-1) ?? "";
    const isItsNumber = /^(\d|#)$/.test(word) && /\D$/.test(last) && !/^\d$/.test(words[index + 1]);
    if (last && (isItsNumber || entryOf(wordsOf(`${last} ${word}`).join(""))))
      names[names.length - 1] += ` ${word}`;
    else names.push(word);
  }
  return names;
}

/** The headings of a line of free text, for rows of `width` cells; none if they cannot be matched to those. */
export function looseHeadings(line: string, width: number): Heading[] {
  const stretches = line.trim().split(/\s\s+|\s*[\t,;|]\s*/);
  const fitting = [stretches.flatMap(splitHeadings), stretches].map((names) => {
    const all = names.map(parseHeading);
    const firstBall = all.findIndex(
      ({ role, number }) => role === "main" || role === "bonus" || number !== undefined,
    );
    // Words before the balls have no cell.
    const headings = all.filter(
      ({ role }, index) => index >= firstBall || !["text", "game", "day"].includes(role),
    );
    const list = headings.findIndex(({ role, number }) => role === "main" && number === undefined);
    const missing = width - headings.length;
    if (missing > 0 && list >= 0 && headings.every(({ role }) => role !== "multiplier"))
      headings.splice(list + 1, 0, ...Array(missing).fill(NO_HEADING));
    return headings.length === width ||
      (headings.length === width + 1 && headings[width].role === "multiplier")
      ? headings
      : [];
  });
  return fitting.find((headings) => headings.length) ?? [];
}
