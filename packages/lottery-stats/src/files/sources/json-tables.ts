import { cleanCell } from "../cells/clean";
import { findDate, parseDate } from "../cells/dates";
import { looseCells } from "../cells/loose";
import { looksLikeDraw } from "../cells/resemblance";
import { checkLimit, MAX_ROW_LENGTH } from "../limits";
import { parseJson, type Value } from "./json-values";
import { listedTable, type Table } from "./table";

const MAX_KEYS = 500;

/** What a field says its list item is, as in `{ "type": "bonus" }` or `{ "isBonus": true }`. */
function labelIn({ key, text }: Value): string {
  if (text === "true") return key;
  return /type$|^(kind|category|name)$/i.test(key) && /^[a-z _-]{1,30}$/i.test(text) ? text : "";
}

/** The scalars under a value, by their path of keys. Those of a list share a path, and so a cell. */
function fieldsOf(value: Value, path = "", fields = new Map<string, string>()): Map<string, string> {
  if (value.kind === "scalar") fields.set(path, `${fields.get(path) ?? ""} ${value.text}`);
  const isItem = value.kind === "object" && value.key === "" && path !== "";
  const own = isItem ? `${path} ${value.children.map(labelIn).join(" ")}` : path;
  for (const child of value.children) {
    const isPlace =
      isItem && child.kind === "scalar" && /order$|position|^(pos|index|id|seq)/i.test(child.key);
    if (!isPlace && !(isItem && labelIn(child)))
      fieldsOf(child, `${own} ${child.key}`.replace(/ +/g, " ").trim(), fields);
  }
  return fields;
}

function cellOf(text = ""): string {
  checkLimit(text.length, MAX_ROW_LENGTH, `A JSON value is over ${MAX_ROW_LENGTH} characters long`);
  return cleanCell(text);
}

/** A record's cells, where it is a list or one line of text. */
function listedCells(record: Value): string[] {
  if (record.kind === "scalar") return looseCells(cellOf(record.text));
  return record.children.flatMap((item) => [...fieldsOf(item).values()].map(cellOf));
}

/** Whether a value is a list of draws, or an object of them by date or number. */
function isCollection({ kind, children }: Value): boolean {
  const isDraw = (item: Value): boolean =>
    (kind === "list" || /\d/.test(item.key)) &&
    !holdsCollection(item) &&
    looksLikeDraw(item.kind === "object" ? [...fieldsOf(item).values()].map(cellOf) : listedCells(item));
  return children.slice(0, 20).some(isDraw);
}

/** The records of an object that has a list for each column, as a data frame is saved. */
function recordsByColumn({ kind, children: columns }: Value): Value[] | undefined {
  const length = columns[0]?.children.length;
  const isDates = ({ key, children }: Value): boolean => /date/i.test(key) && children[0].kind === "scalar";
  const isByIndex = ({ children }: Value): boolean =>
    children[0].key === "0" && children[0].kind === "scalar";
  const isEven =
    kind === "object" && length > 0 && columns.every(({ children }) => children.length === length);
  if (!isEven || !(columns.some(isDates) || columns.every(isByIndex))) return undefined;
  return columns[0].children.map((first, row) => ({
    ...first,
    key: "",
    kind,
    children: columns.map(({ key, children }) => ({ ...children[row], key })),
  }));
}

/** Whether a value only wraps draws. A dated draw may itself hold a list of its prizes or its results. */
function holdsCollection(value: Value): boolean {
  const isDated = ({ key, text }: Value): boolean =>
    (/date/i.test(key) ? parseDate : findDate)(text.slice(0, 100)) !== undefined;
  const hasDatedItems = (item: Value): boolean =>
    item.children.slice(0, 20).some((child) => isDated(child) || hasDatedItems(child));
  const inner = value.children.filter((child) => child.kind !== "scalar");
  if (recordsByColumn(value)) return true;
  const isOwnDate = (item: Value): boolean => isDated(item) && !/updated|created|generated/i.test(item.key);
  if (value.children.some(isOwnDate) && !inner.some(hasDatedItems)) return false;
  return isCollection(value) || inner.some(holdsCollection);
}

function tableOf(records: readonly Value[], caption: string): Table {
  const isByDate = records.some(({ key }) => findDate(key));
  if (!isByDate && records.every(({ kind }) => kind !== "object")) {
    const rows = records.map((record) => ({ line: record.line, cells: listedCells(record) }));
    return { ...listedTable(rows, { caption }), isLoose: records.every(({ kind }) => kind === "scalar") };
  }
  const fields = records.map((record) =>
    fieldsOf(record, "", new Map(isByDate ? [["date", record.key]] : [])),
  );
  const names = new Set<string>();
  for (const record of fields) for (const name of record.keys()) names.add(name);
  checkLimit(names.size, MAX_KEYS, `The JSON records have over ${MAX_KEYS} different keys`);
  const keys = [...names];
  return {
    keys,
    caption,
    length: records.length,
    isLoose: false,
    cells: (row) => keys.map((key) => cellOf(fields[row].get(key))),
    line: (row) => records[row].line,
  };
}

function tablesIn(value: Value, caption: string): Table[] {
  const records = recordsByColumn(value) ?? (isCollection(value) ? value.children : undefined);
  if (records) return [{ ...tableOf(records, caption), isCrowded: records[0].line === records[1]?.line }];
  const labels =
    value.kind === "object" ? value.children.slice(0, 20).map(({ text }) => text.slice(0, 100)) : [];
  return value.children
    .filter(({ kind }) => kind !== "scalar")
    .flatMap((child) => tablesIn(child, [caption, ...labels, child.key].join(" ")));
}

/**
 * The lists of draws in JSON or JSON lines, wherever they are nested; `undefined` for any other text.
 * @throws {PfbError} `invalid-json`.
 */
export function jsonTables(text: string): Table[] | undefined {
  const root = parseJson(text);
  return root && tablesIn(root, "");
}
