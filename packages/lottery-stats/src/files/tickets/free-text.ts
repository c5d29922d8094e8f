import { detail, quote } from "@pfb/core";
import { fail } from "../../refusals/refuse";
import type { Drums } from "../../rules";
import { failText, withBonusLast } from "../../ticket-text";
import { findDate, type WrittenDate } from "../cells/dates";

/** Gives the day of a date under the order that a file is being read in. */
export type DayReader = (date: WrittenDate) => string | undefined;

/** Amounts of money, a lottery's shape, a terminal's mark for a quick pick, and whatever follows a comment sign. */
const NOT_BALLS = /[$€£] ?\d+(\.\d\d)?|(?<=^\D*\p{L} )\d\/\d\d(?![/\d])|\bqp\b|\s(#(?!\d)|\/\/).*/giu;
/** A date that is not a draw's, and the weekday before one. */
const OTHER_DATE = /\b(bought|purchased|paid|saved|printed)( on)?[ :]*\d{4}-\d\d-\d\d/gi;
const WEEKDAY = /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?[.,]? +(?=\d{4}-)/gi;
/** `May 5 12` is a name and two balls, so a date with a short year needs slashes, dots or dashes. */
const SURE_DATE = /\d{4}|\d([/.])\d+\1|\d-\p{L}+-\d/u;
const NUMBERED = /^(?:ticket|line|play|entry|player) ?#?\d+/i;
/** `Ann:`, `Ticket 2,`, `#2`, `2.` or `2)`. */
const LABEL = new RegExp(
  String.raw`^(?:(?!.*\d[\s,;-]+\d.*:)[^:]*:|${NUMBERED.source}(?= ?[,;.)]| -)|#\d+|\(?\d+[.)](?=\s))`,
  "i",
);
/** A count of draws or tickets, which would pass for one more bonus ball of a system. */
const COUNT = /\d\W+\d+ ?(draws?|weeks?|tickets|lines|plays|times)\b(?!.*\d)|\+ *\d+ +\d+\/\d/i;
/** A count of draws that would pass for a multiplier. */
const COUNT_AS_FACTOR = /(\b[x×] ?|(pp|play|plier) )\d+ ?(draws|weeks|tickets|lines|plays|times)\b/i;
/** Days of the week after the balls, which would pass for the owner's name. */
const SOME_DAYS = /\d\W+(only |on )*(every \p{L}+day|(mon|tues|wednes|thurs|fri|satur|sun)days)\b\D*$/iu;
/** A form's heading may give the range to pick from. */
const RANGE = /(?<=\p{L} )\(1 ?- ?\d\d\)/gu;
const FIRST_BALL = /(?<![\p{L}\d#])(?:(?<!\S)-)?\d+(?:\.0)?(?![\p{L}\d])/u;

/** The day of a written date. @throws {PfbError} `invalid-date`, if it is none. */
export function assertDay(day: string | undefined, text: string): string {
  const details = { text: `${detail(text)}` };
  return day ?? fail("invalid-date", `${quote(text)} is not a date such as 2026-01-31.`, details);
}

/** The text with each date rewritten. */
function withDates(text: string, rewrite: (date: WrittenDate, text: string) => string): string {
  const found = SURE_DATE.test(text) && findDate(text);
  if (!found || !SURE_DATE.test(found.text)) return text;
  const start = text.indexOf(found.text);
  const [before, after] = [text.slice(0, start), text.slice(start + found.text.length)];
  return `${withDates(before, rewrite)} ${rewrite(found.date, found.text)} ${withDates(after, rewrite)}`;
}

/** Free text with its ticket's dates as `YYYY-MM-DD`, and without what is plainly no part of a ticket. */
export function plainText(text: string, dayOf: DayReader): string {
  if (COUNT_AS_FACTOR.test(text)) failText("not-a-ticket", text);
  const kept = text.replace(NOT_BALLS, " ").replace(/(\d{4}-\d\d-\d\d)[-/](?=\d{4})/, "$1 to ");
  return withDates(kept, (date, written) => assertDay(dayOf(date), written))
    .replace(WEEKDAY, "")
    .replace(/\bdraws? (of|on|for)(?= +\d{4}-)/i, "")
    .replace(OTHER_DATE, " ")
    .replace(/\bbetween +(\S+) +and(?= +\d{4}-)/i, "$1 to")
    .replace(/\bexpir\w+(?=[ :]+\d{4}-)/i, "until")
    .replace(/(?<!from +)(\d{4}-\d\d-\d\d) +(onwards?|\.\.+(?! *\d))/i, "from $1")
    .replace(/\b(after|before) +\d{4}-\d\d-\d\d/i, (words) => failText("unclear-dates", words));
}

/** Whether a line lists two dates, and not as cells of its own row. They may be two draws or the ends of a range. */
export function listsDates(text: string, dayOf: DayReader): boolean {
  const dated = withDates(text, (date) => dayOf(date) ?? "").replace(WEEKDAY, "");
  return /(?<![,;] *)\d{4}-\d\d-\d\d *[,;] *\d{4}-\d\d-\d\d(?! *[,;])/.test(dated);
}

/** Whether some text has numbers in a row, as a ticket has and a title or a heading does not. */
export function looksLikeTicket(text: string, { main, bonus }: Drums): boolean {
  const rest = withDates(text.replace(NOT_BALLS, " ").replace(RANGE, " "), () => "date");
  if (main.count + bonus.count === 1)
    return /(?<![\p{L}\d])\d{1,3}\W*$/u.test(rest) && !/^\p{L}+ 1$/u.test(rest);
  return /(?<![\p{L}\d])\d{1,3}[^\p{L}\d]+\d{1,3}(?!\d)/u.test(rest);
}

function tidyName(text: string): string {
  const name = text.replace(/\(\s*\)|"/g, "").replace(/^[\s,;:|*•()[\]-]+|[\s,;:.|([\]-]+$/g, "");
  return (name.includes("(") ? name : name.replace(/\)+$/, "")).replace(/\s+/g, " ");
}

/** Free text without its dates and add-ons, as its balls and the name before or after them. */
export function splitName(line: string, drums: Drums): { name: string; balls: string } {
  const text = withBonusLast(line.trim(), drums).replace(/(?<=\d,? )and(?= .*\d)|(?<=\d)(?=[pm]b)/gi, " ");
  if (COUNT.test(text)) failText("not-a-ticket", line.trim());
  if (SOME_DAYS.test(text)) failText("unclear-dates", line.trim());
  // With one number too many, `Line 1` needs no mark after it.
  const hasSpare = text.match(/\d+/g)?.length === drums.main.count + drums.bonus.count + 1;
  const label = (LABEL.exec(text) ?? (hasSpare ? NUMBERED.exec(text) : null))?.[0] ?? "";
  const start = label.length + Math.max(0, text.slice(label.length).search(FIRST_BALL));
  const end = Math.max(start, text.search(/\d\D*$/) + 1);
  return { name: tidyName(text.slice(0, start)) || tidyName(text.slice(end)), balls: text.slice(start, end) };
}
