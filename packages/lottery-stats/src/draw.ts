import { isDate, quote, type Refusal, refuse } from "@pfb/core";
import { findEra, refuseEarly } from "./lottery";
import { type Drum, type Era, isWhole, type Lottery, type Pool } from "./rules";

/** One drawing of the balls. */
export interface Draw {
  /** `YYYY-MM-DD`, or `null` if it is not known. */
  readonly date: string | null;
  /** The main balls. In a history they are in ascending order, as is `bonus`. */
  readonly numbers: readonly number[];
  readonly bonus: readonly number[];
  /** The Power Play or Megaplier that was drawn, or `null` if there was none or it is not known. */
  readonly multiplier: number | null;
}

/** A {@link Draw} that may leave out what it does not have. */
export type DrawInput = Pick<Draw, "numbers"> & Partial<Draw>;

/** What decides whether some balls could have been drawn. */
export type Drums = Pick<Era, "main" | "bonus" | "sameDrum">;

const NO_BALLS: readonly number[] = Object.freeze([]);

/** Why `balls` could not come out of `drum`, if so. */
function checkBalls(balls: readonly number[], { count, range }: Drum, pool: Pool): Refusal | undefined {
  const found = Array.isArray(balls) ? balls.length : 0;
  if (found !== count || !Array.isArray(balls)) {
    const message = `There should be ${count} ${pool} ball${count === 1 ? "" : "s"}, not ${found}.`;
    return refuse("wrong-ball-count", message, { pool, expected: count, found });
  }
  let largest = 0;
  for (let index = 0; index < count; index++) {
    const ball = balls[index];
    if (!isWhole(ball, 1, range)) {
      const message = `The ${pool} ball ${quote(ball)} is not from 1 to ${range}.`;
      return refuse("ball-out-of-range", message, {
        pool,
        ball: Number.isFinite(ball) ? ball : quote(ball),
        range,
      });
    }
    if (ball > largest) largest = ball;
    else if (balls.indexOf(ball) < index) return refuseRepeat(ball, pool);
  }
  return undefined;
}

function refuseRepeat(ball: number, pool: Pool): Refusal {
  return refuse("repeated-ball", `The ${pool} ball ${ball} appears twice.`, { pool, ball });
}

/** Why `draw` could not come out of these drums, if so. Its date is not read. */
export function checkAgainst({ main, bonus, sameDrum }: Drums, draw: DrawInput): Refusal | undefined {
  const refusal =
    checkBalls(draw?.numbers, main, "main") ?? checkBalls(draw.bonus ?? NO_BALLS, bonus, "bonus");
  if (refusal) return refusal;
  const repeat = sameDrum && draw.bonus?.find((ball) => draw.numbers.includes(ball));
  return repeat ? refuseRepeat(repeat, "bonus") : checkFactor(draw.multiplier);
}

/** Why `factor` is neither absent nor a multiplier, if so. */
export function checkFactor(factor: unknown): Refusal | undefined {
  if (isWhole(factor ?? 1, 1, 1000)) return undefined;
  return refuse("invalid-multiplier", `A multiplier is a whole number such as 2, not ${quote(factor)}.`);
}

/** The latest drums, widened to hold any ball that some era allowed. */
export function widestDrums({ eras }: Lottery): Drums {
  const latest = eras[eras.length - 1];
  const widen = (pool: Pool): Drum => ({
    count: latest[pool].count,
    range: Math.max(...eras.map((era) => era[pool].range)),
  });
  return { main: widen("main"), bonus: widen("bonus"), sameDrum: latest.sameDrum };
}

/**
 * A check of single draws of a sound lottery, which gives the cause if one is not valid.
 * A dated draw must fit the rules of its date; an undated one may have any ball that some era allowed.
 */
export function drawChecker(lottery: Lottery): (draw: DrawInput) => Refusal | undefined {
  const widest = widestDrums(lottery);
  return (draw) => {
    const date = draw?.date ?? null;
    if (date === null) return checkAgainst(widest, draw);
    if (!isDate(date)) return refuse("invalid-date", `${quote(date)} is not a date such as 2026-01-31.`);
    const era = findEra(lottery, date);
    if (!era) return refuseEarly(lottery, date);
    const refusal = checkAgainst(era, draw);
    if (refusal?.code !== "ball-out-of-range" || !era.from) return refusal;
    const message = `${refusal.message.slice(0, -1)}, the range of ${lottery.name} on ${date}.`;
    return refuse(refusal.code, message, { ...refusal.details, date });
  };
}

function isAscending(balls: readonly number[]): boolean {
  for (let index = 1; index < balls.length; index++) if (balls[index - 1] > balls[index]) return false;
  return true;
}

/** A million draws need only one list for each lone bonus ball. */
const loneBalls: (readonly number[])[] = [];

/** Valid balls as a frozen, ascending list: the same list if it is one, else a copy. */
export function sortedBalls(balls: readonly number[]): readonly number[] {
  const ascending = isAscending(balls);
  if (ascending && Object.isFrozen(balls)) return balls;
  if (balls.length !== 1) return Object.freeze(ascending ? [...balls] : [...balls].sort((a, b) => a - b));
  loneBalls[balls[0]] ??= Object.freeze([balls[0]]);
  return loneBalls[balls[0]];
}

/** A valid draw as a history holds it: the same object if it is already whole, sorted and frozen. */
export function frozenDraw(draw: DrawInput): Draw {
  const numbers = sortedBalls(draw.numbers);
  const bonus = sortedBalls(draw.bonus ?? NO_BALLS);
  const { date = null, multiplier = null } = draw;
  const isWholeDraw =
    numbers === draw.numbers && bonus === draw.bonus && date === draw.date && multiplier === draw.multiplier;
  return isWholeDraw && Object.isFrozen(draw)
    ? (draw as Draw)
    : Object.freeze({ date, numbers, bonus, multiplier });
}
