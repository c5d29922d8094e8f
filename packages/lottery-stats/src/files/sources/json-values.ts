import { fail } from "@pfb/core";
import { checkLimit, MAX_ROWS } from "../limits";

/** A JSON value that knows its line, which `JSON.parse` does not tell. */
export interface Value {
  readonly line: number;
  /** Its name in the object that holds it. */
  readonly key: string;
  /** Empty for `null`, a list and an object. */
  readonly text: string;
  readonly kind: "scalar" | "list" | "object";
  readonly children: Value[];
}

const MAX_DEPTH = 32;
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
function valuesOf(text: string): Value {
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

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}

/** The line at which text stops being JSON, where that can be told. */
function faultyLine(text: string, lines: readonly string[]): number | undefined {
  const isLines = lines.slice(0, 3).some((line) => /^\s*[[{].*[\]}]\s*$/.test(line) && isJson(line));
  if (isLines) return lines.findIndex((line) => line.trim() && !isJson(line)) + 1;
  const comma = text.search(/,\s*[\]}]/);
  return comma < 0 ? undefined : lineAt(text, comma);
}

/**
 * The values of JSON or JSON lines, as the items of one list; `undefined` for any other text.
 * @throws {PfbError} `invalid-json`.
 */
export function parseJson(given: string): Value | undefined {
  if (!/^ *[[{]|"[ \t]*:/m.test(given.slice(0, 2000))) return undefined;
  // Lines of comment, and the fence round JSON that was copied from a page.
  const text = given.replace(/^[ \t]*(?:```|\/\/|#).*/gm, "");
  const lines = text.split("\n", MAX_ROWS + 1);
  checkLimit(lines.length, MAX_ROWS, "The JSON has over 3 million lines");
  if (/^\s*[[{]/.test(text) && (isJson(text) || lines.every((line) => !line.trim() || isJson(line))))
    return valuesOf(text);
  if (!/^\s*(?:\{\s*["']|\[\s*[[{"])|\{\s*"\w+" *:/.test(text.trimStart().slice(0, 2000))) return undefined;
  const line = faultyLine(text, lines);
  if (line) fail("invalid-json", `Line ${line} is not valid JSON.`, { line });
  return fail("invalid-json", "The file looks like JSON but is not valid JSON. It may have been cut short.");
}
