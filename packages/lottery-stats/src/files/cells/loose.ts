import { commonest, mostly, share } from "../tally";
import { findDate } from "./dates";
import { looksLikeDraw } from "./resemblance";
import { type Token, tokensOf } from "./tokens";

/** A line of free text, taken apart: the words before its first number and after its last, and what is between. */
interface Line {
  readonly label: string;
  readonly note: string;
  readonly cells: string[];
  readonly date?: { readonly text: string; readonly place: number };
}

function isNumber({ text }: Token): boolean {
  return /\d/.test(text);
}

/** A list may number its lines, as `1.` or `1)`. Such a number is no ball. */
function withLineNumber(text: string): string {
  return text.replace(/^ *(\d+)[.)](?=\s(?! *\d+[.)] ))/, "#$1");
}

function lineOf(text: string): Line {
  const date = findDate(text)?.text;
  const at = date ? text.indexOf(date) : 0;
  const rest = date ? text.slice(at + date.length) : withLineNumber(text);
  const before = tokensOf(withLineNumber(text.slice(0, at))).filter(isNumber);
  const after = tokensOf(date ? rest.replace(findDate(rest)?.text ?? "", " ") : rest);
  const cells = after.map(({ kind, text }) => (kind === "bonus" ? text.replace(/^[(+] */, "+") : text));
  const label = cells.splice(0, after.some(isNumber) ? after.findIndex(isNumber) : cells.length).join(" ");
  const note = cells.splice(cells.map((cell) => /\d/.test(cell)).lastIndexOf(true) + 1).join(" ");
  cells.unshift(...before.map((token) => token.text));
  return { label, note, cells, date: date ? { text: date, place: before.length } : undefined };
}

/**
 * Gives a function that cuts a line of free text into cells: one for the date and one for each number. The sample
 * shows where the date belongs, and whether lines have words round them, so that a weekday or a note on some
 * lines does not move the balls to other columns.
 */
export function looseCutter(sample: readonly string[]): (text: string) => string[] {
  const lines = sample.filter((text) => looksLikeDraw([text])).map(lineOf);
  const isDated = mostly(lines, ({ date }) => date);
  const datePlace = commonest(lines.flatMap(({ date }) => date?.place ?? []));
  const hasLabels = isDated || share(lines, ({ label }) => label) > 0.5;
  const hasNotes = share(lines, ({ note }) => note) > 0.5;
  return (text) => {
    const { label, note, cells, date } = lineOf(text);
    if (label && !hasLabels) cells.unshift(label);
    while (isDated && cells.length < datePlace) cells.push("");
    if (isDated || date) cells.splice(isDated ? datePlace : cells.length, 0, date?.text ?? "");
    return note && hasNotes ? [...cells, note] : cells;
  };
}
