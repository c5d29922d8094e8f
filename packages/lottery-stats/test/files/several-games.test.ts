import { describe, expect, test } from "vitest";
import { attempt, ballsOf, type Row, rowsOf } from "./games";

const recordsOf = (rows: Row[]) =>
  rows.map((row) => ({ date: row.iso, numbers: row.main, special: row.bonus[0] }));

describe("lists that cover the same dates", () => {
  test.each([
    ["6/49+1", "6/38+1/8"],
    ["6/55", "6/42"],
  ])("are refused if one is of %s and one of %s, and each choice gives its own", (...games) => {
    const lists = games.map((game, index) => rowsOf(game, 40, 1, [index, index + 3]));
    const text = JSON.stringify({ first: recordsOf(lists[0]), other: recordsOf(lists[1]) });
    const { refused, details } = attempt(text);
    expect([refused, details.ids]).toEqual(["several-lotteries", games.join()]);
    for (const [index, lottery] of games.entries()) {
      const read = attempt(text, { lottery });
      expect(ballsOf(read.draws)).toEqual(ballsOf(lists[index]));
      expect(read.codes).toEqual(["ignored-table"]);
    }
  });

  test.each([1, 2, 3, 4, 5])("are joined if each is a draw day of one game (seed %d)", (seed) => {
    const [wednesday, saturday] = [3, 6].map((day) =>
      recordsOf(rowsOf("6/42+1", 8 * seed, seed + day, [day])),
    );
    expect(attempt(JSON.stringify({ wednesday, saturday })).draws).toHaveLength(16 * seed);
  });
});

test("lists that follow one another are joined, though the drum grew between them", () => {
  const [early, late] = [rowsOf("6/36", 40), rowsOf("6/52", 80).slice(40)].map(recordsOf);
  expect(attempt(JSON.stringify({ early, late })).draws).toHaveLength(80);
});

test("games whose names have their shapes are refused together, and each choice gives its own", () => {
  const games = { "6/58": "Ultra Lotto 6/58", "6/49": "Superlotto 6/49", "6/42": "Lotto 6/42" };
  const lines = Object.entries(games).flatMap(([game, name]) =>
    rowsOf(game, 6).map((row) => `${row.iso},${name},${row.drawn.join("-")}`),
  );
  const digits = rowsOf("6/42", 9).map((row) => `${row.iso},3D,${100 + row.any(800)}`);
  const text = ["Date,Game,Numbers", ...[...lines, ...digits].sort()].join("\n");
  const { refused, details } = attempt(text);
  expect(refused).toBe("several-lotteries");
  expect(details.ids.split(",").sort()).toEqual(Object.keys(games).sort());
  for (const lottery of Object.keys(games))
    expect(ballsOf(attempt(text, { lottery }).draws)).toEqual(ballsOf(rowsOf(lottery, 6)));
});

describe("a second draw in each row", () => {
  const [first, second] = [1, 2].map((seed) => rowsOf("5/43+1/16", 30, seed));
  const textOf = (header: string, rest: (row: Row, at: number) => unknown) =>
    [header, ...first.map((row, at) => `${row.iso},${row.main},${row.bonus},${rest(row, at)}`)].join("\n");

  test("is warned of under headings that are not known", () => {
    const read = attempt(textOf("Date,N1,N2,N3,N4,N5,Bonus,q1,q2,q3,q4,q5", (_, at) => second[at].main));
    expect(ballsOf(read.draws)).toEqual(ballsOf(first));
    expect(read.warnings.at(-1)).toMatchObject({ code: "other-game", details: { column: 8 } });
  });

  test.each([
    ["the balls again", (row: Row) => row.drawn],
    ["winners", (row: Row) => [0, 1, 3, 10, 30].map(row.few)],
  ])("is not seen in %s", (_, rest) => {
    const read = attempt(textOf("Date,N1,N2,N3,N4,N5,Bonus,q1,q2,q3,q4,q5", rest));
    expect(read.codes).toEqual(["estimated-lottery"]);
  });

  test("does not lend its bonus to the first", () => {
    const text = textOf("Date,N1,N2,N3,N4,N5,Oro,q1,q2,q3,q4,q5,q extra", (_, at) => [
      second[at].main,
      second[at].bonus,
    ]);
    const { refused, details } = attempt(text);
    expect(refused).toBe("ambiguous-columns");
    expect([details.columns, details.otherColumns]).toContain("main=2-6,bonus=7");
  });

  test.each([
    ["6/50", 25, undefined],
    ["5/39", 10, undefined],
    ["powerball", 40, undefined],
    ["euromillions", 25, "euromillions"],
    ["6/42+1", 25, "6/42+1"],
  ])("is offered whole in drawn order with no header: %s, %d rows, as %s", (game, count, lottery) => {
    const both = [1, 2].map((seed) => rowsOf(game, count, seed));
    const lineOf = (at: number) => both.flatMap((rows) => [...rows[at].drawn, ...rows[at].bonus]).join();
    const text = both[0].map((_, at) => lineOf(at)).join("\n");
    const { details } = attempt(text, { lottery });
    const offered = [details.columns, details.otherColumns].map((layout) =>
      attempt(text, { lottery, layout }),
    );
    expect(offered.map(({ draws }) => ballsOf(draws))).toEqual(both.map(ballsOf));
  });
});
