import type { Lottery } from "../../rules";
import { findDate, spelledDate } from "../cells/dates";
import { type Heading, parseHeading, type Role, wordsOf } from "../cells/headings";
import { KNOWN } from "../layout/names";
import { DELIMITERS, splitRecord } from "../sources/csv";
import { textIn } from "../sources/table";

/** A header's delimiter and headings, and the columns, from 1, that hold each part of a ticket. */
export interface Header {
  readonly delimiter: string;
  readonly headings: readonly string[];
  readonly columns: Readonly<Record<Part, readonly number[]>>;
}

const PARTS = ["name", "main", "bonus", "multiplier", "doublePlay", "date", "from", "to", "draw"] as const;
type Part = (typeof PARTS)[number];

/** Headings that mean something else in a file of draws. A lone `Ticket` is the balls if nothing else is. */
const OWN_HEADINGS: readonly (readonly [RegExp, Role, strength: number])[] = [
  [/^(\d\d?|((my|our|quick|ticket)[ _]?)?(picks?[ _]?\d?|numbers))$/i, "main", 2],
  [/^tickets?$/i, "main", 0.5],
  [/^expir/i, "to", 2],
  [/^(extra|special|timestamp)\b/i, "other", 0],
];

/** A heading of what was drawn, which may stand beside a ticket. */
const RESULT = /winning|result|drawn/i;
/** A date or an add-on. */
const TERMS = /\d([-/.])\d+\1\d|\p{L}.*\b\d{4}\b|(power|double) ?play|megaplier|^pp$/iu;
/** A heading that says how many times a ticket is played. */
const QUANTITY = /draws|weeks|quantity|qty|copies|tickets|plays|lines|entries|^times$|^count$|how many/i;
/** A heading over ticks, which say on which days a ticket is played or what is added to it. */
const TICKED = /^((mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|days?|power|add.?ons?)\W*$/i;

function headingOf(cell: string): Pick<Heading, "role" | "strength"> {
  const [, role, strength = 0] = OWN_HEADINGS.find(([words]) => words.test(cell)) ?? [];
  return role ? { role, strength } : parseHeading(cell);
}

/** Whether a line is `Name,1,2,3,4,5,6`: a known heading, and columns that are only numbered. */
export function isNumberedHeader(line: string): boolean {
  if (/^\d|:/.test(line)) return false;
  const cells = splitRecord(line, DELIMITERS.find((candidate) => line.includes(candidate)) ?? " ");
  if (!cells.filter((cell) => /\d/.test(cell)).every((cell, index) => cell === `${index + 1}`)) return false;
  // A ticket's own number may come first.
  const [first] = cells
    .filter(Boolean)
    .map(parseHeading)
    .filter(({ role }) => role !== "draw");
  return first?.strength > 1 && ["name", "date", "from"].includes(first.role);
}

/** The header that a line is, if it names a column of main balls. Of columns for one part, the best named count. */
export function findHeader(line: string): Header | undefined {
  const delimiter = DELIMITERS.find((candidate) => line.includes(candidate));
  if (!delimiter) return undefined;
  const headings = splitRecord(line, delimiter);
  const hasOwn = headings.some((cell) => !RESULT.test(cell) && headingOf(cell).role === "main");
  const meanings = headings.map((cell) => headingOf(hasOwn && RESULT.test(cell) ? "" : cell));
  // A heading of balls may span the blank ones after it.
  for (const [index, meaning] of meanings.entries())
    if (headings[index + 1] === "" && ["main", "bonus"].includes(meaning.role)) meanings[index + 1] = meaning;
  const columnsOf = (part: Part): number[] => {
    const best = Math.max(...meanings.map(({ role, strength }) => (role === part ? strength : 0)));
    // A name may be in two columns. A date among unknown words, such as that of a purchase, is not the draw's.
    const least = part === "name" ? 1 : part === "date" ? 2 : best;
    return meanings.flatMap(({ role, strength }, index) =>
      role === part && strength >= least ? index + 1 : [],
    );
  };
  const columns = Object.fromEntries(PARTS.map((part) => [part, columnsOf(part)])) as Record<Part, number[]>;
  return columns.main.length > 0 ? { delimiter, headings, columns } : undefined;
}

/** A header that has no column of dates, with that of the draw as one if a row has a date there. */
export function withDrawDates(header: Header, row: string): Header {
  const { delimiter, columns } = header;
  if (columns.date.length || !columns.draw.length) return header;
  const cells = splitRecord(row, delimiter);
  const date = columns.draw.filter((column) => spelledDate(cells[column - 1] ?? ""));
  return { ...header, columns: { ...columns, date } };
}

/**
 * Whether a row's two dates may not be the ends of a range: they are draws with no word or dash between them, or the
 * second is an expiry, which may be the last day to claim.
 */
export function hasLooseDates({ delimiter, headings, columns }: Header, row: string): boolean {
  if (columns.to.length) return columns.date.length > 0 && /^expir/i.test(headings[columns.to[0] - 1]);
  const rest = findDate(textIn(splitRecord(row, delimiter), columns.date))?.rest ?? "";
  return /^[\s,;]*$/.test(findDate(rest)?.rest ?? "-");
}

/** The other known lottery whose ball heads the bonus, as `Mega Ball` does, if it is not also this one's. */
export function otherByHeading(lottery: Lottery, { headings, columns }: Header): Lottery | undefined {
  const { stem, strength } = parseHeading(headings[columns.bonus[0] - 1] ?? "");
  const isIts = ({ bonusName }: Lottery): boolean => wordsOf(bonusName).join("") === stem.replaceAll(" ", "");
  return strength > 2 && KNOWN.includes(lottery) && !isIts(lottery) ? KNOWN.find(isIts) : undefined;
}

/** Whether a row has neither a name nor a date, though there are columns for both, as under cells that were merged. */
export function lacksNameAndDate({ delimiter, columns: { name, date } }: Header, row: string): boolean {
  return name.length > 0 && date.length > 0 && !textIn(splitRecord(row, delimiter), [...name, ...date]);
}

/** The headings of unread columns whose cells in a row may say which draws it is for, its add-ons, or how many. */
export function unreadColumns({ delimiter, headings, columns }: Header, row: string): string[] {
  const read = Object.values({ ...columns, draw: [] }).flat();
  const cells = read.length < headings.length ? splitRecord(row, delimiter) : [];
  // Beside what was won, as `check` prints them, the lines and plays are results.
  const results = headings.includes("won") ? ["lines", "plays"] : [];
  const matters = (heading: string, cell: string, column: number): boolean => {
    if (QUANTITY.test(heading) && !results.includes(heading)) return !/^1?$/.test(cell);
    const isDay = columns.draw.includes(column) && /^draw/i.test(heading) && !/^#?\d*$/.test(cell);
    return (
      isDay ||
      TERMS.test(cell) ||
      (TICKED.test(heading) && cell !== "" && !(columns.date.length && /day/i.test(heading)))
    );
  };
  return headings.filter(
    (heading, index) =>
      !read.includes(index + 1) &&
      !/purchas|bought|paid|pay|timestamp|created|updated|saved/i.test(heading) &&
      matters(heading, cells[index] ?? "", index + 1),
  );
}
