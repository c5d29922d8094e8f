import { pickIndex, type Random } from "@pfb/core";
import { type Draw, frozenDraw } from "../draw";
import { type History, trustedHistory } from "../history";
import { eraOn, resolveLottery } from "../lottery";
import { ballsUpTo, type Era, type Lottery } from "../rules";
import { drawDates } from "../schedule";
import { takeBalls } from "../ticket";

/** What {@link simulateHistory} takes. */
export interface SimulatedHistoryOptions {
  readonly lottery: Lottery;
  readonly random: Random;
  /** The first date. The default is the start of 2010. */
  readonly since?: string;
  /** The last date. The default is the end of 2025. */
  readonly until?: string;
}

/** Draws made for a lottery whose draw days are not known. */
const UNDATED_DRAWS = 1000;

function drawFactor({ multiplier }: Era, random: Random): number | null {
  if (multiplier?.per !== "draw" || !multiplier.factors.length) return null;
  const drum = multiplier.factors.flatMap((factor, index) =>
    Array(multiplier.weights?.[index] ?? 1).fill(factor),
  );
  return drum[pickIndex(random, drum.length)];
}

function fairDraw(era: Era, date: string | null, random: Random): Draw {
  const left = ballsUpTo(era.main.range);
  const numbers = takeBalls(random, era.main.count, left);
  const bonus = takeBalls(random, era.bonus.count, era.sameDrum ? left : ballsUpTo(era.bonus.range));
  return frozenDraw({ date, numbers, bonus, multiplier: drawFactor(era, random) });
}

/**
 * Made-up fair draws, one for each scheduled date under that date's rules. A lottery with no known draw days
 * gets 1,000 undated draws. The result is marked `simulated`.
 * @throws {PfbError} `invalid-lottery`, `invalid-date` or `invalid-random`.
 */
export function simulateHistory(options: SimulatedHistoryOptions): History {
  const lottery = resolveLottery(options?.lottery);
  const { random, since = "2010-01-01", until = "2025-12-31" } = options;
  const dates: readonly (string | null)[] = eraOn(lottery).days.length
    ? drawDates(lottery, { since, until })
    : Array(UNDATED_DRAWS).fill(null);
  const draws = dates.map((date) => fairDraw(eraOn(lottery, date), date, random));
  return trustedHistory(lottery, draws, true);
}
