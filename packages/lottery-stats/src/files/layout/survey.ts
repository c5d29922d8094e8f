import type { DateRange } from "../../history";
import { highestBall, type Lottery } from "../../rules";
import { type DateOrder, readingsOf, type WrittenDate } from "../cells/dates";
import { calendarOrders, unswapped } from "../date-order";
import { isOutside, isWhollyOutside, type Settings } from "../options";
import { spread } from "../tally";
import { type Column, columnsOf, slotsOf } from "./columns";
import { dateIn, proposeDates, sharesDate } from "./date-columns";
import { numberedColumns } from "./layout";
import { isOwnFormat, otherGameFinder } from "./names";
import { propose, type Slots } from "./propose";
import type { Reading } from "./score";
import { type SampleRow, type Section, sampleOf } from "./sections";

/** A section's dates. */
interface Dates {
  /** The date's columns, and other columns that are as likely and have other dates. */
  readonly date: readonly number[];
  readonly otherDate?: readonly number[];
  /** The date of each row from the start, and how many of those had their day and month put back. */
  readonly dates: readonly (WrittenDate | undefined)[];
  readonly mended: number;
  /** Those that the calendar allows, or the one that was given. */
  readonly orders: readonly DateOrder[];
}

/** What a section shows before its lottery is known. Its sample is of the game and the dates asked for. */
export interface Survey extends Section, Dates, Slots {
  readonly columns: readonly Column[];
  /** A sample of the rows in the range asked for, of any game. It is empty if they are all outside. */
  readonly within: readonly SampleRow[];
  /** The readings of its surest tier, each with the drums that its numbers suggest, best first. */
  readonly estimates: readonly Reading[];
}

function datesOf(section: Section, [date = [], ...others]: (readonly number[])[], settings: Settings): Dates {
  const { table, start, end, sample } = section;
  const differ = (other: readonly number[], cells: readonly string[]): boolean => {
    const [ours, theirs] = [date, other].map((places) => readingsOf(dateIn(section, places, cells)));
    return ours.length > 0 && theirs.length > 0 && !ours.some((day) => theirs.includes(day));
  };
  const otherDate = others.find((other) => sample.some(({ cells }) => differ(other, cells)));
  const beside: WrittenDate[] = [];
  const spare: string[] = [];
  const written = spread(start, date.length ? end : start).map((row) => {
    const cells = table.cells(row, spare);
    const found = dateIn(section, date, cells);
    // A date on its own may be a title's, in another order.
    if (found && cells.filter(Boolean).length > date.length) beside.push(found);
    return found;
  });
  const dates = unswapped(written) ?? written;
  const mended = dates.filter((found, index) => found !== written[index]).length;
  const { dateOrder, since, until } = settings;
  const orders = dateOrder ? [dateOrder] : calendarOrders(beside);
  // Rows outside the range help to settle the order, unless theirs is plainly another.
  const wanted =
    !dateOrder && (since || until) ? beside.filter((found) => !isWhollyOutside(found, settings)) : [];
  const isOther = wanted.filter((found) => !found[orders[0]]).length > 1;
  return { date, otherDate, dates, mended, orders: isOther ? calendarOrders(wanted) : orders };
}

/** A sample of the rows that may be in the range asked for. */
function sampleWithin(
  { table, start, dates, orders, sample }: Section & Dates,
  range: DateRange,
): readonly SampleRow[] {
  const within = [...dates.keys()].filter(
    (at) =>
      !isWhollyOutside(dates[at], range) && orders.some((order) => !isOutside(dates[at]?.[order], range)),
  );
  return within.length < dates.length ? sampleOf(table, within.length, (at) => start + within[at]) : sample;
}

/** Those of some `rows` that are to be read: not of another game. If there are none, the section's own sample. */
function wantedSample(
  section: Section & Dates,
  rows: readonly SampleRow[],
  lottery?: Lottery,
): readonly SampleRow[] {
  const { headings, sample } = section;
  const otherGameOf = otherGameFinder(section, lottery);
  // Promotional draws, with a bonus of 0 and the date of the true draw, may be most of the rows.
  const bonusAt = headings.findIndex(({ role, strength }) => role === "bonus" && strength > 1);
  const isExtra = ({ row, cells }: SampleRow): boolean => cells[bonusAt] === "0" && sharesDate(section, row);
  const wanted = rows.filter((one) => !otherGameOf(one.row, one.cells) && !isExtra(one));
  return !wanted.length || (rows === sample && wanted.length === rows.length) ? sample : wanted;
}

/** @throws {PfbError} `unknown-column`. */
export function surveyOf(section: Section, settings: Settings, lottery?: Lottery): Survey {
  const { headings } = section;
  const eras = lottery?.eras ?? [];
  const names = headings.map(({ text }) => text);
  const [main, bonus] = ["Ball", "Bonus"].map((name) => names.filter((text) => text.startsWith(name)));
  const given = numberedColumns({ ...(isOwnFormat(section) && { main, bonus }), ...settings.layout }, names);
  const largest = Math.max(99, ...eras.flatMap((era) => [era.main, era.bonus].map(highestBall)));
  const all = columnsOf(headings, section.sample, largest);
  const free = all.filter(({ place }) => !Object.values(given).flat().includes(place));
  const choices = given.date ? [given.date] : proposeDates(section, free);
  const dated = { ...section, ...datesOf(section, choices, settings) };
  const within = sampleWithin(dated, settings);
  const sample = wantedSample(dated, within, lottery);
  const columns = sample === section.sample ? all : columnsOf(headings, sample, largest);
  const slots = slotsOf(columns, sample, { ...given, date: dated.date });
  const size = new Set(sample.map((_, row) => slots.map(({ values }) => values[row]).join())).size;
  const estimates = propose({ slots, size, given }, Math.min(3, ...eras.map(({ main }) => main.count)));
  return { ...dated, given, columns, slots, sample, within, size, estimates };
}
