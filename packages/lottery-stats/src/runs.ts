import { frozen } from "@pfb/core";
import { eraOfDraw } from "./draw";
import { type History, perHistory } from "./history";
import { eraOn } from "./lottery";
import { choose } from "./odds";
import { packedBalls } from "./packed";
import { type Drum, type Era, highestBall, type Pool } from "./rules";

/** Consecutive draws of a history that came out of the same drums. */
export interface DrumRun {
  /** The index of its first draw in the history. */
  readonly start: number;
  /** How many draws it has. */
  readonly draws: number;
  /** The dates of its first and last draws, or `null` in an undated history. */
  readonly from: string | null;
  readonly to: string | null;
  readonly main: Drum;
  readonly bonus: Drum;
}

/** To be believed, starting with an older drum must make the draws e^12, or 160,000, times as likely. */
const OLDER_COST = 12;
/** A change of drum must do more, or a few low balls at the start would pass for an era. */
const CHANGE_COST = 18;

/** An estimated drum is tried at so many of the largest sizes. */
const MAX_SIZES = 64;

/** Gives the drum of each draw. It is asked from the last draw back. */
type DrumAt = (index: number) => Drum;

/** An account of the draws so far: the drum in use, the draw that it came in with, and the account up to there. */
interface Path {
  readonly drum: number;
  readonly start: number;
  readonly before?: Path;
}

/** The sizes that a drum may have had, the latest first: those of its rules, or any up to its widest. */
function possibleDrums({ lottery }: History, pool: Pool): Drum[] {
  const era = eraOn(lottery);
  const latest = era[pool];
  const taken = latest.count + (era.sameDrum ? era.bonus.count : 0);
  const others = lottery.estimated
    ? Array.from({ length: Math.min(latest.range - taken, MAX_SIZES) }, (_, less) => ({
        ...latest,
        range: latest.range - less,
      }))
    : lottery.eras
        .filter((other) => other[pool].count === latest.count && other.sameDrum === era.sameDrum)
        .map((other) => other[pool]);
  return [...new Map([latest, ...others].map((drum) => [drum.range, drum])).values()];
}

/**
 * For each draw, the drum that most likely gave it, where dates and rules do not say. A small drum makes each
 * result likelier but cannot give a large ball, and each change of drum has a cost. This is Viterbi's algorithm,
 * with costs as negative logarithms of chances.
 */
function likeliestDrums(history: History, pool: Pool): DrumAt {
  const era = eraOn(history.lottery);
  const other = era.sameDrum ? "bonus" : pool;
  const balls = packedBalls(history, pool);
  const others = packedBalls(history, other);
  const count = era[pool].count;
  const otherCount = era[other].count;
  const drums = possibleDrums(history, pool);
  const highest = drums.map(highestBall);
  const drawCosts = drums.map(({ range, count }) => Math.log(choose(range, count)));
  // For each drum, the cheapest account of the draws so far that ends with it.
  const costs = drums.map((_, drum): number => drum && OLDER_COST);
  const starts = drums.map(() => 0);
  const befores: Path[] = [];
  let path: Path = { drum: 0, start: 0 };
  for (let index = 0, best = 0; index < history.draws.length; index++) {
    const largest = Math.max(balls[(index + 1) * count - 1], others[(index + 1) * otherCount - 1]);
    const changed = costs[best] + CHANGE_COST;
    best = 0;
    for (let drum = 0; drum < drums.length; drum++) {
      if (changed < costs[drum]) {
        costs[drum] = changed;
        starts[drum] = index;
        befores[drum] = path;
      }
      costs[drum] += largest > highest[drum] ? Infinity : drawCosts[drum];
      if (costs[drum] < costs[best]) best = drum;
    }
    if (best !== path.drum || starts[best] !== path.start)
      path = { drum: best, start: starts[best], before: befores[best] };
  }
  return (index) => {
    while (path.start > index) path = path.before as Path;
    return drums[path.drum];
  };
}

/** Each draw's main drum, and each draw's bonus drum. */
function drumsOfDraws(history: History): DrumAt[] {
  const { lottery, draws } = history;
  if (draws[0]?.date && !lottery.estimated) {
    const eras = draws.map((draw) => eraOfDraw(lottery, draw) as Era);
    return [(index) => eras[index].main, (index) => eras[index].bonus];
  }
  const { bonus, sameDrum } = eraOn(lottery);
  const main = likeliestDrums(history, "main");
  if (sameDrum) return [main, (index) => ({ count: bonus.count, range: main(index).range })];
  return [main, bonus.count ? likeliestDrums(history, "bonus") : () => bonus];
}

function findRuns(history: History): readonly DrumRun[] {
  const { draws } = history;
  const [mainAt, bonusAt] = drumsOfDraws(history);
  const isSame = (a: Drum, b: Drum): boolean =>
    a.range === b.range && a.count === b.count && a.first === b.first;
  const runs: DrumRun[] = [];
  for (let end = draws.length, start = end; start-- > 0; end = start) {
    const [main, bonus] = [mainAt(start), bonusAt(start)];
    while (start && isSame(main, mainAt(start - 1)) && isSame(bonus, bonusAt(start - 1))) start--;
    runs.push({ start, draws: end - start, from: draws[start].date, to: draws[end - 1].date, main, bonus });
  }
  return frozen(runs.reverse());
}

/**
 * Splits a history wherever a drum changed. Dates decide that exactly. Undated draws count as the latest
 * rules unless their balls are overwhelming evidence of a drum that the lottery had before; the split is then
 * an estimate. So is that of an `estimated` lottery, whose drums may have had any size.
 */
export function drumRuns(history: History): readonly DrumRun[] {
  return perHistory(history, findRuns);
}

/** The drums at a sound history's last draw. Undated draws of a known lottery count as its latest rules. */
export function lastDrums(history: History): Readonly<Record<Pool, Drum>> {
  const { lottery, draws } = history;
  return (
    (lottery.estimated && drumRuns(history).at(-1)) || (eraOfDraw(lottery, draws[draws.length - 1]) as Era)
  );
}
