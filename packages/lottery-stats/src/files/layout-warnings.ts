import { spelledDate } from "./cells/dates";
import { isCounter } from "./layout/ball-columns";
import { type Column, share } from "./layout/columns";
import { isYears } from "./layout/date-columns";
import type { Plan } from "./read-row";
import type { Warnings } from "./warnings";

function isDates({ cells }: Column): boolean {
  return share(cells, spelledDate) > 0.5;
}

function countsDown(column: Column): boolean {
  return (
    column.cells.length > 2 && isCounter(column) && Number(column.cells[0]) > Number(column.cells.at(-1))
  );
}

/** Warns of what was guessed about a section's columns, and of columns that may matter and were not used. */
export function warnOfLayout({ layout, drums }: Plan, warnings: Warnings): void {
  const { date, balls, multiplier, columns } = layout;
  if (layout.isBonusFirst) {
    warnings.add(
      "bonus-first",
      "No heading names the bonus. Going by the numbers, it was taken to come first.",
    );
  }
  if (layout.isAllSorted) {
    warnings.add(
      "bonus-unsure",
      "The last ball of every row is its largest, which a bonus seldom is. The rows may have been sorted, or be of another lottery.",
    );
  }
  const unused = columns.filter(
    ({ index }) => !balls.includes(index) && !date?.indexes.includes(index) && index !== multiplier,
  );
  if (!date && unused.some((column) => countsDown(column) || isYears(column) || isDates(column))) {
    const message =
      "The draws have no whole dates, so they were taken to be oldest first. A column suggests that they may not be.";
    warnings.add("order-unknown", message);
  }
  const secondDate = unused.find(
    (column) => date && column.stem === columns[date.indexes[0]].stem && isDates(column),
  );
  const beside = unused.filter(
    ({ index, role }) => secondDate && index > secondDate.index && role !== "other",
  );
  if (beside.reduce((count, column) => count + column.balls, 0) >= drums.main.count) {
    warnings.add(
      "ignored-table",
      "A second table of draws beside the first was left out. Put it below the first.",
    );
  }
}
