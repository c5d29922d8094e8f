import { frozen } from "@pfb/core";
import gammainc from "@stdlib/math-base-special-gammainc";

import { type History, resolveHistory } from "../history";
import type { Pool } from "../rules";
import { type DrumRun, drumRuns } from "../runs";
import { explain } from "./explain";

/** A chi-square test of whether one drum gave each of its balls the same chance. */
export interface DrumTest {
  /** Pearson's statistic, times (N − 1) / (N − k) since k balls are drawn from N without replacement. */
  readonly statistic: number;
  /** Degrees of freedom: N − 1. */
  readonly df: number;
  /** The chance that a fair drum gives counts at least this uneven. */
  readonly p: number;
  /** The draws needed for each ball to be expected five times. */
  readonly drawsNeeded: number;
  /** With fewer than `drawsNeeded`, `p` is not reliable, and the test is left out of the overall result. */
  readonly tooFewDraws: boolean;
}

/** The tests of one run of draws from the same drums. */
export interface FairnessEra {
  /** The dates of its first and last draws in the history, or `null` if that is undated. */
  readonly from: string | null;
  readonly to: string | null;
  /** The index of its first draw in the history. */
  readonly start: number;
  readonly draws: number;
  readonly mainRange: number;
  readonly bonusRange: number;
  readonly main: DrumTest;
  /** `null` if there is no bonus ball. */
  readonly bonus: DrumTest | null;
}

/** The result of {@link fairness}. */
export interface Fairness {
  /** Oldest first. */
  readonly eras: readonly FairnessEra[];
  /** How many of the tests had enough draws. */
  readonly tests: number;
  /** The chance that so many tests of a fair lottery give a `p` as small as the smallest. `null` with no tests. */
  readonly overallP: number | null;
  /** The result in plain words. Its wording may change. */
  readonly summary: string;
}

/** The textbook condition for the chi-square distribution to fit. */
const LEAST_EXPECTED = 5;

function testDrum({ draws }: History, run: DrumRun, pool: Pool): DrumTest {
  const { count, range } = run[pool];
  const counts = new Uint32Array(range);
  for (let index = run.start; index < run.start + run.draws; index++) {
    const balls = pool === "main" ? draws[index].numbers : draws[index].bonus;
    for (let place = 0; place < count; place++) counts[balls[place] - 1]++;
  }
  const expected = (run.draws * count) / range;
  const pearson = counts.reduce((sum, seen) => sum + (seen - expected) ** 2, 0) / expected;
  const df = range - 1;
  // No ball comes twice in a draw, so fair counts vary less than Pearson's statistic assumes.
  const statistic = (pearson * df) / (range - count);
  const drawsNeeded = Math.ceil((LEAST_EXPECTED * range) / count);
  // The upper tail is asked for directly: one minus the lower would round a tiny p to 0.
  const p = gammainc(statistic / 2, df / 2, true, true);
  return { statistic, df, p, drawsNeeded, tooFewDraws: run.draws < drawsNeeded };
}

/**
 * Tests whether the balls came up as evenly as chance would have it. Each run of equal drums, as `drumRuns`
 * finds them, is tested alone, since a test across a change of rules calls a fair lottery rigged.
 */
export function fairness(history: History): Fairness {
  const sound = resolveHistory(history);
  const eras = drumRuns(sound).map((run) => ({
    from: run.from,
    to: run.to,
    start: run.start,
    draws: run.draws,
    mainRange: run.main.range,
    bonusRange: run.bonus.range,
    main: testDrum(sound, run, "main"),
    bonus: run.bonus.count ? testDrum(sound, run, "bonus") : null,
  }));
  const tests = eras.flatMap((era) =>
    (["main", "bonus"] as const).flatMap((pool) => {
      const test = era[pool];
      return test && !test.tooFewDraws ? [{ era, pool, p: test.p }] : [];
    }),
  );
  const [lowest] = tests.sort((a, b) => a.p - b.p);
  // Šidák's correction, 1 − (1 − p)ⁿ, in a form that keeps a tiny p.
  const overall = lowest && { ...lowest, overallP: 0 - Math.expm1(tests.length * Math.log1p(-lowest.p)) };
  const summary = explain(
    eras,
    tests.map(({ p }) => p),
    overall,
  );
  return frozen({ eras, tests: tests.length, overallP: overall?.overallP ?? null, summary });
}
