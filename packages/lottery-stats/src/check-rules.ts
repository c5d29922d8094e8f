import { isDate } from "@pfb/core";
import { fail } from "./refusals/refuse";
import {
  type Drum,
  type Drums,
  type Era,
  type FixedPrize,
  isWhole,
  type Lottery,
  type Multiplier,
  type Prize,
  type Tier,
} from "./rules";

/** The most balls that one drum gives in a draw. */
export const MAX_COUNT = 30;
/** The most balls that a drum holds. */
export const MAX_RANGE = 999;

function isListOf<Item>(list: readonly Item[], test: (item: Item, index: number) => unknown): boolean {
  return Array.isArray(list) && [...list].every(test);
}

function isText(text: unknown): boolean {
  return typeof text === "string";
}

/** An optional count passes if it is left out. */
function isCount(count: unknown = 1): boolean {
  return isWhole(count, 1, 1000);
}

function isDrum(drum: Drum, taken = 0): boolean {
  return (
    isWhole(drum?.count, 1, MAX_COUNT) &&
    isWhole(drum.range, taken + drum.count + 1, MAX_RANGE) &&
    (drum.first === undefined || drum.first === 0)
  );
}

/** Whether each drum can be drawn from. */
export function soundDrums({ main, bonus, sameDrum }: Drums): { main: boolean; bonus: boolean } {
  const isFromOne = bonus?.first === undefined;
  return {
    main: isDrum(main),
    bonus: sameDrum
      ? isDrum(bonus, main?.count) && bonus.range === main?.range && isFromOne && main.first === undefined
      : isDrum(bonus) || (bonus?.count === 0 && bonus.range === 0 && isFromOne),
  };
}

function isFixed({ cents, annuity, freePlays }: FixedPrize): boolean {
  const isAnnuity =
    annuity === undefined ||
    (isWhole(annuity?.cents, 1) &&
      ["day", "week", "month", "year"].includes(annuity.per) &&
      (annuity.years === null || isWhole(annuity.years, 1)));
  return isWhole(cents, 0) && isCount(freePlays) && isAnnuity;
}

/** Whether a prize is of a known kind, with the fields of that kind. */
export function isPrize(prize: Prize): boolean {
  return prize?.kind === "fixed" ? isFixed(prize) : ["jackpot", "shared", "unknown"].includes(prize?.kind);
}

/** Whether a tier is sound in itself, whatever the drums. */
export function isTier(tier: Tier): boolean {
  return isPrize(tier?.prize) && isWhole(tier.matched, 0) && isWhole(tier.bonusMatched, 0);
}

function isMultiplier({ per, priceCents, factors, weights, setPrizes }: Multiplier): boolean {
  const areCounts = (list: readonly number[]): boolean => isListOf(list, (count) => isWhole(count, 1));
  const isWeighted =
    areCounts(factors) && (weights === null || (areCounts(weights) && weights.length === factors.length));
  return (
    (per === "draw" || per === "ticket") &&
    isWhole(priceCents, 0) &&
    isWeighted &&
    isListOf(setPrizes, isTier)
  );
}

/** Refuses the first field that is not sound. */
function assertFields(owner: string, sound: Record<string, unknown>, place?: { era: number }): void {
  for (const field in sound) {
    if (sound[field]) continue;
    fail("invalid-lottery", `${owner}'s "${field}" is missing or not valid.`, {
      reason: "field",
      field,
      ...place,
    });
  }
}

/**
 * @param number the era's place in its lottery, from 1.
 * @throws {PfbError} `invalid-lottery`, naming the field.
 */
export function assertEra(given: Era, number?: number): Era {
  const era: Era = given ?? {};
  const { from, fromBetween: between, priceCents, multiplier, doublePlay, annuity } = era;
  const sound = {
    ...soundDrums(era),
    from: from === null || isDate(from),
    fromBetween:
      between === undefined ||
      (isListOf(between, isDate) && between.length === 2 && from && between[0] <= from && from <= between[1]),
    days: isListOf(era.days, (day) => isWhole(day, 0, 6)),
    rounds: isCount(era.rounds),
    priceCents: priceCents === null || isWhole(priceCents, 0),
    linesPerPrice: isCount(era.linesPerPrice),
    tiers: isListOf(era.tiers, isTier),
    otherPrizes: isListOf(era.otherPrizes ?? [], isText),
    multiplier: multiplier === null || (multiplier && isMultiplier(multiplier)),
    doublePlay:
      doublePlay === undefined ||
      (isText(doublePlay?.name) && isWhole(doublePlay.priceCents, 0) && isListOf(doublePlay.tiers, isTier)),
    annuity:
      annuity === undefined ||
      (isWhole(annuity?.payments, 1, 100) &&
        (annuity.growth === null ||
          (Number.isFinite(annuity.growth) && annuity.growth >= 0 && annuity.growth <= 1))),
  };
  assertFields(number ? `Era ${number}` : "The era", sound, number ? { era: number } : undefined);
  return given;
}

/** @throws {PfbError} `invalid-lottery`, naming the field. */
export function assertLottery(given: Lottery): Lottery {
  const lottery: Lottery = given ?? {};
  const { eras, ended } = lottery;
  const isInOrder = (era: Era, index: number): boolean =>
    (assertEra(era, index + 1).from ?? "") > (eras[index - 1]?.from ?? "") || index === 0;
  assertFields("The lottery", {
    eras: isListOf(eras, isInOrder) && eras.length,
    name: isText(lottery.name),
    bonusName: isText(lottery.bonusName),
    currency: isText(lottery.currency),
    ended: ended === undefined || isDate(ended),
  });
  return given;
}
