import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { assertOptions, detail, frozen, isPfbError, PfbError, quote, type Refusal } from "@pfb/core";
import { eraOn, type LotteryInput, resolveLottery } from "../../lottery";
import { fail } from "../../refusals/refuse";
import type { Lottery } from "../../rules";
import { pickedDrums } from "../../ticket";
import { checkSchedule } from "../../ticket-dates";
import type { Terms } from "../../ticket-text";
import { cleanCell } from "../cells/clean";
import { type DateOrder, findDate } from "../cells/dates";
import { attempt, failUnsupported } from "../failures";
import { KNOWN, lotteriesIn, otherLottery } from "../layout/names";
import { checkLimit } from "../limits";
import { assertDateOrder } from "../options";
import { isZip, tablesOfBytes, tablesOfText, toBytes } from "../sources/open";
import { located, type Table } from "../sources/table";
import { highest, memoized } from "../tally";
import { Warnings } from "../warnings";
import { hasTerms, isOnlyTerms, startsWithDates, termsAtTop } from "./date-lines";
import { type DayReader, listsDates, looksLikeTicket } from "./free-text";
import {
  findHeader,
  hasLooseDates,
  isNumberedHeader,
  lacksNameAndDate,
  otherByHeading,
  unreadColumns,
  withDrawDates,
} from "./header";
import { ticketTables } from "./json-tickets";
import { type NamedTicket, ticketReader } from "./ticket-row";

export type { NamedTicket };

/** What a file of tickets holds. */
export interface ParsedTickets {
  readonly tickets: readonly NamedTicket[];
  /**
   * A `no-ticket` for each line that was left out, other than comments, empty lines and headings at the top, an
   * `unread-column` for each column that seems to hold dates, add-ons or a quantity under a heading that is not
   * known, an `undated-ticket` for each row with neither the name nor the date that others have, an
   * `assumed-range` for each with two dates that are only listed, and an `other-lottery` for each that names one.
   */
  readonly warnings: readonly Refusal[];
}

/** How to read a file of tickets. */
export interface TicketReadOptions {
  /** Needed only if dates such as `3/4/2026` could be read either way. */
  readonly dateOrder?: DateOrder | undefined;
  /** Whether to give each ticket its `line`. */
  readonly lineNumbers?: boolean | undefined;
}

/** The largest file of tickets that is read: 16 MB. */
export const MAX_TICKET_BYTES: number = 16 * 1024 * 1024;
const MAX_LINES = 200_000;
const MAX_LINE_LENGTH = 1000;

/** `#2` numbers a ticket, and `#REF!` is a spreadsheet's broken cell, so neither starts a comment. */
const EMPTY_OR_COMMENT = /^[^\p{L}\d]*$|^"?(#(?!\d|[A-Z/0]+[!?]|N\/A)|\/\/|sep=)/u;
/** What a title does not have: numbers after a label, several in a row, or nothing but numbers. */
const NOT_A_TITLE = /\D:\s*\d|(\b\d\d?\W+){3}\d|^[^\p{L}]*$/u;

const TOTAL = /^\W*(sum|(sub)?totals?)\b(?!\()/i;

/** A row as a record of text. Quotes and tabs in a value of JSON would part its cells elsewhere. */
function recordOf(table: Table, row: number): string {
  if (!table.keys) return table.text(row);
  return table
    .cells(row)
    .map((cell) => cell.replace(/["\t]/g, " "))
    .join("\t");
}

function ticketsIn(table: Table, lottery: Lottery, dayOf: DayReader, hasLines?: boolean): ParsedTickets {
  const tickets: NamedTicket[] = [];
  const warnings = new Warnings();
  const [readTicket, drums] = [ticketReader(lottery, dayOf), pickedDrums(eraOn(lottery))];
  let header = table.keys && findHeader(`${table.keys.join("\t")}\t`);
  const unread = new Set<string>();
  const otherIn = memoized((words) => KNOWN.includes(lottery) && otherLottery(lottery, lotteriesIn(words)));
  /** Rows such as `Ann:`. One alone is a title, but with another it is an owner, whose name would be lost. */
  const labels: number[] = [];
  /** The dates that head the tickets below, in a file that starts so; and their row, until one has used them. */
  let [above, unused]: [Terms | undefined, number[]] = [undefined, []];
  let hasDates = false;
  const warnLeftOut = (row: number): void => {
    const [text, line] = [cleanCell(table.text(row)), table.line(row)];
    warnings.add("no-ticket", `Line ${line} has no ticket, and was left out: ${quote(text)}.`, {
      line,
      text: detail(text),
    });
  };
  const atRow = <Result>(row: number, work: () => Result): Result => {
    const result = attempt(work);
    if (!isPfbError(result)) return result;
    const refusal = located(table, row, result);
    throw new PfbError(
      table.length > 1 || table.line(row) > 1 ? refusal : { ...refusal, message: result.message },
    );
  };
  for (let row = 0; row < table.length; row++) {
    const [text, line] = [recordOf(table, row), table.line(row)];
    checkLimit(text.length, MAX_LINE_LENGTH, `characters on line ${line}`);
    const clean = cleanCell(text);
    if (EMPTY_OR_COMMENT.test(clean)) {
      if (isOnlyTerms(clean)) warnLeftOut(row);
      continue;
    }
    const isTop = tickets.length === 0;
    const isTicket = looksLikeTicket(clean, drums);
    if ((isTop || above) && (!isTicket || text.includes("\n")) && startsWithDates(text)) {
      unused.forEach(warnLeftOut);
      [above, unused] = [atRow(row, () => termsAtTop(text, dayOf)), [row]];
      if (!isTicket) continue;
    }
    const isNumbered = row + 1 < table.length && isNumberedHeader(clean);
    if (isNumbered || !isTicket || (!isTop && TOTAL.test(clean))) {
      // Above the first ticket, words are a title or headings. Lower down they may be a ticket gone wrong.
      const found = findHeader(text);
      const isHeading = isNumbered || (isTop && !NOT_A_TITLE.test(clean));
      if (found && (isHeading || `${found.headings}` === `${header?.headings}`)) header = found;
      else if (!isHeading || hasTerms(clean))
        [...(clean.endsWith(":") ? labels.splice(0) : []), row].forEach(warnLeftOut);
      else if (clean.endsWith(":")) labels[0] = row;
      continue;
    }
    header &&= withDrawDates(header, text);
    for (const heading of header ? unreadColumns(header, text) : []) {
      const message = `The column ${quote(heading)} was not read. Dates go under Date, or From and To, add-ons under their own names, and each ticket on a line of its own.`;
      if (!unread.has(heading)) warnings.add("unread-column", message, { line, heading });
      unread.add(heading);
    }
    const other = otherIn(clean.replace(/\d+/g, "")) || (isTop && header && otherByHeading(lottery, header));
    if (other) {
      const message = `Line ${line} seems to be of ${other.name}, but is read as ${lottery.name}.`;
      warnings.add("other-lottery", message, { line, lottery: other.id });
    }
    const ticket = atRow(row, () => readTicket(text, header, above));
    if (header && hasDates && !ticket.from && !ticket.to && lacksNameAndDate(header, text)) {
      const message = `Line ${line} has no name or date, so it plays in every draw. Neither is taken from the line above.`;
      warnings.add("undated-ticket", message, { line });
    }
    const isRange = ticket.from && ticket.to && ticket.from !== ticket.to;
    if (
      isRange &&
      ((header && hasLooseDates(header, text)) || (!header?.columns.to.length && listsDates(clean, dayOf)))
    ) {
      const message = `Line ${line} was taken to play in every draw from ${ticket.from} to ${ticket.to}. If it does not, give it a line for each of its dates.`;
      warnings.add("assumed-range", message, { line });
    }
    unused = [];
    hasDates ||= ticket.from !== undefined;
    tickets.push(hasLines ? { ...ticket, line } : ticket);
  }
  unused.forEach(warnLeftOut);
  const [warning] = warnings.list();
  if (tickets.length === 0)
    fail("no-tickets", `There is no ticket, such as "1 2 3 4 5 + 6". ${warning?.message ?? ""}`.trim());
  return frozen({ tickets, warnings: warnings.list() });
}

/** Reads the one table in each order of day and month that makes a difference, and takes the only one that works. */
function ticketsOf(tables: readonly Table[], given: LotteryInput, options: TicketReadOptions): ParsedTickets {
  const lottery = resolveLottery(given);
  const { dateOrder, lineNumbers } = assertOptions(options);
  assertDateOrder(dateOrder);
  const [table = tablesOfText("")[0], ...others] = tables.filter(({ length }) => length > 0);
  if (others.length > 0) failUnsupported("several-sheets");
  checkLimit(table.length && table.line(table.length - 1), MAX_LINES, "lines");
  let doesOrderMatter = false;
  const readIn = (order: DateOrder): ParsedTickets | PfbError => {
    const dayOf: DayReader = (date) => {
      doesOrderMatter ||= date.dmy !== date.mdy;
      return date[order];
    };
    return attempt(() => ticketsIn(table, lottery, dayOf, lineNumbers));
  };
  const tries = [readIn(dateOrder ?? "dmy"), ...(doesOrderMatter && !dateOrder ? [readIn("mdy")] : [])];
  const readings = tries.filter((tried): tried is ParsedTickets => !isPfbError(tried));
  // The fault to name is that of the order which got further, or failed for more than the order of a date.
  const reach = ({ code, details }: PfbError): number =>
    2 * Number(details.line ?? 0) - Number(code === "invalid-date" && Boolean(findDate(`${details.text}`)));
  if (readings.length === 0) throw highest(tries as PfbError[], reach)[0];
  const onSchedule = readings.filter(
    ({ tickets }) => !tickets.some((ticket) => checkSchedule(lottery, ticket)),
  );
  if (readings.length === 1 || onSchedule.length === 1) return onSchedule[0] ?? readings[0];
  const [one, other] = readings.map(({ tickets }) => tickets.flatMap(({ from = "", to = "" }) => [from, to]));
  const place = one.findIndex((day, index) => day !== other[index]);
  if (place < 0) return readings[0];
  const message = `The dates can be read day first or month first: one is either ${one[place]} or ${other[place]}.`;
  return fail("ambiguous-dates", message, { text: one[place], orders: "dmy, mdy" });
}

/**
 * Reads tickets, one a line, as an office pool keeps them: `Ann: 1 2 3 4 5 + 6`, or a table with headings for the
 * name, the dates, the balls and the add-ons. A ticket must fit the rules of its dates or, with none, of some era.
 * @throws {PfbError} what `parseTicket` does, with the `line` in the details; `invalid-double-play`;
 * `ambiguous-dates`; `no-tickets`; `unsupported-file`; or `file-too-large`.
 */
export function parseTickets(
  lottery: LotteryInput,
  text: string,
  options: TicketReadOptions = {},
): ParsedTickets {
  if (typeof text !== "string")
    fail("unsupported-file", `parseTickets takes text, not ${quote(text)}.`, { reason: "not-text" });
  checkLimit(text.length, MAX_TICKET_BYTES, "bytes");
  checkLimit(text.split("\n", MAX_LINES + 2).length - 1, MAX_LINES, "lines");
  return ticketsOf(tablesOfText(text, ticketTables), lottery, options);
}

/**
 * Reads tickets from a file's bytes: an .xlsx workbook of one sheet, or what {@link parseTickets} reads.
 * @throws {PfbError} as {@link parseTickets} does, or `invalid-workbook`.
 */
export async function readTickets(
  lottery: LotteryInput,
  data: ArrayBuffer | ArrayBufferView,
  options: TicketReadOptions = {},
): Promise<ParsedTickets> {
  const bytes = toBytes(data);
  checkLimit(bytes.length, MAX_TICKET_BYTES, "bytes");
  if (!isZip(bytes)) return parseTickets(lottery, legacyHookDecode(bytes, "utf-8"), options);
  return ticketsOf(await tablesOfBytes(bytes), lottery, options);
}
