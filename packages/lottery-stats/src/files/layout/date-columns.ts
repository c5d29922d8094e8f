import { DAY_MS, dateOfParts, parseDate, readingsOf, spelledDate, type WrittenDate } from "../cells/dates";
import type { Role } from "../cells/headings";
import { monthNamed } from "../cells/months";
import { groupsBy, highest, mostly, nearlyAll } from "../tally";
import { type Column, placesOf } from "./columns";
import { ROWS, type Section } from "./sections";

const PARTS: readonly Role[] = ["year", "month", "day"];
/** Where the other parts of a date with no headings may be, as steps from its year, in the order they are read. */
const BESIDE_YEAR = [
  [-2, -1, 0],
  [0, 1, 2],
  [-1, 1, 0],
  [-1, 0],
  [1, 0],
];
/** A date whose month is in a language that is not known. */
const FOREIGN_DATE = /^\D{0,12}\d\d?\W+\p{L}+\W+(19|20)\d\d\D{0,5}$|^\p{L}+\W+\d\d?\W+(19|20)\d\d$/u;

/** A part of a date without the formatting of a number: `3.0`, or the year `2,024`. */
function plainPart(cell = ""): string {
  return cell.replace(/^([12])[,.' ]([09]\d\d)$/, "$1$2").replace(/[.,]0*$/, "");
}

/** The date in a row: in one column, in three that are headed as its parts, or in parts as they are given. */
export function dateIn(
  { headings, table }: Section,
  columns: readonly number[],
  cells: readonly string[],
): WrittenDate | undefined {
  if (columns.length === 1) return parseDate(cells[columns[0] - 1] ?? "", table.serialShift);
  const parts = columns.map((column) => plainPart(cells[column - 1]));
  const [year, month, day] = PARTS.map((role) =>
    parts.find((_, at) => headings[columns[at] - 1].role === role),
  );
  return year && month && day
    ? dateOfParts(year, month, day)
    : parseDate(parts.join(" ").replace(/[-/.]/g, " "));
}

/** A section with the date of each row from its start. */
export type DatedSection = Section & { readonly dates: readonly (WrittenDate | undefined)[] };

/** Whether a row has the date of the row above or below it. */
export function sharesDate({ dates, start }: DatedSection, row: number): boolean {
  const [above, own, below] = [-1, 0, 1].map((step) => `${readingsOf(dates[row - start + step])}`);
  return own !== "" && (own === above || own === below);
}

export function isYears({ cells }: Column): boolean {
  return mostly(cells, (cell) => /^(19|20)\d\d$/.test(plainPart(cell)));
}

/** Whether a column holds dates as numbers. Draw numbers go up by one, and amounts are round or jump about. */
function isNumberedDays(cells: readonly string[]): boolean {
  const days = cells.map((cell) => readingsOf(parseDate(cell))[0]);
  const steps = days
    .slice(1)
    .map((day, index) => Math.abs(Date.parse(day) - Date.parse(days[index])) / DAY_MS);
  const isOther =
    cells.every((cell) => cell.endsWith("00")) || mostly(steps, (step) => step === 1 || step >= 100);
  return nearlyAll(days, (day) => day >= "1980" && day < "2050") && (cells[0].length === 8 || !isOther);
}

/** What shows that columns are the draw's date, from the weakest sign to the surest. */
const SIGNS = [
  "none",
  "unread",
  "beside-year",
  "spelled",
  "vague-heading",
  "part-headings",
  "heading",
  "long-heading",
] as const;
type Sign = (typeof SIGNS)[number];

function signOf({ role, strength, stem, cells, isFilled, balls }: Column): Sign {
  const isSpelled = isFilled && mostly(cells, spelledDate);
  if (role === "date" && mostly(cells, (cell) => parseDate(cell)))
    return strength < 2 ? "vague-heading" : stem.length > 5 ? "long-heading" : "heading";
  if (isSpelled && role === "draw") return "heading";
  if (isSpelled && (role !== "other" || stem === "week")) return "spelled";
  // Dates that cannot be read must be refused: to ignore them would lose the order of the draws.
  const isMeant =
    role === "date"
      ? strength > 1 && !balls && cells.length > 0
      : isFilled && /^(draw )?time$/.test(stem) && mostly(cells, (cell) => parseDate(cell));
  const isLike =
    role === "unknown" &&
    isFilled &&
    (isNumberedDays(cells) || mostly(cells, (cell) => FOREIGN_DATE.test(cell)));
  return isMeant || isLike ? "unread" : "none";
}

/** How surely one column is the draw's date. */
export function surenessOf(column: Column): number {
  return SIGNS.indexOf(signOf(column));
}

/** The first columns beside a column of years that make dates with it. */
function besideYear(section: Section, columns: readonly Column[]): number[] {
  const free = columns.filter(({ role }) => role === "unknown" || role === "date" || PARTS.includes(role));
  const choices = placesOf(free.filter(isYears))
    .flatMap((year) => BESIDE_YEAR.map((steps) => steps.map((step) => year + step)))
    .filter((places) => places.every((place) => placesOf(free).includes(place)));
  const holds = (test: typeof mostly): number[] | undefined =>
    choices.find((places) =>
      test(section.sample, ({ cells }) => readingsOf(dateIn(section, places, cells)).length),
    );
  // In a short file, one bad date must not make the date's columns give way to those of the balls.
  return (section.sample.length < ROWS.pattern ? undefined : holds(nearlyAll)) ?? holds(mostly) ?? [];
}

/** The columns that are likeliest to be the draw's date. If there are several choices, nothing tells them apart. */
export function proposeDates(section: Section, columns: readonly Column[]): number[][] {
  const isPart = (cell: string): unknown => /^\d+$/.test(plainPart(cell)) || monthNamed(cell);
  const parts = PARTS.flatMap(
    (part) =>
      columns.find(({ role, cells }) => role === part && mostly(cells, part === "day" ? Number : isPart)) ??
      [],
  );
  const choices: [Sign, number[]][] = [
    [parts.length === 3 ? "part-headings" : "none", placesOf(parts).sort((a, b) => a - b)],
    ["beside-year", besideYear(section, columns)],
    ...columns.map((column): [Sign, number[]] => [signOf(column), [column.place]]),
  ];
  const found = choices.filter(([sign, places]) => sign !== "none" && places.length);
  // The time at which a file was made is the same in many rows.
  const varies = (places: number[]): boolean =>
    new Set(section.sample.map(({ cells }) => readingsOf(dateIn(section, places, cells))[0])).size >
    section.sample.length / 2;
  const surest = highest(found, ([sign]) => SIGNS.indexOf(sign)).map(([, places]) => places);
  // A date under the same heading again is that of a second draw.
  const firsts = groupsBy(surest, ([place]) => section.headings[place - 1].text || place).map(
    ([first]) => first,
  );
  return highest(firsts, varies);
}
