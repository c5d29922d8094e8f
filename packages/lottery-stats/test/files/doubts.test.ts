import { describe, expect, test } from "vitest";
import { attempt, ballsOf, type Row, rowsOf } from "./games";

const warningsOf = (read: ReturnType<typeof attempt>, code: string) =>
  read.warnings.filter((warning) => warning.code === code).map(({ details }) => details);

describe("a column headed as a bonus", () => {
  test("is warned of if an estimated lottery takes another, unless the bonus is given", () => {
    const lines = rowsOf("6/40+1", 30).map((row) => `${row.iso},${row.main},${row.bonus},${row.any(10)}`);
    const text = ["Date,1,2,3,4,5,6,Bonus Ball,Power Ball", ...lines].join("\n");
    expect(attempt(text).layout.bonus).toEqual([9]);
    expect(warningsOf(attempt(text), "ignored-column")).toEqual([{ column: 8, heading: "Bonus Ball" }]);
    expect(attempt(text, { layout: "bonus=8" }).codes).toEqual(["estimated-lottery"]);
  });

  test.each([
    ["6/40+1", 8],
    ["6/40+1/10", 9],
  ])("is the one that %s needs", (lottery, column) => {
    const lines = rowsOf("6/40+1", 30).map((row) => `${row.iso},${row.main},${row.bonus},${row.any(10)}`);
    const text = ["Date,1,2,3,4,5,6,Bonus Ball,Power Ball", ...lines].join("\n");
    expect(attempt(text, { lottery }).layout.bonus).toEqual([column]);
  });

  test.each([undefined, "bonus=3"])(
    "is not called read if few rows fill it, with the layout %s",
    (layout) => {
      const rows = rowsOf("6/45+1", 30);
      const lines = rows.map((row) => `${row.iso},${row.main.join(" ")},${row.no > 26 ? row.bonus : ""}`);
      const read = attempt(["Date,Numbers,Bonus", ...lines].join("\n"), { layout });
      expect(ballsOf(read.draws)).toEqual(rows.map(({ main }) => `${main}+`));
      expect(read.layout.bonus).toEqual([]);
      expect(warningsOf(read, "ignored-column")).toEqual([{ column: 3, heading: "Bonus" }]);
    },
  );
});

describe("another column among balls with no header", () => {
  const decoys: Record<string, (row: Row) => number> = {
    constant: () => 7,
    counter: (row) => row.no,
    winners: (row) => row.few(3),
  };
  const cases = ["megamillions", "euromillions", "6/45", "7/35"].flatMap((game) =>
    Object.keys(decoys).map((decoy) => [game, decoy]),
  );

  test.each(cases)("is passed over in %s: %s", (game, decoy) => {
    const rows = rowsOf(game, 60);
    const lines = rows.map((row) =>
      [row.iso, row.main.toSpliced(3, 0, decoys[decoy](row)), row.bonus].flat(),
    );
    expect(ballsOf(attempt(lines.join("\n")).draws)).toEqual(ballsOf(rows));
  });
});

test.each(["No", ""])("a column headed %j is not an estimated lottery's bonus in silence", (heading) => {
  const lines = rowsOf("6/45", 40).map((row) => `${row.iso},${row.main.join(" ")},${row.any(10)}`);
  const read = attempt([`Date,Balls,${heading}`, ...lines].join("\n"));
  expect(warningsOf(read, "bonus-unsure")).toEqual([{ column: 3, heading }]);
});

describe("a lottery that nothing names", () => {
  const textOf = (rows: Row[], isDated: boolean) =>
    rows.map(({ iso, main, bonus }) => [isDated ? iso : [], main, bonus].flat().join()).join("\n");
  const cases = [5, 8, 15, 22].flatMap((count) => [true, false].map((isDated) => ({ count, isDated })));
  const seeds = [1, 2, 3, 4, 5, 6];

  test.each(cases)("is doubted if the balls are too low for it: %o", ({ count, isDated }) => {
    for (const seed of seeds) {
      const { codes } = attempt(textOf(rowsOf("5/43+1/16", count, seed, [1, 3, 6]), isDated));
      expect(codes[0]).toMatch(/^(assumed|estimated)-lottery$/);
    }
  });

  test.each(cases)("is Powerball with no warning if they are its own: %o", ({ count, isDated }) => {
    for (const seed of seeds) {
      const read = attempt(textOf(rowsOf("powerball", count, seed), isDated));
      expect(read).toMatchObject({ game: "powerball", codes: [] });
    }
  });

  test("is doubted in words that give the cause, and not in three rows or once it is named", () => {
    const lines = [1, 2, 3, 4].map((first) => `${first},11,12,13,14,9`);
    expect(attempt(lines.join("\n")).warnings[0].message).toContain("too low");
    expect(attempt(lines.slice(1).join("\n")).codes).not.toContain("assumed-lottery");
    expect(attempt(["Powerball results", ...lines].join("\n")).codes).not.toContain("assumed-lottery");
  });
});

describe("the order of undated draws", () => {
  const rows = rowsOf("powerball", 30);
  const text = [
    "Draw,Numbers,PB",
    ...rows.toReversed().map((row) => `${900 + row.no},${row.main.join(" ")},${row.bonus}`),
  ].join("\n");

  test("is doubted by the column that counts down", () => {
    expect(warningsOf(attempt(text), "order-unknown")).toEqual([{ column: 1, heading: "Draw" }]);
  });

  test.each([true, false])("is settled by newestFirst: %s", (newestFirst) => {
    const read = attempt(text, { newestFirst });
    expect(ballsOf(read.draws)).toEqual(ballsOf(newestFirst ? rows : rows.toReversed()));
    expect(read.codes).toEqual([]);
  });

  test("is the only order that newestFirst changes", () => {
    const dated = rows.map((row) => `${row.iso},${row.main},${row.bonus}`).join("\n");
    expect(ballsOf(attempt(dated, { newestFirst: true }).draws)).toEqual(ballsOf(rows));
    expect(attempt(dated, { newestFirst: "yes" as never }).refused).toBe("invalid-option");
  });
});

describe("years whose draw days are not known", () => {
  const text = rowsOf("mega-sena", 30)
    .map((row) => `${row.iso.replace("2024", "2000")},${row.main}`)
    .join("\n");

  test("do not rule out the lottery that is named", () => {
    expect(attempt(text, { fileName: "megasena.csv" })).toMatchObject({ game: "mega-sena", codes: [] });
  });

  test("do not choose one that is not", () => {
    expect(attempt(text).history.lottery.estimated).toBe(true);
  });
});

test("a file whose name is of another lottery is told so", () => {
  const text = rowsOf("6/42", 30).map((row) => `${row.iso},${row.main}`);
  const [{ message }] = attempt(text.join("\n"), { fileName: "superenalotto.csv" }).warnings;
  expect(message).toContain("not those of SuperEnalotto");
});

test("an estimated lottery's draw is missing if it is left out, and not if it is a day late", () => {
  const lines = rowsOf("6/42", 30, 1, [1, 4]).map((row) => `${row.iso},${row.main}`);
  const late = lines.join("\n").replace("2024-02-01", "2024-02-02");
  expect(attempt(late).codes).toEqual(["estimated-lottery"]);
  const without = lines.filter((line) => !line.startsWith("2024-02-01")).join("\n");
  expect(warningsOf(attempt(without), "missing-draws")).toEqual([{ count: 1, dates: "2024-02-01" }]);
});

test.each(["6/45", "7/35", "5/50+2/12", "6/49+1/10"])(
  "two draws of %s in a row with no header are offered whole",
  (game) => {
    const [first, second] = [1, 2].map((seed) => rowsOf(game, 60, seed));
    const text = first
      .map((row, at) => [row.iso, row.main, row.bonus, second[at].main, second[at].bonus].flat().join(";"))
      .join("\n");
    const { refused, details } = attempt(text);
    expect(refused).toBe("ambiguous-columns");
    const offered = [details.columns, details.otherColumns].map((layout) =>
      ballsOf(attempt(text, { layout }).draws),
    );
    expect(offered).toEqual(expect.arrayContaining([ballsOf(first), ballsOf(second)]));
  },
);

describe("a column that flags Double Play", () => {
  test.each(["5/43", "powerball"])("leaves out the second draw of each date of %s", (game) => {
    const lines = [0, 1].flatMap((flag) =>
      rowsOf(game, 15, flag).map((row) => [row.iso, row.main, row.bonus, flag].flat().join()),
    );
    const header = `Date,N1,N2,N3,N4,N5,${game === "powerball" ? "PB," : ""}DP`;
    const read = attempt([header, ...lines.sort()].join("\n"));
    expect(ballsOf(read.draws)).toEqual(ballsOf(rowsOf(game, 15, 0)));
    expect(warningsOf(read, "other-game")).toEqual([{ game: "DP", count: 15 }]);
  });

  test("leaves out nothing where each date has one row", () => {
    const lines = rowsOf("powerball", 15).map((row) => `${row.iso},${row.main},${row.bonus},yes`);
    expect(attempt(["Date,N1,N2,N3,N4,N5,PB,Double Play", ...lines].join("\n")).draws).toHaveLength(15);
  });
});

test("several games with a list in each row are not said to have a ball to a row", () => {
  const games = ["2/31", "3/20", "4/30", "5/40", "6/55"];
  const lines = games.flatMap((game) => rowsOf(game, 8).map((row) => `${row.iso},${row.main.join(" ")}`));
  const read = attempt(["Date,Numbers", ...lines.sort()].join("\n"));
  expect(read.refused).toBe("wrong-ball-count");
});

test("a file named for Powerball may be of the other lottery that has one", () => {
  const text = rowsOf("australia-powerball", 11).map((row) => `${row.iso},${row.main},${row.bonus}`);
  expect(attempt(text.join("\n"), { fileName: "powerball.csv" }).game).toBe("australia-powerball");
});

test("three rows that only one rare lottery explains are refused with its name", () => {
  const lines = rowsOf("lotto-6aus49", 3).map((row, at) => `${row.iso},${row.main.join(" ")},${4 * at}`);
  const text = ["Date,Numbers,Super", ...lines].join("\n");
  expect(attempt(text).details.tryLottery).toBe("lotto-6aus49");
  expect(attempt(text, { lottery: "lotto-6aus49" }).draws.map(({ bonus }) => bonus[0])).toEqual([0, 4, 8]);
});

test("a refusal that nothing was found to mend shows the columns that were read", () => {
  const lines = rowsOf("6/50", 12).map((row) => `${row.iso},${row.main.join(" ")} ${row.drawn.join(" ")}`);
  const { details } = attempt(["Date,Numbers", ...lines].join("\n"), { lottery: "6/50" });
  expect(details).toMatchObject({ goodRows: 0, layout: "date=1,main=2,bonus=none" });
});

describe.each<[string, (rows: Row[]) => string]>([
  [
    "JSON lines that end in commas",
    (rows) => rows.map(({ main, bonus }) => `${JSON.stringify({ main, bonus })},`).join("\n"),
  ],
  [
    "one list with a draw on each line",
    (rows) => `[${rows.map((row) => [row.main, row.bonus]).join(",\n")}]`,
  ],
  [
    "columns headed Index0 and on, beside an Index",
    (rows) =>
      [
        "Index,Index0,Index1,Index2,Index3,Index4,PB",
        ...rows.map((row) => [row.no, row.main, row.bonus]),
      ].join("\n"),
  ],
  [
    "dated rows that change from tabs to spaces",
    (rows) => rows.map((row) => [row.iso, ...row.main, row.bonus].join(row.no > 14 ? "  " : "\t")).join("\n"),
  ],
])("%s", (_, write) => {
  test("are read", () => {
    const rows = rowsOf("powerball", 25);
    const read = attempt(write(rows));
    expect([read.game, read.codes]).toEqual(["powerball", []]);
    expect(ballsOf(read.draws)).toEqual(ballsOf(rows));
  });
});

describe("undated balls in drawn order", () => {
  const textOf = (game: string, count: number) =>
    rowsOf(game, count)
      .map((row) => [...row.drawn, ...row.bonus])
      .join("\n");

  test.each([15, 40, 120])("are not Powerball of 1992 if %d rows are of 6/45", (count) => {
    const read = attempt(textOf("6/45", count));
    expect(ballsOf(read.draws)).toEqual(ballsOf(rowsOf("6/45", count)));
    expect(read.codes).toEqual(["estimated-lottery"]);
  });

  test("are, if the last ball now and then repeats another", () => {
    expect(attempt(textOf("5/45+1/45", 120)).game).toBe("powerball");
  });
});

test("a number that never changes is no bonus, though it is headed Extra", () => {
  const lines = rowsOf("7/35", 15).map((row) => `${row.iso},${row.main.join(" ")},7`);
  expect(attempt(["Date,Numbers,Extra", ...lines].join("\n")).layout.bonus).toEqual([]);
});

test.each<[string, (rows: Row[], resultsOf: (row: Row) => object[]) => unknown]>([
  [
    "beside other dates",
    (rows, of) => rows.map((row) => ({ date: row.iso, next: { date: "2025-01-01" }, results: of(row) })),
  ],
  ["under its date", (rows, of) => Object.fromEntries(rows.map((row) => [row.iso, { results: of(row) }]))],
])("a draw whose result is a list of one is read with its date, %s", (_, wrap) => {
  const rows = rowsOf("powerball", 25);
  const read = attempt(
    JSON.stringify(wrap(rows, ({ main, bonus }) => [{ numbers: main, powerball: bonus[0] }])),
  );
  expect(read.draws.map(({ date }) => date)).toEqual(rows.map(({ iso }) => iso));
  expect([ballsOf(read.draws), read.codes]).toEqual([ballsOf(rows), []]);
});

test("two draws on one date rule out a lottery that only its balls and days point to", () => {
  const sundays = (week: number) => new Date(Date.UTC(1957, 0, 27 + 7 * week)).toISOString().slice(0, 10);
  const lines = rowsOf("6/49", 40).map((row, at) => `${row.no}. ${sundays(at === 20 ? 19 : at)} ${row.main}`);
  const read = attempt(lines.join("\n"));
  expect([read.game, read.draws.length]).toEqual(["6/49", 40]);
  expect(read.codes).toContain("several-draws");
});

test("a count is not taken for the bonus that a file lacks", () => {
  const lines = rowsOf("lotto-max", 16).map((row) => `${row.iso},${row.main},${row.any(2)}`);
  const read = attempt(["Date,N1,N2,N3,N4,N5,N6,N7,Repeats", ...lines].join("\n"), { lottery: "lotto-max" });
  expect(read).toMatchObject({ refused: "wrong-ball-count", details: { expected: 8, found: 7 } });
});

test("any column tells two draws of a date apart in years whose draw days are not known", () => {
  const lines = [1, 2].flatMap((round) =>
    rowsOf("6/49+1", 10, round).map(
      (row) => `${round};${row.iso.replace("2024", "2007")};${row.main.join(" ")};${row.bonus}`,
    ),
  );
  const read = attempt(["Which;Date;Numbers;Bonus", ...lines].join("\n"), { lottery: "french-loto" });
  expect(read.draws).toHaveLength(20);
});

test("a page that was pasted with a ball on each line is refused with that cause", () => {
  const lines = rowsOf("powerball", 12).flatMap((row) => [row.iso, ...row.main, ...row.bonus, ""]);
  expect(attempt(lines.join("\n")).details.reason).toBe("ball-to-a-row");
});
