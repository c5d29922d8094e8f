// Reading part of a file: a range of its dates, or the second of two draws in a row.
import { describe, expect, test } from "vitest";
import { attempt, expectDraws, type Row, rowsOf } from "./games";

const cells = (row: Row) => [row.iso, row.main.join(" "), row.bonus];
const [powerball, mega] = ["powerball", "megamillions"].map((game) => rowsOf(game, 60));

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

  test("not dates in another order", () => {
    const all = rowsOf("powerball", 300);
    const since = "2025-01-01";
    const written = ({ iso }: Row) =>
      iso < since ? iso.replace(/(.+)-(..)-(..)/, "$3/$2/$1") : iso.replace(/(.+)-(..)-(..)/, "$2/$3/$1");
    const text = all.map((row) => [written(row), row.main, row.bonus]).join("\n");
    expectDraws(
      text,
      all.filter(({ iso }) => iso >= since),
      { since },
    );
    expectDraws(
      text,
      all.filter(({ iso }) => iso < since),
      { until: "2024-12-31" },
    );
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

  test("have their own bonus where it is headed with their name", () => {
    const second = rowsOf("powerball", 60, 2);
    const series = (name: string) => [...[1, 2, 3, 4, 5].map((ball) => `${name} ${ball}`), `${name} Bonus`];
    const rows = powerball.map((row, at) => [
      row.iso,
      row.main,
      row.bonus,
      second[at].main,
      second[at].bonus,
    ]);
    const text = [["Date", series("Midday"), series("Evening")], ...rows].join("\n");
    const { details } = attempt(text);
    expect([details.columns, details.otherColumns].sort()).toEqual([
      "main=2-6,bonus=7",
      "main=8-12,bonus=13",
    ]);
    expectDraws(text, second, { layout: "main=8-12" });
  });
});

describe("tables side by side", () => {
  const shorter = mega.slice(0, 25);
  const sheet = (header: string, cellsOf: (row: Row) => unknown[], right = shorter) =>
    [header, ...powerball.map((row, at) => [cellsOf(row), right[at] ? cellsOf(right[at]) : ",,"])].join("\n");
  const dateLast = (row: Row) => [...cells(row).slice(1), row.iso];

  test.each([
    ["first", sheet("Date,Numbers,PB,Date,Numbers,MB", cells), 4, "main=5"],
    ["last", sheet("Numbers,PB,Date,Numbers,MB,Date", dateLast), 6, "main=4"],
  ])("are never mixed, with their dates %s", (_, text, column, layout) => {
    const { warnings, headings } = expectDraws(text, powerball, {});
    expect(warnings).toMatchObject([{ code: "ignored-table", details: { column } }]);
    expect(headings).toHaveLength(6);
    for (const given of [`date=${column}`, layout, "bonus=MB"])
      expect(expectDraws(text, shorter, { layout: given }).codes).toEqual([]);
    expectDraws(text, shorter, { lottery: "megamillions" });
  });

  test("under other headings are refused, and each choice gives one", () => {
    const text = sheet("PB Date,Numbers,Powerball,MM Date,Numbers,Mega Ball", cells);
    const { details } = attempt(text);
    expectDraws(text, powerball, { layout: details.columns });
    expectDraws(text, shorter, { layout: details.otherColumns });
  });

  test("are chosen by the range", () => {
    const later = rowsOf("powerball", 120).slice(60);
    expectDraws(sheet("Date,Numbers,PB,Date,Numbers,PB", cells, later), later, { since: later[0].iso });
  });
});

test.each(["Bonus", "MB"])("a table below another has its own title, with %s in its header", (heading) => {
  const top = ["Powerball", "Date,Numbers,Bonus", ...powerball.map(cells)];
  const text = [...top, "", "Mega Millions", `Date,Numbers,${heading}`, ...mega.map(cells)].join("\n");
  expect(attempt(text).refused).toBe("several-lotteries");
  expectDraws(text, powerball, { lottery: "powerball" });
  expectDraws(text, mega, { lottery: "megamillions" });
});

test.each(["Double Play", "My tickets"])("a table below the draws that is titled %j is left out", (title) => {
  const table = (rows: Row[]) => ["Date,Numbers,PB", ...rows.map(cells)];
  const text = [...table(powerball), title, ...table(rowsOf("powerball", 60, 2))].join("\n");
  expect(expectDraws(text, powerball, {}).codes).toEqual(["ignored-table"]);
});

test("a line that names another lottery between two pages is no title", () => {
  const page = (from: number) => [
    "Date,Numbers,PB",
    ...powerball.slice(from, from + 20).map(cells),
    "Play Mega Millions",
  ];
  expect(expectDraws([0, 20, 40].flatMap(page).join("\n"), powerball, {}).game).toBe("powerball");
});

test("draw numbers under Game are no games", () => {
  expectDraws(
    ["Game,Date,Numbers,PB", ...powerball.map((row) => [row.no, cells(row)])].join("\n"),
    powerball,
    {},
  );
});

test("of games whose names are not known, the one on the lottery's days is read", () => {
  const rows = [
    ...powerball.map((row) => ["PB", cells(row)]),
    ...mega.slice(0, 30).map((row) => ["MM", cells(row)]),
  ];
  expectDraws(["Game,Date,Numbers,Bonus", ...rows].join("\n"), mega.slice(0, 30), {
    lottery: "megamillions",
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
