import { frozen } from "@pfb/core";
import type { Drum, Era, Lottery, Multiplier, Prize, Tier } from "./rules";

const MONDAY = 1;
const TUESDAY = 2;
const WEDNESDAY = 3;
const FRIDAY = 5;
const SATURDAY = 6;

/** A tier is written as two digits: 41 is four main balls and one bonus ball. */
function tier(digits: number, prize: Prize): Tier {
  return { matched: Math.floor(digits / 10), bonusMatched: digits % 10, prize };
}

/** The tiers of both American games, from the prizes of 5+0, 4+1, 4+0, 3+1, 3+0, 2+1, 1+1 and 0+1. */
function dollarTiers(...dollars: number[]): Tier[] {
  const prize = (index: number): Prize =>
    index < dollars.length ? { kind: "fixed", cents: dollars[index] * 100 } : { kind: "unknown" };
  const lower = [50, 41, 40, 31, 30, 21, 11, 1].map((digits, index) => tier(digits, prize(index)));
  return [tier(51, { kind: "jackpot" }), ...lower];
}

function sharedTiers(...lower: number[]): Tier[] {
  return [tier(52, { kind: "jackpot" }), ...lower.map((digits) => tier(digits, { kind: "shared" }))];
}

function drums(mainRange: number, bonusRange: number, bonusCount = 1): { main: Drum; bonus: Drum } {
  return { main: { count: 5, range: mainRange }, bonus: { count: bonusCount, range: bonusRange } };
}

/** A multiplier sold for $1, with its set prizes in dollars from 5+0 down. */
function addOn(
  name: string,
  factors: number[],
  set: number[] = [],
  weights: number[] | null = null,
): Multiplier {
  const setPrizes = dollarTiers(...set).slice(1, set.length + 1);
  return { name, per: "draw", priceCents: 100, factors, weights, setPrizes };
}

/** Whole eras, from the first one's rules and what each later one changed. */
function eras(first: Omit<Era, "sameDrum" | "multiplier">, ...changes: Partial<Era>[]): Era[] {
  const all: Era[] = [{ ...first, sameDrum: false, multiplier: null }];
  for (const change of changes) all.push({ ...all[all.length - 1], ...change });
  return all;
}

const POWER_PLAY = "Power Play";
const MEGAPLIER = "Megaplier";

const powerball: Lottery = {
  id: "powerball",
  name: "Powerball",
  bonusName: "Powerball",
  currency: "$",
  checked: "2026-08-19",
  eras: eras(
    {
      from: "1992-04-22",
      ...drums(45, 45),
      days: [WEDNESDAY, SATURDAY],
      priceCents: 100,
      tiers: dollarTiers(),
    },
    { from: "1997-11-05", ...drums(49, 42), tiers: dollarTiers(100_000, 5000) },
    { from: "2001-03-07", multiplier: addOn(POWER_PLAY, [1, 2, 3, 4, 5]) },
    { from: "2002-10-09", ...drums(53, 42), multiplier: addOn(POWER_PLAY, [2, 3, 4, 5]) },
    { from: "2005-08-31", ...drums(55, 42), tiers: dollarTiers(200_000, 10_000, 100, 100, 7, 7, 4, 3) },
    { from: "2009-01-07", ...drums(59, 39), multiplier: addOn(POWER_PLAY, [2, 3, 4, 5], [1_000_000]) },
    {
      from: "2012-01-18",
      ...drums(59, 35),
      priceCents: 200,
      tiers: dollarTiers(1_000_000, 10_000, 100, 100, 7, 7, 4, 4),
      multiplier: addOn(POWER_PLAY, [], [2_000_000, 40_000, 200, 200, 14, 14, 12, 12]),
    },
    { from: "2014-01-22", multiplier: addOn(POWER_PLAY, [2, 3, 4, 5], [2_000_000]) },
    {
      from: "2015-10-07",
      ...drums(69, 26),
      tiers: dollarTiers(1_000_000, 50_000, 100, 100, 7, 7, 4, 4),
      multiplier: {
        ...addOn(POWER_PLAY, [2, 3, 4, 5, 10], [2_000_000], [24, 13, 3, 2, 1]),
        topFactorUpToCents: 150_000_000_00,
      },
    },
    { from: "2021-08-23", days: [MONDAY, WEDNESDAY, SATURDAY] },
  ),
};

const megamillions: Lottery = {
  id: "megamillions",
  name: "Mega Millions",
  bonusName: "Mega Ball",
  currency: "$",
  checked: "2026-08-21",
  eras: eras(
    { from: "1996-09-06", ...drums(50, 25), days: [FRIDAY], priceCents: null, tiers: dollarTiers() },
    { from: "1998-02-10", days: [TUESDAY, FRIDAY] },
    // Only the month of this change is confirmed.
    { from: "1999-01-15", ...drums(50, 36) },
    {
      from: "2002-05-17",
      ...drums(52, 52),
      priceCents: 100,
      tiers: dollarTiers(175_000, 5000, 150, 150, 7, 10, 3, 2),
    },
    // The first draw for which Texas, then the only seller, records a Megaplier.
    { from: "2003-12-05", multiplier: addOn(MEGAPLIER, [2, 3, 4]) },
    { from: "2005-06-24", ...drums(56, 46), tiers: dollarTiers(250_000, 10_000, 150, 150, 7, 10, 3, 2) },
    { from: "2010-09-14", multiplier: addOn(MEGAPLIER, [2, 3, 4], [1_000_000]) },
    {
      from: "2013-10-22",
      ...drums(75, 15),
      tiers: dollarTiers(1_000_000, 5000, 500, 50, 5, 5, 2, 1),
      multiplier: addOn(MEGAPLIER, [2, 3, 4, 5]),
    },
    {
      from: "2017-10-31",
      ...drums(70, 25),
      priceCents: 200,
      tiers: dollarTiers(1_000_000, 10_000, 500, 200, 10, 10, 4, 2),
      multiplier: addOn(MEGAPLIER, [2, 3, 4, 5], [], [5, 6, 3, 1]),
    },
    {
      from: "2025-04-08",
      ...drums(70, 24),
      priceCents: 500,
      tiers: dollarTiers(1_000_000, 10_000, 500, 200, 10, 10, 7, 5),
      multiplier: {
        ...addOn("multiplier", [2, 3, 4, 5, 10], [], [15, 10, 4, 2, 1]),
        per: "ticket",
        priceCents: 0,
      },
    },
  ),
};

const EURO_TIERS = [51, 50, 42, 41, 32, 40, 22, 31, 30, 12, 21];

const euromillions: Lottery = {
  id: "euromillions",
  name: "EuroMillions",
  bonusName: "Lucky Star",
  currency: "€",
  checked: "2026-05-19",
  eras: eras(
    {
      from: "2004-02-13",
      ...drums(50, 9, 2),
      days: [FRIDAY],
      priceCents: null,
      tiers: sharedTiers(...EURO_TIERS),
    },
    {
      from: "2011-05-10",
      ...drums(50, 11, 2),
      days: [TUESDAY, FRIDAY],
      tiers: sharedTiers(...EURO_TIERS, 20),
    },
    { from: "2016-09-27", ...drums(50, 12, 2), priceCents: 250 },
  ),
};

/** The lotteries whose rules are built in. For any other, see `parseLottery`. */
export const lotteries: Readonly<Record<"powerball" | "megamillions" | "euromillions", Lottery>> = frozen({
  powerball,
  megamillions,
  euromillions,
});
