import { assertDate, assertPlaced, failOption, type Refusal } from "@pfb/core";
import { type CatalogueName, findLottery } from "../catalogue";
import type { DateRange, History } from "../history";
import type { Lottery } from "../rules";
import type { Shape } from "../shape";
import { DATE_ORDERS, type DateOrder, readingsOf, type WrittenDate } from "./cells/dates";
import { type ColumnsRead, type GivenColumns, type LayoutOption, resolveLayout } from "./layout/layout";

/** How to read a file. Rows dated outside `since` and `until` are neither kept nor checked. */
export interface ReadOptions extends DateRange {
  /** The default is the known lottery that the file fits, or else an estimate. */
  readonly lottery?: Lottery | undefined;
  /** The columns to read, in place of those that would be found. */
  readonly layout?: LayoutOption | undefined;
  /** Leave out a row that is not a valid draw, with a warning, and do not refuse the file. */
  readonly skipInvalid?: boolean | undefined;
  /** Needed only when neither the dates nor the draw days settle it. */
  readonly dateOrder?: DateOrder | undefined;
  /** Whether undated draws are listed newest first. Dated ones are put in order whatever this says. */
  readonly newestFirst?: boolean | undefined;
  /** A hint of the lottery, as in `mega-millions.txt`. */
  readonly fileName?: string | undefined;
}

/** {@link ReadOptions} in which the lottery may also be a name from the catalogue, or a shape such as `6/49+1`. */
export interface ReadOptionsInput extends Omit<ReadOptions, "lottery"> {
  readonly lottery?: Lottery | CatalogueName | Shape | undefined;
}

/** {@link ReadOptions} that have been checked. */
export interface Settings extends ReadOptions {
  readonly layout: GivenColumns;
}

/** Something that the reader of a result should know about the file. Branch on its `code`. */
export type HistoryWarning = Refusal;

/** What a file holds, and how it was read. */
export interface ParsedHistory extends ColumnsRead {
  readonly history: History;
  /** At most 100 of each code; one `more-warnings` counts the rest of that code. */
  readonly warnings: readonly HistoryWarning[];
}

/** @throws {PfbError} `invalid-option`. */
export function assertDateOrder(order: DateOrder | undefined): void {
  const choices = DATE_ORDERS.join(", ");
  if (!DATE_ORDERS.includes(order ?? "dmy")) failOption("dateOrder", order, "dmy, mdy or ymd", { choices });
}

/** @throws {PfbError} `invalid-option`, `invalid-date`, `unknown-lottery` or `invalid-lottery`. */
export function resolveOptions(options: ReadOptionsInput | undefined): Settings {
  const given = assertPlaced(options ?? {}, { game: "lottery", columns: "layout", eras: "lottery.eras" });
  const { lottery, layout, dateOrder, fileName, since, until }: ReadOptionsInput = given;
  for (const name of ["skipInvalid", "newestFirst"] as const)
    if (typeof (given[name] ?? false) !== "boolean") failOption(name, given[name], "true or false");
  if (typeof (fileName ?? "") !== "string") failOption("fileName", fileName, "text");
  assertDateOrder(dateOrder);
  for (const date of [since, until]) assertDate(date ?? "2000-01-01");
  return {
    ...given,
    lottery: lottery === undefined ? undefined : findLottery(lottery),
    layout: resolveLayout(layout ?? {}),
  };
}

/** Whether a date is outside the range that was asked for. */
export function isOutside(date: string | undefined, { since, until }: DateRange): boolean {
  return date !== undefined && (date < (since ?? date) || date > (until ?? date));
}

/** Whether a date is outside the range in every order of day and month that makes it one. */
export function isWhollyOutside(date: WrittenDate | undefined, range: DateRange): boolean {
  const days = range.since || range.until ? readingsOf(date) : [];
  return days.length > 0 && days.every((day) => isOutside(day, range));
}
