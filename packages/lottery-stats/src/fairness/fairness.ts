import { frozen } from "@pfb/core";
import { type History, resolveHistory } from "../history";
import { lowestBall, POOLS, type Pool } from "../rules";
import { type DrumRun, drumRuns } from "../runs";
import { chiSquareTail } from "./chi-square";
import { describeDrums } from "./describe";
import { explain } from "./explain";
import type { DrumTest, Fairness } from "./types";

/** The textbook condition for the chi-square distribution to fit. */
const LEAST_EXPECTED = 5;

function testDrum({ draws }: History, run: DrumRun, pool: Pool): DrumTest {
  const { count, range } = run[pool];
  const lowest = lowestBall(run[pool]);
  const counts = new Uint32Array(range);
  for (let index = run.start; index < run.start + run.draws; index++) {
    const balls = pool === "main" ? draws[index].numbers : draws[index].bonus;
    for (let place = 0; place < count; place++) counts[balls[place] - lowest]++;
  }
  const expected = (run.draws * count) / range;
  const pearson = counts.reduce((sum, seen) => sum + (seen - expected) ** 2, 0) / expected;
  const df = range - 1;
  // No ball comes twice in a draw, so fair counts vary less than Pearson's statistic assumes.
  const statistic = (pearson * df) / (range - count);
  const drawsNeeded = Math.ceil((LEAST_EXPECTED * range) / count);
  const p = chiSquareTail(statistic, df);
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
    POOLS.flatMap((pool) => {
      const test = era[pool];
      return test && !test.tooFewDraws ? [{ era, pool, p: test.p }] : [];
    }),
  );
  const [lowest] = tests.sort((a, b) => a.p - b.p);
  // Šidák's correction, 1 − (1 − p)ⁿ, in a form that keeps a tiny p.
  const overall = lowest && { ...lowest, overallP: 0 - Math.expm1(tests.length * Math.log1p(-lowest.p)) };
  const pValues = tests.map(({ p }) => p);
  const summary = `${explain(eras, pValues, overall, sound.simulated)} ${describeDrums(sound)}`;
  return frozen({ eras, tests: tests.length, overallP: overall?.overallP ?? null, summary });
}
