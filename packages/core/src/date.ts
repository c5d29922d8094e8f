import { fail, quote } from "./refusal";

/** Whether `text` is a day of the calendar, written `YYYY-MM-DD`. */
export function isDate(text: unknown): text is string {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  // `Date` rolls 30 February over into March, so a real day is one that comes back unchanged.
  return new Date(text).getUTCDate() === Number(text.slice(8));
}

/** @throws {PfbError} `invalid-date`, unless {@link isDate}. */
export function checkDate(text: unknown): string {
  return isDate(text) ? text : fail("invalid-date", `${quote(text)} is not a date such as 2026-01-31.`);
}
