// JSON may group tickets by member or by date, and say once what holds for a whole group.
import { isRecord } from "@pfb/core";
import { findDate } from "../cells/dates";
import { parseHeading, type Role } from "../cells/headings";
import { looksLikeDraw } from "../cells/resemblance";
import { failUnsupported } from "../failures";
import { checkLimit } from "../limits";
import { jsonTables, recordsByColumn, tableOf } from "../sources/json-tables";
import { type Container, type Entry, isContainer, type Json } from "../sources/json-values";
import type { Table } from "../sources/table";
import { highest, memoized } from "../tally";

/** Of the keys that `check` prints for a ticket, those that are not results. */
const OWN_KEYS = ["name", "numbers", "bonus", "multiplier", "doublePlay", "from", "to"];
/** The keys of objects that hold a group's terms or its owner, unlike its prices or its last result. */
const TERMS_KEY =
  /^(settings|options|defaults|add.?ons|period|valid(ity)?|dates?|draws?|owner|member|player)$/i;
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

/** Whether a value is the balls of one ticket: text, a list of numbers, or an object with a key for each. */
function isBalls(value: unknown): boolean {
  if (!isContainer(value)) return typeof value === "string" && looksLikeDraw([value]);
  const items = Object.values(value);
  const numbers = items.filter((item) => !isContainer(item) && /^\d+$/.test(`${item}`));
  return (isRecord(value) || numbers.length === items.length) && looksLikeDraw(numbers.map(String));
}

function holdsTickets([key, value]: Entry): boolean {
  if (key === "tickets") return isContainer(value);
  return isBalls(value) || (isContainer(value) && Object.entries(value).some(holdsTickets));
}

/** Whether a value is a list of rows with words in them, which is read as any table is. */
function isRows(value: unknown): boolean {
  const [row] = Array.isArray(value) ? value : [];
  return Array.isArray(row) && row.some((cell) => typeof cell === "string" && !/^\d/.test(cell));
}

/** What a key may say of the tickets under it: their date, or, with a capital and no other meaning, their owner. */
function labelIn(key: string): "date" | "name" | undefined {
  if (findDate(key)) return "date";
  return /^(?!Ticket|Entr|Line)\p{Lu}\D*$/u.test(key) && roleOf(key) === "unknown" ? "name" : undefined;
}

/** Some fields, after the `outer` ones that they do not overrule. */
function overruling(fields: readonly Entry[], outer: readonly Entry[]): Entry[] {
  const said = fields.flatMap(([key, value]) => (value === null ? [] : (OVERRULES[roleOf(key)] ?? [])));
  return [...outer.filter(([key]) => !said.includes(roleOf(key))), ...fields];
}

/** The fields of an object that hold its tickets. There are none if it is one ticket itself, or holds a table. */
function groupsIn(holder: Container): Entry[] {
  const entries: Entry[] = Object.entries(holder);
  const found = highest(entries.filter(holdsTickets), ([key]) => key === "tickets");
  const areLists = found.every(([key, value]) => !labelIn(key) && !isRecord(value) && isBalls(value));
  const isOwn = ([key, value]: Entry): boolean => isRows(value) || (roleOf(key) === "main" && isBalls(value));
  if (areLists || found.some(isOwn)) return [];
  if (found.length < 2 && isContainer(found[0][1])) return found;
  // Beside one member or date, any other with a number is meant as a ticket too.
  if (found.every(([key]) => labelIn(key)))
    return entries.filter(([key, value]) => labelIn(key) && /\d/.test(JSON.stringify(value)));
  // Keys that say nothing may each be one ticket's, but several lists may be tickets and draws.
  return found.some(([, value]) => Array.isArray(value)) ? failUnsupported("several-sheets") : found;
}

/** What an object says of all the tickets in its groups. */
function sharedIn(holder: Container, groups: readonly Entry[], isTop: boolean): Entry[] {
  const keys = new Set(groups.map(([key]) => key));
  const others = Object.entries(holder).filter((entry) => !keys.has(entry[0]) && !holdsTickets(entry));
  const fields = others.flatMap(([key, value]): Entry[] =>
    isRecord(value) ? (TERMS_KEY.test(key) ? Object.entries(value) : []) : [[key, value]],
  );
  // At the top, a count is the list's and a ball is a result. A name is the pool's, unless it is over bare numbers.
  const isOwner = (key: string): boolean => roleOf(key) === "name" && /^numbers$/i.test(groups[0][0]);
  const isFilesOwn = (key: string): boolean =>
    isTop && !isOwner(key) && (/^(seed|count)$/i.test(key) || ["name", "bonus"].includes(roleOf(key)));
  return fields.filter(
    ([key, value]) => !isFilesOwn(key) && JSON.stringify(value).length <= MAX_SHARED.field,
  );
}

/** A flat record for each ticket in a value, or for each item that stands where a ticket should. */
function recordsIn(value: unknown, outer: readonly Entry[], isTop = false): unknown[] {
  if (Array.isArray(value) && !isBalls(value)) return value.flatMap((item) => recordsIn(item, outer));
  if (!isRecord(value)) return [Object.fromEntries([...outer, ["numbers", value]])];
  const [groups, isPrinted] = [groupsIn(value), "spentCents" in value];
  if (!groups.length) {
    const fields: Entry[] = isPrinted ? OWN_KEYS.map((key) => [key, value[key]]) : Object.entries(value);
    return [Object.fromEntries(overruling(fields, outer))];
  }
  const shared = isPrinted ? [] : overruling(sharedIn(value, groups, isTop), outer);
  checkLimit(JSON.stringify(shared).length, MAX_SHARED.all, "characters about one group of tickets");
  return groups.flatMap(([key, inner]) => {
    const label = labelIn(key);
    // A lone key at the top, such as `Items`, only wraps its list.
    const isSaid = label === "date" || (label && (groups.length > 1 || !isTop || !Array.isArray(inner)));
    return recordsIn(inner, overruling(isSaid ? [[label, key]] : [], shared));
  });
}

/** The tables of JSON. Tickets that it groups make one, in which each is numbered as if it were a line. */
export function ticketTables(json: Json): Table[] {
  const tops = Object.values(json.root).flat();
  const isGroup = (top: unknown): boolean => isRecord(top) && groupsIn(top).length > 0;
  if (!tops.some(isGroup) || recordsByColumn(tops[0] as Container)) return jsonTables(json);
  const records = tops.flatMap((top) => recordsIn(top, [], top === json.root[0]));
  return [{ ...tableOf(json, Object(records), ""), line: (row) => row + 1, isCrowded: undefined }];
}
