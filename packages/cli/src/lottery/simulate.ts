import { type Lottery, seededRandom } from "@pfb/lottery-stats";
import { type PlayOptions, type PlaySimulation, simulatePlay } from "@pfb/lottery-stats/play";
import { freshSeed, type Host } from "../host";
import { print, printJson } from "../terminal/output";
import { counted, grouped, table } from "../terminal/text";
import { type EraFlags, eraFrom } from "./era-flags";
import { blocks, eraHeading, heading, matchText, money, paragraph, prizeText } from "./wording";

interface SimulateFlags extends EraFlags, Omit<PlayOptions, "era" | "random"> {
  readonly seed?: string;
}

function oneLife(host: Host, lottery: Lottery, result: PlaySimulation, hasAmounts: boolean): string[] {
  const { spentCents, wonCents, tiers, complete } = result;
  const rows = tiers.map((tier) => [
    matchText(lottery, tier),
    prizeText(lottery, tier.prize),
    grouped(tier.wins),
  ]);
  return [
    ...heading(host, "One simulated life"),
    ...table([["Match", "Base prize", "Times"], ...rows], "lrr"),
    ...paragraph(
      host,
      spentCents === null ? "The price is not known." : `Spent ${money(lottery, spentCents)}.`,
      hasAmounts && `Won ${money(lottery, wonCents)}.`,
      !complete && "Prizes whose amounts are not known are counted, not summed.",
    ),
  ];
}

function manyLives(host: Host, lottery: Lottery, result: PlaySimulation): string[] {
  const { spread, lives, livesAhead, expectedCents } = result;
  const rows = [
    ["Unluckiest", spread.min],
    ["5% won at most", spread.p5],
    ["25% won at most", spread.p25],
    ["Median", spread.median],
    ["75% won at most", spread.p75],
    ["95% won at most", spread.p95],
    ["Luckiest", spread.max],
  ] as const;
  return [
    ...heading(host, `Won in each of ${counted(lives, "life", "lives")}, jackpots apart`),
    ...table(
      rows.map(([name, cents]) => [name, money(lottery, cents)]),
      "lr",
    ),
    ...paragraph(
      host,
      `The exact mean is ${money(lottery, Math.round(expectedCents / 100) * 100)}, rare large prizes included.`,
      livesAhead !== null && `${grouped(livesAhead)} of ${grouped(lives)} came out ahead.`,
    ),
  ];
}

/** `pfb lottery simulate`. */
export function simulate(host: Host, flags: SimulateFlags): void {
  const { lottery, era } = eraFrom(flags);
  const { seed = freshSeed(host) } = flags;
  const result = simulatePlay({ ...flags, era, random: seededRandom(seed) });
  if (flags.json) {
    printJson(host, { game: lottery.id, seed, ...result });
    return;
  }
  const { years, draws, plays, jackpots, lives } = result;
  const hasAmounts = result.expectedCents > 0;
  const addOn = flags.multiplier && era.multiplier?.per === "draw" ? ` with ${era.multiplier.name}` : "";
  const text = blocks(
    [
      ...eraHeading(host, lottery, era),
      ...paragraph(
        host,
        `${counted(plays, "quick pick")}${addOn} in ${counted(draws, "draw")} over ${counted(years, "year")}.`,
      ),
    ],
    oneLife(host, lottery, result, hasAmounts),
    hasAmounts && lives > 1 ? manyLives(host, lottery, result) : [],
    paragraph(host, `Jackpots in ${counted(lives, "life", "lives")}: ${grouped(jackpots)}.`, `Seed: ${seed}`),
  );
  print(host, text);
}
