import { looksLikeDraw, makeupOf } from "./cells/resemblance";
import { dateIn } from "./layout/date-columns";
import { isHeader } from "./layout/header";
import type { Plan } from "./read-row";

/** A `bare-date` has a date in its place but no balls, as for a draw to come; `text` is a title, a note or a footer. */
export type RowKind = "header" | "bad-draw" | "bare-date" | "text";

/** Whether a row has something in every ball's place, though little of it is a number: `a b c d e f`. */
function fillsEveryPlace(cells: readonly string[], { layout: { balls }, section }: Plan): boolean {
  if (!section.table.isLoose)
    return balls.length >= 3 && balls.every((column) => cells[column]?.length <= 5 && cells[column]);
  const pieces = cells.join(" ").trim().split(/ +/);
  return pieces.length >= balls.length && pieces.filter((piece) => !/^(..?$|\d)/.test(piece)).length <= 1;
}

/** What a row is that did not read as a draw. */
export function kindOfRow(cells: readonly string[], plan: Plan, isAfterDraws: boolean): RowKind {
  const { layout, section } = plan;
  if (cells.join() === section.header.join() || isHeader(section.table, cells)) return "header";
  if (looksLikeDraw(cells)) return "bad-draw";
  const { numbers, words } = makeupOf(cells);
  const hasDate = layout.date !== undefined && dateIn(cells, layout.date) !== undefined;
  if (words === 0 && numbers >= (hasDate ? 1 : 2)) return "bad-draw";
  if ((isAfterDraws || numbers > 1) && fillsEveryPlace(cells, plan)) return "bad-draw";
  if (!hasDate) return "text";
  const others = cells.filter((cell, column) => cell && !layout.date?.indexes.includes(column));
  // A footer may have a date too, beside a phrase such as `Page 1 of 3`.
  const hasPhrase = others.some((cell) => makeupOf([cell]).words > 1);
  const isInColumns = others.length > 0 && !section.table.isLoose;
  if (isInColumns && !hasPhrase) return "bad-draw";
  const isBelowTitle = isAfterDraws || section.header.length > 0;
  return isBelowTitle && (isInColumns || words === 0) ? "bare-date" : "text";
}
