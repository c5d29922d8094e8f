import { cleanCell } from "../cells/clean";
import { findDate } from "../cells/dates";
import { LOOSE_COLUMNS, looseCells } from "../cells/loose";
import { looksLikeDraw } from "../cells/resemblance";
import { checkLimit, MAX_ROW_LENGTH, MAX_ROWS } from "../limits";
import { endsInQuotes, splitRecord } from "./csv";
import { spread, type Table } from "./table";

/** The surest first: a comma may also be a decimal sign, or part of a date or a list of balls. */
const DELIMITERS = ["\t", ";", "|", ","];
const MOST_LINES_IN_A_CELL = 50;
const SPACE = 32;
const ZERO = 48;

/** Where each record is in the text. A million of them cost three arrays, and no strings. */
interface Records {
  readonly starts: number[];
  readonly ends: number[];
  readonly lines: number[];
}

function lineEnd(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}

/** The end of the record whose first line is given. A stray quote never swallows a draw on a later line. */
function recordEnd(text: string, start: number, firstEnd: number): number {
  let end = firstEnd;
  for (let lines = 0; end - start <= MAX_ROW_LENGTH && endsInQuotes(text.slice(start, end)); lines++) {
    if (lines === MOST_LINES_IN_A_CELL || end === text.length) return firstEnd;
    const next = lineEnd(text, end + 1);
    const line = text.slice(end + 1, Math.min(next, end + MAX_ROW_LENGTH));
    const [inCell] = line.split('"');
    if (looksLikeDraw(looseCells(inCell)) || (!inCell && findDate(line))) return firstEnd;
    end = next;
  }
  return end;
}

function findRecords(text: string): Records {
  const records: Records = { starts: [], ends: [], lines: [] };
  let nextQuote = text.indexOf('"');
  for (let start = 0, line = 1; start < text.length; line++) {
    let end = lineEnd(text, start);
    const firstLine = line;
    if (nextQuote >= 0 && nextQuote < end) {
      end = recordEnd(text, start, end);
      for (let at = lineEnd(text, start); at < end; at = lineEnd(text, at + 1)) line++;
      nextQuote = text.indexOf('"', end);
    }
    if (end - start > MAX_ROW_LENGTH) {
      checkLimit(end - start, MAX_ROW_LENGTH, `Line ${firstLine} is over ${MAX_ROW_LENGTH} characters long`);
    }
    if (end > start) {
      records.starts.push(start);
      records.ends.push(end);
      checkLimit(records.lines.push(firstLine), MAX_ROWS, "The file has over 3 million rows");
    }
    start = end + 1;
  }
  return records;
}

/** Whether the delimiter leaves a date and balls in one cell, or cuts a date in two. */
function cutsBadly(record: string, delimiter: string): boolean {
  const date = findDate(record);
  if (!date) return false;
  const parts = splitRecord(record, delimiter).flatMap((cell) => findDate(cell) ?? []);
  return parts.length === 0 ? delimiter === "," && date.text.includes(",") : /\d/.test(parts[0].rest);
}

/** The delimiter of most rows that hold a draw, or `undefined` for free text. */
function findDelimiter(records: readonly string[]): string | undefined {
  const draws = records.filter((record) => looksLikeDraw(looseCells(record)));
  const evidence = draws.length ? draws : records;
  const fits = (delimiter: string): boolean =>
    evidence.filter((record) => splitRecord(record, delimiter).length > 1 && !cutsBadly(record, delimiter))
      .length >
    evidence.length / 2;
  return DELIMITERS.find(fits);
}

/** See `Table.plainNumbers`. Cells are split by `delimiter`, and by spaces alone if that is a space. */
function scanNumbers(
  text: string,
  start: number,
  end: number,
  delimiter: number,
  values: Int32Array,
): number {
  let cell = delimiter === SPACE ? LOOSE_COLUMNS.first : 0;
  let at = start;
  while (cell < values.length) {
    while (at < end && text.charCodeAt(at) === SPACE) at++;
    const first = at;
    let value = 0;
    for (; at < end; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (at === first || at - first > 3) return 0;
    values[cell++] = value;
    while (at < end && text.charCodeAt(at) === SPACE) at++;
    if (at === end) return cell;
    if (delimiter !== SPACE && text.charCodeAt(at++) !== delimiter) return 0;
  }
  return 0;
}

/** Delimited or free text as a table. Its lines end in `\n`. A row is cut into cells only when asked for. */
export function textTable(text: string): Table {
  const { starts, ends, lines } = findRecords(text);
  const record = (row: number): string => text.slice(starts[row], ends[row]);
  const delimiter =
    /^"?sep=(\S|\t)/i.exec(text)?.[1] ?? findDelimiter(spread(0, lines.length, 60).map(record));
  const delimiterCode = delimiter?.charCodeAt(0) ?? SPACE;
  return {
    length: lines.length,
    caption: "",
    isLoose: delimiter === undefined,
    cells: (row) => (delimiter ? splitRecord(record(row), delimiter) : looseCells(cleanCell(record(row)))),
    line: (row) => lines[row],
    damage: (row) => (endsInQuotes(record(row)) ? "A quote is opened and never closed." : undefined),
    plainNumbers: (row, values) => scanNumbers(text, starts[row], ends[row], delimiterCode, values),
  };
}
