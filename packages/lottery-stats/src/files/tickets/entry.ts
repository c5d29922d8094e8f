import { fail, quote } from "@pfb/core";
import { folded } from "../cells/clean";

/** A row of a ticket file, taken apart. */
export interface Entry {
  readonly name: string;
  /** The balls, as `parseTicket` reads them. */
  readonly balls: string;
  readonly multiplier?: boolean | number;
}

/** What each column of a table holds. */
export type Role = "name" | "main" | "bonus" | "multiplier" | "other";

/** The first that fits a heading decides. */
const ROLES: readonly (readonly [Role, RegExp])[] = [
  ["multiplier", /multipl|power ?play|megaplier|^pp$/],
  ["other", /^(ticket|line|phone|serial|draw|id) ?(no|nr|num|#|id)/],
  ["name", /name|who|player|owner|member|person/],
  ["bonus", /^(pb|mb|l?s ?\d)$|(power|mega) ?ball$|bonus|\bstars?\d?\b|\bred\b/],
  ["main", /ball|numbers|pick|main|white|^(n|b|w|wb|no|nr|num|number)\.? ?#?\d/],
];

/** The roles of a header's columns, or `undefined` if the row names no column of balls. */
export function headerRoles(cells: readonly string[]): Role[] | undefined {
  const roleOf = (heading: string): Role => ROLES.find(([, words]) => words.test(heading))?.[0] ?? "other";
  const roles = cells.map((cell) => roleOf(folded(cell).replaceAll("_", " ")));
  return roles.length > 1 && roles.includes("main") ? roles : undefined;
}

function readMultiplier(text: string): Entry["multiplier"] {
  const answer = folded(text).trim();
  if (answer === "") return undefined;
  if (/^(n|no|false|none|0|-)$/.test(answer)) return false;
  if (/^(y|yes|true|x|1|✓)$/.test(answer)) return true;
  const factor = /^[x×]? ?(\d+) ?[x×]?$/.exec(answer)?.[1];
  return factor
    ? Number(factor)
    : fail("invalid-multiplier", `${quote(text)} is not yes, no or a multiplier such as 3.`);
}

/** A row under a header. */
export function entryFromCells(cells: readonly string[], roles: readonly Role[]): Entry {
  const under = (role: Role): string =>
    cells.filter((cell, column) => cell && roles[column] === role).join(" ");
  const balls = [under("main"), under("bonus")].filter(Boolean).join(" + ");
  return { name: under("name"), balls, multiplier: readMultiplier(under("multiplier")) };
}

/** Numbers that are plainly not balls: dates, times, amounts of money, and whatever follows a comment sign. */
const NOT_BALLS =
  /\b(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d{4})\b( \d\d?(:\d\d)+)?|[$€£] ?\d+(\.\d\d)?|\s(#(?!\d)|\/\/).*/g;
/** `Ann:`, `Ticket 2,`, `#2`, `2.` or `2)`. */
const LABEL =
  /^(?:(?!.*\d[\s,;-]+\d.*:)[^:]*:|(?:ticket|line|play|entry|player) ?#?\d+(?= ?[,;.)]| -)|#\d+|\(?\d+[.)](?=\s))/i;
const FIRST_BALL = /(?<![\p{L}\d#])(?:(?<!\S)-)?\d+(?![\p{L}\d])/u;
const ADD_ON =
  /\b(no |without )?(?:with )?(?:power ?play|megaplier|multiplier|pp)\b(?:[\s:=]*(yes|no|y|n|x? ?\d+x?(?![^\p{L}\d]*\d))\b)?/iu;
const FILLER = /\bqp\b|"|(?<=\d,? )(and|&)(?= \d)/gi;
const OWN_FACTOR = /(?<!\p{L})[x×] ?\d+\b|\b\d+[x×](?!\p{L})/iu;

/** Whether some text has numbers in a row, as a ticket has and a title, a heading or a total does not. */
export function looksLikeTicket(text: string): boolean {
  if (/^\W*(sum|(sub)?totals?)\b/i.test(text)) return false;
  return /(?<![\p{L}\d])\d{1,3}[^\p{L}\d]+\d{1,3}(?!\d)/u.test(text.replace(NOT_BALLS, " "));
}

function tidyName(text: string): string {
  return text.replace(/^[\s,;:|*•"()[\]-]+|[\s,;:.|"()[\]-]+$/g, "");
}

/** A line of free text: the balls, with a name before or after them and perhaps a multiplier. */
export function entryFromText(line: string): Entry {
  const [addOn, without, answer] = ADD_ON.exec(line) ?? [""];
  let text = line.replace(addOn, "").replace(NOT_BALLS, " ").replace(FILLER, " ").trim();
  const label = LABEL.exec(text)?.[0] ?? "";
  const start = label.length + Math.max(0, text.slice(label.length).search(FIRST_BALL));
  const before = text.slice(0, start);
  text = text.slice(start);
  const factor = OWN_FACTOR.exec(text)?.[0] ?? "";
  text = text.replace(factor, "");
  const end = text.search(/\d\D*$/) + 1;
  return {
    name: tidyName(before) || tidyName(text.slice(end)),
    balls: text.slice(0, end),
    multiplier: readMultiplier(factor || (without ? "no" : (answer ?? (addOn && "yes")))),
  };
}
