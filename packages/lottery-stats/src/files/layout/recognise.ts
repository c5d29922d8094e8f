import { widestDrums } from "../../draw";
import { lotteries } from "../../lotteries";
import { eraOn, erasOn, findEra } from "../../lottery";
import { type Drums, type Lottery, POOLS, type Pool } from "../../rules";
import { isDrawDay } from "../../schedule";
import { dayOf, possibleOrders } from "../date-order";
import { highest, sumOf } from "../tally";
import { placesOf } from "./columns";
import { KNOWN, lotteriesHintedIn, lotteriesIn, lotteriesNamedIn, withNamesakes } from "./names";
import {
  isAsValid,
  isSound,
  lownessOf,
  type Proposal,
  type Reading,
  ranked,
  scoreOf,
  UNLIKELY,
} from "./score";
import { ROWS } from "./sections";
import type { Survey } from "./survey";

/** What a section's lottery was taken to be. */
export interface Verdict {
  /** `undefined` if no known one agrees, and the shape is to be estimated. */
  readonly lottery?: Lottery;
  /** Why it is in doubt, if nothing in the file names it: it is rare, or the balls are low for it. */
  readonly doubt?: "rare" | "low";
  /** The lottery that the file or its name names, if any. */
  readonly named?: Lottery;
  /** Other known lotteries that agree as well. */
  readonly rivals: readonly Lottery[];
}

/** The head start, in nats, that a lottery has over an estimate, by the surest thing that points to it. */
const FAVOUR = { named: 40, inFileName: 30, hinted: 22, powerball: 16, builtIn: 8, rare: 6 };
type Sign = keyof typeof FAVOUR;
/** The share of its dates that may be off a lottery's schedule. */
const OFF_DAYS = { named: 0.4, unnamed: 0.1 };
/** In nats: how near two lotteries must be to tie; and, in a file too short to estimate from, the cost of a date off the schedule. */
const [TIE, OFF_DAY] = [5, 6];
/** Balls are low for a lottery if its drums would stay so low once in e^9, or 8,000, times. */
const LOW = 9;
/** The lead of a lottery where there is no estimate to beat. */
const UNOPPOSED = 1000;

export function isBuiltIn({ id }: Lottery): boolean {
  return Object.hasOwn(lotteries, id);
}

/** The day of each row of the sample, in the order that suits the lottery best. */
function daysFor({ dates, orders, sample, start }: Survey, lottery: Lottery): (string | undefined)[] {
  const written = sample.map(({ row }) => dates[row - start]);
  const [order] = possibleOrders(written, lottery, orders);
  return written.map((date) => date && dayOf(date, order, lottery));
}

/** Whether a lottery has ever drawn as many balls as are proposed. */
export function hasCounts({ eras }: Lottery, { main, bonus }: Proposal): boolean {
  return eras.some((era) => era.main.count === main.length && era.bonus.count === bonus.length);
}

/** Whether a bonus has a heading that calls it neither that nor a ball like the others. */
export function hasStrangeBonus({ main, bonus }: Proposal): boolean {
  return bonus.some(({ role, stem }) => role !== "bonus" && stem && stem !== main[0].stem);
}

/** The readings of a section as draws of a lottery, best first. A lottery may not cut a draw down to its own size. */
export function readingsAs(survey: Survey, lottery: Lottery): Reading[] {
  const { estimates, date } = survey;
  const mayCut = ({ main }: Proposal): boolean =>
    main.length === estimates[0].main.length && main[0] === estimates[0].main[0];
  const proposals = estimates.filter((one) => (!one.isCut || mayCut(one)) && hasCounts(lottery, one));
  const widest = [widestDrums(lottery)];
  const days = proposals.length ? daysFor(survey, lottery) : [];
  const drums = days.map((day) => (day ? erasOn(lottery, day) : widest));
  // Undated draws may be from any of its drums.
  const smaller = (pool: Pool, largest: number): number =>
    Math.min(...lottery.eras.map((era) => era[pool].range).filter((range) => range >= largest));
  const hypothesis = { drums, changeCost: date.length ? Infinity : 0, smaller };
  // A ball with a name of its own, such as the Powerball, has a drum of its own, so there a plain `Bonus` is surer.
  const tierOf = ({ tier, bonus }: Proposal): number =>
    tier === 3 && widest[0].sameDrum && !bonus[0].isMarked ? 1 : tier;
  // A file may lack the bonus. A column under some other heading is not taken in its place against the odds.
  const isBorrowed = (reading: Reading): boolean =>
    hasStrangeBonus(reading) && reading.evidence.bonus < -UNLIKELY;
  const readings = proposals.map((one) => scoreOf({ ...one, tier: tierOf(one) }, hypothesis));
  return ranked(readings.filter((reading) => !isBorrowed(reading)));
}

/** The known lottery, if there is just one, that explains most numbers of a sample, with every row on one of its days. */
export function onlyFit(survey: Survey): Lottery | undefined {
  const ballsOf = (lottery: Lottery): number => {
    const [reading] = readingsAs(survey, lottery);
    const isOnDays = daysFor(survey, lottery).every((day) => day && isDrawDay(lottery, day));
    return isOnDays && reading?.valid === 1 ? reading.main.length + reading.bonus.length : 0;
  };
  const [lottery, rival] = highest(KNOWN, ballsOf);
  return rival ? undefined : lottery;
}

/** Whether many dates leave out one of a lottery's draw days altogether. */
function lacksDay(lottery: Lottery, dates: readonly string[]): boolean {
  const seen = dates.map((date) => new Date(date).getUTCDay());
  const absent = dates.filter((date) => eraOn(lottery, date).days.some((day) => !seen.includes(day)));
  return absent.length >= ROWS.pattern;
}

function canEstimate({ size, estimates }: Survey): boolean {
  return size >= ROWS.estimate && isSound(estimates[0]);
}

/**
 * By how many nats a lottery, with its head start, beats the estimate of the same slots: it is tested on its ball
 * counts, its draw days, and how likely the balls are under its drums. Below 0, it is ruled out.
 */
function leadOf(survey: Survey, lottery: Lottery, sign: Sign): number {
  const { size, estimates } = survey;
  const [reading] = readingsAs(survey, lottery);
  if (!isSound(reading)) return -1;
  const days = daysFor(survey, lottery).map((day, row) => reading.draws[row] && day);
  const dates = [...new Set(days.flatMap((day) => day ?? []))];
  const isNamed = FAVOUR[sign] > FAVOUR.powerball;
  // Years whose draw days are not known cannot contradict a name, but give no reason to choose a lottery without one.
  const isOpen = (day: string): boolean => isNamed && findEra(lottery, day)?.days.length === 0;
  const strays = dates.filter((day) => !isDrawDay(lottery, day) && !isOpen(day)).length;
  if (!canEstimate(survey)) {
    // One or two rows may as well be faulty Powerball draws, unless they have dates and more balls.
    const isEnough = Math.max(size, dates.length) > 2 || (dates.length > 0 && reading.bonus.length > 1);
    if (sign === "rare" || (sign === "builtIn" && !isEnough)) return -1;
    return UNOPPOSED + reading.score + FAVOUR[sign] - OFF_DAY * strays;
  }
  if (strays > Math.max(1, dates.length * OFF_DAYS[isNamed ? "named" : "unnamed"])) return -1;
  const placesIn = ({ main, bonus }: Proposal): number[] => placesOf([...main, ...bonus]).sort();
  const alike = estimates.filter((estimate) => `${placesIn(estimate)}` === `${placesIn(reading)}`);
  const [estimate] = highest(alike, ({ score }) => score);
  // People make up a few rows to try things, so there low balls alone do not count against a usual lottery.
  const { range } = eraOn(lottery).bonus;
  const retired = reading.draws.filter((draw) => !dates.length && Number(draw?.bonus[0]) > range).length;
  const isShort = size < ROWS.range;
  const floor = isShort && sign !== "builtIn" && isBuiltIn(lottery) && retired < 2 ? 0 : -1;
  // With nothing to name it, a lottery must explain every ball; and a rare one every row, and every draw of a date.
  const isCrowded = (): boolean =>
    sumOf(dates, (day) => eraOn(lottery, day).rounds ?? 1) <
    new Set(days.flatMap((day, row) => (day ? `${day} ${reading.draws[row]?.main}` : []))).size;
  if (sign === "rare" && (isCrowded() || lacksDay(lottery, dates) || !isAsValid(reading, estimate)))
    return floor;
  if (!isNamed && placesIn(reading).length < placesIn(estimates[0]).length) return floor;
  // A default is today's rules. Six unsorted balls of 45 are no likelier for Powerball having once drawn so.
  const isFarFetched = !isNamed && retired > Math.max(1, size / 5);
  return Math.max(floor, (isFarFetched ? 0 : FAVOUR[sign]) + reading.score - estimate.score);
}

/** Whether only its head start lets a lottery have such low balls. Many undated draws may be from any of its drums. */
function isLow(survey: Survey, lottery: Lottery): boolean {
  const [reading] = readingsAs(survey, lottery);
  const eras = survey.date.length ? [] : survey.size < ROWS.range ? [eraOn(lottery)] : lottery.eras;
  const smallest = (pool: Pool): Drums | undefined => highest(eras, (era) => -era[pool].range)[0];
  return sumOf(POOLS, (pool) => lownessOf(reading, pool, smallest(pool))) > LOW;
}

/** Tests each known lottery against a section. 162 draws with no ball over 52 are not from a drum of 69. */
export function recognise(survey: Survey, fileName = ""): Verdict {
  const named = lotteriesNamedIn(survey);
  const hinted = lotteriesHintedIn(survey, named);
  // A file that names one lottery is never taken for another.
  const rare = named.length + hinted.length ? [] : KNOWN;
  const [inFileName, builtIn] = [withNamesakes(lotteriesIn(fileName)), rare.filter(isBuiltIn)];
  const signs = { named, inFileName, hinted, powerball: builtIn.slice(0, 1), builtIn, rare };
  const trials = KNOWN.flatMap((lottery) => {
    const sign = (Object.keys(FAVOUR) as Sign[]).find((name) => signs[name].includes(lottery));
    return sign ? { lottery, lead: leadOf(survey, lottery, sign), isRare: sign === "rare" } : [];
  });
  // Many lotteries are alike, so a rare one needs dates, and in a short file no head start. It may still be a rival.
  const least = !survey.date.length ? Infinity : survey.size < ROWS.range ? FAVOUR.rare : 0;
  const fitting = trials.filter(({ lead, isRare }) => lead >= (isRare ? least : 0));
  const [best] = highest(fitting, ({ lead }) => lead);
  const close = trials.filter((trial) => trial === best || trial.lead > Math.max(0, best?.lead - TIE));
  const isSettled = fitting.filter((trial) => close.includes(trial)).length < 2 || !canEstimate(survey);
  const chosen = isSettled ? best : [best, ...close].find(({ lottery }) => isBuiltIn(lottery));
  const rivals = close.filter((trial) => trial !== chosen).map(({ lottery }) => lottery);
  // A file too short to estimate from is held to some lottery, so that its rows are refused for their own causes.
  const [fallback] = canEstimate(survey) ? [] : [...named, ...hinted, ...inFileName, lotteries.powerball];
  const isOpen = chosen && rare.length > 0 && survey.size >= ROWS.estimate;
  const doubt = isOpen && isLow(survey, chosen.lottery) ? "low" : chosen?.isRare ? "rare" : undefined;
  return { lottery: chosen?.lottery ?? fallback, doubt, rivals, named: named[0] ?? inFileName[0] };
}
