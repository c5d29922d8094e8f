// A line with no ticket may still say which draws the tickets below it are for.
import { isPfbError } from "@pfb/core";
import { type Terms, takeTerms } from "../../ticket-text";
import { cleanCell } from "../cells/clean";
import { readingsOf } from "../cells/dates";
import { attempt } from "../failures";
import { type DayReader, plainText } from "./free-text";

function takeFrom(line: string, dayOf: DayReader): ReturnType<typeof takeTerms> {
  return takeTerms(plainText(cleanCell(line), dayOf));
}

/** The dates and add-ons of a line, in whichever order of day and month it has any. */
function anyTermsIn(line: string): ReturnType<typeof takeTerms> {
  const taken = attempt(() => takeFrom(line, (date) => readingsOf(date)[0]));
  return isPfbError(taken) ? { terms: {}, rest: line } : taken;
}

/** Whether a title has a date or an add-on, which leaving it out would lose. */
export function hasTerms(line: string): boolean {
  return Object.keys(anyTermsIn(line).terms).length > 0;
}

/** Whether a comment is nothing but a date or an add-on, and so may be meant for the tickets below. */
export function isOnlyTerms(comment: string): boolean {
  const { terms, rest } = anyTermsIn(comment);
  return Object.keys(terms).length > 0 && !/[\p{L}\d]/u.test(rest.replace(/\bweek of\b/i, ""));
}

/** Whether a record starts with a line of dates: one that is nothing else, or that was joined to the ticket below it. */
export function startsWithDates(record: string): boolean {
  const [top, below] = record.split("\n");
  const { terms, rest } = anyTermsIn(top);
  return Boolean(terms.from ?? terms.to) && !(below ? /\d/ : /[\p{L}\d]/u).test(rest);
}

/** The terms of a record's first line. @throws {PfbError} `invalid-date`, if its dates are not in this order. */
export function termsAtTop(record: string, dayOf: DayReader): Terms {
  return takeFrom(record.split("\n")[0], dayOf).terms;
}
