import { failOption, frozen, isPfbError } from "@pfb/core";
import { isWhole } from "../rules";
import { attempt } from "./failures";
import { choosePlans, likelySections } from "./layout/choose";
import { sectionsOf } from "./layout/stacked";
import { type ReadOptionsInput, resolveOptions } from "./options";
import { tablesOfBytes, tablesOfText } from "./sources/open";
import { highest, spread } from "./tally";
import { Warnings } from "./warnings";

/** The top of a table, cut into the columns that a `Layout` numbers. */
export interface TablePreview {
  /** One for each column, or `""`. */
  readonly headings: readonly string[];
  /** From the first that looks like a draw, each with its line in the file or its row in the sheet, and a cell for each column. */
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
  /** The name of a workbook's sheet. */
  readonly sheet?: string;
}

/**
 * The headings and the first `rows` (10 by default) of the table that `readHistory` reads, or would read if it did
 * not refuse the file. Show them to let someone choose a `layout`.
 * @throws {PfbError} `no-draws`, or what `readHistory` does for a file that cannot be opened.
 */
export async function previewTable(
  data: string | ArrayBuffer | ArrayBufferView,
  options?: ReadOptionsInput & { readonly rows?: number | undefined },
): Promise<TablePreview> {
  const settings = resolveOptions(options);
  const count = options?.rows ?? 10;
  if (!isWhole(count, 0)) failOption("rows", count, "a whole number from 0 up", { least: 0 });
  const tables = typeof data === "string" ? tablesOfText(data) : await tablesOfBytes(data);
  const sections = tables.flatMap(sectionsOf);
  const read = attempt(() => choosePlans(sections, settings, new Warnings()).plans);
  const [{ table, headings, sample, end }] = isPfbError(read)
    ? highest(likelySections(sections), ({ sample }) => sample.length)
    : read.map((plan) => plan.whole ?? plan);
  const rows = spread(sample[0].row, Math.min(end, sample[0].row + count), count).map((row) => {
    const cells = table.cells(row);
    return { line: table.line(row), cells: headings.map((_, index) => cells[index] ?? "") };
  });
  const sheet = table.sheet !== undefined && { sheet: table.sheet };
  return frozen({ headings: headings.map(({ text }) => text), rows, ...sheet });
}
