// Reading part of a file: a range of its dates, or the second of two draws in a row.
import { describe, expect, test } from "vitest";
import { attempt, ballsOf, type Row, rowsOf } from "./games";

const cells = (row: Row) => [row.iso, row.main.join(" "), row.bonus];
const [powerball, mega] = ["powerball", "megamillions"].map((game) => rowsOf(game, 60));

function expectDraws(text: string, rows: Row[], options: object) {
  const read = attempt(text, options);
  expect(read.message).toBeUndefined();
  expect(ballsOf(read.draws)).toEqual(ballsOf(rows));
  expect(read.draws.map(({ date }) => date)).toEqual(rows.map(({ iso }) => iso));
  return read;
}

describe("outside the range, nothing refuses the file", () => {
  const later = powerball.slice(35);
  const earlier = mega.filter(({ iso }) => iso < powerball[30].iso);
  const records = (rows: Row[]) =>
    rows.map((row) => ({ date: row.iso, numbers: row.main, bonus: row.bonus }));
  const named = (name: string, rows: Row[]) => rows.map((row) => [name, ...cells(row)]);

  test.each([
    [
      "rows",
      ["Game,Date,Numbers,Bonus", ...named("Mega Millions", earlier), ...named("Powerball", later)].join(
        "\n",
      ),
    ],
    ["a named list", JSON.stringify({ megaMillions: records(earlier), powerball: records(later) })],
    ["a list with no name", JSON.stringify({ old: records(earlier), recent: records(later) })],
  ])("not %s of another lottery", (_, text) => {
    expect(attempt(text).refused).toBe("several-lotteries");
    expectDraws(text, later, { since: later[0].iso });
    expectDraws(text, earlier, { until: earlier.at(-1).iso });
  });

  test("not an impossible date among rows that are outside", () => {
    const text = powerball.map(cells).join("\n").replace(powerball[10].iso, "2024-02-30");
    expect(expectDraws(text, later, { since: later[0].iso }).codes).toEqual(["ignored-row"]);
    expect(attempt(text, { since: powerball[11].iso }).refused).toBe("invalid-date");
  });
});

describe("the main balls of a second draw, when they are given", () => {
  test.each([
    "Date,Numbers,Bonus,Numbers,Bonus",
    "Date,Numbers,Powerball,Double Play numbers,Double Play Powerball",
    "Date,Numbers,Bonus,Second draw numbers,Second draw bonus",
  ])("have their own bonus under %j", (header) => {
    const second = rowsOf("powerball", 60, 2);
    const rows = powerball.map((row, at) => [...cells(row), ...cells(second[at]).slice(1)]);
    expectDraws([header, ...rows].join("\n"), second, { layout: "main=4" });
  });

  const beside = [
    "Date,Numbers,PB,,Date,Numbers,MB",
    ...powerball.map((row, at) => [...cells(row), "", ...cells(mega[at])]),
  ].join("\n");

  test("have the dates of their own table", () => {
    expectDraws(beside, mega, { layout: "main=6", lottery: "megamillions" });
    expectDraws(beside, mega, { layout: "main=6" });
  });
});

test("a few bad rows are not called slips if the rest are on another lottery's days", () => {
  const rows = powerball.map((row, at) => ({ ...row, bonus: at === 5 ? [26] : [1 + (at % 25)] }));
  const { refused, details } = attempt(rows.map(cells).join("\n"), { lottery: "megamillions" });
  expect([refused, details.tryLottery]).toEqual(["ball-out-of-range", "powerball"]);
});

test("a file whose name is another lottery's is warned of", () => {
  const text = rowsOf("euromillions", 10)
    .map((row) => [row.iso, row.main, row.bonus])
    .join("\n");
  const codesAs = (fileName: string) => attempt(text, { lottery: "euromillions", fileName }).codes;
  expect(["eurojackpot.csv", "euromillions.csv", "draws.csv"].map(codesAs)).toEqual([
    ["other-lottery"],
    [],
    [],
  ]);
});

test("a comma between a date and its time is no delimiter", () => {
  const lines = powerball.map(
    (row) => `[${row.iso}, 11:07 PM] Dave: tonight we had ${row.main.join(" ")} PB ${row.bonus}`,
  );
  expectDraws(lines.join("\n"), powerball, {});
});
