import { fail, frozen } from "@pfb/core";
import { checkEra } from "./lottery";
import type { Era, Tier } from "./rules";

/** A tier, with its chance. */
export interface TierOdds extends Tier {
  /** How many of the `combinations` win exactly this tier. */
  readonly ways: number;
}

/** The exact chances of one ticket in one draw. */
export interface Odds {
  /** How many different tickets there are. */
  readonly combinations: number;
  /** Best first. */
  readonly tiers: readonly TierOdds[];
}

/** The ways to choose `k` of `n`. It is exact whenever the result is a safe integer. */
export function choose(n: number, k: number): number {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let taken = 0; taken < k; taken++) ways = (ways * BigInt(n - taken)) / BigInt(taken + 1);
  return Number(ways);
}

/** The tickets that match a given draw in just this way: so many drawn balls, and the rest undrawn. */
function waysToWin({ main, bonus, sameDrum }: Era, { matched, bonusMatched }: Tier): number {
  const hits = choose(main.count, matched) * choose(bonus.count, bonusMatched);
  const undrawn = main.range - main.count;
  const misses = main.count - matched;
  return sameDrum
    ? hits * choose(undrawn - bonus.count, misses - bonusMatched)
    : hits * choose(undrawn, misses) * choose(bonus.range - bonus.count, bonus.count - bonusMatched);
}

/**
 * The exact ways to win each tier. Its odds are 1 in `combinations / ways`.
 * @throws {PfbError} `too-many-combinations` past 2^53, where a number is no longer exact.
 */
export function odds(era: Era): Odds {
  const { main, bonus, sameDrum, tiers } = checkEra(era);
  const combinations = choose(main.range, main.count) * (sameDrum ? 1 : choose(bonus.range, bonus.count));
  if (!Number.isSafeInteger(combinations)) {
    fail("too-many-combinations", "There are too many combinations to count.");
  }
  const counted = tiers.map((tier) => ({ ...tier, ways: waysToWin(era, tier) }));
  return frozen({ combinations, tiers: counted.filter(({ ways }) => ways) });
}
