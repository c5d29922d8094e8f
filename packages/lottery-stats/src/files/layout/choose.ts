import { isPfbError, quote } from "@pfb/core";
import { widestDrums } from "../../draw";
import { fail } from "../../refusals/refuse";
import type { Lottery } from "../../rules";
import { inWords } from "../../wording";
import { readingsOf } from "../cells/dates";
import { looksLikeDraw } from "../cells/resemblance";
import { attempt, failUnsupported } from "../failures";
import type { Settings } from "../options";
import { piecesOf, placeDetails, placeOf } from "../sources/table";
import { groupsBy, highest, mostly, nearlyAll, spread } from "../tally";
import type { Warnings } from "../warnings";
import { assertOneReading } from "./ambiguity";
import { MANY } from "./columns";
import { concurrentShapes, withoutConcurrent } from "./concurrent";
import { isOwnFormat, KNOWN, lotteriesIn, lotteriesNamedIn, lotteriesOfRows, otherLottery } from "./names";
import { paneToRead } from "./panes";
import { type Plan, planFor } from "./plan";
import { isBuiltIn, recognise, type Verdict } from "./recognise";
import { isSound } from "./score";
import { ROWS, type Section } from "./sections";
import { NOT_RESULTS } from "./stacked";
import { type Survey, surveyOf } from "./survey";

/** How a file is to be read. It has no lottery if that is to be estimated, and no verdict if that was given. */
interface Choice {
  readonly plans: Plan[];
  readonly lottery?: Lottery;
  readonly verdict?: Verdict;
}

/** The sections with draws that are not named as something else. @throws {PfbError} `no-draws`. */
export function likelySections(all: readonly Section[]): Section[] {
  const sections = all.filter(({ sample }) => sample.length);
  if (!sections.length) fail("no-draws", "The file has no draws: no row holds a draw's numbers.");
  return highest(sections, ({ table, top, title }) => !NOT_RESULTS.test(top ? title : table.caption));
}

/** @throws {PfbError} `several-lotteries`. */
function assertOneLottery(found: readonly Lottery[]): void {
  const distinct = groupsBy(found, ({ id }) => id).map(([first]) => first);
  const lotteries = inWords(distinct.map(({ name }) => name));
  const details = { lotteries, ids: distinct.map(({ id }) => id).join() };
  if (distinct.length > 1) fail("several-lotteries", `The file has draws of ${lotteries}.`, details);
}

/** @throws {PfbError} `unsupported-file`, for a game of digits or a table with a ball to a row. */
function assertIsDraws({ table, sample, dates, start, end, columns, slots, estimates }: Survey): void {
  const main = estimates[0]?.main ?? slots;
  const days = new Set(sample.map(({ row }) => readingsOf(dates[row - start])[0]));
  const isNarrow = main.length > 0 && (main.length < MANY || !isSound(estimates[0]));
  const hasLists = main.some(({ balls }) => balls > 1);
  const isPasted = mostly(spread(start, end, 4 * ROWS.stretch), (row) =>
    /^\s*\d\d?\s*$/.test(table.text(row)),
  );
  const isStacked = isNarrow && !hasLists && dates.length && days.size <= sample.length / MANY;
  if (isStacked || (isPasted && end - start >= ROWS.range)) failUnsupported("ball-to-a-row");
  const rows = sample.map((_, row) => main.flatMap(({ values }) => values[row] ?? []));
  const isDigits =
    new Set(rows.flat()).size > MANY && nearlyAll(rows, (row) => row.length > 1 && Math.max(...row) <= 9);
  const isUndrawable = !nearlyAll(rows, (row) => !row.includes(0) && new Set(row).size === row.length);
  const numbers = estimates.length ? [] : columns.filter(({ role }) => role === "main");
  const isOneNumber = numbers.some(({ cells }) => nearlyAll(cells, (cell) => /^\d{3,6}$/.test(cell)));
  if (sample.length > 2 && ((isDigits && isUndrawable) || isOneNumber)) failUnsupported("digit-game");
}

/** The sections that are of a given lottery or name none; or all, with a warning, if each names another or the file does. */
function sectionsFor(
  lottery: Lottery,
  sections: Section[],
  { fileName = "" }: Settings,
  warnings: Warnings,
): Section[] {
  const named = sections.map(lotteriesNamedIn);
  const others = (named.flat().length ? named : [lotteriesIn(fileName)]).map((some) =>
    otherLottery(lottery, some),
  );
  if (!others[0] || !others.every(Boolean)) return sections.filter((_, index) => !others[index]);
  const message = `The file seems to be of ${others[0].name}, but is read as ${lottery.name}.`;
  if (KNOWN.includes(lottery)) warnings.add("other-lottery", message, { lottery: others[0].id });
  return sections;
}

/** The survey of each section that has the given columns. @throws {PfbError} `unknown-column`, if none has. */
function surveysOf(sections: readonly Section[], settings: Settings, lottery?: Lottery): Survey[] {
  const surveys = sections.map((section) => attempt(() => surveyOf(section, settings, lottery)));
  const found = surveys.filter((survey): survey is Survey => !isPfbError(survey));
  if (found.length) return found;
  throw surveys[0];
}

/** The lotteries that some sections name, one to a row or one to a section. */
function lotteriesNamed(sections: readonly Section[]): Lottery[] {
  const named = sections.map(lotteriesNamedIn).filter(({ length }) => length === 1);
  return [...sections.flatMap(lotteriesOfRows), ...named.flat()];
}

/**
 * The lottery that is to be believed without a test: a shape or our own word in the rows, or the only one of several
 * that has draws in the range asked for.
 * @throws {PfbError} `several-lotteries`.
 */
function statedLottery(sections: readonly Section[], settings: Settings): Lottery | undefined {
  if (new Set(lotteriesNamed(sections).map(({ id }) => id)).size < 2)
    return sections.flatMap(lotteriesOfRows).find((one) => isOwnFormat(sections[0]) || !KNOWN.includes(one));
  const narrowed = surveysOf(sections, settings).map((survey) => ({ ...survey, sample: survey.within }));
  const inRange = lotteriesNamed(narrowed.filter(({ sample }) => sample.length));
  assertOneLottery(inRange.length ? inRange : lotteriesNamed(sections));
  return inRange[0];
}

/** Of a workbook's sheets or a JSON file's lists: all that have dated draws, or else the first that has draws. */
function resultsIn(plans: readonly Plan[]): Plan[] {
  const valid = highest(plans, ({ readings }) => readings[0]?.valid > 0);
  const dated = valid.filter(({ date }) => date.length);
  return plans.filter((plan) =>
    (dated.length ? dated : [valid[0]]).some(({ table }) => table === plan.table),
  );
}

/**
 * Settles which sections are the draws, how to read each, and their lottery unless that is to be estimated. Any other
 * section that looks like draws gets a warning.
 * @throws {PfbError} `no-draws`, `several-lotteries`, `ambiguous-columns`, `unknown-column` or `unsupported-file`.
 */
export function choosePlans(wholes: readonly Section[], settings: Settings, warnings: Warnings): Choice {
  const all = wholes.map((section) => paneToRead(section, settings, warnings));
  const likely = likelySections(all);
  const given = settings.lottery ?? statedLottery(likely, settings);
  const sections = given ? sectionsFor(given, likely, settings, warnings) : likely;
  const surveys = surveysOf(sections, settings, given);
  const wanted = highest(surveys, ({ within }) => within.length > 0);
  const sound = highest(wanted, ({ estimates }) => isSound(estimates[0]));
  const usable = highest(sound, ({ date }) => date.length > 0);
  const [lead] = highest(usable, ({ size }) => size);
  if (!given || widestDrums(given).main.count > 1) assertIsDraws(lead);
  const verdict = given ? undefined : recognise(lead, settings.fileName);
  if (verdict && usable.length > 1 && lead.date.length) {
    const each = usable.map((one) =>
      one.size < ROWS.estimate ? [] : (recognise(one, settings.fileName).lottery ?? []),
    );
    assertOneLottery(each.flat().filter(isBuiltIn));
  }
  const lottery = given ?? verdict?.lottery;
  if (!lottery) assertOneLottery(concurrentShapes(usable));
  const ours = lottery ? withoutConcurrent(surveys, lottery) : surveys;
  const plans = resultsIn(ours.map((survey) => planFor(survey, lottery, lead.estimates[0])));
  for (const plan of plans) if (plan.within.length) assertOneReading(plan, lottery);
  for (const { table, start, sample } of all) {
    const isRead = plans.some((plan) => plan.table === table && plan.start === start);
    if (isRead || !sample.some(({ row }) => looksLikeDraw(piecesOf(table, row)))) continue;
    const message = `The table at ${placeOf(table, start)} was not taken for draws of ${lottery ? quote(lottery.name) : "this lottery"}, and was left out.`;
    warnings.add("ignored-table", message, placeDetails(table, start));
  }
  return { plans, lottery, verdict };
}
