import { fail, frozen, PfbError } from "@pfb/core";
import type { Draw } from "../draw";
import { type DateRange, type History, historyBetween, resolveHistory } from "../history";
import { findEra } from "../lottery";
import type { Era, Prize } from "../rules";
import { drawDates, isDrawDay } from "../schedule";
import { ruleInPlay, scoreSoundTicket, type TicketScore } from "../score";
import { checkTicket, type Ticket } from "../ticket";

/** One ticket's win in one draw. */
export interface Win extends TicketScore {
  readonly date: string | null;
  /** The index of the draw in the history. */
  readonly draw: number;
  /** The index of the ticket. */
  readonly ticket: number;
  readonly prize: Prize;
}

/** What some tickets cost and won. A play is one ticket in one draw. */
export interface Winnings {
  readonly plays: number;
  /** Plays left out because the ticket could not have been bought under the rules of the draw's date. */
  readonly unplayable: number;
  /** `null` if the price of any play is not known. */
  readonly spentCents: number | null;
  /** The sum of the fixed prizes. Jackpots, shared prizes and unknown prizes are not in it. */
  readonly wonCents: number;
  /** How many of the wins are jackpots. */
  readonly jackpots: number;
}

/** The result of {@link checkTickets}. */
export interface TicketCheck extends Winnings {
  /** How many draws were checked, and the dates of the first and last. */
  readonly draws: number;
  readonly from: string | null;
  readonly to: string | null;
  /** Oldest first. */
  readonly wins: readonly Win[];
  /** Each ticket's part, in the order given. */
  readonly tickets: readonly Winnings[];
  /**
   * Scheduled dates in the range that the history lacks, up to the end of the year after its last draw.
   * Nothing is known of them, least of all "no win".
   */
  readonly missingDates: readonly string[];
}

/** More plays would take long, and more wins would fill the memory. */
const MAX_PLAYS = 10_000_000;
const MAX_WINS = 1_000_000;

/** The price of one play, with its add-on if it has one. */
export function priceOf(era: Era, multiplier: Ticket["multiplier"]): number | null {
  return era.priceCents === null ? null : era.priceCents + (ruleInPlay(era, multiplier)?.priceCents ?? 0);
}

function refuseNoDraws({ lottery, draws }: History, { since, until }: DateRange): never {
  if (draws.length === 0) fail("no-draws", "There are no draws to check.");
  const held = `The draws run from ${draws[0].date} to ${draws[draws.length - 1].date}.`;
  if (since === undefined || since !== until) {
    fail("no-draws", `There is no result in that range of dates, so nothing was checked. ${held}`);
  }
  const isOffDay = findEra(lottery, since)?.days.length && !isDrawDay(lottery, since);
  const isInside = since > `${draws[0].date}` && since < `${draws[draws.length - 1].date}`;
  const absence =
    isInside && isDrawDay(lottery, since) ? "That scheduled draw is missing from the data." : held;
  const cause = isOffDay ? `${lottery.name} is not drawn on that day of the week.` : absence;
  return fail("no-draws", `There is no result for ${since}, so nothing was checked. ${cause}`, {
    date: since,
  });
}

function missingDates({ lottery, draws }: History, range: DateRange): readonly string[] {
  const [first, last] = [draws[0].date, draws[draws.length - 1].date];
  if (first === null || last === null) return [];
  const held = new Set(draws.map(({ date }) => date));
  // A range that ends in 9999 means "from then on", and is not asking for a million dates.
  const horizon = `${String(Math.min(Number(last.slice(0, 4)) + 1, 9999)).padStart(4, "0")}-12-31`;
  const [until] = [range.until ?? last, horizon].sort();
  return drawDates(lottery, { since: range.since ?? first, until }).filter((date) => !held.has(date));
}

function total(parts: readonly Winnings[]): Winnings {
  const sum = (field: keyof Winnings): number => parts.reduce((all, part) => all + (part[field] ?? 0), 0);
  return {
    plays: sum("plays"),
    unplayable: sum("unplayable"),
    spentCents: parts.some(({ spentCents }) => spentCents === null) ? null : sum("spentCents"),
    wonCents: sum("wonCents"),
    jackpots: sum("jackpots"),
  };
}

/** The draws under one era's rules, and the index of the first in the whole history. */
interface Stretch {
  readonly era: Era;
  readonly start: number;
  readonly draws: Draw[];
}

function stretches({ lottery, draws }: History, start: number): Stretch[] {
  const found: Stretch[] = [];
  for (const [index, draw] of draws.entries()) {
    const era = findEra(lottery, draw.date) as Era;
    if (found.at(-1)?.era !== era) found.push({ era, start: start + index, draws: [] });
    found[found.length - 1].draws.push(draw);
  }
  return found;
}

/** Plays one ticket through one stretch, and adds what it wins to `wins`. */
function playStretch({ era, start, draws }: Stretch, given: Ticket, ticket: number, wins: Win[]): Winnings {
  const refusal = checkTicket(era, given);
  if (refusal && refusal.code !== "ball-out-of-range" && refusal.code !== "wrong-ball-count") {
    throw new PfbError({ ...refusal, details: { ...refusal.details, ticket } });
  }
  if (refusal) return { plays: 0, unplayable: draws.length, spentCents: 0, wonCents: 0, jackpots: 0 };
  let wonCents = 0;
  let jackpots = 0;
  for (const [step, draw] of draws.entries()) {
    const { prize, ...score } = scoreSoundTicket(era, given, draw);
    if (prize)
      wins.push(
        Object.freeze({ date: draw.date, draw: start + step, ticket, ...score, prize: frozen(prize) }),
      );
    if (prize?.kind === "fixed") wonCents += prize.cents;
    if (prize?.kind === "jackpot") jackpots++;
  }
  if (wins.length > MAX_WINS)
    fail("too-many-plays", "There are over a million wins to list. Check fewer tickets at a time.");
  const price = priceOf(era, given.multiplier);
  const spentCents = price === null ? null : price * draws.length;
  return { plays: draws.length, unplayable: 0, spentCents, wonCents, jackpots };
}

/**
 * Plays each ticket in every draw of a history, or of a range of dates, and pays it by the rules of the
 * draw's date. Undated draws are paid by the latest rules.
 * @throws {PfbError} `no-draws` if there is no result to check; `undated-history`; `too-many-plays` past ten
 * million plays or a million wins; or the cause, with the `ticket`'s index in its details, if one fits no draw.
 */
export function checkTickets(history: History, tickets: readonly Ticket[], range?: DateRange): TicketCheck {
  const whole = resolveHistory(history);
  if (!Array.isArray(tickets) || tickets.length === 0)
    fail("no-tickets", "Pass a list of one or more tickets.");
  const chosen = historyBetween(whole, range ?? {});
  const { draws } = chosen;
  if (draws.length === 0) refuseNoDraws(whole, range ?? {});
  if (draws.length * tickets.length > MAX_PLAYS) {
    fail("too-many-plays", "Tickets times draws may be at most 10,000,000. Check fewer at a time.");
  }
  const byEra = stretches(chosen, whole.draws.indexOf(draws[0]));
  const wins: Win[] = [];
  const parts = Array.from(tickets, (given: Ticket, ticket) => {
    const part = total(byEra.map((stretch) => playStretch(stretch, given, ticket, wins)));
    const refusal = part.plays === 0 && checkTicket(byEra[byEra.length - 1].era, given);
    if (!refusal) return part;
    const message = `Ticket ${ticket + 1} fits the rules of none of these draws. ${refusal.message}`;
    return fail(refusal.code, message, { ...refusal.details, ticket });
  });
  return frozen({
    draws: draws.length,
    from: draws[0].date,
    to: draws[draws.length - 1].date,
    wins: wins.sort((a, b) => a.draw - b.draw),
    ...total(parts),
    tickets: parts,
    missingDates: missingDates(chosen, range ?? {}),
  });
}
