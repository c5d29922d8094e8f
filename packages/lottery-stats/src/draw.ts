import { detail, isDate, quote, type Refusal } from "@pfb/core";
import { eraIndex, erasOn, isEra, type RulesInput, refuseEarly, resolveEra, resolveLottery } from "./lottery";
import { refuse } from "./refusals/refuse";
import {
  type Drum,
  type Drums,
  type Era,
  highestBall,
  isWhole,
  type Lottery,
  lowestBall,
  type Pool,
} from "./rules";

/** One drawing of the balls. */
export interface Draw {
  /** `YYYY-MM-DD`, or `null` if it is not known. */
  readonly date: string | null;
  /** The main balls. In a history they are in ascending order, as is `bonus`. */
  readonly numbers: readonly number[];
  readonly bonus: readonly number[];
  /** The Power Play or Megaplier that was drawn, or `null` if there was none or it is not known. */
  readonly multiplier: number | null;
  /** Which of its date's draws it is, from 1. It may be left out where a date has only one. */
  readonly sequence?: number;
  /** The balls of the same night's Double Play draw, if they are known. No statistic counts them. */
  readonly doublePlay?: { readonly numbers: readonly number[]; readonly bonus: readonly number[] };
}

/** A {@link Draw} that may leave out what it does not have. */
export type DrawInput = Pick<Draw, "numbers"> & { readonly [Key in keyof Draw]?: Draw[Key] | undefined };

/** The most draws on one date: one a minute. */
const MAX_SEQUENCE = 1440;

const NO_BALLS: readonly number[] = Object.freeze([]);

/** Why `balls` could not come out of `drum`, if so. */
function checkBalls(balls: readonly number[], drum: Drum, pool: Pool): Refusal | undefined {
  const { count, range } = drum;
  const found = Array.isArray(balls) ? balls.length : 0;
  if (found !== count || !Array.isArray(balls)) {
    const message = `There should be ${count} ${pool} ball${count === 1 ? "" : "s"}, not ${found}.`;
    return refuse("wrong-ball-count", message, { pool, expected: count, found });
  }
  const lowest = lowestBall(drum);
  const highest = highestBall(drum);
  let largest = -1;
  for (let index = 0; index < count; index++) {
    const ball = balls[index];
    if (!isWhole(ball, lowest, highest)) {
      const message = `The ${pool} ball ${quote(ball)} is not from ${lowest} to ${highest}.`;
      return refuse("ball-out-of-range", message, {
        pool,
        ball: Number.isFinite(ball) ? ball : quote(ball),
        range,
        lowest,
        highest,
      });
    }
    if (ball > largest) largest = ball;
    else if (balls.indexOf(ball) < index) return refuseRepeat(ball, pool);
  }
  return undefined;
}

/** The refusal of what should have been a date. */
export function refuseDate(date: unknown): Refusal {
  return refuse("invalid-date", `${quote(date)} is not a date such as 2026-01-31.`, {
    text: `${detail(date)}`,
  });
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
  return refuse("invalid-multiplier", `A multiplier is a whole number such as 2, not ${quote(factor)}.`, {
    value: detail(factor),
  });
}

/** The latest drums, widened to hold any ball that some era of the same form allowed. */
export function widestDrums({ eras }: Lottery): Drums {
  const latest = eras[eras.length - 1];
  const widen = (pool: Pool): Drum =>
    eras.reduce(
      (widest, { [pool]: drum, sameDrum }) =>
        drum.count === widest.count && sameDrum === latest.sameDrum && drum.range > widest.range
          ? drum
          : widest,
      latest[pool],
    );
  return { main: widen("main"), bonus: widen("bonus"), sameDrum: latest.sameDrum };
}

/**
 * The rules of a draw of a sound lottery: those of its valid date, or the latest if it has none. Where the date
 * of a change is not confirmed, the balls decide. `undefined` before the first draw.
 */
export function eraOfDraw(lottery: Lottery, draw: DrawInput): Era | undefined {
  const date = draw?.date ?? null;
  const index = eraIndex(lottery, date);
  const likeliest: Era | undefined = lottery.eras[index];
  if (date === null || !(likeliest?.fromBetween ?? lottery.eras[index + 1]?.fromBetween)) return likeliest;
  return erasOn(lottery, date).find((era) => !checkAgainst(era, draw)) ?? likeliest;
}

/** {@link resolveEra} for the date of a draw. The draw itself is not checked. */
export function resolveEraOfDraw(rules: RulesInput, draw: DrawInput): Era {
  const era = resolveEra(rules, draw?.date);
  return isEra(rules) ? era : (eraOfDraw(resolveLottery(rules), draw) as Era);
}

/** Why a draw, with its sequence and its Double Play, could not come out of these drums, if so. */
function checkWhole(drums: Drums, draw: DrawInput): Refusal | undefined {
  const refusal = checkAgainst(drums, draw);
  if (refusal) return refusal;
  const { sequence, doublePlay } = draw;
  if (sequence !== undefined && !isWhole(sequence, 1, MAX_SEQUENCE)) {
    const message = `A draw's sequence is from 1 to ${MAX_SEQUENCE}, not ${quote(sequence)}.`;
    return refuse("invalid-sequence", message, { value: detail(sequence), most: MAX_SEQUENCE });
  }
  const second = doublePlay ? checkAgainst(drums, doublePlay) : undefined;
  return second && reworded(second, `Double Play: ${second.message}`, { draw: "double-play" });
}

function reworded({ code, details }: Refusal, message: string, more: Refusal["details"]): Refusal {
  return Object.freeze({ code, message, details: Object.freeze({ ...details, ...more }) });
}

/**
 * A check of single draws of a sound lottery, which gives the cause if one is not valid.
 * A dated draw must fit the rules of its date; an undated one may have any ball that some era allowed.
 */
export function drawChecker(lottery: Lottery): (draw: DrawInput) => Refusal | undefined {
  const widest = widestDrums(lottery);
  return (draw) => {
    const date = draw?.date ?? null;
    if (date === null) return checkWhole(widest, draw);
    if (!isDate(date)) return refuseDate(date);
    const era = eraOfDraw(lottery, draw);
    if (!era) return refuseEarly(lottery, date);
    const refusal = checkWhole(era, draw);
    if (refusal?.code !== "ball-out-of-range" || !era.from) return refusal;
    const message = `${refusal.message.slice(0, -1)}, the range of ${lottery.name} on ${date}.`;
    return reworded(refusal, message, { date, lottery: lottery.name });
  };
}

function isAscending(balls: readonly number[]): boolean {
  for (let index = 1; index < balls.length; index++) if (balls[index - 1] > balls[index]) return false;
  return true;
}

/** A million draws need only one list for each lone bonus ball. */
const loneBalls: (readonly number[])[] = [];

/** Valid balls as a frozen, ascending list: a shared one for one ball, the same list if it is one, else a copy. */
export function sortedBalls(balls: readonly number[]): readonly number[] {
  if (balls.length === 1) {
    loneBalls[balls[0]] ??= Object.freeze([balls[0]]);
    return loneBalls[balls[0]];
  }
  if (!isAscending(balls)) return Object.freeze([...balls].sort((a, b) => a - b));
  return Object.isFrozen(balls) ? balls : Object.freeze([...balls]);
}

/** A valid draw as a history holds it: the same object if it is already whole, sorted and frozen. */
export function frozenDraw(draw: DrawInput): Draw {
  const numbers = sortedBalls(draw.numbers);
  const bonus = sortedBalls(draw.bonus ?? NO_BALLS);
  const { date = null, multiplier = null, sequence, doublePlay: second } = draw;
  if (sequence || second) {
    const doublePlay =
      second &&
      Object.freeze({ numbers: sortedBalls(second.numbers), bonus: sortedBalls(second.bonus ?? NO_BALLS) });
    return Object.freeze({
      date,
      numbers,
      bonus,
      multiplier,
      ...(sequence && { sequence }),
      ...(doublePlay && { doublePlay }),
    });
  }
  const isWholeDraw =
    numbers === draw.numbers && bonus === draw.bonus && date === draw.date && multiplier === draw.multiplier;
  return isWholeDraw && Object.isFrozen(draw)
    ? (draw as Draw)
    : Object.freeze({ date, numbers, bonus, multiplier });
}
