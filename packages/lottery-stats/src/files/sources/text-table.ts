import { cleanCell, isClean, trimmed } from "../cells/clean";
import { findDate, spelledDate } from "../cells/dates";
import { looseCutter } from "../cells/loose";
import { delimitedNumbers, looseNumbers } from "../cells/plain";
import { looksLikeDraw } from "../cells/resemblance";
import { checkLimit, MAX_ROW_LENGTH, MAX_ROWS } from "../limits";
import { mostly, share, spread } from "../tally";
import { DELIMITERS, endsInQuotes, splitRecord } from "./csv";
import type { Table } from "./table";

const MAX_LINES_IN_A_CELL = 50;

/** Where each record is in the text. A million of them cost three arrays, and no strings. */
interface Records extends Readonly<Record<"starts" | "ends" | "lines", Int32Array>> {
  /** The lines of those that end inside quotes. */
  readonly unclosed: Set<number>;
}

function lineEnd(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}

/** The end of the record whose first line is given. A stray quote never swallows a draw on a later line. */
function recordEnd(text: string, start: number, firstEnd: number): number {
  let end = firstEnd;
  for (let lines = 0; end - start <= MAX_ROW_LENGTH && endsInQuotes(text.slice(start, end)); lines++) {
    if (lines === MAX_LINES_IN_A_CELL || end === text.length) return firstEnd;
    const next = lineEnd(text, end + 1);
    const line = text.slice(end + 1, Math.min(next, end + MAX_ROW_LENGTH));
    const [inCell] = line.split('"');
    if (looksLikeDraw([inCell]) || (!inCell && findDate(line))) return firstEnd;
    end = next;
  }
  return end;
}

function findRecords(text: string): Records {
  const [starts, ends, lines] = [0, 1, 2].map(() => new Int32Array(Math.min(text.length, MAX_ROWS)));
  const unclosed = new Set<number>();
  const hasQuotes = text.includes('"');
  let count = 0;
  for (let start = 0, line = 1; start < text.length; line++) {
    const firstEnd = lineEnd(text, start);
    const isOpen =
      hasQuotes && firstEnd - start <= MAX_ROW_LENGTH && endsInQuotes(text.slice(start, firstEnd));
    const end = isOpen ? recordEnd(text, start, firstEnd) : firstEnd;
    if (isOpen && end === firstEnd) unclosed.add(line);
    if (end - start > MAX_ROW_LENGTH) checkLimit(end - start, MAX_ROW_LENGTH, `characters on line ${line}`);
    if (end > start) {
      starts[count] = start;
      ends[count] = end;
      lines[count] = line;
      checkLimit(++count, MAX_ROWS, "rows");
    }
    for (let at = firstEnd; at < end; at = lineEnd(text, at + 1)) line++;
    start = end + 1;
  }
  return { starts, ends, lines: lines.subarray(0, count), unclosed };
}

function isOnlyDate(record: string): boolean {
  return record.length < 80 && spelledDate(cleanCell(record)) !== undefined;
}

/** The records with each date joined to the draw below it, if that is how the text is laid out. */
function withDatesJoined(text: string, records: Records): Records | undefined {
  const { starts, ends, lines } = records;
  const record = (row: number): string => text.slice(starts[row], ends[row]);
  const isUndatedDraw = (row: number): boolean => !findDate(record(row)) && looksLikeDraw([record(row)]);
  const followsDate = (row: number): boolean => row > 0 && isOnlyDate(record(row - 1));
  const firstDraws = spread(0, Math.min(lines.length, 40), 40).filter(isUndatedDraw);
  if (!followsDate(firstDraws[0]) || firstDraws.filter(followsDate).length <= firstDraws.length / 2)
    return undefined;
  const isJoined = (row: number): boolean => row < lines.length && followsDate(row) && isUndatedDraw(row);
  const rows = Int32Array.from(lines.keys()).filter((row) => !isJoined(row + 1));
  const tops = rows.map((_, index) => starts[index ? rows[index - 1] + 1 : 0]);
  return {
    ...records,
    starts: tops,
    ends: rows.map((row) => ends[row]),
    lines: rows.map((row) => lines[row]),
  };
}

/** A record's cells. One that lacks the delimiter may be from another file, with another or with spaces. */
function cellsOf(record: string, delimiter: string, clean: typeof cleanCell): string[] {
  const cells = splitRecord(record, delimiter, clean);
  if (cells.length > 1 || record.includes(delimiter)) return cells;
  const own = DELIMITERS.find((other) => record.split(other).length > 2);
  if (own || !(looksLikeDraw(cells) || /^[\d ]+$/.test(cells[0])))
    return splitRecord(record, own ?? delimiter);
  return looseCutter(cells)(cells[0]);
}

/** Whether the delimiter cuts a date in two, or leaves balls in one cell with the date or with other numbers. */
function cutsBadly(record: string, delimiter: string): boolean {
  const date = findDate(record);
  const parts = date ? splitRecord(record, delimiter).flatMap((cell) => findDate(cell) ?? []) : [];
  if (date && parts.length === 0) return delimiter === "," && date.text.includes(",");
  const isListAmongColumns = /(^|,) *\d+\s+\d\d?(, ?\d\d?){3}|(\d\d?, ?){3}\d\d?\s+\d+(\s|$)/.test(record);
  return (
    /\d/.test(parts[0]?.rest ?? "") || (delimiter === "," && isListAmongColumns && !record.includes('"'))
  );
}

/** The delimiter of most rows that hold a draw, or `undefined` for free text. */
function findDelimiter(records: readonly string[]): string | undefined {
  const draws = records.filter((record) => looksLikeDraw([record]));
  const evidence = draws.length ? draws : records;
  const fitting = (test: (record: string, delimiter: string, width: number) => boolean): string | undefined =>
    DELIMITERS.find(
      (delimiter) =>
        share(evidence, (record) => test(record, delimiter, splitRecord(record, delimiter).length)) > 0.5,
    );
  // A header with a name for each cell settles it.
  const header = evidence.includes(records[0]) ? "" : (records[0] ?? "");
  return (
    fitting(
      (_, delimiter, width) => width > 2 && splitRecord(header, delimiter).filter(Boolean).length === width,
    ) ?? fitting((record, delimiter, width) => width > 1 && !cutsBadly(record, delimiter))
  );
}

/** Delimited or free text as a table. Its lines end in `\n`. A row is cut into cells only when asked for. */
export function textTable(text: string): Table {
  const found = findRecords(text);
  const joined = withDatesJoined(text, found);
  const { starts, ends, lines } = joined ?? found;
  const record = (row: number): string => text.slice(starts[row], ends[row]);
  const sample = [...spread(0, Math.min(lines.length, 20), 20), ...spread(20, lines.length, 40)].map(record);
  const declared = /^"?sep=(\S|\t)/i.exec(text)?.[1];
  const isDeclared = declared && !mostly(sample, (line) => cutsBadly(line, declared));
  const delimiter = joined ? undefined : isDeclared ? declared : findDelimiter(sample);
  const isWordless = !/[^\d\t\n ,;|+"/.:$xX-]/.test(text);
  const clean = isWordless || isClean(text) ? trimmed : cleanCell;
  const line = (row: number): string => (delimiter ? record(row) : clean(record(row)));
  const cut = delimiter
    ? (record: string) => cellsOf(record, delimiter, clean)
    : looseCutter(sample.map(cleanCell));
  // In free text with dates, a line without one has an empty cell for it.
  const isDated = !delimiter && sample.some((line) => findDate(line) && looksLikeDraw([line]));
  const plain = (row: number, cells: string[]): string[] | undefined | false =>
    delimiter
      ? delimitedNumbers(text, starts[row], ends[row], delimiter, cells)
      : !isDated && looseNumbers(text, starts[row], ends[row], cells);
  return {
    length: lines.length,
    caption: "",
    isWordless,
    isLoose: !delimiter,
    text: line,
    cells: (row, spare) => (spare && plain(row, spare)) || cut(line(row)),
    line: (row) => lines[row],
    hasOpenQuote: found.unclosed.size ? (row) => found.unclosed.has(lines[row]) : undefined,
  };
}
