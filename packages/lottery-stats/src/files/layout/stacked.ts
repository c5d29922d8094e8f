// Tables that stand one below another, as where two files were joined, are each a section.
import { DAY_MS, findDate, readingsOf } from "../cells/dates";
import { looksLikeDraw } from "../cells/resemblance";
import { checkLimit, MAX_TABLES } from "../limits";
import { piecesOf, type Table } from "../sources/table";
import { spread } from "../tally";
import { isHeader } from "./header";
import { lotteriesIn } from "./names";
import { isDraw, MAX_TITLE_ROWS, ROWS, type Section, sectionOf } from "./sections";

/** The name of a sheet, a list or a lower table that is not of results. */
export const NOT_RESULTS: RegExp = /ticket|\bpicks?\b|\bmy\b|played|predict|double.?play/i;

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
