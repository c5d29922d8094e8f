import { fail } from "@pfb/core";
import { cleanCell } from "../cells/clean";
import { findDate, parseDate } from "../cells/dates";
import { looseCells } from "../cells/loose";
import { looksLikeDraw } from "../cells/resemblance";
import { checkLimit, MAX_ROW_LENGTH, MAX_ROWS } from "../limits";
import { listedTable, type Table } from "./table";

/** A JSON value that knows its line, which `JSON.parse` does not tell. */
interface Value {
  readonly line: number;
  /** Its name in the object that holds it. */
  readonly key: string;
  /** Empty for `null`, a list and an object. */
  readonly text: string;
  readonly kind: "scalar" | "list" | "object";
  readonly children: Value[];
}

const MAX_DEPTH = 32;
const MAX_KEYS = 500;
const NO_CHILDREN: Value[] = [];

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The values of text that is known to be JSON, or JSON lines, as the items of one list. */
function parseValues(text: string): Value {
  const open: Value[] = [{ line: 1, key: "", text: "", kind: "list", children: [] }];
  let line = 1;
  let key: string | undefined;
  let count = 0;
  for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[\n[\]{}]|[^\s,:[\]{}]+/g)) {
    const parent = open[open.length - 1];
    if (token === "\n") line++;
    else if (token === "]" || token === "}") open.pop();
    else if (parent.kind === "object" && key === undefined) key = JSON.parse(token);
    else {
      const kind = token === "[" ? "list" : token === "{" ? "object" : "scalar";
      const text = kind === "scalar" ? String(JSON.parse(token) ?? "") : "";
      const value: Value = {
        line,
        key: key ?? "",
        text,
        kind,
        children: kind === "scalar" ? NO_CHILDREN : [],
      };
      parent.children.push(value);
      key = undefined;
      checkLimit(++count, 2 * MAX_ROWS, "The JSON has over 6 million values");
      if (kind !== "scalar") checkLimit(open.push(value), MAX_DEPTH, "The JSON is nested over 30 deep");
    }
  }
  return open[0];
}

/** The scalars under a value, by their path of keys. Those of a list share a path, and so a cell. */
function fieldsOf(value: Value, path = "", fields = new Map<string, string>()): Map<string, string> {
  if (value.kind === "scalar") fields.set(path, `${fields.get(path) ?? ""} ${value.text}`);
  for (const child of value.children) fieldsOf(child, `${path} ${child.key}`.trim(), fields);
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

/** Whether a value only wraps draws. A dated draw may itself hold a list of its prizes or its results. */
function holdsCollection(value: Value): boolean {
  const isDated = ({ key, text }: Value): boolean =>
    (/date/i.test(key) ? parseDate : findDate)(text.slice(0, 100)) !== undefined;
  const hasDatedItems = (item: Value): boolean =>
    item.children.slice(0, 20).some((child) => isDated(child) || hasDatedItems(child));
  const inner = value.children.filter((child) => child.kind !== "scalar");
  if (value.children.some(isDated) && !inner.some(hasDatedItems)) return false;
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
  if (isCollection(value)) return [tableOf(value.children, caption)];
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
  if (!/^\s*[[{]/.test(text)) return undefined;
  if (!isJson(text)) {
    const lines = text.split("\n", MAX_ROWS);
    const broken = lines.findIndex((line) => line.trim() && !isJson(line));
    if (broken >= 0) {
      if (!/^\s*(?:\{\s*["']|\[\s*[[{"])/.test(text)) return undefined;
      if (!lines.slice(0, broken).join("").trim() && !isJson(lines[broken + 1] ?? "")) {
        fail("invalid-json", "The file starts as JSON but is not valid JSON. It may have been cut short.");
      }
      fail("invalid-json", `Line ${broken + 1} is not valid JSON.`, { line: broken + 1 });
    }
  }
  return tablesIn(parseValues(text), "");
}
