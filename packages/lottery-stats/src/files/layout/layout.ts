import { assertOptions, detail, failOption, isRecord, quote } from "@pfb/core";
import { fail } from "../../refusals/refuse";
import { inWords } from "../../wording";
import { wordsOf } from "../cells/headings";
import { spread } from "../tally";

/** Where the parts of a draw are in a table: lists of column numbers from 1, empty for a part that it lacks. */
export interface Layout {
  /** One column, or those of the day, the month and the year. */
  readonly date: readonly number[];
  readonly main: readonly number[];
  /** A column that holds the main balls and the bonus together is in both lists. */
  readonly bonus: readonly number[];
  readonly multiplier: readonly number[];
}

/** How a file's columns were read. Of several tables, this is of the first. */
export interface ColumnsRead {
  readonly layout: Layout;
  /** The heading of each column in turn, or `""`. */
  readonly headings: readonly string[];
  /** The columns of Powerball's Double Play draw, if any were read. */
  readonly doublePlayColumns?: readonly number[];
}

type Part = keyof Layout | "doublePlay";

/**
 * Columns to read, by number from 1 or by heading, as an object or as text such as `date=2,main=5-9,bonus=Red`.
 * A part that is left out is looked for. An empty list, or `none`, says that the table lacks it.
 */
export type LayoutOption =
  string | { readonly [Key in keyof Layout | "doublePlay"]?: readonly (number | string)[] | undefined };

export type GivenColumns = Exclude<LayoutOption, string>;
export type GivenLayout = { readonly [Key in Part]?: readonly number[] };

const NAMES: Readonly<Record<Part, string>> = {
  date: "date",
  main: "main balls",
  bonus: "bonus",
  multiplier: "multiplier",
  doublePlay: "Double Play",
};
const PARTS = Object.keys(NAMES) as Part[];

function failLayout(value: unknown): never {
  const expected = `columns for ${PARTS.join(", ")}, such as date=2,main=5-9,bonus=10`;
  return failOption("layout", value, expected, { choices: PARTS.join(", ") });
}

function parseColumns(text: string): Record<string, string[]> {
  const given: Record<string, string[]> = {};
  let part: string | undefined;
  for (const item of text.split(",")) {
    const [, name, value] = /^(?:([^=]*)=)?(.*)$/s.exec(item) as string[];
    if (name !== undefined) part = PARTS.find((known) => wordsOf(known).join("") === wordsOf(name).join(""));
    if (!part || (name !== undefined && given[part])) return failLayout(text);
    given[part] = [...(given[part] ?? []), ...(/^\s*(none)?\s*$/i.test(value) ? [] : [value.trim()])];
  }
  return given;
}

function assertColumns(given: GivenColumns, isColumn: (item: unknown) => boolean): GivenColumns {
  const isPart = ([part, columns = []]: [string, unknown]): boolean =>
    PARTS.includes(part as Part) && Array.isArray(columns) && columns.every(isColumn);
  return isRecord(given) && Object.entries(given).every(isPart) ? given : failLayout(given);
}

/** @throws {PfbError} `invalid-option`. */
export function resolveLayout(option: LayoutOption): GivenColumns {
  const given = typeof option === "string" ? parseColumns(option) : option;
  const { main } = assertColumns(given, (item) => typeof item === "string" || Number.isInteger(item));
  return main?.length === 0 ? failLayout(option) : given;
}

/**
 * The given columns as numbers. Each is a number, a heading, or a range of either: `5-9`, `Ball 1-Ball 5`.
 * @throws {PfbError} `unknown-column`, or `invalid-option` for a column that is given two jobs.
 */
export function numberedColumns(given: GivenColumns, headings: readonly string[]): GivenLayout {
  const keys = headings.map((heading) => wordsOf(heading).join(""));
  /** In `Ball 1-6`, the 6 is a heading. Only an item of numerals alone counts columns. */
  const numberOf = (text: string, isNumerals: boolean): number => {
    const key = wordsOf(text).join("");
    const column = isNumerals ? Number(text) : key ? keys.indexOf(key) + 1 : 0;
    return Number.isInteger(column) && column <= headings.length ? column : 0;
  };
  const columnsOf = (item: number | string): number[] => {
    const text = String(item);
    const cutAt = ({ 0: dash, index }: RegExpExecArray): string[] => [
      text.slice(0, index),
      text.slice(index + dash.length),
    ];
    const ranges = Array.from(text.matchAll(/-|\.\./g), cutAt);
    const isNumerals = /^[\d\s.-]+$/.test(text);
    const choices = [[text, text], ...ranges].map((ends) => ends.map((end) => numberOf(end, isNumerals)));
    const [first, last] = choices.find(([a, b]) => a > 0 && b >= a) ?? [];
    if (first) return spread(first, last + 1);
    const named = headings.some(Boolean)
      ? `: ${headings.slice(0, 20).map(quote).join(", ")}`
      : ", with no headings";
    const message = `The file has no column ${quote(item)}. It has ${headings.length}${named}.`;
    return fail("unknown-column", message, { column: detail(item), count: headings.length });
  };
  const layout: GivenLayout = Object.fromEntries(
    Object.entries(given).flatMap(([part, items]) => (items ? [[part, items.flatMap(columnsOf)]] : [])),
  );
  const { date = [], main = [], bonus = [], multiplier = [], doublePlay = [] } = layout;
  const unshared = [...bonus, ...multiplier].filter((column) => !main.includes(column));
  const all = [...date, ...main, ...unshared, ...doublePlay];
  const expected = "one job for each column, with at most three for a date and one for a multiplier";
  if (new Set(all).size < all.length || date.length > 3 || multiplier.length > 1)
    failOption("layout", formatLayout(layout), expected);
  return layout;
}

/** `5-9,11`. */
function formatColumns(columns: readonly number[]): string {
  const runs = columns.flatMap((column, index) => {
    if (columns[index - 1] !== column - 1) return `,${column}`;
    return columns[index + 1] === column + 1 ? [] : `-${column}`;
  });
  return runs.join("").slice(1);
}

/** A layout as the text that the `layout` option and `--columns` take: `date=2,main=5-9,bonus=10`. */
export function formatLayout(layout: Partial<Layout>): string {
  const given = assertColumns(layout, Number.isInteger) as GivenLayout;
  const part = (name: Part): string => `${name}=${formatColumns(given[name] ?? []) || "none"}`;
  return PARTS.filter((name) => given[name]?.length || (given[name] && name !== "multiplier"))
    .map(part)
    .join();
}

/**
 * Says in one line which columns of a file were read, by heading where there is one:
 * `date from "Draw Date", main balls from columns 2-6`.
 * @throws {PfbError} `invalid-option`.
 */
export function describeLayout(read: ColumnsRead): string {
  const layout: GivenLayout = { ...assertOptions(read).layout, doublePlay: read.doublePlayColumns };
  assertColumns(layout, Number.isInteger);
  const describe = (columns: readonly number[]): string => {
    // A heading that was lost in decoding would say nothing.
    const names = columns
      .map((column) => read.headings?.[column - 1])
      .map((name) => (/\ufffd{2}/.test(name) ? "" : name));
    const numbers = `column${columns.length > 1 ? "s" : ""} ${formatColumns(columns)}`;
    if (!names.every(Boolean)) return names[0] ? `${numbers} (${quote(names[0])})` : numbers;
    const isRun = columns.length > 3 && !formatColumns(columns).includes(",");
    return isRun ? `${quote(names[0])} to ${quote(names.at(-1))}` : inWords(names.map(quote));
  };
  return PARTS.flatMap((part) =>
    layout[part]?.length ? `${NAMES[part]} from ${describe(layout[part])}` : [],
  ).join(", ");
}
