import { sectionsOf } from "./layout/stacked";
import { type ParsedHistory, type ReadOptionsInput, resolveOptions } from "./options";
import { readSections } from "./read-tables";
import { tablesOfBytes, tablesOfText } from "./sources/open";

/**
 * Reads draws from text, CSV, TSV, JSON or JSON lines. Columns are found by their headings and contents.
 * @example parseHistory("2024-03-20  13 22 27 54 66 + 9").history.draws[0].bonus // [9]
 * @throws {PfbError} for a row that looks like a draw and is not valid, the cause, with its `line` in the details;
 * or `no-draws`, `ambiguous-columns`, `ambiguous-dates`, `conflicting-draws`, `several-lotteries`, `unknown-column`,
 * `invalid-json`, `unsupported-file` or `file-too-large`.
 */
export function parseHistory(text: string, options?: ReadOptionsInput): ParsedHistory {
  const settings = resolveOptions(options);
  return readSections(tablesOfText(text).flatMap(sectionsOf), settings);
}

/**
 * Reads draws from a file's bytes: an .xlsx workbook, or what {@link parseHistory} reads, in UTF-8 or in UTF-16
 * with a byte-order mark.
 * @throws {PfbError} as {@link parseHistory} does, or `invalid-workbook`.
 */
export async function readHistory(
  data: ArrayBuffer | ArrayBufferView,
  options?: ReadOptionsInput,
): Promise<ParsedHistory> {
  const settings = resolveOptions(options);
  return readSections((await tablesOfBytes(data)).flatMap(sectionsOf), settings);
}
