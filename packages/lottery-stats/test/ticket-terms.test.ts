// What a file says of a ticket besides its balls is read, refused or warned of.
import { parseTicket } from "@pfb/lottery-stats";
import { parseTickets } from "@pfb/lottery-stats/files";
import { describe, expect, test } from "vitest";
import { refusalOf } from "./support/draws";

const BALLS = { numbers: [5, 12, 23, 34, 45], bonus: [6] };
const DAY = { from: "2024-03-20", to: "2024-03-20" };
const read = (text: string) => parseTickets("powerball", text);
const codesOf = (text: string) => read(text).warnings.map(({ code }) => code);

describe("tickets inside a JSON object", () => {
  const ticket = { owner: "Ann", numbers: BALLS.numbers, powerball: 6 };
  const terms = { drawDate: "2024-03-20", powerPlay: true };
  const expected = { name: "Ann", ...BALLS, ...DAY, multiplier: true };

  test.each([
    ["their own terms", { tickets: [{ ...ticket, ...terms }] }],
    ["the terms of the object", { name: "Our pool", ...terms, tickets: [ticket] }],
    ["another key", { ...terms, entries: [ticket] }],
    ["terms at two levels", { powerPlay: true, pool: { date: "2024-03-20", tickets: [ticket] } }],
    ["terms that overrule", { from: "2020-01-01", multiplier: false, tickets: [{ ...ticket, ...terms }] }],
    ["draws beside them", { draws: [[1, 2, 3, 4, 5, 6]], tickets: [{ ...ticket, ...terms }] }],
  ])("are read as a bare list is, with %s", (_, document) => {
    expect(read(JSON.stringify(document))).toEqual({ tickets: [expected], warnings: [] });
  });

  test.each([
    ["a key that only wraps the list", { Items: [{ ...ticket, ...terms }], count: 2 }],
    [
      "unrelated objects",
      { ...terms, lastDraw: { date: "2020-01-01" }, store: { name: "Shell" }, tickets: [ticket] },
    ],
    ["results", [{ ...ticket, ...terms, result: { winningNumbers: [1, 2, 3, 4, 7], multiplier: 2 } }]],
    ["prizes", [{ ...ticket, ...terms, prizes: [{ matched: 3, amount: 7, count: 1 }] }]],
    ["a key of the pool's own", { ...terms, ourTickets: [ticket] }],
    ["settings", { draw: { date: DAY.from }, settings: { powerPlay: true }, tickets: [ticket] }],
    ["a date for a key", { "3/20/2024": [{ ...ticket, powerPlay: true }] }],
    ["a name for a key", { Ann: { numbers: BALLS.numbers, powerball: 6, ...terms } }],
    ["a name and a date for keys", { Ann: { "2024-03-20": "5 12 23 34 45 + 6 PP" } }],
    ["members", { members: [{ name: "Ann", tickets: [{ ...terms, lines: [[5, 12, 23, 34, 45, 6]] }] }] }],
    ["a list of groups", [{ ...terms, tickets: [ticket] }]],
    [
      "one end of a range overruled",
      { from: "2024-01-01", to: DAY.to, powerPlay: true, tickets: [{ ...ticket, from: DAY.from }] },
    ],
  ])("take what %s say of them", (_, document) => {
    expect(read(JSON.stringify(document))).toEqual({ tickets: [expected], warnings: [] });
  });

  test.each([
    ["ids", { t1: BALLS, t2: BALLS }],
    ["numbered keys", { tickets: { "Ticket 1": BALLS, "Ticket 2": BALLS } }],
    [
      "rows",
      { columns: ["N1", "N2", "N3", "N4", "N5", "PB"], data: [1, 2].map(() => [5, 12, 23, 34, 45, 6]) },
    ],
  ])("have no member under %s", (_, document) => {
    expect(read(JSON.stringify(document)).tickets).toEqual([1, 2].map(() => ({ name: null, ...BALLS })));
  });

  test("may be rows that start with a name", () => {
    const data = ["Ann", "Bo"].map((name) => [name, 5, 12, 23, 34, 45, 6]);
    const { tickets } = read(JSON.stringify({ columns: ["Name", "N1", "N2", "N3", "N4", "N5", "PB"], data }));
    expect(tickets).toEqual(["Ann", "Bo"].map((name) => ({ name, ...BALLS })));
  });

  test("are each a ticket, and not one system, where members are keys", () => {
    const { tickets } = read(JSON.stringify({ Ann: BALLS, Bo: BALLS }));
    expect(tickets).toEqual(["Ann", "Bo"].map((name) => ({ name, ...BALLS })));
    expect(refusalOf(() => read('{"Ann": "5 12 23 34 45 6", "Bo": "5 12"}')).code).toBe("wrong-ball-count");
  });

  test.each([
    [{ addons: ["Power Play"] }, "unread-column"],
    [{ numberOfDraws: 2 }, "unread-column"],
    [{ drawDates: ["2024-03-16", "2024-03-23"] }, "assumed-range"],
    [{ game: "Mega Millions" }, "other-lottery"],
  ])("are warned of for %j", (fields, code) => {
    expect(codesOf(JSON.stringify({ ...fields, tickets: [ticket] }))).toEqual([code]);
  });

  test("may be text, and take no date that is not a draw's", () => {
    const tickets = ["5 12 23 34 45 + 6"];
    expect(read(JSON.stringify({ created: "2020-01-01", tickets })).tickets).toEqual([
      { name: null, ...BALLS },
    ]);
    expect(read(JSON.stringify({ date: DAY.from, tickets })).tickets).toEqual([
      { name: null, ...BALLS, ...DAY },
    ]);
  });

  test("may have quotes and tabs in a name, as may those of a bare list", () => {
    const tickets = [{ name: '"Big Al\tB', ...BALLS }];
    for (const document of [tickets, { tickets }])
      expect(read(JSON.stringify(document)).tickets).toEqual([{ name: "Big Al B", ...BALLS }]);
  });

  test("are refused if there are several lists", () => {
    const text = JSON.stringify({ ours: [ticket], theirs: [ticket] });
    expect(refusalOf(() => read(text)).details.reason).toBe("several-sheets");
  });
});

test("a count before the balls does not make the first of them a multiplier", () => {
  const line = "2 x 5 12 23 34 45 + 6";
  expect(refusalOf(() => parseTicket("powerball", line)).code).toBe("malformed-ticket");
  expect(refusalOf(() => read(`Bob: ${line}`)).code).toBe("malformed-ticket");
  expect(parseTicket("powerball", "x 2 5 12 23 34 45 + 6")).toEqual({ ...BALLS, multiplier: 2 });
  expect(parseTicket("1/10", "7 x 2")).toMatchObject({ numbers: [7], multiplier: 2 });
});

test.each([
  ["5 12 23 34 45 + 6 2024-03-16, 2024-03-23", ["assumed-range"]],
  ["5 12 23 34 45 + 6 Sat 3/16/2024, Sat 3/23/2024", ["assumed-range"]],
  ['Numbers,Date\n5 12 23 34 45 + 6,"2024-03-16; 2024-03-23"', ["assumed-range"]],
  ["5 12 23 34 45 + 6 2024-03-16 to 2024-03-23", []],
  ["5 12 23 34 45 + 6 3/16/2024 - 3/23/2024", []],
  ["Numbers,From,To\n5 12 23 34 45 + 6,2024-03-16,2024-03-23", []],
])("%j is a range, with the warnings %j", (text, codes) => {
  expect(read(text).tickets).toMatchObject([{ from: "2024-03-16", to: "2024-03-23" }]);
  expect(codesOf(text)).toEqual(codes);
});

test.each(["Tickets", "No. of tickets", "Plays", "Lines", "Count"])(
  "a quantity under %j is warned of",
  (heading) => {
    const withQuantity = (count: number) => `Numbers,${heading}\n5 12 23 34 45 + 6,${count}`;
    expect([1, 2].map(withQuantity).map(codesOf)).toEqual([[], ["unread-column"]]);
  },
);

test("a column headed Draw gives the date if it has dates, and not if it has numbers", () => {
  const withDraw = (cell: string) => read(`Draw,Numbers\n${cell},5 12 23 34 45 + 6`);
  expect(withDraw("3/20/2024")).toEqual({ tickets: [{ name: null, ...BALLS, ...DAY }], warnings: [] });
  expect(withDraw("45371").tickets).toEqual([{ name: null, ...BALLS }]);
});

test.each([
  ["Draw,Numbers\n15-Mar,5 12 23 34 45 + 6", "unread-column"],
  ["Numbers,Wed,Sat\n5 12 23 34 45 + 6,,Y", "unread-column"],
  ["Numbers,Type\n5 12 23 34 45 + 6,PP", "unread-column"],
  ["Draw 1,Draw 2,Numbers\n3/16/2024,3/23/2024,5 12 23 34 45 + 6", "assumed-range"],
  ["Draw Date,Expires,Numbers\n3/16/2024,9/14/2024,5 12 23 34 45 + 6", "assumed-range"],
  ["Numbers,Mega Ball\n5 12 23 34 45,6", "other-lottery"],
  ["# Draw of 3/20/2024\n5 12 23 34 45 + 6", "no-ticket"],
  ["# with Power Play\n5 12 23 34 45 + 6", "no-ticket"],
])("%j is read with the warning %s", (text, code) => {
  expect(read(text).tickets).toMatchObject([BALLS]);
  expect(codesOf(text)).toEqual([code]);
});

test.each(["x2 draws", "PP 2 draws from 3/20/2024"])(
  "the count in %j is not taken for a multiplier",
  (words) => {
    expect(refusalOf(() => read(`5 12 23 34 45 + 6 ${words}`)).code).toBe("malformed-ticket");
  },
);

test("the cell that is no date in any order is the one that is named", () => {
  const refusal = refusalOf(() => read("From,To,Numbers\n3/20/2024,ongoing,5 12 23 34 45 + 6"));
  expect(refusal).toMatchObject({ code: "invalid-date", details: { text: "ongoing" } });
});

test("JSON is read after a byte-order mark, as a bare list or in an object", () => {
  for (const document of [[BALLS], { tickets: [BALLS] }])
    expect(read(`\ufeff${JSON.stringify(document)}`).tickets).toEqual([{ name: null, ...BALLS }]);
});

test("beside what was won, a quantity is warned of, and the lines and plays are not", () => {
  const codesUnder = (heading: string) => codesOf(`numbers,${heading},won\n5 12 23 34 45 + 6,3,0`);
  expect(["qty", "lines", "plays"].map(codesUnder)).toEqual([["unread-column"], [], []]);
});
