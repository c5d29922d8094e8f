import { frozen } from "@pfb/core";
import { eraOfDraw } from "./draw";
import { type History, perHistory } from "./history";
import { packedBalls } from "./packed";
import { assertPool, type Drum, highestBall, lowestBall, type Pool } from "./rules";
import { type DrumRun, drumRuns, lastDrums } from "./runs";

/** What a history says of one number. A gap counts draws that had the number in the drum and missed it. */
export interface Frequency {
  readonly number: number;
  /** How often it was drawn. */
  readonly count: number;
  /** The mean count in a fair lottery, over the draws that it was in the drum for. */
  readonly expected: number;
  /** The standard deviation of that count. Chance keeps about 19 counts in 20 within two of `expected`. */
  readonly sd: number;
  /** `(count - expected) / sd`, or `null` if it was never in the drum. */
  readonly z: number | null;
  /** Draws since it last came up: 0 if it is in the latest, and `null` if it never has. */
  readonly drawsSince: number | null;
  /** Its longest gap, counting those before its first appearance and since its last. */
  readonly longestGap: number;
  /** Its mean gap between appearances, or `null` with fewer than two. */
  readonly meanGap: number | null;
  /** Whether it was in the drum at the last draw. Only such numbers are ranked. */
  readonly inDrum: boolean;
}

/** One row for each number, from the lowest up. */
export type Frequencies = Readonly<Record<Pool, readonly Frequency[]>>;

/** A number's running totals. Its chances are the draws that had it in the drum. */
interface Tally {
  readonly number: number;
  count: number;
  /** The draws that it came up in. It counts twice in one if it came from both drums. */
  appearances: number;
  expected: number;
  variance: number;
  chances: number;
  /** Which of its chances it first and last came up in. */
  first: number;
  last: number;
  /** Which of the history's draws it last came up in. */
  index: number;
  longest: number;
}

function newTally(number: number): Tally {
  return {
    number,
    count: 0,
    appearances: 0,
    expected: 0,
    variance: 0,
    chances: 0,
    first: 0,
    last: -1,
    index: 0,
    longest: 0,
  };
}

function holds(drum: Drum, number: number): boolean {
  return number >= lowestBall(drum) && number <= highestBall(drum);
}

/** Counts a run's balls. `next` has the place of each pool's first, and is moved past its last. */
function countRun(
  history: History,
  run: DrumRun,
  pools: readonly Pool[],
  tallies: Tally[],
  next: number[],
): void {
  const lowest = tallies[0]?.number;
  const balls = pools.map((pool) => packedBalls(history, pool));
  const counts = pools.map((pool) => run[pool].count);
  const { start, draws } = run;
  for (let step = 0; step < draws; step++) {
    for (let pool = 0; pool < counts.length; pool++) {
      const from = balls[pool];
      let at = next[pool];
      next[pool] += counts[pool];
      for (const end = next[pool]; at < end; at++) {
        const tally = tallies[from[at] - lowest];
        const chance = tally.chances + step;
        tally.count++;
        if (chance === tally.last) continue;
        if (tally.appearances++ === 0) tally.first = chance;
        tally.longest = Math.max(tally.longest, chance - tally.last - 1);
        tally.last = chance;
        tally.index = start + step;
      }
    }
  }
}

/** Adds what chance would give in a run. Pools from one drum are one handful of its balls; others are independent. */
function expectRun(
  { lottery, draws }: History,
  run: DrumRun,
  pools: readonly Pool[],
  tallies: Tally[],
): void {
  const isOneDrum = pools.length > 1 && eraOfDraw(lottery, draws[run.start])?.sameDrum;
  const drums = isOneDrum
    ? [{ ...run.main, count: run.main.count + run.bonus.count }]
    : pools.map((pool) => run[pool]);
  for (const tally of tallies) {
    const holding = drums.filter((drum) => holds(drum, tally.number));
    if (holding.length) tally.chances += run.draws;
    for (const { count, range } of holding) {
      tally.expected += (run.draws * count) / range;
      tally.variance += ((run.draws * count) / range) * (1 - count / range);
    }
  }
}

function tabulate(history: History, pools: readonly Pool[]): readonly Frequency[] {
  const { draws } = history;
  const runs = drumRuns(history);
  const last = pools.map((pool) => lastDrums(history)[pool]);
  const isInDrum = (number: number): boolean => last.some((drum) => holds(drum, number));
  const drums = [...last, ...runs.flatMap((run) => pools.map((pool) => run[pool]))];
  const lowest = drums.reduce((least, drum) => Math.min(least, lowestBall(drum)), 1);
  const highest = drums.reduce((most, drum) => Math.max(most, highestBall(drum)), 0);
  const tallies = Array.from({ length: highest - lowest + 1 }, (_, index) => newTally(lowest + index));
  const next = pools.map(() => 0);
  for (const run of runs) {
    countRun(history, run, pools, tallies, next);
    expectRun(history, run, pools, tallies);
  }
  // An undated history's older drums are a guess, so its table goes no further than the balls that it has.
  const isSpare = ({ number, count }: Tally): boolean => !isInDrum(number) && count === 0;
  while (!draws[0]?.date && tallies.length && isSpare(tallies[tallies.length - 1])) tallies.pop();
  return frozen(
    tallies.map(
      ({ number, count, appearances, expected, variance, chances, first, last, index, longest }) => ({
        number,
        count,
        expected,
        sd: Math.sqrt(variance),
        z: variance ? (count - expected) / Math.sqrt(variance) : null,
        drawsSince: count ? draws.length - 1 - index : null,
        longestGap: Math.max(longest, chances - last - 1),
        meanGap: appearances > 1 ? (last - first) / (appearances - 1) - 1 : null,
        inDrum: isInDrum(number),
      }),
    ),
  );
}

function eachPool(history: History): Frequencies {
  return frozen({ main: tabulate(history, ["main"]), bonus: tabulate(history, ["bonus"]) });
}

function poolsTogether(history: History): readonly Frequency[] {
  return tabulate(history, ["main", "bonus"]);
}

/** Every number's count, beside what chance would give it, and its gaps. Zero counts are listed. */
export function frequencies(history: History): Frequencies {
  return perHistory(history, eachPool);
}

/**
 * One table of {@link frequencies}, or with `all` the main and bonus balls counted together.
 * @throws {PfbError} `invalid-option`.
 */
export function poolFrequencies(history: History, pool: Pool | "all" = "main"): readonly Frequency[] {
  return assertPool(pool) === "all" ? perHistory(history, poolsTogether) : frequencies(history)[pool as Pool];
}
