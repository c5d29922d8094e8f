import { assertDate, assertPlaced, PfbError } from "@pfb/core";
import { type Draw, type DrawInput, drawChecker, eraOfDraw, frozenDraw } from "./draw";
import { type LotteryInput, resolveLottery } from "./lottery";
import { fail } from "./refusals/refuse";
import type { Lottery } from "./rules";

/** Valid draws of one lottery. Either all have dates or none has. */
export interface History {
  readonly lottery: Lottery;
  /** Oldest first, and by `sequence` within a date. */
  readonly draws: readonly Draw[];
  /** Whether the draws were made up by `simulateHistory`. Say so wherever you show them. */
  readonly simulated: boolean;
}

/** A range of dates as `YYYY-MM-DD`, with both ends included. An end that is left out is open. */
export interface DateRange {
  readonly since?: string | undefined;
  readonly until?: string | undefined;
}

/** The histories made here, each with what has been worked out from it. */
const soundHistories = new WeakMap<History, Map<unknown, unknown>>();

/** A history of draws that are known to be valid, frozen and in order. It takes over the list. */
export function trustedHistory(lottery: Lottery, draws: Draw[], simulated: boolean): History {
  const history = Object.freeze({ lottery, draws: Object.freeze(draws), simulated });
  soundHistories.set(history, new Map());
  return history;
}

function haveSameBalls(a: DrawInput, b: DrawInput): boolean {
  return `${a.numbers}+${a.bonus}` === `${b.numbers}+${b.bonus}`;
}

/** Two records of one draw as one, with whatever either knows, or `undefined` if they disagree. */
export function mergedDraw(known: Draw, draw: Draw): Draw | undefined {
  const multiplier = known.multiplier ?? draw.multiplier;
  const doublePlay = known.doublePlay ?? draw.doublePlay;
  const agree =
    haveSameBalls(known, draw) &&
    (draw.multiplier ?? multiplier) === multiplier &&
    (!doublePlay || haveSameBalls(doublePlay, draw.doublePlay ?? doublePlay));
  return agree ? frozenDraw({ ...draw, ...known, multiplier, ...(doublePlay && { doublePlay }) }) : undefined;
}

/** The draws of one date in order, each once. Those with no sequence fill the date's rounds as they come. */
function drawsOfDate(lottery: Lottery, draws: readonly Draw[]): readonly Draw[] {
  if (draws.length === 1) return draws;
  const date = draws[0].date as string;
  const rounds = eraOfDraw(lottery, draws[0])?.rounds ?? 1;
  const places: Draw[] = [];
  const placeFor = (draw: Draw): number => {
    const copy = places.findIndex((known) => known && haveSameBalls(known, draw));
    return copy >= 0 ? copy : places.length < rounds ? places.length : 0;
  };
  for (const draw of draws) {
    const place = draw.sequence ? draw.sequence - 1 : placeFor(draw);
    places[place] =
      mergedDraw(places[place] ?? draw, draw) ??
      fail("conflicting-draws", `There are two different results for ${date}.`, { date });
  }
  if (places.length === 1) return places;
  return places.flatMap((draw, place) => frozenDraw({ ...draw, sequence: place + 1 }));
}

/** Dated draws in order, each once. */
function inOrder(lottery: Lottery, draws: readonly Draw[]): Draw[] {
  const byDate = new Map<string | null, Draw[]>();
  for (const draw of draws) {
    const sameDate = byDate.get(draw.date);
    if (sameDate) sameDate.push(draw);
    else byDate.set(draw.date, [draw]);
  }
  return [...byDate.keys()].sort().flatMap((date) => drawsOfDate(lottery, byDate.get(date) as Draw[]));
}

/**
 * Checks draws against the lottery's rules. Dated draws are put oldest first, and a repeated one counts once.
 * Several draws of one date need a `sequence` each, unless the rules give the date that many `rounds`.
 * Undated draws are taken to be oldest first, and may have any ball that some era allowed.
 * @throws {PfbError} the cause, with the draw's `index` in its details; `mixed-dates`; or `conflicting-draws`.
 */
export function createHistory(lottery: LotteryInput, draws: readonly DrawInput[]): History {
  return checkedHistory({ lottery, draws });
}

function checkedHistory(given: {
  lottery: LotteryInput;
  draws: readonly DrawInput[];
  simulated?: boolean;
}): History {
  if (!Array.isArray(given?.draws)) fail("invalid-history", "A history needs a lottery and a list of draws.");
  const lottery = resolveLottery(given.lottery);
  const check = drawChecker(lottery);
  const isDated = Boolean(given.draws[0]?.date);
  const draws = Array.from(given.draws, (draw: DrawInput, index) => {
    const refusal = check(draw);
    if (refusal) {
      const message = `Draw ${index + 1}: ${refusal.message}`;
      throw new PfbError({ code: refusal.code, message, details: { ...refusal.details, index } });
    }
    if (Boolean(draw.date) !== isDated) fail("mixed-dates", "Only some of the draws have a date.", { index });
    return frozenDraw(draw);
  });
  return trustedHistory(lottery, isDated ? inOrder(lottery, draws) : draws, given.simulated === true);
}

/** The history itself if it was made here. One that came by JSON, a worker or by hand is checked again. */
export function resolveHistory(history: History): History {
  return soundHistories.has(history) ? history : checkedHistory(history);
}

/** Gives `work(history)`, which is done only once for each history. */
export function perHistory<Result>(history: History, work: (history: History) => Result): Result {
  const sound = resolveHistory(history);
  const results = soundHistories.get(sound) as Map<unknown, Result>;
  if (!results.has(work)) results.set(work, work(sound));
  return results.get(work) as Result;
}

/** Tells {@link perHistory} what `work` would give for a history that was made here. */
export function remember<Result>(history: History, work: (history: History) => Result, result: Result): void {
  soundHistories.get(history)?.set(work, result);
}

/**
 * The draws of a history that fall within a range of dates.
 * @throws {PfbError} `invalid-date`, `invalid-option`, or `undated-history` if there is a range but no dates.
 */
export function historyBetween(history: History, range: DateRange): History {
  const sound = resolveHistory(history);
  assertPlaced(range ?? {}, { from: "since", to: "until" });
  if (range?.since === undefined && range?.until === undefined) return sound;
  const since = assertDate(range.since ?? "0000-01-01");
  const until = assertDate(range.until ?? "9999-12-31");
  const draws = sound.draws.filter(({ date }) =>
    date === null
      ? fail("undated-history", "The draws have no dates to choose by.")
      : date >= since && date <= until,
  );
  return trustedHistory(sound.lottery, draws, sound.simulated);
}
