import { cleanCell, isClean, trimmed } from "../cells/clean";
import { findDate } from "../cells/dates";
import { looseCutter } from "../cells/loose";
import { delimitedNumbers, looseNumbers } from "../cells/plain";
import { looksLikeDraw } from "../cells/resemblance";
import { mostly, share, spread } from "../tally";
import { DELIMITERS, splitRecord } from "./csv";
import { findRecords, withLinesJoined } from "./records";
import type { Table } from "./table";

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
  // A comma may also stand between a date and its time.
  const afterTime = date?.text.includes(delimiter) ? record.split(date.text)[1].split(delimiter)[0] : "";
  return (
    /\d/.test(`${parts[0]?.rest}${afterTime}`) ||
    (delimiter === "," && isListAmongColumns && !record.includes('"'))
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
  const joined = withLinesJoined(text, found);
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
