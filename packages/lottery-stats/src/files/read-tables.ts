import { frozen, isPfbError, PfbError, type Refusal } from "@pfb/core";
import { MAX_RANGE } from "../check-rules";
import { historyBetween, trustedHistory } from "../history";
import { adoptBalls } from "../packed";
import { fail } from "../refusals/refuse";
import type { Drum, Drums, Lottery } from "../rules";
import { isDrawDay, isScheduleFirm } from "../schedule";
import { estimatedLottery, shapeLottery } from "../shape";
import { attempt } from "./failures";
import { warnOfHistory } from "./history-warnings";
import { choosePlans } from "./layout/choose";
import { estimateDrums } from "./layout/estimate";
import { formatLayout, type Layout } from "./layout/layout";
import type { Plan } from "./layout/plan";
import { onlyFit } from "./layout/recognise";
import { drumsOf } from "./layout/score";
import { ROWS, type Section } from "./layout/sections";
import { warnOfPlan, warnOfVerdict } from "./layout-warnings";
import type { ParsedHistory, Settings } from "./options";
import { type Outcome, readRows } from "./rows/read-rows";
import { inOrder } from "./rows/same-date";
import { highest, mostly } from "./tally";
import { Warnings } from "./warnings";

function shownLayout({ layout: { date, main, bonus, multiplier } }: Plan): Layout {
  return { date, main, bonus, multiplier };
}

/** The drums that all the rows suggest, as the sample may lack the largest ball. */
function drumsOfAll(plans: Plan[], settings: Settings): Drums {
  const sampled = drumsOf(highest(plans, ({ size }) => size)[0].readings[0]) as Drums;
  const bonus: Drum = sampled.bonus.count ? { ...sampled.bonus, range: MAX_RANGE, first: 0 } : sampled.bonus;
  const roomy = shapeLottery({
    main: { ...sampled.main, range: MAX_RANGE, first: 0 },
    bonus,
    sameDrum: false,
  });
  const { undated, dated } = readRows(plans, roomy, settings, new Warnings());
  const draws = [...undated, ...dated.map(({ draw }) => draw)];
  return draws.length
    ? estimateDrums(draws.map(({ numbers, bonus }) => ({ main: numbers, bonus })))
    : sampled;
}

/** The numbers of bad and good rows, and any option under which the file was tried and has no bad row. */
function remedies(sections: Section[], plan: Plan, settings: Settings, outcome: Outcome): Refusal["details"] {
  const lotteryUnder = (change: Partial<Settings>): Lottery | undefined => {
    const read = attempt(() => readSections(sections, { ...settings, ...change }, false));
    return isPfbError(read) ? undefined : read.history.lottery;
  };
  const { undated, dated, bad } = outcome;
  const counts = { badRows: bad.length, goodRows: undated.length + dated.length };
  // The rules may have changed: the latest rows are then all good, or all bad in the same way.
  const [good, faulty] = [
    dated.map(({ draw }) => `${draw.date}`).sort(),
    bad.flatMap(({ date }) => date ?? []).sort(),
  ];
  const [earlier, later] = (good.at(-1) ?? "") > (faulty.at(-1) ?? "") ? [faulty, good] : [good, faulty];
  const since = later.find(
    (date) => earlier.length > 1 && faulty.length > 1 && date > earlier[earlier.length - 1],
  );
  if (since && later.indexOf(since) < later.length / 2 && lotteryUnder({ since }))
    return { ...counts, trySince: since };
  // A few bad rows are slips, unless the rest are not on the draw days of the lottery that was given.
  const { lottery: given } = settings;
  const isMistaken = given && mostly(good, (date) => isScheduleFirm(given, date) && !isDrawDay(given, date));
  if (!isMistaken && (counts.goodRows > 4 * counts.badRows || counts.badRows < 3)) return counts;
  const drums = drumsOf(plan.estimates[0]);
  const choices = [
    given && lotteryUnder({ lottery: undefined }),
    // A table that was too short to choose a rare lottery by may still be of one.
    plan.size < ROWS.estimate && onlyFit(plan),
    drums && shapeLottery(drums),
  ];
  const lottery = choices.find((choice) => choice && lotteryUnder({ lottery: choice }));
  return {
    ...counts,
    ...(lottery ? { tryLottery: lottery.id } : { layout: formatLayout(shownLayout(plan)) }),
  };
}

/** The history in a file's sections. */
export function readSections(sections: Section[], settings: Settings, wantsRemedies = true): ParsedHistory {
  const warnings = new Warnings();
  const { plans, lottery: known, verdict } = choosePlans(sections, settings, warnings);
  const lottery = known ?? estimatedLottery(drumsOfAll(plans, settings));
  if (verdict) warnOfVerdict(verdict, lottery, warnings);
  const outcome = readRows(plans, lottery, settings, warnings);
  const { undated, dated, bad, cutAt } = outcome;
  if (bad.length && !(settings.skipInvalid && undated.length + dated.length)) {
    const advice = wantsRemedies && remedies(sections, plans[0], settings, outcome);
    throw new PfbError({ ...bad[0].refusal, details: { ...bad[0].refusal.details, ...advice } });
  }
  // A column that seldom has a ball gives an estimated lottery no bonus, and so was not read.
  const hasBonus = lottery.eras.some(({ bonus }) => bonus.count);
  const read = plans.map((plan) => (hasBonus ? plan : { ...plan, layout: { ...plan.layout, bonus: [] } }));
  for (const plan of read) warnOfPlan(plan, lottery, settings, warnings);
  if (settings.newestFirst) undated.reverse();
  const draws = dated.length ? inOrder(dated, lottery, warnings) : undated;
  if (!draws.length && !cutAt.since && !cutAt.until)
    fail("no-draws", `The file has no draws of ${lottery.name}.`, { lottery: lottery.id });
  // `formatHistory` has the rows say that they were made up.
  const marks = plans.flatMap(({ columns }) => columns.find(({ role }) => role === "simulated")?.cells ?? []);
  const history = historyBetween(trustedHistory(lottery, draws, marks.includes("yes")), settings);
  if (undated.length && !settings.newestFirst) adoptBalls(history, outcome.packed);
  warnOfHistory(history, cutAt, warnings);
  const layout = shownLayout(read[0]);
  const { doublePlay } = read[0].layout;
  const second = doublePlay[0] && draws.some((draw) => draw.doublePlay) && { doublePlayColumns: doublePlay };
  const columns = frozen({
    layout,
    headings: (plans[0].whole ?? plans[0]).headings.map(({ text }) => text),
    ...(second || {}),
  });
  return Object.freeze({ history, warnings: warnings.list(), ...columns });
}
