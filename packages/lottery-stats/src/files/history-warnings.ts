import type { Refusal } from "@pfb/core";
import type { Draw } from "../draw";
import { type DateRange, type History, historyBetween, resolveHistory } from "../history";
import { eraOn, findEra } from "../lottery";
import { packedBalls } from "../packed";
import { type Drum, highestBall, type Lottery, POOLS, type Pool } from "../rules";
import { isDrawDay, isScheduleFirm } from "../schedule";
import { counted } from "../wording";
import { DAY_MS, dayAt } from "./cells/dates";
import { Warnings } from "./warnings";

const MAX_NAMED = 12;
/** A run of low balls is put down to older rules only if today's would give it less often than this. */
const UNLIKELY = 1e-6;
/** An engine has no clock, but draws that start this late are dated by another calendar, such as the Buddhist. */
const FAR_FUTURE = "2200";

/** Whether a day without a draw should have one. Days count from 1970, and are asked about in order. */
type Schedule = (day: number) => boolean;

function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

function dayName(day: number): string {
  return dayAt(day * DAY_MS);
}

function listed(items: readonly string[]): string {
  return `${items.slice(0, MAX_NAMED).join(", ")}${items.length > MAX_NAMED ? " and more" : ""}`;
}

/** A lottery's own schedule. It is looked up again only where the rules change, as a stray date may be centuries off. */
function knownSchedule(lottery: Lottery): Schedule {
  const changes = lottery.eras
    .flatMap(({ from, fromBetween = [] }) => [from ?? [], ...fromBetween].flat())
    .map(dayNumber);
  const end = dayNumber(lottery.ended ?? "9999-12-31");
  let [next, weekdays]: [number, readonly number[]] = [-Infinity, []];
  return (day) => {
    if (day >= next) {
      const date = dayName(day);
      weekdays = isScheduleFirm(lottery, date) ? (findEra(lottery, date)?.days ?? []) : [];
      next = Math.min(...changes.filter((change) => change > day));
    }
    // 1 January 1970 was a Thursday.
    return day <= end && weekdays.includes((((day + 4) % 7) + 7) % 7);
  };
}

/** The schedule that draws themselves show: a weekday that has a draw in the weeks on both sides of a gap. */
function shownSchedule(days: readonly number[]): Schedule {
  const drawn = new Set(days);
  const isWeekly = days.filter((day) => drawn.has(day + 7)).length >= days.length / 4;
  const isOneOff = (day: number): boolean => drawn.has(day) && !drawn.has(day - 7) && !drawn.has(day + 7);
  let next = 0;
  return (day) => {
    while (days[next] < day) next++;
    const before = day - 7 * Math.ceil((day - days[next - 1]) / 7);
    const after = day + 7 * Math.ceil((days[next] - day) / 7);
    const sides = [before < days[0] ? after + 7 : before, after > days[days.length - 1] ? before - 7 : after];
    // A draw may be moved by a day, as for a holiday.
    return isWeekly && sides.every((side) => drawn.has(side)) && !isOneOff(day - 1) && !isOneOff(day + 1);
  };
}

/** Warns of scheduled dates in a range that have no draw, and of draws on other days. */
function warnOfSchedule({ lottery, draws }: History, range: DateRange, warnings: Warnings): void {
  const dates = [...new Set(draws.map(({ date }) => date as string))];
  const days = dates.map(dayNumber);
  const isScheduled = lottery.estimated ? shownSchedule(days) : knownSchedule(lottery);
  const ends = [
    range.since ? dayNumber(range.since) - 1 : [],
    days,
    range.until ? dayNumber(range.until) + 1 : [],
  ].flat();
  let count = 0;
  const gaps: string[] = [];
  for (let index = 1; index < ends.length; index++) {
    const missing: number[] = [];
    for (let day = ends[index - 1] + 1; day < ends[index]; day++) if (isScheduled(day)) missing.push(day);
    count += missing.length;
    if (gaps.length > MAX_NAMED) continue;
    const [first, last] = [missing[0], missing[missing.length - 1]];
    gaps.push(...(missing.length > 3 ? [`${dayName(first)} to ${dayName(last)}`] : missing.map(dayName)));
  }
  const what = lottery.estimated
    ? `Going by the other dates, ${counted(count, "draw")}`
    : counted(count, "scheduled draw");
  const message = `${what} ${count === 1 ? "is" : "are"} missing: ${listed(gaps)}.`;
  if (count) warnings.add("missing-draws", message, { count, dates: listed(gaps) });
  const stray = dates.filter((date) => !isDrawDay(lottery, date) && isScheduleFirm(lottery, date));
  const doubt = `${lottery.name} has no scheduled draw on ${listed(stray)}. Check the dates and the lottery.`;
  if (stray.length) warnings.add("off-schedule", doubt, { count: stray.length, dates: listed(stray) });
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

function warnOfRetiredBalls(history: History, pool: Pool, warnings: Warnings): void {
  const { lottery } = history;
  const drum = eraOn(lottery)[pool];
  const range = highestBall(drum);
  if (!drum.count || lottery.eras.every((era) => highestBall(era[pool]) <= range)) return;
  const balls = packedBalls(history, pool);
  let count = 0;
  for (let last = drum.count - 1; last < balls.length; last += drum.count) if (balls[last] > range) count++;
  if (!count) return;
  const message = `${counted(count, "draw")} ${count === 1 ? "has" : "have"} a ${pool} ball above ${range}, which only older rules of ${lottery.name} allowed. The file may span a rule change, and has no dates to show where.`;
  warnings.add("older-rules", message, { pool, range, count });
}

/** Warns if the draws at one end keep to an older, smaller drum for longer than chance allows. */
function warnOfSmallerDrum({ lottery, draws }: History, pool: Pool, warnings: Warnings): boolean {
  const drum = eraOn(lottery)[pool];
  const older = lottery.eras
    .map((era) => era[pool])
    .filter(({ count, range }) => count === drum.count && range < drum.range);
  for (const { range } of older.sort((a, b) => b.range - a.range)) {
    for (const end of ["first", "last"]) {
      const at = (index: number): Draw => draws[end === "first" ? index : draws.length - 1 - index];
      let count = 0;
      while (count < draws.length && largest(at(count), pool) <= range) count++;
      if (chanceWithin(drum, range) ** count >= UNLIKELY) continue;
      const isAll = count === draws.length;
      const which = isAll ? `The ${count} draws` : `The ${end} ${count} of the ${draws.length} draws`;
      const change = `spans a rule change${end === "last" ? ", newest first" : ""}`;
      const verdict = isAll ? "is from before a rule change" : change;
      const message = `${which} have no ${pool} ball above ${range}, so this undated file looks as if it ${verdict}. Numbers ${range + 1} to ${drum.range} then had fewer chances, and will seem rare.`;
      warnings.add("rule-change", message, { pool, range, count, end });
      return true;
    }
  }
  return false;
}

/** Warns of gaps, up to the ends of `range` where it has them. Undated draws count as under today's rules, and may seem not to be. */
export function warnOfHistory(history: History, range: DateRange, warnings: Warnings): void {
  const date = history.draws[0]?.date;
  if (date && date >= FAR_FUTURE) {
    const message = `The first draw is dated ${date}. Years of another calendar are not converted.`;
    warnings.add("other-calendar", message, { date });
  }
  if (date !== null) warnOfSchedule(history, range, warnings);
  else {
    for (const pool of POOLS) warnOfRetiredBalls(history, pool, warnings);
    POOLS.some((pool) => warnOfSmallerDrum(history, pool, warnings));
  }
}

/**
 * The warnings that reading a history's draws from a file would give: `missing-draws`, `off-schedule`, `other-calendar`,
 * `older-rules` and `rule-change`. With a range, they are those of the draws within it.
 * @throws {PfbError} as `createHistory` and `historyBetween` do.
 */
export function historyWarnings(history: History, range: DateRange = {}): readonly Refusal[] {
  const { draws } = resolveHistory(history);
  const part = historyBetween(history, range);
  const { since = "", until = "~" } = range ?? {};
  const warnings = new Warnings();
  const ends = {
    since: since > `${draws[0]?.date}` ? since : undefined,
    until: draws.length && until < `${draws.at(-1)?.date}` ? until : undefined,
  };
  warnOfHistory(part, ends, warnings);
  return warnings.list();
}
