// Draws as people keep them: beside their own tickets, or pasted from a page.
import { describe, expect, test } from "vitest";
import { attempt, expectDraws, type Row, rowsOf } from "./games";

const [draws, tickets] = [1, 2].map((seed) => rowsOf("powerball", 20, seed));
const list = (row: Row) => row.main.join(" ");
const weekAfter = (row: Row) => new Date(Date.parse(row.iso) + 7 * 86_400_000).toISOString().slice(0, 10);

describe("a ticket beside each draw", () => {
  const sheet = (header: string, cell: (row: Row) => unknown) =>
    [
      header,
      ...draws.map((row, at) => [row.iso, cell(tickets[at]), tickets[at].bonus, cell(row), row.bonus]),
    ].join("\n");

  test.each([
    ["Date,Our 1,Our 2,Our 3,Our 4,Our 5,Our PB,Win 1,Win 2,Win 3,Win 4,Win 5,Win PB", (row) => row.main],
    [",Our ticket,,,,,,Drawn,,,,,\nDate,1,2,3,4,5,PB,1,2,3,4,5,PB", (row) => row.main],
    ["Date,Numbers played,PB,Numbers drawn,PB", list],
    ["Date,Ticket,PB,Drawn,PB", list],
  ])("is passed over, with its bonus, under %j", (header, cell) => {
    expectDraws(sheet(header, cell), draws);
  });

  test.each(["Date,Numbers,PB,Winning numbers,Winning PB", "Date,Numbers,PB,Drawn,PB"])(
    "is offered whole, as is the draw, under %j",
    (header) => {
      const text = sheet(header, list);
      const { details } = attempt(text);
      expect([details.columns, details.otherColumns].sort()).toEqual(["main=2,bonus=3", "main=4,bonus=5"]);
      expectDraws(text, draws, { layout: "main=4" });
    },
  );
});

test("dates under a word for a draw come before those under a vague heading", () => {
  const lines = draws.map((row) => [weekAfter(row), row.iso, list(row), row.bonus]);
  expectDraws(["Date checked,Drawing,Numbers,Powerball", ...lines].join("\n"), draws);
});

test("dates that are day first in some rows and month first in others are refused for that", () => {
  const read = attempt("03/20/2024,1,2,3,4,5,6\n23/03/2024,1,2,3,4,5,7");
  expect(read.refused).toBe("invalid-date");
  expect(read.message).toContain('"03/20/2024" is month first, but "23/03/2024" is day first');
});

test("a list headed as an extra is not the main balls", () => {
  const rows = rowsOf("lotto-max", 30);
  const records = rows.map(({ iso, main, bonus, any }) => ({
    drawDate: iso,
    drawNbrs: main,
    bonusNbr: bonus[0],
    extraNbrs: [0, 25, 50, 75].map((least) => least + any(24)),
  }));
  expectDraws(JSON.stringify(records), rows);
});

describe("a draw over several lines", () => {
  test.each([
    (row: Row) => `${row.iso}\nNext draw: ${weekAfter(row)}\n${list(row)} PB ${row.bonus}`,
    (row: Row) => `Date: ${row.iso}\nWinning numbers: ${list(row)}\nPowerball: ${row.bonus}\nPower Play: 2`,
    (row: Row) => `${row.iso} ${list(row)}\nPB ${row.bonus}`,
  ])("is read whole: %#", (block) => {
    expect(expectDraws(draws.map(block).join("\n\n"), draws).codes).toEqual([]);
  });

  test("is refused at the line of its balls", () => {
    const text = draws.map((row) => `${row.iso}\n${row.no === 2 ? "1 2 3 4 4" : list(row)}\nPB ${row.bonus}`);
    expect(attempt(text.join("\n")).details.line).toBe(5);
  });

  test("does not take the date of the draw before it", () => {
    const blocks = draws.map((row) => `${list(row)} PB ${row.bonus}\n${row.iso}`);
    const read = attempt(["Results as of 2024-06-01", ...blocks].join("\n"));
    expect(read.draws[1].date).toBeNull();
    expect(read.codes).toContain("ignored-row");
  });
});

test.each(["Printed 3/30/2025", "30 March 2025"])("the title %j is not joined to a header", (title) => {
  const lines = draws.map((row) => [row.iso, row.main, row.bonus]);
  expectDraws([title, "", "Date,N1,N2,N3,N4,N5,PB", ...lines].join("\n"), draws);
});

test("a header of words and numerals is found in text that is lined up by spaces", () => {
  const rows = rowsOf("euromillions", 20);
  const lines = rows.map((row) => [row.iso, ...row.main, ...row.bonus, row.few(2)].join("   "));
  expectDraws(["Date   N1   N2   N3   N4   N5   Star 1   Star 2   Winners", ...lines].join("\n"), rows);
});

test.each(["winners", "ganhadores"])("a count of %s after the balls is no bonus", (word) => {
  const rows = rowsOf("5/35", 30);
  expectDraws(rows.map((row) => `${row.iso}  ${row.main.join("-")}  ${row.any(9)} ${word}`).join("\n"), rows);
});

test("a line with a draw and its Double Play is read by the columns given", () => {
  const half = (row: Row) => `${list(row)} PB ${row.bonus}`;
  const lines = draws.map((row, at) => `${row.iso} ${half(row)} Double Play ${half(tickets[at])}`);
  expectDraws(lines.join("\n"), draws, { layout: "main=2-6,bonus=7" });
});

test("a short file that lacks one of a rare lottery's days is not of it", () => {
  expect(
    attempt(
      rowsOf("6/49+1", 15, 1, [1, 4])
        .map((row) => [row.iso, row.main, row.bonus])
        .join("\n"),
    ).game,
  ).toContain("/");
});
