import type { Draw } from "../draw";
import type { History } from "../history";
import { eraOn } from "../lottery";
import type { Drum, Lottery, Pool } from "../rules";
import { drawDates, isDrawDay } from "../schedule";
import { counted, type Warnings } from "./warnings";

const MOST_NAMED = 12;
/** A run of low balls is put down to older rules only if today's would give it less often than this. */
const UNLIKELY = 1e-6;
const POOLS: readonly Pool[] = ["main", "bonus"];

function listed(items: readonly string[]): string {
  const more = items.length > MOST_NAMED ? " and more" : "";
  return `${items.slice(0, MOST_NAMED).join(", ")}${more}`;
}

/** Warns of scheduled dates from `since` to `until` that have no draw, and of draws on other days. */
export function warnOfSchedule(
  { lottery, draws }: History,
  since: string,
  until: string,
  warnings: Warnings,
): void {
  if (lottery.eras.some(({ days }) => !days.length)) return;
  const dates = new Set(draws.map(({ date }) => date as string));
  const gaps: string[][] = [];
  let count = 0;
  let isInGap = false;
  for (const date of drawDates(lottery, { since, until })) {
    if (!dates.has(date)) {
      count++;
      if (isInGap) gaps[gaps.length - 1].push(date);
      else gaps.push([date]);
    }
    isInGap = !dates.has(date);
  }
  if (count) {
    const named = listed(
      gaps.flatMap((gap) => (gap.length > 3 ? `${gap[0]} to ${gap[gap.length - 1]}` : gap)),
    );
    const message = `${counted(count, "scheduled draw")} ${count === 1 ? "is" : "are"} missing: ${named}.`;
    warnings.add("missing-draws", message, { count, dates: named });
  }
  const stray = [...dates].filter((date) => !isDrawDay(lottery, date));
  if (stray.length) {
    const message = `${lottery.name} has no scheduled draw on ${listed(stray)}. Check the dates and the lottery.`;
    warnings.add("off-schedule", message, { count: stray.length, dates: listed(stray) });
  }
}

function largest(draw: Draw, pool: Pool): number {
  const balls = pool === "main" ? draw.numbers : draw.bonus;
  return balls[balls.length - 1];
}

/** The chance that a draw from `drum` has no ball above `range`. */
function chanceWithin({ count, range: full }: Drum, range: number): number {
  let chance = 1;
  for (let taken = 0; taken < count; taken++) chance *= (range - taken) / (full - taken);
  return chance;
}

function warnOfRetiredBalls({ lottery, draws }: History, pool: Pool, warnings: Warnings): void {
  const { range } = eraOn(lottery)[pool];
  if (lottery.eras.every((era) => era[pool].range <= range)) return;
  let count = 0;
  for (const draw of draws) if (largest(draw, pool) > range) count++;
  if (!count) return;
  const message = `${counted(count, "draw")} ${count === 1 ? "has" : "have"} a ${pool} ball above ${range}, which only older rules of ${lottery.name} allowed. The file may span a rule change, and has no dates to show where.`;
  warnings.add("older-rules", message, { pool, range, count });
}

function smallerRanges(lottery: Lottery, pool: Pool): number[] {
  const ranges = lottery.eras.map((era) => era[pool].range);
  return ranges.filter((range) => range < ranges[ranges.length - 1]).sort((a, b) => b - a);
}

/** Warns if the draws at one end keep to an older, smaller drum for longer than chance allows. */
function warnOfSmallerDrum({ lottery, draws }: History, pool: Pool, warnings: Warnings): boolean {
  const drum = eraOn(lottery)[pool];
  for (const range of smallerRanges(lottery, pool)) {
    for (const end of ["first", "last"]) {
      const at = (index: number): Draw => draws[end === "first" ? index : draws.length - 1 - index];
      let count = 0;
      while (count < draws.length && largest(at(count), pool) <= range) count++;
      if (chanceWithin(drum, range) ** count >= UNLIKELY) continue;
      const isAll = count === draws.length;
      const which = isAll ? `The ${count} draws` : `The ${end} ${count} of the ${draws.length} draws`;
      const verdict = isAll
        ? "is from before a rule change"
        : `spans a rule change${end === "last" ? ", newest first" : ""}`;
      const message = `${which} have no ${pool} ball above ${range}, so this undated file looks as if it ${verdict}. Numbers ${range + 1} to ${drum.range} then had fewer chances, and will seem rare.`;
      warnings.add("rule-change", message, { pool, range, count, end });
      return true;
    }
  }
  return false;
}

/** Warns where undated draws, which count as being under today's rules, seem not to be. */
export function warnOfOlderRules(history: History, warnings: Warnings): void {
  for (const pool of POOLS) warnOfRetiredBalls(history, pool, warnings);
  POOLS.some((pool) => warnOfSmallerDrum(history, pool, warnings));
}
