import { failOption } from "@pfb/core";

/** A prize that is paid bit by bit. */
export interface Instalments {
  /** The size of one payment. */
  readonly cents: number;
  readonly per: "day" | "week" | "month" | "year";
  /** How long the payments last, or `null` for life. */
  readonly years: number | null;
}

/** A prize whose amount the rules state. */
export interface FixedPrize {
  readonly kind: "fixed";
  /** What it is worth in cash: the cash option of an `annuity`, and 0 for a prize of `freePlays` alone. */
  readonly cents: number;
  /** Present if several winners divide it, so that `cents` is the most that one gets. */
  readonly split?: true;
  /** What the winner may take in place of the cash. */
  readonly annuity?: Instalments;
  /** Free entries to a later draw. */
  readonly freePlays?: number;
}

/** What a tier pays. A `shared` prize is a part of a pool; an `unknown` one could not be confirmed. */
export type Prize =
  FixedPrize | { readonly kind: "jackpot" } | { readonly kind: "shared" } | { readonly kind: "unknown" };

/** The main balls or the bonus balls of a draw. */
export type Pool = "main" | "bonus";

/** `count` different balls, out of `range` balls that are numbered from 1. */
export interface Drum {
  readonly count: number;
  readonly range: number;
  /** Present if the numbers start at 0, so that a `range` of 10 is 0 to 9. A drum that gives both pools cannot have it. */
  readonly first?: 0;
}

/** So many main balls matched, and so many bonus balls. */
export type Match = Pick<Tier, "matched" | "bonusMatched">;

/** One way to win: exactly so many main balls and exactly so many bonus balls. */
export interface Tier {
  /** Main balls matched. */
  readonly matched: number;
  readonly bonusMatched: number;
  /** Present if more bonus balls than `bonusMatched` win this tier too. */
  readonly orMoreBonus?: true;
  /** Before any multiplier. */
  readonly prize: Prize;
}

/** A rule that multiplies fixed prizes, such as Power Play. It never changes a jackpot. */
export interface Multiplier {
  readonly name: string;
  /** `draw`: an add-on, with one factor drawn for everyone. `ticket`: every ticket comes with its own. */
  readonly per: "draw" | "ticket";
  /** On top of the ticket's price. */
  readonly priceCents: number;
  /** The usual factors. A draw may record another, from a promotion. */
  readonly factors: readonly number[];
  /** The relative chance of each of `factors`, or `null` if that is not known. */
  readonly weights: readonly number[] | null;
  /** Present if the last of `factors` is drawn only while the jackpot is at most this. */
  readonly topFactorUpToCents?: number;
  /** Tiers that pay a set prize with the multiplier, whatever the factor. */
  readonly setPrizes: readonly Tier[];
}

/** An add-on that plays a ticket's numbers again in a second draw, from like drums. It is never multiplied. */
export interface DoublePlay {
  readonly name: string;
  /** On top of the ticket's price. */
  readonly priceCents: number;
  /** Best first. */
  readonly tiers: readonly Tier[];
}

/** How the advertised jackpot is paid to a winner who does not take cash: once a year, starting at once. */
export interface JackpotAnnuity {
  readonly payments: number;
  /** How much each payment is above the last, such as 0.05, or `null` if that could not be confirmed. */
  readonly growth: number | null;
}

/** A lottery's rules over a time in which none of them changed. */
export interface Era {
  /** The date of its first draw, as `YYYY-MM-DD`. Only the first era may have `null`, for "always". */
  readonly from: string | null;
  /**
   * Present if `from` could not be confirmed: the earliest and latest that it can be. Between them, a draw
   * may fit these rules or the ones before.
   */
  readonly fromBetween?: readonly [earliest: string, latest: string];
  readonly main: Drum;
  /** Both fields are 0 when there is no bonus ball. */
  readonly bonus: Drum;
  /** Whether the bonus comes from the balls left in the main drum. A ticket then has main numbers only. */
  readonly sameDrum: boolean;
  /** The days of the week with a draw, from 0 for Sunday. Empty if they are not known. */
  readonly days: readonly number[];
  /** Present if draws are often moved to other days, so that one of `days` may pass without a draw. */
  readonly looseDays?: true;
  /** Present if each date has several draws, all of which a ticket plays for one price. */
  readonly rounds?: number;
  /** The price of one ticket for one draw, or `null` if it could not be confirmed. */
  readonly priceCents: number | null;
  /** Present if `priceCents` buys several lines, which are not sold singly. */
  readonly linesPerPrice?: number;
  /** Best first. */
  readonly tiers: readonly Tier[];
  /** Present if it is not known which matches win. `tiers` then lists every match. */
  readonly unknownTiers?: true;
  /** What else a ticket can win that its numbers here do not decide, such as a raffle. No total includes it. */
  readonly otherPrizes?: readonly string[];
  readonly multiplier: Multiplier | null;
  readonly doublePlay?: DoublePlay;
  readonly annuity?: JackpotAnnuity;
}

/** What decides whether some balls could have been drawn. */
export type Drums = Pick<Era, "main" | "bonus" | "sameDrum">;

/** A lottery, with all the rules that it has had. Write one of your own to give it prices and prizes. */
export interface Lottery {
  /** A key of `lotteries`, a shape, or any name of yours. */
  readonly id: string;
  readonly name: string;
  /** What one bonus ball is called, such as `Lucky Star`. */
  readonly bonusName: string;
  /** The sign written before an amount of money. */
  readonly currency: string;
  /** The last date on which the rules were known to hold, or `null`. */
  readonly checked: string | null;
  /** Where the rules were found. */
  readonly sources?: readonly string[];
  /** The date of its last draw, if it is drawn no more. */
  readonly ended?: string;
  /** Present if its shape was worked out from draws. Its drums are then the widest that they show. */
  readonly estimated?: true;
  /** What else a file may call it, in lower case without accents. */
  readonly aliases?: readonly string[];
  /** Headings of columns that hint at it, such as its bonus ball's, written as `aliases` are. */
  readonly headings?: readonly string[];
  /** Oldest first. */
  readonly eras: readonly Era[];
}

export const POOLS: readonly Pool[] = ["main", "bonus"];

/** The drum of a lottery without a bonus ball. */
export const NO_DRUM: Drum = { count: 0, range: 0 };

/** Whether `value` is a whole number from `least` to `most`. */
export function isWhole(value: unknown, least: number, most = Infinity): value is number {
  return Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** @throws {PfbError} `invalid-option`, unless `pool` is one pool or both. */
export function assertPool(pool: Pool | "all"): Pool | "all" {
  const isKnown = pool === "main" || pool === "bonus" || pool === "all";
  return isKnown ? pool : failOption("pool", pool, '"main", "bonus" or "all"', { choices: "main,bonus,all" });
}

/** The smallest number in a drum. */
export function lowestBall({ first }: Drum): number {
  return first ?? 1;
}

/** The largest number in a drum. */
export function highestBall(drum: Drum): number {
  return lowestBall(drum) + drum.range - 1;
}

/** A drum's numbers, in ascending order. */
export function ballsOf(drum: Drum): number[] {
  return Array.from({ length: drum.range }, (_, index) => lowestBall(drum) + index);
}
