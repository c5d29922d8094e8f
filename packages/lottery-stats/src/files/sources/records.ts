// Cuts text into records. One is a line, unless quotes run on, or a draw is written over several lines.
import { cleanCell } from "../cells/clean";
import { findDate, spelledDate } from "../cells/dates";
import { isCommentOrTotal, looksLikeDraw } from "../cells/resemblance";
import { tokensOf } from "../cells/tokens";
import { checkLimit, MAX_ROW_LENGTH, MAX_ROWS } from "../limits";
import { spread } from "../tally";
import { endsInQuotes } from "./csv";

const MAX_LINES_IN_A_CELL = 50;
/** So many lines show whether draws are written over several. */
const FIRST_LINES = 40;
const NOT_THE_DRAW = /\b(next|updated?|printed|generated|exported|as of)\b/i;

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

export function findRecords(text: string): Records {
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

/** `d` for a date alone, or `x` if it is no draw's; `B` for a draw, or `b` without its date; `m` for a marked bonus or multiplier. */
function letterOf(line: string): string {
  if (line.length < 80 && !isCommentOrTotal(line) && spelledDate(cleanCell(line)))
    return NOT_THE_DRAW.test(line) ? "x" : "d";
  if (looksLikeDraw([line])) return findDate(line) ? "B" : "b";
  const [first, ...others] = tokensOf(cleanCell(line));
  const isMark = first?.kind === "bonus" || first?.kind === "multiplier";
  return isMark && others.every(({ kind }) => kind !== "word" && kind !== "other") ? "m" : "-";
}

/** The records with each draw joined to a date above it and to marks below it, if that is how the text is laid out. */
export function withLinesJoined(text: string, records: Records): Records | undefined {
  const { starts, ends, lines } = records;
  const lettersOf = (count: number): string =>
    spread(0, count)
      .map((row) => letterOf(text.slice(starts[row], ends[row])))
      .join("");
  const first = lettersOf(Math.min(lines.length, FIRST_LINES));
  const isUsual = (form: RegExp): boolean =>
    2 * (first.split(form).length - 1) > first.split(/b/i).length - 1;
  const above = /^[^b]*dx*b/.test(first) && isUsual(/dx*b/) ? "(?:dx*(?=b))?" : "";
  const below = isUsual(/bm/i) ? "m*" : "";
  if (!above && !below) return undefined;
  const blocks = [...lettersOf(lines.length).matchAll(new RegExp(`${above}[bB]${below}|.`, "g"))];
  return {
    ...records,
    starts: Int32Array.from(blocks, ({ index }) => starts[index]),
    ends: Int32Array.from(blocks, ({ index, 0: block }) => ends[index + block.length - 1]),
    lines: Int32Array.from(blocks, ({ index, 0: block }) => lines[index + Math.max(0, block.search(/b/i))]),
  };
}
