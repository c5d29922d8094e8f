import { fail } from "../../refusals/refuse";
import { checkLimit, MAX_ROWS } from "../limits";

/** A list or an object. */
export type Container = Readonly<Record<string, unknown>>;

/** One of a container's values, with its key. */
export type Entry = readonly [key: string, value: unknown];

/** A JSON document, or JSON lines, as the items of one list. */
export interface Json {
  readonly root: Container;
  /** Gives the line of each of a container's values, which `JSON.parse` does not tell. They are found when first needed. */
  linesOf(container: Container): (key: string) => number;
}

const MAX_DEPTH = 30;

export function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parsedLine(line: string): unknown {
  const text = line.trimEnd();
  return parsed(text.endsWith(",") ? text.slice(0, -1) : text);
}

/** Refuses text that would be costly to parse, before parsing it. */
function assertWithinLimits(text: string): void {
  let [depth, commas, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isInString = !isInString;
    else if (isInString) at += sign === "\\" ? 1 : 0;
    else if (sign === "[" || sign === "{") checkLimit(++depth, MAX_DEPTH, "levels of JSON");
    else if (sign === "]" || sign === "}") depth--;
    else if (sign === ",") checkLimit(++commas, 2 * MAX_ROWS, "JSON values");
  }
}

/** The lines of the values in the `wanted` containers, by walking valid text beside its values. */
function linesIn(
  text: string,
  root: Container,
  wanted: ReadonlySet<unknown>,
): Map<unknown, Map<string, number>> {
  const lines = new Map<unknown, Map<string, number>>();
  const open: { value: unknown; index?: number }[] = [{ value: root, index: 0 }];
  let line = 1;
  let key: string | undefined;
  for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[\n[\]{}]|[^\s,:[\]{}]+/g)) {
    const parent = open[open.length - 1];
    if (token === "\n") line++;
    else if (token === "]" || token === "}") open.pop();
    else if (parent.index === undefined && key === undefined) key = token;
    else {
      const name: string = parent.index === undefined ? JSON.parse(key as string) : String(parent.index++);
      if (wanted.has(parent.value))
        lines.set(parent.value, (lines.get(parent.value) ?? new Map()).set(name, line));
      if (token === "[" || token === "{")
        open.push({ value: (parent.value as Container)?.[name], index: token === "[" ? 0 : undefined });
      key = undefined;
    }
  }
  return lines;
}

function failInvalid(text: string, lines: readonly string[]): never {
  const isLines = lines.slice(0, 3).some((line, row) => isContainer(row ? parsed(line) : parsedLine(line)));
  const comma = text.search(/,\s*[\]}]/) + 1;
  const line = isLines
    ? lines.findIndex((line) => line.trim() && parsedLine(line) === undefined) + 1
    : comma && text.slice(0, comma).split("\n").length;
  if (line) fail("invalid-json", `Line ${line} is not valid JSON.`, { line });
  return fail("invalid-json", "The file looks like JSON but is not valid JSON. It may have been cut short.");
}

/** The value on each line that is not blank, if every one has a value. A comma may follow it. */
function valuesByLine(lines: readonly string[]): unknown[] | undefined {
  const values: unknown[] = [];
  const isValue = (line: string): boolean => values[values.push(parsedLine(line)) - 1] !== undefined;
  return lines.every((line) => !line.trim() || isValue(line)) ? values : undefined;
}

/**
 * The values of JSON or JSON lines; `undefined` for any other text.
 * @throws {PfbError} `invalid-json` or `file-too-large`.
 */
export function parseJson(given: string): Json | undefined {
  if (!/^ *[[{]|"[ \t]*:/m.test(given.slice(0, 2000))) return undefined;
  // One list of all the balls, with a draw on each line, is read as text.
  if (/^\s*\[\s*(\d+, *){3}[\d, ]*\n\s*(\d+, *){3}/.test(given.slice(0, 2000))) return undefined;
  // Lines of comment, and the fence round JSON that was copied from a page.
  const text = given.replace(/^[ \t]*(?:```|\/\/|#).*/gm, "");
  const lines = (): string[] => text.split("\n", MAX_ROWS + 1);
  if (/^\s*[[{]/.test(text)) {
    assertWithinLimits(text);
    const whole = parsed(text);
    const byLine = whole === undefined ? lines() : [];
    checkLimit(byLine.length, MAX_ROWS, "rows");
    const root: unknown = whole === undefined ? valuesByLine(byLine) : [whole];
    let found: Map<unknown, Map<string, number>> | undefined;
    const wanted = new Set<Container>();
    const linesOf: Json["linesOf"] = (container) => {
      wanted.add(container);
      return (key) => {
        found ??= linesIn(text, root as Container, wanted);
        return found.get(container)?.get(key) ?? 1;
      };
    };
    if (isContainer(root)) return { root, linesOf };
  }
  const isMeantAsJson = /^\s*(?:\{\s*["']|\[\s*[[{"])|\{\s*"\w+" *:/.test(text.trimStart().slice(0, 2000));
  return isMeantAsJson ? failInvalid(text, lines()) : undefined;
}
