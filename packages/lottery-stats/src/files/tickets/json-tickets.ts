// JSON may group tickets by member or by date, and say once what holds for a whole group.
import { findDate } from "../cells/dates";
import { parseHeading, type Role } from "../cells/headings";
import { looksLikeDraw } from "../cells/resemblance";
import { failUnsupported } from "../failures";
import { checkLimit } from "../limits";
import { recordsByColumn, tableOf } from "../sources/json-tables";
import { type Container, isContainer, parseJson } from "../sources/json-values";
import type { Table } from "../sources/table";
import { highest, memoized } from "../tally";

type Entry = readonly [key: string, value: unknown];

/** Of the keys that `check` prints for a ticket, those that are not results. */
const OWN_KEYS = ["name", "numbers", "bonus", "multiplier", "doublePlay", "from", "to"];
/** Each ticket repeats what its group says. A longer field is a note or a table, and no term. */
const MAX_SHARED = { field: 200, all: 800 };
/** For what an object says, the roles of the keys round it that it overrules. */
const OVERRULES: Partial<Record<Role, readonly Role[]>> = {
  date: ["date", "from", "to"],
  from: ["date", "from"],
  to: ["date", "to"],
  name: ["name"],
  multiplier: ["multiplier"],
  doublePlay: ["doublePlay"],
};

const roleOf = memoized((key): Role => {
  const { role, strength } = parseHeading(key);
  return strength > 1 || role === "bonus" ? role : "unknown";
});

function isObject(value: unknown): value is Container {
  return isContainer(value) && !Array.isArray(value);
}

/** Whether a value is the balls of one ticket: text, a list of numbers, or an object with a key for each. */
function isBalls(value: unknown): boolean {
  if (!isContainer(value)) return typeof value === "string" && looksLikeDraw([value]);
  const items = Object.values(value);
  const single = items.filter((item) => !isContainer(item) && !isBalls(item));
  return (isObject(value) || single.length === items.length) && looksLikeDraw(single.map(String));
}

function holdsTickets([key, value]: Entry): boolean {
  if (key === "tickets") return isContainer(value);
  return isBalls(value) || (isContainer(value) && Object.entries(value).some(holdsTickets));
}

/** What a key says of the tickets under it: their date, or, with a capital and no other meaning, their owner. */
function labelIn(key: string): Entry[] {
  if (findDate(key)) return [["date", key]];
  return /^\p{Lu}/u.test(key) && roleOf(key) === "unknown" && !/^(ticket|entr|line|play)/i.test(key)
    ? [["name", key]]
    : [];
}

/** Some fields, with those of any object among them in its place, after the `outer` ones that they do not overrule. */
function overruling(own: readonly Entry[], outer: readonly Entry[]): Entry[] {
  const fields = own.flatMap(([key, value]) =>
    isObject(value) && ["unknown", "draw"].includes(roleOf(key))
      ? Object.entries(value)
      : [[key, value] as const],
  );
  const said = fields.flatMap(([key, value]) => (value === null ? [] : (OVERRULES[roleOf(key)] ?? [])));
  return [...outer.filter(([key]) => !said.includes(roleOf(key))), ...fields];
}

/** The fields of an object that hold its tickets. There are none if it is one ticket itself. */
function groupsIn(holder: Container): Entry[] {
  const entries: Entry[] = Object.entries(holder);
  const found = highest(entries.filter(holdsTickets), ([key]) => key === "tickets");
  const isLabel = ([key]: Entry): boolean => labelIn(key).length > 0;
  const areLists = found.every((entry) => !isLabel(entry) && isBalls(entry[1]));
  if (areLists || found.some(([key, value]) => roleOf(key) === "main" && isBalls(value))) return [];
  // Beside one member or date, any other with a number is meant as a ticket too.
  return found.every(isLabel)
    ? entries.filter((entry) => isLabel(entry) && /\d/.test(JSON.stringify(entry[1])))
    : found;
}

/** A flat record for each ticket in a value, or for each item that stands where a ticket should. */
function recordsIn(value: unknown, outer: readonly Entry[], isTop = false): unknown[] {
  if (Array.isArray(value) && !isBalls(value)) return value.flatMap((item) => recordsIn(item, outer));
  if (!isObject(value)) return [Object.fromEntries([...outer, ["numbers", value]])];
  const [entries, groups, isPrinted] = [Object.entries(value), groupsIn(value), "spentCents" in value];
  if (!groups.length)
    return [
      Object.fromEntries(overruling(isPrinted ? OWN_KEYS.map((key) => [key, value[key]]) : entries, outer)),
    ];
  if (groups.length > 1 && groups.some(([key]) => !labelIn(key).length)) failUnsupported("several-sheets");
  const keys = new Set(groups.map(([key]) => key));
  // The name at the top is the pool's, and a ball there is a result.
  const isShared = ([key, inner]: Entry): boolean =>
    !keys.has(key) &&
    JSON.stringify(inner).length <= MAX_SHARED.field &&
    !holdsTickets([key, inner]) &&
    !(isTop && (key === "seed" || ["name", "bonus"].includes(roleOf(key))));
  const shared = isPrinted ? [] : overruling(entries.filter(isShared), outer);
  checkLimit(JSON.stringify(shared).length, MAX_SHARED.all, "characters about one group of tickets");
  return groups.flatMap(([key, inner]) => recordsIn(inner, overruling(labelIn(key), shared)));
}

/** The tickets of JSON that groups them, as one table in which each is numbered as if it were a line. */
export function groupedTickets(text: string): Table[] | undefined {
  const json = parseJson(text);
  const tops = json ? Object.values(json.root).flat() : [];
  const isGroup = (top: unknown): boolean => isObject(top) && groupsIn(top).length > 0;
  if (!json || !tops.some(isGroup) || recordsByColumn(tops[0] as Container)) return undefined;
  const records = tops.flatMap((top) => recordsIn(top, [], top === json.root[0]));
  return [{ ...tableOf(json, Object(records), ""), line: (row) => row + 1, isCrowded: undefined }];
}
