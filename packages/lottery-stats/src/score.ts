import { frozen, PfbError } from "@pfb/core";
import { checkAgainst, type DrawInput } from "./draw";
import { checkEra, MAX_RANGE } from "./lottery";
import type { Era, Multiplier, Prize, Tier } from "./rules";
import { type Ticket, validTicket } from "./ticket";

/** How one ticket did in one draw. */
export interface TicketScore {
  /** Main balls matched. */
  readonly matched: number;
  readonly bonusMatched: number;
  /** After any multiplier, or `null` for no win. It is `unknown` if it needs a multiplier that is not known. */
  readonly prize: Prize | null;
  /** The factor that the prize includes, or `null` for none. */
  readonly multiplier: number | null;
}

/** The multiplier rule that a ticket plays under: one that all tickets carry, or an add-on that it bought. */
export function ruleInPlay({ multiplier }: Era, bought: Ticket["multiplier"]): Multiplier | null {
  return bought || multiplier?.per === "ticket" ? multiplier : null;
}

function findTier(tiers: readonly Tier[], match: Omit<Tier, "prize">): Tier | undefined {
  return tiers.find((tier) => tier.matched === match.matched && tier.bonusMatched === match.bonusMatched);
}

/** What a tier pays under a multiplier rule, given the factor if it is known. */
export function payTier(
  tier: Tier,
  rule: Multiplier | null,
  factor: number | null,
): { prize: Prize; multiplier: number | null } {
  const set = rule && findTier(rule.setPrizes, tier);
  const { prize } = set ?? tier;
  if (!rule || set || prize.kind !== "fixed") return { prize, multiplier: null };
  return {
    prize: factor ? { kind: "fixed", cents: prize.cents * factor } : { kind: "unknown" },
    multiplier: factor,
  };
}

/** {@link scoreTicket} for arguments that are known to be sound. */
export function scoreSoundTicket(era: Era, ticket: Ticket, draw: DrawInput): TicketScore {
  const shared = (mine: readonly number[], drawn: readonly number[]): number =>
    mine.filter((ball) => drawn.includes(ball)).length;
  const match = {
    matched: shared(ticket.numbers, draw.numbers),
    bonusMatched: shared(era.sameDrum ? ticket.numbers : ticket.bonus, draw.bonus ?? []),
  };
  const tier = findTier(era.tiers, match);
  if (!tier) return { ...match, prize: null, multiplier: null };
  const rule = ruleInPlay(era, ticket.multiplier);
  const factor = rule?.per === "ticket" ? ticket.multiplier : draw.multiplier;
  return { ...match, ...payTier(tier, rule, typeof factor === "number" ? factor : null) };
}

/**
 * What a ticket won in a draw, under the rules of `era`. A missing multiplier is never guessed.
 * @throws {PfbError} if the ticket or the draw does not fit the era, with the codes of `parseTicket`.
 */
export function scoreTicket(era: Era, ticket: Ticket, draw: DrawInput): TicketScore {
  const valid = validTicket(checkEra(era), ticket);
  // An undated draw may hold a ball from an older, larger drum. It just matches nothing.
  const anyRange = { count: era.main.count, range: MAX_RANGE };
  const drums = draw?.date ? era : { ...era, main: anyRange, bonus: { ...anyRange, count: era.bonus.count } };
  const refusal = checkAgainst(drums, draw);
  if (refusal) throw new PfbError(refusal);
  return frozen(scoreSoundTicket(era, valid, draw));
}
