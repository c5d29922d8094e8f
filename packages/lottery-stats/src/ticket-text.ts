import { detail, quote } from "@pfb/core";
import { type RulesInput, resolveEra } from "./lottery";
import { fail } from "./refusals/refuse";
import type { TicketRefusals } from "./refusals/tickets";
import type { Drums } from "./rules";
import { type Balls, pickedDrums, type Ticket, validTicket } from "./ticket";

/** All that a ticket may say besides its balls. */
export type Terms = Omit<Ticket, keyof Balls>;

const CAUSES = {
  "not-a-ticket": 'is not a ticket such as "1 2 3 4 5 + 6"',
  "unclear-bonus": "needs its bonus last, after a +",
  "unclear-add-on": "is not a clear yes, no or multiplier such as x3",
  "unclear-dates": "is not of one date, or one range of dates",
};

/** Refuses some text that was meant as a ticket, or a part of one. */
export function failText(reason: TicketRefusals["malformed-ticket"]["reason"], text: unknown): never {
  return fail("malformed-ticket", `${quote(text)} ${CAUSES[reason]}.`, { reason, text: detail(text) });
}

const YES = "yes|y|true|on|[✓✔]";
const NO = "n/a|nope|declined|no|not|n|false|off|none|[✗✘]";
/** In `2 x 13 22 27 40 42 + 9`, the 13 is a ball. */
const FACTOR = /(?<!\p{L}|^\D*\d+ (?=. \d+\W+\d))[x×] ?(\d+)\b|\b(\d+)[x×](?![\p{L}\d])/iu;
/** An add-on's name, with a denial before it or an answer after it. A number is an answer if no other follows. */
const ADD_ON = new RegExp(
  String.raw`(?:\b(no[tnr]?|or|without|w/o)[ -]|(?:\b(?:with|and|plus|w/)|[+&]) ?)?\b(?:power[ -]?play|megaplier|multiplier|pp|(double[ -]?play|(?<=\d.*)dp))\b` +
    String.raw`(?:(?! (?:no|not) (?:power|double|mega|multi|[pd]p\b))[\s:=?(-]*(?:(${YES})|(${NO}))(?![\p{L}\d])\)?|[\s:=?]*(\d+)(?![^\p{L}\d]*\d|[x×])|( ?[:=?] *(?![x×] ?\d)\p{L}+|\?(?! *[x×]?\d)))?`,
  "giu",
);
const DAY = String.raw`\d{4}-\d\d-\d\d`;
const DATES = new RegExp(
  String.raw`(?:\b(?:(from|since|starting)|(to|until|till|through|thru|ending)|on|for|draw|date)\b[ :]*)?(?<!\d)(${DAY})(?!\d)(?:(?:[\s,;|/.-]|\b(?:to|until|till|through|thru)\b:?)*(${DAY})(?!\d))?`,
  "gi",
);

/** An answer to whether a ticket has an add-on: yes, no, or its factor. `undefined` if there is none. */
export function readAnswer(text: string): boolean | number | undefined {
  if (text === "") return undefined;
  if (new RegExp(`^(${NO}|0|-)$`, "i").test(text)) return false;
  if (new RegExp(`^(${YES}|x|1)$`, "i").test(text)) return true;
  return Number(/^[x×]? ?(\d+) ?[x×]?$/i.exec(text)?.[1] ?? failText("unclear-add-on", text));
}

/** Takes the dates, as `YYYY-MM-DD`, and the add-ons out of some text, and gives them with what is left. */
export function takeTerms(text: string): { terms: Terms; rest: string } {
  const terms: { -readonly [Key in keyof Terms]: Terms[Key] } = {};
  const rest = text
    .replace(DATES, (_, isStart, isEnd, first, second) => {
      if ((terms.from && !isEnd) || (terms.to && !isStart)) failText("unclear-dates", text);
      if (second || !isEnd) terms.from = first;
      if (second || !isStart) terms.to = second ?? first;
      return " ";
    })
    .replace(ADD_ON, (words, denial, isDoublePlay, yes, no, number, unclear) => {
      // As in a spreadsheet, 0 is no and 1 is yes.
      const has = number > 1 ? Number(number) : number ? number > 0 : Boolean(yes || !(no || denial));
      if (unclear || (denial && has) || (isDoublePlay && typeof has === "number"))
        failText("unclear-add-on", words);
      if (isDoublePlay) terms.doublePlay = has as boolean;
      else terms.multiplier = has;
      return " ";
    })
    .replace(FACTOR, (_, after, before) => {
      terms.multiplier =
        terms.multiplier === false ? failText("unclear-add-on", text) : Number(after ?? before);
      return " ";
    });
  return { terms, rest };
}

/** The words that mark a bonus ball, as a pattern. */
export const BONUS_WORD: string =
  "pb|mb|(?:power|mega|cash|star|thunder|bonus|red) ?ball|(?:lucky )?stars?|bonus|superzahl|chance";
const MARK = new RegExp(String.raw`(?:(?:\+|${BONUS_WORD})\W*)+`, "gi");

/**
 * Moves a marked bonus that comes before a line's main balls to after them: `PB 9, 13 22 27 54 5` or
 * `(9) 13 22 27 54 5`. Before numbers that are all spaced alike, `Powerball` or `PB` names the game. `PB 9 1 2 3 4 5`
 * could be either, since its first number is out of order.
 */
export function withBonusLast(text: string, { main, bonus }: Drums): string {
  if (bonus.count === 0 || text.includes("+") || !/[bs([]/i.test(text)) return text;
  const list = (count: number): string => String.raw`\d+(?:[\s,;&-]+\d+){${count - 1}}`;
  const pattern = String.raw`(\b(?:${BONUS_WORD})[ :=]*|[([](?=${list(bonus.count)}[)\]]))(${list(bonus.count)})([\s,;:|/)\]-]+)(${list(main.count)})(?=\D*$)`;
  return text.replace(new RegExp(pattern, "i"), (whole, mark, marked, gap, others) => {
    if (/^[([b]|stars/i.test(mark) || gap !== /\D+/.exec(others)?.[0]) return `${others} + ${marked}`;
    const [first, ...rest] = `${marked} ${others}`.split(/\D+/).map(Number);
    const isLoneFirst = rest.every((ball, place) => (place ? ball > rest[place - 1] : ball < first));
    return isLoneFirst && /^[pm]b *$/i.test(mark) ? failText("unclear-bonus", whole) : whole;
  });
}

/**
 * The balls found in `text`, with the last taken as the bonus if nothing marked one. More numbers than a line are
 * a system only with one `+` or word before the bonus, so that a slip, or two tickets on a line, is refused.
 */
export function fitLine(balls: Balls, drums: Drums, text: string): Balls {
  const { numbers, bonus } = balls;
  const [count, expected] = [drums.main.count, drums.bonus.count];
  const all = numbers.length + bonus.length;
  if (expected > 0 && all > count + expected && text.match(MARK)?.length !== 1) {
    const message = `There are ${all} numbers, and a line has ${count + expected}. A system ticket needs one + before its bonus.`;
    fail("wrong-ball-count", message, { pool: "bonus", expected, found: all - count });
  }
  return bonus.length > 0 || expected === 0
    ? balls
    : { numbers: numbers.slice(0, count), bonus: numbers.slice(count) };
}

/** Reads the balls of a ticket or a draw, and checks only that they are numbers. */
export function readBalls(drums: Drums, text: string): Balls {
  const parts = withBonusLast(text, drums).split(new RegExp(`[+|([*]|${BONUS_WORD}`, "i"));
  // A sign or a decimal point would change the number, so neither passes as a separator.
  if (/[^\d\s,;:/&=)\]\p{Pd}]|(^|\s)-\d/u.test(parts.join(" ").replace(/ and /gi, " ")))
    failText("not-a-ticket", text);
  const [numbers = [], ...marked] = parts.flatMap((part) => {
    const found = part.match(/\d+/g);
    return found ? [found.map(Number)] : [];
  });
  // Marks that split the main balls, as in 1|2|3|4|5|6, are only separators.
  if (marked.length > 1) numbers.push(...marked.splice(0).flat());
  return fitLine({ numbers, bonus: marked[0] ?? [] }, drums, text);
}

/**
 * Reads a ticket as people write it: `1 2 3 4 5 + 6`, `01-02-03-04-05 PB 06` or just `1,2,3,4,5,6`. It may add
 * its own multiplier as `x3`, `Power Play`, `Double Play`, and a date or two as `2026-01-03 to 2026-03-28`.
 * A system ticket needs its `+`. A lottery's rules are those of the ticket's first date, or else its latest.
 * @throws {PfbError} `malformed-ticket`, `wrong-ball-count`, `ball-out-of-range`, `repeated-ball`,
 * `invalid-multiplier`, `invalid-date` or `invalid-range`.
 */
export function parseTicket(rules: RulesInput, text: string): Ticket {
  const { terms, rest } = takeTerms(
    typeof text === "string" ? text.normalize("NFKC") : failText("not-a-ticket", text),
  );
  const era = resolveEra(rules, terms.from ?? terms.to);
  return validTicket(era, { ...readBalls(pickedDrums(era), rest), ...terms });
}
