import { parseHeading } from "../cells/headings";
import { looksLikeDraw } from "../cells/resemblance";
import { tableOf } from "../sources/json-tables";
import { type Container, isContainer, parseJson } from "../sources/json-values";
import type { Table } from "../sources/table";
import { highest, memoized } from "../tally";

/** Of the keys that `check` prints for a ticket, those that are not results. */
const OWN_KEYS = ["name", "numbers", "bonus", "multiplier", "doublePlay", "from", "to"];

/** Which of a ticket's terms a key gives, if any. */
const termOf = memoized((key) => {
  const { role, strength } = parseHeading(key);
  if (strength > 1 && ["date", "from", "to"].includes(role)) return "dates";
  return role === "multiplier" || role === "doublePlay" ? role : "";
});

function isObject(value: unknown): value is Container {
  return isContainer(value) && !Array.isArray(value);
}

/** A ticket with those of the `outer` terms that it does not give itself. */
function withTerms(ticket: unknown, outer: Container): unknown {
  if (!isObject(ticket)) return Object.keys(outer).length ? { numbers: ticket, ...outer } : ticket;
  if ("spentCents" in ticket) return Object.fromEntries(OWN_KEYS.map((key) => [key, ticket[key]]));
  const said = Object.keys(ticket).flatMap((key) => (ticket[key] === null ? [] : termOf(key)));
  return {
    ...ticket,
    ...Object.fromEntries(Object.entries(outer).filter(([key]) => !said.includes(termOf(key)))),
  };
}

/** The lists of tickets in an object. Each ticket has the dates and add-ons of the objects round it. */
function listsIn(holder: Container, outer: Container): unknown[][] {
  const entries = Object.entries(holder);
  const own = entries.filter(([key, value]) => termOf(key) && !isContainer(value));
  const terms = withTerms(Object.fromEntries(own), outer) as Container;
  return highest(entries, ([key]) => key === "tickets").flatMap(([key, value]) => {
    if (!Array.isArray(value)) return isObject(value) ? listsIn(value, terms) : [];
    const isTickets = key === "tickets" || looksLikeDraw([JSON.stringify(value[0] ?? "")]);
    return isTickets ? [value.map((ticket) => withTerms(ticket, terms))] : [];
  });
}

/** The tickets that a JSON object lists, as `pick` and `check` print them, each numbered as if it were a line. */
export function listedTickets(text: string): Table[] | undefined {
  const json = /^\s*\{/.test(text) && parseJson(text);
  if (!json) return undefined;
  const lists = listsIn(json.root, {});
  const numbered = { line: (row: number): number => row + 1, isCrowded: undefined };
  return lists.length
    ? lists.map((list) => ({ ...tableOf(json, Object(list), ""), ...numbered }))
    : undefined;
}
