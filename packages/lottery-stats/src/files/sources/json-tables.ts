import { cleanCell } from "../cells/clean";
import { findDate, parseDate } from "../cells/dates";
import { looseCutter } from "../cells/loose";
import { looksLikeDraw } from "../cells/resemblance";
import { checkLimit, MAX_ROW_LENGTH } from "../limits";
import { spread, sumOf } from "../tally";
import { type Container, type Entry, isContainer, type Json } from "./json-values";
import type { Table } from "./table";

const MAX_KEYS = 500;
/** How many of a container's values are looked at, to tell what it holds. */
const GLANCE = 20;

function firstEntries(value: Container): Entry[] {
  if (Array.isArray(value)) return value.slice(0, GLANCE).map((item) => ["", item]);
  return Object.keys(value)
    .slice(0, 5 * GLANCE)
    .map((key) => [key, value[key]]);
}

/** What a field says its list item is, as in `{ "type": "bonus" }` or `{ "isBonus": true }`. */
function labelIn([key, value]: Entry): string {
  if (value === true) return key;
  return /type$|^(kind|category|name)$/i.test(key) && /^[a-z _-]{1,30}$/i.test(`${value}`) ? `${value}` : "";
}

/** Gives each scalar under a value, with its path of keys. Those of a list share a path. */
function eachScalar(value: unknown, path: string, take: (path: string, text: string) => void): void {
  if (!isContainer(value)) take(path, String(value ?? ""));
  else if (!Array.isArray(value))
    for (const key in value) eachScalar(value[key], path ? `${path} ${key}` : key, take);
  else {
    for (const item of value) {
      const fields: Entry[] = isContainer(item) && !Array.isArray(item) ? Object.entries(item) : [];
      if (!fields.length) eachScalar(item, path, take);
      const labels = fields.map((field) => (isContainer(field[1]) ? "" : labelIn(field)));
      for (const [index, [key, inner]] of fields.entries()) {
        const isPlace = !isContainer(inner) && /order$|position|^(pos|index|id|seq)/i.test(key);
        if (!isPlace && !labels[index])
          eachScalar(inner, [path, ...labels, key].filter(Boolean).join(" "), take);
      }
    }
  }
}

/** A record's cells. `places` has the column of each path, and gains those that are new. */
function cellsOf(record: unknown, places: Map<string, number> = new Map()): string[] {
  const cells: string[] = [];
  eachScalar(record, "", (path, text) => {
    if (!places.has(path))
      checkLimit(places.set(path, places.size).size, MAX_KEYS, "different keys in a list");
    const place = places.get(path) as number;
    while (cells.length <= place) cells.push("");
    cells[place] = cells[place] ? `${cells[place]} ${text}` : text;
    checkLimit(cells[place].length, MAX_ROW_LENGTH, "characters in a JSON value");
  });
  return cells.map(cleanCell);
}

function listedCells(record: unknown): string[] {
  return Array.isArray(record) ? record.flatMap((item) => cellsOf(item)) : cellsOf(record);
}

/** The records of an object that has a list for each column, as a data frame is saved. */
export function recordsByColumn(value: Container): Container[] | undefined {
  const columns = Array.isArray(value) ? [] : Object.entries(value as Record<string, Container>);
  if (!columns.length || !columns.every(([, column]) => isContainer(column))) return undefined;
  const isScalars = (column: Container): boolean => !isContainer(firstEntries(column)[0]?.[1] ?? {});
  const isFrame =
    columns.some(([key, column]) => /date/i.test(key) && isScalars(column)) ||
    columns.every(([, column]) => !Array.isArray(column) && 0 in column && isScalars(column));
  const rows = isFrame ? Object.keys(columns[0][1]) : [];
  if (!isFrame || columns.some(([, column]) => Object.keys(column).length !== rows.length)) return undefined;
  return rows.map((row) => Object.fromEntries(columns.map(([key, column]) => [key, column[row]])));
}

function isDated([key, value]: Entry): boolean {
  return (
    !isContainer(value) && (/date/i.test(key) ? parseDate : findDate)(`${value}`.slice(0, 100)) !== undefined
  );
}

function hasDates(value: unknown): boolean {
  return isContainer(value) && firstEntries(value).some((entry) => isDated(entry) || hasDates(entry[1]));
}

function isRecords(value: Container): boolean {
  return Array.isArray(value) && value.length > 1 && hasDates(value[0]);
}

function hasOwnDate(entries: readonly Entry[]): boolean {
  return entries.some((entry) => isDated(entry) && !/updated|created|generated/i.test(entry[0]));
}

/** Whether a value is a list of draws or an object of them by date or number, and how many it has at any depth. */
function drawsIn(value: unknown): { isTable: boolean; count: number } {
  if (!isContainer(value)) return { isTable: false, count: 0 };
  if (recordsByColumn(value)) return { isTable: true, count: GLANCE };
  const entries = firstEntries(value);
  const isDatedItself = hasOwnDate(entries);
  // A dated draw may itself hold a list of its prizes or its results.
  if (isDatedItself && !Array.isArray(value) && !entries.some(([, inner]) => hasDates(inner)))
    return { isTable: false, count: 0 };
  const counts = entries.map(([, inner]) => drawsIn(inner).count);
  // Among several, a record with a date and a list of one result is a draw too.
  const isRecord = ([key, inner]: Entry, count: number): unknown =>
    count === 0 ||
    (count === 1 && entries.length > 1 && (findDate(key) || hasOwnDate(firstEntries(inner as Container))));
  const draws = entries.filter(
    ([key, inner], index) =>
      (!key || /\d/.test(key)) && isRecord([key, inner], counts[index]) && looksLikeDraw(listedCells(inner)),
  );
  const isRow =
    Array.isArray(value) &&
    entries.some(([, inner]) => !isContainer(inner) && !looksLikeDraw([`${inner}`])) &&
    (isDatedItself || entries.some(([, inner]) => typeof inner === "number"));
  if (draws.length && !isRow) return { isTable: true, count: draws.length };
  return { isTable: false, count: sumOf(counts, Number) || (isRecords(value) ? entries.length : 0) };
}

/** A list, or an object of records, as a table. */
export function tableOf(json: Json, value: Container, caption: string): Table {
  const byColumn = recordsByColumn(value);
  const records = byColumn ?? Object.values(value);
  const holder = byColumn ? (Object.values(value)[0] as Container) : value;
  const names = Array.isArray(holder) ? undefined : Object.keys(holder);
  const lineOf = json.linesOf(holder);
  const line = (row: number): number => lineOf(names?.[row] ?? String(row));
  const about = { caption, length: records.length, line, isCrowded: () => line(0) === line(1) };
  const isByDate = !byColumn && names?.slice(0, GLANCE).some(findDate);
  if (!isByDate && !records.some(isContainer)) {
    const text = (row: number): string => cellsOf(records[row])[0];
    const cut = looseCutter(spread(0, records.length, 3 * GLANCE).map(text));
    return { ...about, isLoose: true, text, cells: (row) => cut(text(row)) };
  }
  const isKeyed = isByDate || records.some((record) => isContainer(record) && !Array.isArray(record));
  const places = new Map<string, number>();
  const rows = records.map((record, row) =>
    isKeyed ? cellsOf(isByDate ? { date: names?.[row], "": record } : record, places) : listedCells(record),
  );
  for (const cells of rows) while (cells.length < places.size) cells.push("");
  const keys = isKeyed ? [...places.keys()] : undefined;
  return { ...about, keys, isLoose: false, cells: (row) => rows[row], text: (row) => rows[row].join("\t") };
}

function tablesIn(
  json: Json,
  value: unknown,
  caption: string,
  isWanted: (value: Container) => boolean,
): Table[] {
  if (!isContainer(value)) return [];
  if (isWanted(value)) return [tableOf(json, value, caption)];
  const labels = firstEntries(value).flatMap(([key, inner]) =>
    key && typeof inner === "string" ? inner.slice(0, 100) : [],
  );
  return Object.entries(value).flatMap(([key, inner]) =>
    tablesIn(json, inner, [caption, ...labels.slice(0, GLANCE), key].join(" "), isWanted),
  );
}

/**
 * The lists of draws in JSON or JSON lines, wherever they are nested, or else its lists of dated records.
 * @throws {PfbError} `file-too-large`.
 */
export function jsonTables(json: Json): Table[] {
  const tables = tablesIn(json, json.root, "", (value) => drawsIn(value).isTable);
  return tables.length ? tables : tablesIn(json, json.root, "", isRecords);
}
