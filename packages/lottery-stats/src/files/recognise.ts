import { isPfbError } from "@pfb/core";
import { drawChecker, widestDrums } from "../draw";
import { lotteries } from "../lotteries";
import { parseLottery } from "../lottery";
import type { Lottery } from "../rules";
import { isDrawDay } from "../schedule";
import { folded } from "./cells/clean";
import { readingsOf } from "./cells/dates";
import { share } from "./layout/columns";
import { dateIn } from "./layout/date-columns";
import { findLayout } from "./layout/layout";
import type { Section } from "./layout/sections";
import { type Plan, readBalls } from "./read-row";

const NAMES: readonly (readonly [Lottery, RegExp])[] = [
  [lotteries.powerball, /power ?(ball|play)/],
  [lotteries.megamillions, /mega ?(millions?|ball|plier)/],
  [lotteries.euromillions, /euro ?mil+[ih]o|lucky ?star/],
];
/** Headings that are too short, or too common as words, to count in a title. */
const HEADINGS: readonly (readonly [Lottery, RegExp])[] = [
  [lotteries.powerball, /\b(pb|pp)\b/],
  [lotteries.megamillions, /\b(mb|mega)\b/],
  [lotteries.euromillions, /\b(stars?|.?toiles?|estrel+as?|sterne?|ster(ren)?)\b/],
];
/** With fewer draws than this, their weekdays may be chance. */
const ENOUGH_DRAWS = 3;

/** The one lottery that `text` names. */
export function lotteryNamed(text: string, names = NAMES): Lottery | undefined {
  const words = folded(text).replace(/[^a-z]+/g, " ");
  const named = names.filter(([, pattern]) => pattern.test(words));
  return named.length === 1 ? named[0][0] : undefined;
}

/** The lottery in a cell of the game column, where it may be a shape. */
export function lotteryIn(cell = ""): Lottery | undefined {
  try {
    return /^\d+\/[\d/+]+$/.test(cell) ? parseLottery(cell) : lotteryNamed(cell);
  } catch (error) {
    if (isPfbError(error)) return undefined;
    throw error;
  }
}

/** The column that says which game each row is of. */
export function gameColumn({ headings, sample }: Section): number | undefined {
  const headed = headings.findIndex(({ role }) => role === "game");
  if (headed >= 0) return headed;
  const isName = (cell = ""): boolean =>
    cell.length < 30 && !/\d|play|plier|ball:/i.test(cell) && lotteryNamed(cell) !== undefined;
  const column = (sample[0] ?? []).findIndex(
    (_, index) => headings[index]?.role !== "text" && share(sample, (cells) => isName(cells[index])) >= 0.25,
  );
  return column < 0 ? undefined : column;
}

/** The lotteries that a section names: in its rows, else in its header, else in its title, else in labels such as `Mega Ball: 6`. */
export function lotteriesNamedIn(section: Section): Lottery[] {
  const column = gameColumn(section);
  const names = column === undefined ? [] : [...new Set(section.sample.map((cells) => cells[column]))];
  const inRows = new Map(
    names.flatMap((name) => lotteryIn(name) ?? []).map((lottery) => [lottery.id, lottery]),
  );
  if (inRows.size) return [...inRows.values()];
  const labels = section.sample[0].filter((cell) => /[a-z]\W*\d\d?x?$/i.test(cell)).join(" ");
  const header = section.header.join(" ");
  const named =
    lotteryNamed(header) ??
    lotteryNamed(section.title) ??
    lotteryNamed(header, HEADINGS) ??
    lotteryNamed(labels);
  return named ? [named] : [];
}

/** How to read a section as draws of a lottery. */
export function planFor(section: Section, lottery: Lottery): Plan {
  const drums = widestDrums(lottery);
  const column = gameColumn(section);
  const own = section.sample.filter(
    (cells) => column !== undefined && lotteryIn(cells[column])?.id === lottery.id,
  );
  return { section, lottery, drums, layout: findLayout(section, own.length ? own : section.sample, drums) };
}

/** The share of a section's sample that are valid draws, on a draw day if `onSchedule` and they have dates. */
export function fitOf(plan: Plan, onSchedule: boolean): number {
  const { section, layout, lottery } = plan;
  const check = drawChecker(lottery);
  return share(section.sample, (cells) => {
    const balls = readBalls(cells, plan);
    if ("code" in balls) return false;
    if (!layout.date || !onSchedule) return !check(balls);
    return readingsOf(dateIn(cells, layout.date)).some(
      (date) => isDrawDay(lottery, date) && !check({ ...balls, date }),
    );
  });
}

/** The lottery that the balls and weekdays show, where they rule Powerball out. */
export function lotteryFitting(section: Section): Lottery | undefined {
  const powerball = planFor(section, lotteries.powerball);
  const isDated = powerball.layout.date !== undefined;
  const hasEnough = section.sample.length >= ENOUGH_DRAWS;
  if (fitOf(powerball, true) > 0.5) return isDated && hasEnough ? lotteries.powerball : undefined;
  // Without dates, a ball of 70 is as likely a slip as a sign of Mega Millions.
  const others = [
    ...(isDated && hasEnough ? [lotteries.megamillions] : []),
    ...(hasEnough || (isDated && fitOf(powerball, false) === 0) ? [lotteries.euromillions] : []),
  ];
  return others.find((lottery) => fitOf(planFor(section, lottery), true) > 0.7);
}
