import { fail, isRecord, quote, type Refusal } from "@pfb/core";
import type { DateRange, History } from "../history";
import { resolveLottery } from "../lottery";
import type { Lottery } from "../rules";

/** The order of day, month and year in a date such as `03/04/24`. */
export type DateOrder = "dmy" | "mdy" | "ymd";

export const DATE_ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];

/** How to read a file. `since` and `until` keep only the draws, and the warnings of gaps, in that range. */
export interface ReadOptions extends DateRange {
  /** The default is the lottery that the file names or fits, else Powerball. */
  readonly lottery?: Lottery;
  /** Leave out a row that is not a valid draw, with a warning, and do not refuse the file. */
  readonly skipInvalid?: boolean;
  /** Needed only when neither the dates nor the draw days settle it. */
  readonly dateOrder?: DateOrder;
  /** A last hint of the lottery, as in `mega-millions.txt`. */
  readonly fileName?: string;
}

/** Something that the reader of a result should know about the file. Branch on its `code`. */
export type HistoryWarning = Refusal;

/** What a file holds. */
export interface ParsedHistory {
  readonly history: History;
  /** At most 100 of each code; one `more-warnings` counts the rest of that code. */
  readonly warnings: readonly HistoryWarning[];
}

/** @throws {PfbError} `invalid-option` or `invalid-lottery`. */
export function resolveOptions(options: ReadOptions | undefined): ReadOptions {
  const given: ReadOptions = options ?? {};
  const sound = {
    options: isRecord(given) && !("eras" in given),
    skipInvalid: typeof (given.skipInvalid ?? false) === "boolean",
    dateOrder: DATE_ORDERS.includes(given.dateOrder ?? "dmy"),
    fileName: typeof (given.fileName ?? "") === "string",
  };
  for (const [option, isSound] of Object.entries(sound)) {
    if (!isSound) fail("invalid-option", `The value of ${quote(option)} is not valid.`, { option });
  }
  return { ...given, lottery: given.lottery === undefined ? undefined : resolveLottery(given.lottery) };
}
