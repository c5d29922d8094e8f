import {
  createHistory,
  formatShape,
  frequencies,
  parseLottery,
  parseTicket,
  scoreTicket,
} from "@pfb/lottery-stats";
import { commonPairs, fairness, patterns } from "@pfb/lottery-stats/fairness";
import { formatHistory, parseHistory } from "@pfb/lottery-stats/files";
import { checkTickets, pickWithin } from "@pfb/lottery-stats/play";
import { describe, expect, test } from "vitest";
import { attempt, ballsOf, rowsOf } from "./files/games";

function subsets(balls: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return balls.flatMap((ball, at) => subsets(balls.slice(at + 1), count - 1).map((rest) => [ball, ...rest]));
}

describe.each([6, 7])("every draw of three balls from 0 to %d, once", (highest) => {
  const lottery = parseLottery(`3/0-${highest}`);
  const balls = Array.from({ length: highest + 1 }, (_, ball) => ball);
  const history = createHistory(
    lottery,
    subsets(balls, 3).map((numbers) => ({ numbers })),
  );

  test("has each ball, pair and pattern exactly as often as expected", () => {
    const { sums, odd, consecutive } = patterns(history);
    const [{ main }, pairs] = [frequencies(history), commonPairs(history, { limit: 100 })];
    expect(main.map(({ number }) => number)).toEqual(balls);
    expect(pairs.map(({ numbers }) => numbers)).toEqual(subsets(balls, 2));
    expect(sums[0].value).toBe(3);
    for (const { count, expected } of [...main, ...pairs, ...sums, ...odd, ...consecutive])
      expect(expected).toBeCloseTo(count, 9);
    expect(fairness(history).eras[0].main).toMatchObject({ statistic: 0, df: highest });
  });

  test("matches a ticket's 0", () => {
    const ticket = parseTicket(lottery, "0 1 2");
    expect(scoreTicket(lottery, ticket, history.draws[0]).matched).toBe(3);
    expect(checkTickets(history, [ticket]).bestMatches[0]).toMatchObject({ draw: 0, matched: 3 });
  });
});

test("a main drum from 0 is a shape, unless the bonus comes from it too", () => {
  for (const shape of ["20/0-99", "5/0-43+1/16", "5/0-43+1/0-9"])
    expect(formatShape(parseLottery(shape).eras[0])).toBe(shape);
  expect(() => parseLottery("6/0-45+1")).toThrow(expect.objectContaining({ code: "invalid-lottery" }));
});

test("0 cannot be both included and excluded", () => {
  const options = { lottery: parseLottery("6/0-45"), random: () => 0.5, include: [0], exclude: [0] };
  expect(() => pickWithin(options)).toThrow("0 is both included and excluded.");
});

describe("a file with a main ball 0", () => {
  const textOf = (rows) => rows.map((row) => `${row.iso},${row.main}`).join("\n");

  test.each(["6/0-45", "20/0-99"])("is of %s if 0 comes up as other balls do", (game) => {
    const rows = rowsOf(game, 300);
    const read = attempt(textOf(rows));
    expect(read.game).toBe(game);
    expect(ballsOf(read.draws)).toEqual(ballsOf(rows));
    expect(parseHistory(formatHistory(read.history)).history).toEqual(read.history);
  });

  test.each([
    [20, 1],
    [600, 3],
  ])("is refused if, of %d rows, %d have it", (count, zeros) => {
    const rows = rowsOf("6/45", count);
    for (const row of rows.slice(1, 1 + zeros)) row.main[0] = 0;
    const read = attempt(textOf(rows));
    expect(read).toMatchObject({ refused: "ball-out-of-range", details: { line: 2, badRows: zeros } });
  });
});
