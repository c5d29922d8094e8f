import { LOOSE_COLUMNS } from "../cells/loose";

// Both scanners are `Table.plainNumbers` for the text from `start` to `end`. They allocate nothing, and give up on
// whatever the general reader could see otherwise.

const TAB = 9;
const SPACE = 32;
const PLUS = 43;
const COMMA = 44;
const DASH = 45;
const ZERO = 48;
const NINE = 57;

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

/** Scans delimited text, where a cell may also be a draw's number of up to nine digits. */
export function scanCells(
  text: string,
  start: number,
  end: number,
  values: Int32Array,
  delimiter: number,
): number {
  let at = start;
  for (let cell = 0; cell < values.length; cell++) {
    while (at < end && text.charCodeAt(at) === SPACE) at++;
    const first = at;
    let value = 0;
    for (; at < end && isDigit(text.charCodeAt(at)); at++) value = value * 10 + text.charCodeAt(at) - ZERO;
    if (at === first || at - first > (text.charCodeAt(first) === ZERO ? 3 : 9)) return 0;
    values[cell] = value;
    while (at < end && text.charCodeAt(at) === SPACE) at++;
    if (at === end) return cell + 1;
    if (text.charCodeAt(at++) !== delimiter) return 0;
  }
  return 0;
}

/** Scans free text: numbers of one or two digits, with spaces, commas or dashes between them. */
export function scanLoose(
  text: string,
  start: number,
  end: number,
  values: Int32Array,
  bonusCell: number,
): number {
  let cell: number = LOOSE_COLUMNS.first;
  let dashes = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (!isDigit(code)) {
      const isSeparator =
        code === SPACE || code === TAB || code === COMMA || (code === PLUS && cell === bonusCell);
      if (!isSeparator) return 0;
      continue;
    }
    let value = code - ZERO;
    if (isDigit(text.charCodeAt(at + 1))) value = value * 10 + text.charCodeAt(++at) - ZERO;
    const next = text.charCodeAt(at + 1);
    if (isDigit(next) || cell === values.length) return 0;
    values[cell++] = value;
    if (next === DASH) {
      dashes++;
      at++;
    } else {
      // Three numbers joined by dashes are a date.
      if (dashes === 2) return 0;
      dashes = 0;
    }
  }
  return dashes ? 0 : cell;
}
