import { fail } from "@pfb/core";

/** The largest file that is read, and the most that a workbook may unpack to: 32 MB. */
export const MAX_FILE_BYTES: number = 32 * 1024 * 1024;

/** No row of a history is near this long, and the work of finding columns grows with it. */
export const MAX_ROW_LENGTH = 20_000;

/** More than the shortest Powerball draws that fit in the largest file. */
export const MAX_ROWS = 3_000_000;

/** Sheets, lists and changes of header in one file. */
export const MAX_TABLES = 1000;

/** @throws {PfbError} `file-too-large`, saying that `excess`, if `amount` is over `limit`. */
export function checkLimit(amount: number, limit: number, excess: string): void {
  if (amount > limit) fail("file-too-large", `${excess}, which is the limit.`, { limit });
}
