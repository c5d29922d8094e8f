import { fail, frozen, PfbError, quote, type Random, type Refusal, refuse, takeRandom } from "@pfb/core";
import { checkAgainst, checkFactor, sortedBalls } from "./draw";
import { checkEra } from "./lottery";
import { ballsUpTo, type Era, NO_DRUM } from "./rules";

/** One line of play. */
export interface Ticket {
  readonly numbers: readonly number[];
  /** Empty where the bonus ball comes from the main drum, or there is none. */
  readonly bonus: readonly number[];
  /**
   * `true` for a ticket with the add-on, such as Power Play. A number is the ticket's own multiplier, as in
   * Mega Millions since April 2025; where the multiplier is drawn instead, it means the same as `true`.
   */
  readonly multiplier?: boolean | number;
}

/** Why a ticket could not have been bought under a sound era's rules, if so. */
export function checkTicket(era: Era, ticket: Ticket): Refusal | undefined {
  const drums = { main: era.main, bonus: era.sameDrum ? NO_DRUM : era.bonus, sameDrum: false };
  const own = ticket?.multiplier ?? false;
  const refusal = checkAgainst(drums, { ...ticket, multiplier: null });
  if (refusal || typeof own === "boolean") return refusal;
  if (era.multiplier?.per !== "ticket" || era.multiplier.factors.includes(own)) return checkFactor(own);
  const factors = era.multiplier.factors.join(", ");
  return refuse("invalid-multiplier", `A ticket's multiplier is one of ${factors}, not ${quote(own)}.`);
}

/** The ticket, sorted and frozen. @throws {PfbError} whatever {@link checkTicket} returns. */
export function validTicket(era: Era, ticket: Ticket): Ticket {
  const refusal = checkTicket(era, ticket);
  if (refusal) throw new PfbError(refusal);
  return frozen({ ...ticket, numbers: sortedBalls(ticket.numbers), bonus: sortedBalls(ticket.bonus ?? []) });
}

/** Takes `count` of the balls `left`, with one call of `random` for each. */
export function takeBalls(random: Random, count: number, left: number[]): number[] {
  return Array.from({ length: count }, () => takeRandom(random, left));
}

/**
 * A random ticket. Each ball, main balls first, takes one call of `random`, which indexes those left in
 * ascending order. So the same seed and drums always give the same ticket.
 * @throws {PfbError} `invalid-lottery` or `invalid-random`.
 */
export function quickPick(options: { readonly era: Era; readonly random: Random }): Ticket {
  const era = checkEra(options?.era);
  const [numbers, bonus] = [era.main, era.sameDrum ? NO_DRUM : era.bonus].map(({ count, range }) =>
    takeBalls(options.random, count, ballsUpTo(range)),
  );
  return validTicket(era, { numbers, bonus });
}

/** What people write between the main balls and the bonus. */
const BONUS_MARK = /[+|([*]|pb|mb|(?:power|mega) ?ball|(?:lucky )?stars?|bonus/;

/** Reads a ticket's text, and checks only that it is made of numbers. */
export function readTicket({ main }: Era, text: string): Ticket {
  const words = typeof text === "string" ? text.normalize("NFKC").toLowerCase().trim() : "?";
  const [balls, factor] = words.split(/[x×] ?(\d+)$/);
  const parts = balls.split(BONUS_MARK);
  // A sign or a decimal point would change the number, so neither passes as a separator.
  if (/[^\d\s,;:/)\]\p{Pd}]|(^|\s)-\d/u.test(parts.join(" "))) {
    fail("malformed-ticket", `${quote(text)} is not a ticket such as "1 2 3 4 5 + 6".`);
  }
  const [numbers = [], ...marked] = parts.flatMap((part) =>
    /\d/.test(part) ? [(part.match(/\d+/g) as string[]).map(Number)] : [],
  );
  // Marks that split the main balls, as in 1|2|3|4|5|6, are only separators.
  if (marked.length > 1) numbers.push(...marked.splice(0).flat());
  const bonus = marked[0] ?? numbers.splice(main.count);
  return factor ? { numbers, bonus, multiplier: Number(factor) } : { numbers, bonus };
}

/**
 * Reads a ticket as people write it: `1 2 3 4 5 + 6`, `01-02-03-04-05 PB 06` or just `1,2,3,4,5,6`.
 * A final `x3` is the ticket's own multiplier.
 * @throws {PfbError} `malformed-ticket`, `wrong-ball-count`, `ball-out-of-range`, `repeated-ball` or
 * `invalid-multiplier`.
 */
export function parseTicket(era: Era, text: string): Ticket {
  return validTicket(era, readTicket(checkEra(era), text));
}

/** `01 02 03 04 05 + 06`, which {@link parseTicket} reads back. It shows the balls of a draw too. */
export function formatTicket(ticket: Pick<Ticket, "numbers" | "bonus">): string {
  const pools = [ticket?.numbers, ticket?.bonus];
  if (!pools.every(Array.isArray)) fail("malformed-ticket", `${quote(ticket)} is not a ticket.`);
  const show = (balls: readonly number[]): string =>
    balls.map((ball) => String(ball).padStart(2, "0")).join(" ");
  return pools.map(show).filter(Boolean).join(" + ");
}
