import { isPfbError, PfbError } from "@pfb/core";
import { widestDrums } from "../../draw";
import { eraOn, erasOn } from "../../lottery";
import type { Drums, Era, Lottery } from "../../rules";
import { type Balls, pickedDrums, type Ticket, validTicket } from "../../ticket";
import { checkTicketFor } from "../../ticket-dates";
import { failText, fitLine, readAnswer, type Terms, takeTerms, withBonusLast } from "../../ticket-text";
import { cleanCell } from "../cells/clean";
import { parseDate } from "../cells/dates";
import { attempt } from "../failures";
import { type BallColumns, ballsIn, noBalls } from "../rows/balls";
import { splitRecord } from "../sources/csv";
import { textIn } from "../sources/table";
import { assertDay, type DayReader, plainText, splitName } from "./free-text";
import type { Header } from "./header";

/** A ticket, and whose it is. */
export interface NamedTicket extends Ticket {
  /** Whatever was written beside the numbers, or `null`. */
  readonly name: string | null;
  /** Its line in the file, with the option `lineNumbers`. */
  readonly line?: number;
}

/** A row taken apart. Which of its numbers are the bonus can depend on the drums of its date. */
interface Entry {
  readonly terms: Terms;
  read(drums: Drums): Balls & { readonly name: string };
}

function ballsOfCells(given: readonly string[], columns: BallColumns, drums: Drums): Balls {
  // A ticket has no times or fractions, and a + that comes again is no mark, so all of these only part the balls.
  const gaps = (cell: string): RegExp =>
    /\+.*\+/.test(cell) ? /\+|(?<=\d)[:/](?=\d)/g : /(?<=\d)[:/](?=\d)/g;
  const cells = given.map((cell) => withBonusLast(cell, drums).replace(gaps(cell), " "));
  const balls = ballsIn(cells, columns, noBalls());
  if ("code" in balls) failText("not-a-ticket", balls.details.text);
  if (balls.multiplier) failText("unclear-add-on", given.join(" "));
  // A column of its own marks the bonus as a + does.
  const isMarked = columns.bonus.length > 0 && balls.bonus.length > 0;
  const text = isMarked ? "+" : columns.main.map((column) => cells[column - 1]).join();
  return fitLine(balls, drums, text);
}

function entryOfText(text: string, dayOf: DayReader): Entry {
  const { terms, rest } = takeTerms(plainText(cleanCell(text).replaceAll("\n", " "), dayOf));
  const read: Entry["read"] = (drums) => {
    const { name, balls } = splitName(rest, drums);
    return { name, ...ballsOfCells([balls], { main: [1], bonus: [] }, drums) };
  };
  return { terms, read };
}

function entryOfCells(cells: string[], { columns }: Header, dayOf: DayReader): Entry {
  const under = (part: keyof typeof columns): string => textIn(cells, columns[part]).replace(/\s+/g, " ");
  const dayIn = (text: string): string | undefined => {
    const date = parseDate(text);
    return /^-?$/.test(text) ? undefined : assertDay(date && dayOf(date), text);
  };
  const terms: Record<string, unknown> = {};
  for (const column of [...columns.main, ...columns.bonus]) {
    const taken = takeTerms(plainText(cells[column - 1] ?? "", dayOf));
    Object.assign(terms, taken.terms);
    cells[column - 1] = taken.rest.trim();
  }
  const [date, from, to] = [under("date"), dayIn(under("from")), dayIn(under("to"))];
  // One cell may hold a whole range. Beside a column for the last date, a lone date is the first.
  const range = parseDate(date) ? {} : takeTerms(plainText(date, dayOf)).terms;
  const day = range.from || range.to || from ? undefined : dayIn(date);
  const doublePlay = readAnswer(under("doublePlay"));
  if (typeof doublePlay === "number") failText("unclear-add-on", under("doublePlay"));
  const given = {
    multiplier: readAnswer(under("multiplier")),
    doublePlay,
    from: from ?? range.from ?? day,
    to: to ?? range.to ?? day,
  };
  for (const [key, value] of Object.entries(given)) if (value !== undefined) terms[key] = value;
  return { terms, read: (drums) => ({ name: under("name"), ...ballsOfCells(cells, columns, drums) }) };
}

/** The rules that a ticket may have been bought under. With no date, it may have any ball that some era allowed. */
function erasFor(lottery: Lottery, date: string | undefined): Era[] {
  if (date) return [...erasOn(lottery, date), eraOn(lottery, date)];
  const eras = [{ ...eraOn(lottery), ...widestDrums(lottery) }, ...lottery.eras].reverse();
  return eras.map((era) => ({ ...era, multiplier: null }));
}

/**
 * Reads the tickets of a sound lottery, each from a row under a header or from a line of free text. One with no dates
 * takes those that stand `above` it.
 */
export function ticketReader(
  lottery: Lottery,
  dayOf: DayReader,
): (text: string, header: Header | undefined, above: Terms | undefined) => NamedTicket {
  const anyEra = erasFor(lottery, undefined);
  return (text, header, above) => {
    const cells = header ? splitRecord(text, header.delimiter) : [];
    const fitsHeader = header && cells.length > 1 && !cells.slice(header.headings.length).some(Boolean);
    const { terms: own, read } = fitsHeader ? entryOfCells(cells, header, dayOf) : entryOfText(text, dayOf);
    const terms = own.from || own.to || !above ? own : { ...own, ...above };
    const date = terms.from ?? terms.to;
    const readUnder = (era: Era): NamedTicket => {
      const { name, numbers, bonus } = read(pickedDrums(era));
      const ticket = { name: name || null, numbers, bonus, ...terms };
      const refusal = checkTicketFor(lottery, ticket);
      if (refusal) throw new PfbError(refusal);
      return validTicket(era, ticket);
    };
    const [likeliest, ...others] = date ? erasFor(lottery, date) : anyEra;
    const ticket = attempt(() => readUnder(likeliest));
    if (!isPfbError(ticket)) return ticket;
    return readUnder(others.find((era) => !isPfbError(attempt(() => readUnder(era)))) ?? likeliest);
  };
}
