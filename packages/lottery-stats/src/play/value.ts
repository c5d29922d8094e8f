import { checkEra } from "../lottery";
import type { Era } from "../rules";
import { priceOf } from "./check";
import { wholeOption } from "./options";
import { chanceOf, isComplete, meanFixedCents, outcomes } from "./outcomes";

/** What {@link ticketValue} takes. */
export interface ValueOptions {
  readonly era: Era;
  /** What a sole winner would get. The cash option after tax is far below the advertised jackpot. */
  readonly jackpotCents: number;
  /** Tickets in the draw, this one included, all picked at random. The default, 1, never shares the jackpot. */
  readonly ticketsSold?: number;
  /** Whether the ticket has the era's add-on, such as Power Play. */
  readonly multiplier?: boolean;
}

/** What one ticket is worth on average. Means are not rounded to whole cents. */
export interface TicketValue {
  /** With any add-on, or `null` if it is not known. */
  readonly priceCents: number | null;
  /** The mean of all it wins: `fromJackpotCents` plus `fromFixedCents`. */
  readonly expectedCents: number;
  readonly fromJackpotCents: number;
  readonly fromFixedCents: number;
  /** The part of the jackpot that a winner keeps on average, after sharing it with other winners. */
  readonly jackpotShare: number;
  /** The least jackpot at which `expectedCents` reaches the price, with sales unchanged. `null` if there is none. */
  readonly breakEvenCents: number | null;
  /**
   * False if shared or unknown prizes had to be left out. The true value is then above `expectedCents`, and
   * the true break-even jackpot below `breakEvenCents`.
   */
  readonly complete: boolean;
}

/** The mean of 1 / (1 + K), where K of the other n − 1 tickets win too, is (1 − (1 − p)ⁿ) / np. */
function meanShare(chance: number, ticketsSold: number): number {
  if (ticketsSold === 1 || chance === 0) return 1;
  return -Math.expm1(ticketsSold * Math.log1p(-chance)) / (ticketsSold * chance);
}

/**
 * A ticket's expected value at a given jackpot, and the jackpot at which it would be worth its price.
 * @throws {PfbError} `invalid-lottery` or `invalid-option`.
 */
export function ticketValue(options: ValueOptions): TicketValue {
  const era = checkEra(options?.era);
  const jackpotCents = wholeOption("jackpotCents", options.jackpotCents, 0);
  const ticketsSold = wholeOption("ticketsSold", options.ticketsSold ?? 1, 1);
  const multiplier = Boolean(options.multiplier);
  const all = outcomes(era, multiplier, jackpotCents);
  const chance = chanceOf(all.filter(({ prize }) => prize.kind === "jackpot"));
  const jackpotShare = meanShare(chance, ticketsSold);
  const priceCents = priceOf(era, multiplier);
  const fromJackpotCents = jackpotCents * chance * jackpotShare;
  const fromFixedCents = meanFixedCents(all);

  const breakEvenWithPrizesAt = (jackpot: number): number => {
    const shortfall = (priceCents ?? 0) - meanFixedCents(outcomes(era, multiplier, jackpot));
    return Math.max(0, Math.ceil(shortfall / (chance * jackpotShare)));
  };
  return Object.freeze({
    priceCents,
    expectedCents: fromJackpotCents + fromFixedCents,
    fromJackpotCents,
    fromFixedCents,
    jackpotShare,
    // A large jackpot loses the top factor, so the first answer is worked out again with its own prizes.
    breakEvenCents:
      priceCents === null || chance === 0 ? null : breakEvenWithPrizesAt(breakEvenWithPrizesAt(0)),
    complete: isComplete(all),
  });
}
