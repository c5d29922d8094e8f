import { failOption, PfbError } from "@pfb/core";
import { checkAgainst } from "../draw";
import { type PickOptions, takeBalls } from "../quick-pick";
import { fail } from "../refusals/refuse";
import { ballsOf, type Drum, NO_DRUM } from "../rules";
import { eraOfOptions } from "../rules-option";
import { pickedDrums, type Ticket, validTicket } from "../ticket";

/** What {@link pickWithin} takes. */
export type LimitedPickOptions = PickOptions & {
  /** Main balls that the ticket must have. */
  readonly include?: readonly number[] | undefined;
  /** Main balls that it must not have. */
  readonly exclude?: readonly number[] | undefined;
};

function ballList(option: string, balls: readonly number[] = []): number[] {
  if (!Array.isArray(balls) || !balls.every(Number.isInteger))
    failOption(option, balls, "a list of whole numbers");
  return [...new Set(balls)];
}

/** The included balls, and any others with equal chance, so that every line within the limits is as likely. */
function pickMain(main: Drum, options: LimitedPickOptions): number[] {
  const { count } = main;
  const [include, exclude] = [ballList("include", options.include), ballList("exclude", options.exclude)];
  const drums = { main: { ...main, count: include.length }, bonus: NO_DRUM, sameDrum: false };
  const refusal = checkAgainst(drums, { numbers: include });
  if (refusal) throw new PfbError(refusal);
  const ball = include.find((wanted) => exclude.includes(wanted));
  if (ball !== undefined)
    fail("impossible-pick", `${ball} is both included and excluded.`, { reason: "both", ball });
  const left = ballsOf(main).filter((other) => !include.includes(other) && !exclude.includes(other));
  const found = include.length > count ? include.length : include.length + left.length;
  if (include.length > count || found < count) {
    const [reason, state] =
      found > count ? (["too-many", "included"] as const) : (["too-few", "left"] as const);
    fail("impossible-pick", `A line has ${count} main balls, but ${found} are ${state}.`, {
      reason,
      count,
      found,
    });
  }
  return [...include, ...takeBalls(options.random, count - include.length, left)];
}

/**
 * A random ticket whose main balls keep to some limits. With none, it is the ticket that `quickPick` gives.
 * @throws {PfbError} as `quickPick` does; `impossible-pick`; or `ball-out-of-range` for a ball to include.
 */
export function pickWithin(options: LimitedPickOptions): Ticket {
  const era = eraOfOptions(options);
  const { main, bonus } = pickedDrums(era);
  const numbers = pickMain(main, options);
  return validTicket(era, { numbers, bonus: takeBalls(options.random, bonus.count, ballsOf(bonus)) });
}
