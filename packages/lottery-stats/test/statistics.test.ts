import {
  createHistory,
  drumRuns,
  eraOn,
  frequencies,
  leastCommon,
  lotteries,
  mostCommon,
  mostOverdue,
  parseLottery,
  seededRandom,
} from "@pfb/lottery-stats";
import { commonPairs } from "@pfb/lottery-stats/fairness";
import { simulateHistory } from "@pfb/lottery-stats/play";
import { describe, expect, test } from "vitest";
import { historyOf, refusalOf } from "./support/draws";

const { powerball, megamillions } = lotteries;
const numbersOf = (rows) => rows.map(({ number }) => number);
const simulated = (lottery, since, until, seed = 1) =>
  simulateHistory({ lottery, since, until, random: seededRandom(seed) });
const undated = ({ lottery, draws }) =>
  createHistory(
    lottery,
    draws.map((draw) => ({ ...draw, date: null })),
  );

describe("three draws", () => {
  const history = historyOf(["1 2 3 4 5 + 9", "1 6 7 8 10 + 9", "2 6 11 12 13 + 9"]);

  test("ties share a rank, the smaller number first", () => {
    const rows = mostCommon(history, { limit: 4 }).map(({ rank, number, count }) => [rank, number, count]);
    expect(rows).toEqual([
      [1, 1, 2],
      [1, 2, 2],
      [1, 6, 2],
      [4, 3, 1],
    ]);
  });

  test("a bonus ball is not counted as a main ball", () => {
    const { main, bonus } = frequencies(history);
    expect([main.length, main[8].count, bonus.length, bonus[8].count]).toEqual([69, 0, 26, 3]);
    expect(leastCommon(history)[0].number).toBe(9);
    expect(mostCommon(history, { pool: "bonus" })[0]).toMatchObject({ number: 9, count: 3 });
  });

  test("numbers never drawn are the most overdue, and the latest draw's the least", () => {
    const all = mostOverdue(history, { limit: Infinity });
    expect(all[0]).toMatchObject({ rank: 1, number: 9, drawsSince: null });
    expect(all.slice(-6).map(({ number, drawsSince }) => [number, drawsSince])).toEqual([
      [10, 1],
      [2, 0],
      [6, 0],
      [11, 0],
      [12, 0],
      [13, 0],
    ]);
  });

  test.each([{ limit: -1 }, { limit: "3" }, { pool: "stars" }])("%j is refused", (options) => {
    expect(refusalOf(() => mostCommon(history, options)).code).toBe("invalid-option");
  });
});

test("an empty history has zero counts and nothing unusual", () => {
  const history = historyOf([]);
  expect(frequencies(history).main[68]).toMatchObject({ count: 0, expected: 0, z: null, drawsSince: null });
  expect(commonPairs(history)).toEqual([]);
});

describe("across changes of rules", () => {
  // Mega Balls 16 to 25 left the drum in 2013 and came back in 2017.
  const history = simulated(megamillions, "2011-01-01", "2025-12-31");

  test.each([
    ["main", "numbers"],
    ["bonus", "bonus"],
  ])("each %s figure is what counting by hand gives", (pool, field) => {
    for (const row of frequencies(history)[pool]) {
      const drumOf = ({ date }) => eraOn(megamillions, date)[pool];
      const eligible = history.draws.filter((draw) => row.number <= drumOf(draw).range);
      const chances = eligible.map((draw) => drumOf(draw).count / drumOf(draw).range);
      const has = (draw) => draw[field].includes(row.number);
      const gaps = eligible
        .map((draw) => (has(draw) ? "x" : "-"))
        .join("")
        .split("x")
        .map(({ length }) => length);
      const inner = gaps.slice(1, -1);
      const sum = (list) => list.reduce((a, b) => a + b, 0);
      const sd = Math.sqrt(sum(chances.map((p) => p * (1 - p))));
      expect(row).toMatchObject({
        count: gaps.length - 1,
        expected: expect.closeTo(sum(chances), 8),
        z: expect.closeTo((gaps.length - 1 - sum(chances)) / sd, 8),
        drawsSince: gaps.length > 1 ? [...history.draws].reverse().findIndex(has) : null,
        longestGap: Math.max(...gaps),
        meanGap: inner.length ? expect.closeTo(sum(inner) / inner.length, 8) : null,
      });
    }
  });

  test("retired balls are counted but not ranked", () => {
    expect(frequencies(history).main[74]).toMatchObject({ number: 75, inDrum: false });
    expect(Math.max(...numbersOf(mostOverdue(history, { limit: Infinity })))).toBe(70);
  });

  test("the ranking follows the last draw's drum, not the latest rules", () => {
    expect(leastCommon(simulated(powerball, "2010-01-01", "2011-01-01"), { limit: 100 })).toHaveLength(59);
  });

  test("each pair's count and expected count are what counting by hand gives", () => {
    const pairs = commonPairs(history, { limit: Infinity });
    for (const { numbers, count, expected } of pairs.filter((_, index) => index % 97 === 0)) {
      const ranges = history.draws.map(({ date }) => eraOn(megamillions, date).main.range);
      const mean = ranges
        .filter((range) => range >= numbers[1])
        .reduce((sum, n) => sum + 20 / (n * (n - 1)), 0);
      expect(count).toBe(
        history.draws.filter((draw) => numbers.every((ball) => draw.numbers.includes(ball))).length,
      );
      expect(expected).toBeCloseTo(mean, 8);
    }
    expect(pairs[0].count).toBe(Math.max(...pairs.map(({ count }) => count)));
  });

  test("a run ends only where a drum changes, not where a day or a prize does", () => {
    const runs = drumRuns(simulated(powerball, "2012-01-01", "2023-01-01"));
    expect(runs.map(({ from }) => from)).toEqual(["2012-01-04", "2012-01-18", "2015-10-07"]);
  });
});

describe("undated draws", () => {
  test("an old ball extends the table, and is not ranked", () => {
    const history = historyOf(["5 8 29 37 38 + 34"]);
    expect(frequencies(history).bonus.at(-1)).toMatchObject({ number: 34, count: 1, inDrum: false });
    expect(numbersOf(mostCommon(history, { pool: "bonus" }))).not.toContain(34);
  });

  test("a change of drum is found from the balls alone", () => {
    const dated = simulated(powerball, "2012-02-01", "2016-06-01");
    const change = drumRuns(dated)[1].start;
    const runs = drumRuns(undated(dated));
    expect([runs[0].main.range, runs[0].bonus.range]).toEqual([59, 35]);
    expect(Math.abs(runs.find(({ main }) => main.range === 69).start - change)).toBeLessThan(8);
    expect(frequencies(undated(dated)).main[68].expected).toBeLessThan(6);
  });

  test("draws from the latest drums are never split", () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(drumRuns(undated(simulated(powerball, "2016-01-01", "2020-01-01", seed)))).toHaveLength(1);
    }
  });

  test("a lottery with no bonus ball has an empty bonus table", () => {
    const history = simulated(parseLottery("6/49"));
    expect([history.draws.length, frequencies(history).bonus]).toEqual([1000, []]);
  });
});
