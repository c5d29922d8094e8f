import { frozen, quote } from "@pfb/core";
import { MAX_COUNT, MAX_RANGE, soundDrums } from "./check-rules";
import { fail } from "./refusals/refuse";
import { type Drum, type Drums, highestBall, type Lottery, NO_DRUM, type Tier } from "./rules";

/**
 * A lottery known only by its drums. `6/49` is six balls of 49, `5/50+2/12` adds two bonus balls from a drum of 12,
 * and `6/49+1` one from the balls left in the main drum. A drum that starts at 0 is written as in `6/49+1/0-9`.
 */
export type Shape = `${number}/${string}`;

/** The drums of an era as a {@link Shape}, which `parseLottery` reads back. */
export function formatShape(drums: Drums): Shape {
  const { main, bonus, sameDrum } = assertDrums(drums ?? {}, "");
  const format = (drum: Drum): Shape => `${drum.count}/${drum.first === 0 ? "0-" : ""}${highestBall(drum)}`;
  return `${format(main)}${bonus.count ? `+${sameDrum ? bonus.count : format(bonus)}` : ""}` as Shape;
}

function assertDrums(drums: Drums, text: string): Drums {
  const { main, bonus } = soundDrums(drums);
  if (main && bonus) return drums;
  const message = `${text ? quote(text) : "That"} is not 1 to ${MAX_COUNT} balls from a larger drum of at most ${MAX_RANGE}.`;
  return fail("invalid-lottery", message, {
    reason: "shape",
    text,
    mostBalls: MAX_COUNT,
    largestDrum: MAX_RANGE,
  });
}

/**
 * The drums that `text` stands for, or `undefined` if it is not written as a shape.
 * @throws {PfbError} `invalid-lottery` for a shape that cannot be drawn.
 */
export function readShape(text: string): Drums | undefined {
  const parts = /^(\d+)\/([01]-)?(\d+)(?:\+(\d+)(?:\/([01]-)?(\d+))?)?$/.exec(text.replace(/[\s_]/g, ""));
  if (!parts) return undefined;
  const [shape, count, first, last, bonusCount, lowest, highest] = parts;
  const drumOf = (count: string, first: string, last: string): Drum =>
    first === "0-"
      ? { count: Number(count), range: Number(last) + 1, first: 0 }
      : { count: Number(count), range: Number(last) };
  const bonus = bonusCount ? drumOf(bonusCount, lowest, highest ?? last) : NO_DRUM;
  return assertDrums(
    { main: drumOf(count, first, last), bonus, sameDrum: Boolean(bonusCount && !highest) },
    shape,
  );
}

/** Without the rules, any match may or may not pay, and only the best is surely the jackpot. */
export function everyMatch({ main, bonus, sameDrum }: Drums): Tier[] {
  const tiers: Tier[] = [];
  for (let matched = main.count; matched >= 0; matched--) {
    const most = sameDrum ? Math.min(bonus.count, main.count - matched) : bonus.count;
    for (let bonusMatched = most; bonusMatched >= (matched ? 0 : 1); bonusMatched--) {
      tiers.push({ matched, bonusMatched, prize: { kind: tiers.length ? "unknown" : "jackpot" } });
    }
  }
  return tiers;
}

/** A lottery with these drums, and no schedule, price or known prizes. */
export function shapeLottery(drums: Drums): Lottery {
  const id = formatShape(drums);
  const { main, bonus, sameDrum } = drums;
  const unknown = {
    days: [],
    priceCents: null,
    tiers: everyMatch(drums),
    unknownTiers: true,
    multiplier: null,
  } as const;
  const eras = [{ from: null, main, bonus, sameDrum, ...unknown }];
  return frozen({ id, name: `Lotto ${id}`, bonusName: "bonus ball", currency: "", checked: null, eras });
}

/** {@link shapeLottery} for drums that were worked out from draws: the widest that they show. */
export function estimatedLottery(drums: Drums): Lottery {
  return frozen({ ...shapeLottery(drums), estimated: true });
}
