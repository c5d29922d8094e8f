import { createHistory, eraOn, lotteries, parseLottery, quickPick, seededRandom } from "@pfb/lottery-stats";
import { fairness } from "@pfb/lottery-stats/fairness";
import { simulateHistory } from "@pfb/lottery-stats/play";
import { expect, test } from "vitest";
import { historyOf } from "./support/draws";

const { powerball } = lotteries;
const picks = (lottery, length, random) =>
  Array.from({ length }, () => quickPick({ era: eraOn(lottery), random }));

test("the statistic and p are those of the closed form", () => {
  // Counts of 20, 20 and 0 give Pearson's 20, which doubles for two balls of three. With df 2, p is e^(-x/2).
  const { main, bonus } = fairness(historyOf(Array(20).fill("1 2"), parseLottery("2/3"))).eras[0];
  expect(main).toMatchObject({ statistic: expect.closeTo(40, 10), df: 2, tooFewDraws: false });
  expect(main.p / Math.exp(-20)).toBeCloseTo(1, 10);
  expect(bonus).toBeNull();
});

test("about 5% of fair histories are rejected at 0.05", () => {
  // Drawing half the drum makes the correction large: without it, almost none would be.
  const lottery = parseLottery("10/20+2/12");
  const random = seededRandom("fair");
  const results = Array.from({ length: 2000 }, () =>
    fairness(createHistory(lottery, picks(lottery, 40, random))),
  );
  const rejected = (p) => results.filter((result) => p(result) < 0.05).length / results.length;
  for (const p of [({ eras }) => eras[0].main.p, ({ eras }) => eras[0].bonus.p, ({ overallP }) => overallP]) {
    expect(Math.abs(rejected(p) - 0.05)).toBeLessThan(0.015);
  }
});

test("fair Powerball across its changes of rules is rejected about as rarely", () => {
  const random = seededRandom("eras");
  const options = { lottery: powerball, random, since: "2013-10-01", until: "2017-10-01" };
  const results = Array.from({ length: 200 }, () => fairness(simulateHistory(options)));
  expect(results[0]).toMatchObject({ tests: 4, eras: [{ mainRange: 59 }, { mainRange: 69 }] });
  const rejected = results.filter(({ overallP }) => overallP < 0.05).length;
  expect(rejected).toBeGreaterThan(2);
  expect(rejected).toBeLessThan(20);
});

test("a ball that comes up twice as often as it should is caught", () => {
  const random = seededRandom("loaded");
  for (let trial = 0; trial < 10; trial++) {
    const draws = picks(powerball, 2000, random).map(({ numbers, bonus }) => {
      const isLoaded = !numbers.includes(7) && random() < 5 / 64;
      return { numbers: isLoaded ? numbers.with(Math.floor(random() * 5), 7) : numbers, bonus };
    });
    const { overallP, summary } = fairness(createHistory(powerball, draws));
    expect(overallP).toBeLessThan(0.001);
    expect(summary).toMatch(/main balls .* too uneven/);
  }
});

test.each([[[]], [["2024-01-03 1 2 3 4 5 + 6"]]])("%j is too few draws to say anything", (lines) => {
  expect(fairness(historyOf(lines))).toMatchObject({
    tests: 0,
    overallP: null,
    summary: expect.stringMatching(/too few draws/),
  });
});
