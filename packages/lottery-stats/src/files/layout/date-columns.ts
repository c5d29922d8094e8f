import { DAY_MS, dateOfParts, parseDate, readingsOf, spelledDate, type WrittenDate } from "../cells/dates";
import { monthNamed } from "../cells/months";
import { type Column, ENOUGH_ROWS, type Sample, share } from "./columns";
import type { Role } from "./headings";

/** The column of a row's date, or the columns of its parts. */
export interface DateColumns {
  readonly indexes: readonly number[];
  /** Whether headings said that they are the year, the month and the day, in that order. */
  readonly areNamed: boolean;
}

/** A row's date as written. */
export function dateText(cells: readonly string[], { indexes }: DateColumns): string {
  return indexes.length === 1
    ? (cells[indexes[0]] ?? "")
    : indexes
        .map((index) => cells[index] ?? "")
        .join(" ")
        .trim();
}

/** A part of a date without the formatting of a number: `3.0`, or the year `2,024`. */
function plainPart(cell: string): string {
  return cell.replace(/^([12])[,.' ]([09]\d\d)$/, "$1$2").replace(/[.,]0*$/, "");
}

export function dateIn(cells: readonly string[], columns: DateColumns): WrittenDate | undefined {
  if (columns.indexes.length === 1) return parseDate(dateText(cells, columns));
  const parts = columns.indexes.map((index) => plainPart(cells[index] ?? ""));
  if (columns.areNamed) return dateOfParts(parts[0], parts[1], parts[2]);
  return parseDate(parts.join(" ").replace(/[-/.]/g, " "));
}

function isMostly({ cells }: Column, test: (cell: string) => unknown): boolean {
  return share(cells, test) >= 0.5;
}

export function isYears(column: Column): boolean {
  return isMostly(column, (cell) => /^(19|20)\d\d$/.test(plainPart(cell)));
}

/** Whether a column without a heading holds dates as numbers. Draw numbers go up by one, and amounts are round or jump about. */
function isNumberedDays({ cells, role }: Column): boolean {
  const days = cells.flatMap((cell) => readingsOf(parseDate(cell))[0] ?? []);
  if (role !== "unknown" || days.length < 0.8 * cells.length) return false;
  if (share(days, (day) => day >= "1980" && day < "2050") < 0.9) return false;
  const steps = days
    .slice(1)
    .map((day, index) => Math.abs(Date.parse(day) - Date.parse(days[index])) / DAY_MS);
  const isAmounts =
    cells.every((cell) => cell.endsWith("00")) ||
    (cells[0].length > 8 && share(steps, (step) => step < 100) < 0.6);
  return cells[0].length === 8 || (share(steps, (step) => step === 1) < 0.6 && !isAmounts);
}

/** Dates in a spelling that is not known. They must be refused: ignoring them would lose the draws' order. */
function isLikeDates(column: Column): boolean {
  const isLikeDate = (cell: string): boolean =>
    cell.length < 30 && /^\D*\d\d?\W+\p{L}+\W+(19|20)\d\d\D*$|^\p{L}+\W+\d\d?\W+(19|20)\d\d$/u.test(cell);
  return column.role === "unknown" && isMostly(column, isLikeDate);
}

function namedParts(columns: readonly Column[]): DateColumns | undefined {
  const part = (role: Role, test: (cell: string) => unknown): number =>
    columns.findIndex((column) => column.role === role && isMostly(column, test));
  const isNumber = (cell: string): boolean => /^\d+$/.test(plainPart(cell));
  const indexes = [
    part("year", isNumber),
    part("month", (cell) => isNumber(cell) || monthNamed(cell)),
    part("day", isNumber),
  ];
  return indexes.includes(-1) ? undefined : { indexes, areNamed: true };
}

/** Columns beside a column of years that make dates with it. */
function partsByYear(columns: readonly Column[], sample: Sample): DateColumns | undefined {
  const isFree = (index: number): boolean =>
    ["unknown", "date", "day", "month", "year"].includes(columns[index]?.role);
  const choices = columns.filter(isYears).flatMap(({ index }) => [
    [index - 2, index - 1, index],
    [index, index + 1, index + 2],
    [index - 1, index + 1, index],
    [index - 1, index],
    [index + 1, index],
  ]);
  const scored = choices
    .filter((indexes) => indexes.every(isFree))
    .map((indexes) => ({ indexes, areNamed: false }))
    .map((choice) => ({ choice, valid: share(sample, (cells) => readingsOf(dateIn(cells, choice)).length) }));
  // In a short file, one bad date must not make the date's columns give way to those of the balls.
  const isBeforeYear = ({ indexes }: DateColumns): boolean =>
    indexes.length === 3 &&
    indexes[0] + 2 === indexes[2] &&
    isYears(columns[indexes[2]]) &&
    indexes.slice(0, 2).every((index) => columns[index].balls === 1);
  if (sample.length < ENOUGH_ROWS && scored[0] && isBeforeYear(scored[0].choice)) return scored[0].choice;
  return (scored.find(({ valid }) => valid >= 0.9) ?? scored.find(({ valid }) => valid >= 0.5))?.choice;
}

/** Where the draw's date is, or `undefined` if the rows have none. */
export function findDateColumns(columns: readonly Column[], sample: Sample): DateColumns | undefined {
  const whole = (column: Column | undefined): DateColumns | undefined =>
    column && { indexes: [column.index], areNamed: false };
  const headed = columns.filter(({ role, cells }) => role === "date" && cells.length);
  const readable = headed.filter((column) => isMostly(column, parseDate));
  const filled = columns.filter((column) => column.filled >= 0.5);
  const spelled = filled.filter((column) => isMostly(column, spelledDate));
  return (
    whole(
      readable.find(({ stem }) => /draw|tirage|ziehung|sorte|trekking|estrazione/.test(stem)) ?? readable[0],
    ) ??
    namedParts(columns) ??
    whole(spelled.find(({ role }) => role !== "other")) ??
    partsByYear(columns, sample) ??
    whole(spelled.find(({ stem }) => /^(draw|time|tirage|ziehung|sorte|week)/.test(stem))) ??
    whole(filled.find((column) => /^(draw )?time$/.test(column.stem) && isMostly(column, parseDate))) ??
    whole(headed[0] ?? filled.find((column) => isNumberedDays(column) || isLikeDates(column)))
  );
}
