import { failOption, frozen } from "@pfb/core";
import { type History, resolveHistory } from "../history";
import { choose } from "../odds";
import { packedBalls } from "../packed";
import { type Drum, highestBall, isWhole, lowestBall } from "../rules";
import { drumRuns } from "../runs";
import { roundStep } from "../wording";

/** How many draws had one value of a pattern. */
export interface PatternRow {
  readonly value: number;
  readonly count: number;
  /** The mean count in a fair lottery: the sum, over the draws, of the value's exact chance in that draw's drum. */
  readonly expected: number;
}

/** Patterns of the main balls. Each table has every value that a draw could have had, from the lowest up. */
export interface Patterns {
  readonly draws: number;
  /** The sum of a draw's balls. */
  readonly sums: readonly PatternRow[];
  /** How many of them are odd. */
  readonly odd: readonly PatternRow[];
  /** How many pairs of them are next to each other: 4 5 9 has one, and 4 5 6 has two. */
  readonly consecutive: readonly PatternRow[];
}

/** One pattern of a draw's balls. */
interface Pattern {
  /** Its value for the ascending balls from `start` to just before `end`. */
  measure(balls: Uint16Array, start: number, end: number): number;
  /** For each value from 0, how many of the drum's possible draws have it. */
  ways(drum: Drum): number[];
}

/**
 * Above the least sum, the ways are the coefficients of the Gaussian binomial coefficient: the product, for i from 1
 * to k, of (1 − q^(n − k + i)) / (1 − q^i). Its terms cancel, so they are worked out in whole numbers.
 */
function waysToSum(drum: Drum): number[] {
  const { count, range } = drum;
  const spare = range - count;
  const ways = Array<bigint>(count * spare + 1).fill(0n);
  ways[0] = 1n;
  for (let i = 1; i <= count; i++) {
    for (let power = ways.length - 1; power >= spare + i; power--) ways[power] -= ways[power - spare - i];
    for (let power = i; power < ways.length; power++) ways[power] += ways[power - i];
  }
  return Array<number>(count * lowestBall(drum) + (count * (count - 1)) / 2)
    .fill(0)
    .concat(ways.map(Number));
}

const SUM: Pattern = {
  measure(balls, start, end) {
    let sum = 0;
    for (let at = start; at < end; at++) sum += balls[at];
    return sum;
  },
  ways: waysToSum,
};

const ODD: Pattern = {
  measure(balls, start, end) {
    let odd = 0;
    for (let at = start; at < end; at++) odd += balls[at] & 1;
    return odd;
  },
  ways(drum) {
    const { count, range } = drum;
    const odds = Math.ceil(highestBall(drum) / 2);
    return Array.from(
      { length: count + 1 },
      (_, odd) => choose(odds, odd) * choose(range - odds, count - odd),
    );
  },
};

const CONSECUTIVE: Pattern = {
  measure(balls, start, end) {
    let pairs = 0;
    for (let at = start + 1; at < end; at++) if (balls[at] === balls[at - 1] + 1) pairs++;
    return pairs;
  },
  // Choose which of the k − 1 neighbours touch. The blocks that leaves go into the n − k + 1 gaps between undrawn balls.
  ways: ({ count, range }) =>
    Array.from(
      { length: count },
      (_, pairs) => choose(count - 1, pairs) * choose(range - count + 1, count - pairs),
    ),
};

function tabulate(history: History, { measure, ways }: Pattern): PatternRow[] {
  const balls = packedBalls(history, "main");
  const counts: number[] = [];
  const drawsByDrum = new Map<string, { drum: Drum; draws: number }>();
  let at = 0;
  for (const { main, draws } of drumRuns(history)) {
    for (let step = 0; step < draws; step++, at += main.count) {
      const value = measure(balls, at, at + main.count);
      counts[value] = (counts[value] ?? 0) + 1;
    }
    const key = `${main.count}/${main.first}-${main.range}`;
    drawsByDrum.set(key, { drum: main, draws: draws + (drawsByDrum.get(key)?.draws ?? 0) });
  }
  const expected: number[] = [];
  for (const { drum, draws } of drawsByDrum.values()) {
    const all = choose(drum.range, drum.count);
    for (const [value, some] of ways(drum).entries())
      expected[value] = (expected[value] ?? 0) + (draws * some) / all;
  }
  return expected.flatMap((mean, value) =>
    mean ? [{ value, count: counts[value] ?? 0, expected: mean }] : [],
  );
}

/** The sums, odd balls and consecutive balls of a history's draws, beside what chance would give. */
export function patterns(history: History): Patterns {
  const sound = resolveHistory(history);
  const [sums, odd, consecutive] = [SUM, ODD, CONSECUTIVE].map((pattern) => tabulate(sound, pattern));
  return frozen({ draws: sound.draws.length, sums, odd, consecutive });
}

/** The rows of a pattern with values from `from` to `to`, added up. */
export interface PatternBin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly expected: number;
}

/** A pattern's rows in ranges of a round width, such as 100 to 119, so that there are about `most` or fewer. */
export function binPattern(rows: readonly PatternRow[], most = 20): readonly PatternBin[] {
  const isRow = (row: PatternRow): boolean =>
    isWhole(row?.value, 0) && Number.isFinite(row.count + row.expected);
  if (!Array.isArray(rows) || !rows.every(isRow)) failOption("rows", rows, "a table of `patterns`");
  if (!isWhole(most, 1)) failOption("most", most, "a whole number from 1", { least: 1 });
  const width = roundStep(rows.length / most);
  const bins = new Map<number, PatternBin>();
  for (const { value, count, expected } of rows) {
    const key = Math.floor(value / width);
    const bin = bins.get(key) ?? { from: value, count: 0, expected: 0 };
    bins.set(key, { from: bin.from, to: value, count: bin.count + count, expected: bin.expected + expected });
  }
  return frozen([...bins.values()]);
}
