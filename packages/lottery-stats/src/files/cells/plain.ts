// Most of a file of draws is numbers and the gaps between them. Cutting those by character, with no pattern and no new
// string, is many times as quick. Each cutter here gives the cells that the general one would, or gives up.
import { spread } from "../tally";

const TAB = 9;
const SPACE = 32;
const PLUS = 43;
const COMMA = 44;
const DASH = 45;
const ZERO = 48;
/** Each number of one or two digits as text, by its value, and 100 on for those written as `07`. */
const SMALL_NUMBERS = spread(0, 110).map((index) => (index < 100 ? `${index}` : `0${index - 100}`));

const MARKED_NUMBERS = SMALL_NUMBERS.map((text) => `+${text}`);

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** The number of one or two digits that is all of a cell, or -1. */
export function smallNumber(cell: string): number {
  if (cell.length < 1 || cell.length > 2) return -1;
  const last = cell.charCodeAt(cell.length - 1);
  const tens = cell.length === 2 ? cell.charCodeAt(0) : ZERO;
  return isDigit(tens) && isDigit(last) ? 10 * (tens - ZERO) + last - ZERO : -1;
}

function withLength(cells: string[], length: number): string[] {
  if (cells.length !== length) cells.length = length;
  return cells;
}

/** Fills `cells` from a stretch of text, if it has only numbers and the `delimiter` between them. */
export function delimitedNumbers(
  text: string,
  start: number,
  end: number,
  delimiter: string,
  cells: string[],
): string[] | undefined {
  const gap = delimiter.charCodeAt(0);
  let count = 0;
  let first = start;
  let digits = 0;
  let index = 0;
  for (let at = start; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : gap;
    if (isDigit(code) && at === first + digits) index = (digits++ ? (index || 10) * 10 : 0) + code - ZERO;
    else if (code === gap && digits) {
      cells[count++] = digits > 2 ? text.slice(first, first + digits) : SMALL_NUMBERS[index];
      first = at + 1;
      digits = 0;
    } else if (code !== SPACE) return undefined;
    else if (!digits) first++;
  }
  return withLength(cells, count);
}

/** Fills `cells` from a stretch of free text, if it has only numbers, spaces, commas, dashes and at most one `+`. */
export function looseNumbers(
  text: string,
  start: number,
  end: number,
  cells: string[],
): string[] | undefined {
  let count = 0;
  let first = start;
  let index = 0;
  let dashes = 0;
  let numbers = SMALL_NUMBERS;
  let hasMark = false;
  for (let at = start; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : SPACE;
    if (isDigit(code)) {
      index = (at === first ? 0 : (index || 10) * 10) + code - ZERO;
      continue;
    }
    const isLink = code === DASH && at + 1 < end && isDigit(text.charCodeAt(at + 1));
    if (at > first) {
      // A long number may only number the row. Three that are joined by dashes are a date.
      if (at - first > 2 ? count > 0 || code > SPACE || hasMark : dashes === 2 && !isLink) return undefined;
      cells[count++] = at - first > 2 ? text.slice(first, at) : numbers[index];
      dashes = isLink ? dashes + 1 : 0;
      numbers = SMALL_NUMBERS;
    } else if (isLink || (numbers !== SMALL_NUMBERS && code !== SPACE)) return undefined;
    if (code === PLUS && !hasMark) {
      numbers = MARKED_NUMBERS;
      hasMark = true;
    } else if (code !== SPACE && code !== TAB && code !== COMMA && code !== DASH) return undefined;
    first = at + 1;
  }
  return count > 2 ? withLength(cells, count) : undefined;
}
