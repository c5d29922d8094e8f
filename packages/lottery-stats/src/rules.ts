/** What a tier pays. A `shared` prize is a part of a pool; an `unknown` one could not be confirmed. */
export type Prize =
  | { readonly kind: "fixed"; readonly cents: number }
  | { readonly kind: "jackpot" }
  | { readonly kind: "shared" }
  | { readonly kind: "unknown" };

/** The main balls or the bonus balls of a draw. */
export type Pool = "main" | "bonus";

/** `count` different balls, out of those numbered 1 to `range`. */
export interface Drum {
  readonly count: number;
  readonly range: number;
}

/** One way to win: exactly so many main balls and exactly so many bonus balls. */
export interface Tier {
  /** Main balls matched. */
  readonly matched: number;
  readonly bonusMatched: number;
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

/** A lottery's rules over a time in which none of them changed. */
export interface Era {
  /** The date of its first draw, as `YYYY-MM-DD`. Only the first era may have `null`, for "always". */
  readonly from: string | null;
  readonly main: Drum;
  /** Both fields are 0 when there is no bonus ball. */
  readonly bonus: Drum;
  /** Whether the bonus comes from the balls left in the main drum. A ticket then has main numbers only. */
  readonly sameDrum: boolean;
  /** The days of the week with a draw, from 0 for Sunday. Empty if they are not known. */
  readonly days: readonly number[];
  /** The price of one ticket for one draw, or `null` if it could not be confirmed. */
  readonly priceCents: number | null;
  /** Best first. */
  readonly tiers: readonly Tier[];
  readonly multiplier: Multiplier | null;
}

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
  /** Oldest first. */
  readonly eras: readonly Era[];
}

/** The drum of a lottery without a bonus ball. */
export const NO_DRUM: Drum = { count: 0, range: 0 };

/** Whether `value` is a whole number from `least` to `most`. */
export function isWhole(value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** The numbers 1 to `range`. */
export function ballsUpTo(range: number): number[] {
  return Array.from({ length: range }, (_, index) => index + 1);
}
