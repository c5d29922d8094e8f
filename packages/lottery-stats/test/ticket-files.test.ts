import { formatTicket, lotteries, parseLottery } from "@pfb/lottery-stats";
import { parseTickets, readTickets } from "@pfb/lottery-stats/files";
import { expect, test } from "vitest";
import { refusalOf } from "./support/draws";

const { powerball, euromillions } = lotteries;
const BALLS = { numbers: [5, 12, 23, 34, 45], bonus: [6] };

test.each([
  ["5 12 23 34 45 + 6", null],
  ["Ann: 5 12 23 34 45 + 6", "Ann"],
  ["Ann Lee   05 12 23 34 45   PB: 06", "Ann Lee"],
  ["Ann - 5-12-23-34-45-6", "Ann"],
  ["Ann – 5 – 12 – 23 – 34 – 45 – 6", "Ann"],
  ['"Lee, Ann",5,12,23,34,45,6,,', "Lee, Ann"],
  ["Room 12 team: 5, 12, 23, 34, 45, Powerball 6", "Room 12 team"],
  ["R2D2;5;12;23;34;45;6", "R2D2"],
  ["Max\t5\t12\t23\t34\t45\t6", "Max"],
  ["Ticket 2, 5, 12, 23, 34, 45, 6", "Ticket 2"],
  ["2. 5 12 23 34 45 6", "2"],
  ["2. Ann: 5 12 23 34 45 6", "2. Ann"],
  ["#2 5 12 23 34 45 6", "#2"],
  ["A. 05 12 23 34 45 QP 06 QP", "A"],
  ["- 5 12 23 34 45 (6)", null],
  ["* 5 12 23 34 45 and 6", null],
  ["5 12 23 34 45 + 6 (Ann)", "Ann"],
  ["5 12 23 34 45 + 6  # bought on the 3rd", null],
  ["bought 2024-03-19 Ann 5 12 23 34 45 + 6 $2", "Ann"],
  ["| Ann | 5 12 23 34 45 | 6 |", "Ann"],
  ["Name,Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Powerball,Paid\nAnn,5,12,23,34,45,6,2", "Ann"],
  ["Ticket number;PB;Numbers;Player\n17;6;5 12 23 34 45;Ann", "Ann"],
  ["name,numbers\nAnn,5,12,23,34,45,6", "Ann"],
  ["Saved 20/03/2024 10:30\n5.0,12.0,23.0,34.0,45.0,6.0", null],
  ["name,ticket\nAnn,5 12 23 34 45 + 6", "Ann"],
  ["Name  Numbers\n----  -------\nAnn   5 12 23 34 45 6", "Ann"],
  ["\ufeff# Our pool\r\n\r\nAnn: 5 12 23 34 45 + 6\r\n", "Ann"],
])("reads %j", (text, name) => {
  expect(parseTickets(powerball, text)).toEqual({ tickets: [{ name, ...BALLS }], warnings: [] });
});

test.each([
  ["5 12 23 34 45 + 6 x3", 3],
  ["5 12 23 34 45 + 6 3X", 3],
  ["5 12 23 34 45 + 6 with Power Play", true],
  ["Ann (Power Play): 5 12 23 34 45 + 6", true],
  ["5 12 23 34 45 + 6 Power Play: no", false],
  ["5 12 23 34 45 + 6 (no Megaplier)", false],
  ["5 12 23 34 45 + 6 multiplier 4", 4],
  ["Numbers,Power Play\n5 12 23 34 45 6,Yes", true],
  ["Numbers,Multiplier\n5 12 23 34 45 6,10x", 10],
  ["Numbers,Multiplier\n5 12 23 34 45 6,", undefined],
])("%j has the multiplier %s", (text, multiplier) => {
  const [{ name, ...ticket }] = parseTickets(powerball, text).tickets;
  expect(ticket).toEqual({ ...BALLS, multiplier });
});

test.each([
  ["Bo: 5 12 23 34 + 6", "wrong-ball-count"],
  ["Bo 5,12,23,34,45,6,7", "wrong-ball-count"],
  ["1 2 3 4 5 + 6   7 8 9 10 11 + 12", "wrong-ball-count"],
  ["Bo: 5 12 23 34 45 + 66", "ball-out-of-range"],
  ["Bo: 5 12 2O 34 45 + 6", "malformed-ticket"],
  ["Bo: 5 12 23 34 45 + 6 10 draws", "malformed-ticket"],
  ["Bo: 5 12 23 34 45 + 7 6/8", "malformed-ticket"],
  ["#DIV/0!,12,23,34,45,6", "malformed-ticket"],
  ["-5 12 23 34 45 + 6", "malformed-ticket"],
])("refuses %j with its line", (line, code) => {
  const refusal = refusalOf(() => parseTickets(powerball, `Ann: 1 2 3 4 5 + 6\n\n${line}`));
  expect(refusal).toMatchObject({ code, details: { line: 3 }, message: expect.stringMatching(/^Line 3/) });
});

test("a line with no ticket is never dropped in silence, unless it heads the file", () => {
  const { tickets, warnings } = parseTickets(
    powerball,
    "Office pool\nAnn: 1 2 3 4 5 + 6\nBo: still to pay, numbers to come\nTotal,1,2,3,4,5,6",
  );
  expect([tickets.length, warnings.map(({ details }) => details.line)]).toEqual([1, [3, 4]]);
});

test("stars, and lotteries without a bonus number, are read too", () => {
  const first = (lottery, text) => formatTicket(parseTickets(lottery, text).tickets[0]);
  expect(first(euromillions, "5 12 23 34 45 Lucky Stars 2 & 11")).toBe("05 12 23 34 45 + 02 11");
  expect(first(euromillions, "5 12 23 34 45 *2 *11")).toBe("05 12 23 34 45 + 02 11");
  expect(first(parseLottery("6/49+1"), "Ann 1 2 3 4 5 6")).toBe("01 02 03 04 05 06");
});

test("UTF-16 reads as UTF-8 does", async () => {
  const { tickets } = await readTickets(powerball, Buffer.from("\ufeffZoë: 5 12 23 34 45 + 6", "utf16le"));
  expect(tickets).toEqual([{ name: "Zoë", ...BALLS }]);
});

test.each([
  ["Our pool", "no-tickets"],
  ["1 ".repeat(600), "file-too-large"],
  ["\n".repeat(2_000_000), "file-too-large"],
])("refuses a file with no usable ticket (%#)", (text, code) => {
  expect(refusalOf(() => parseTickets(powerball, text)).code).toBe(code);
});

const only = (text, lottery = powerball, options = {}) => {
  const { tickets, warnings } = parseTickets(lottery, text, options);
  expect([tickets.length, warnings]).toEqual([1, []]);
  return tickets[0];
};

test.each([
  ["Power Play? No", { multiplier: false }],
  ["Power Play: off", { multiplier: false }],
  ["w/o Power Play", { multiplier: false }],
  ["non-PP", { multiplier: false }],
  ["Power Play (no)", { multiplier: false }],
  ["Power Play? x3", { multiplier: 3 }],
  ["Power Play Double Play", { multiplier: true, doublePlay: true }],
  ["no Power Play or Double Play", { multiplier: false, doublePlay: false }],
  ["between 2026-01-03 and 2026-03-28", { from: "2026-01-03", to: "2026-03-28" }],
  ["2026-01-03 onwards", { from: "2026-01-03" }],
  ["expires 2026-01-03", { to: "2026-01-03" }],
  ["PP + DP", { multiplier: true, doublePlay: true }],
  ["Power Play no Double Play", { multiplier: true, doublePlay: false }],
  ["Power Play: no Double Play: yes", { multiplier: false, doublePlay: true }],
  ["2026-01-03", { from: "2026-01-03", to: "2026-01-03" }],
  ["Sat, Jan 3, 2026", { from: "2026-01-03", to: "2026-01-03" }],
  ["from 2026-01-03", { from: "2026-01-03" }],
  ["until 3 March 2026", { to: "2026-03-03" }],
  ["2026-01-03..2026-03-28", { from: "2026-01-03", to: "2026-03-28" }],
  ["2026-01-03/2026-03-28", { from: "2026-01-03", to: "2026-03-28" }],
  ["(1/3/2026 – 3/28/2026)", { from: "2026-01-03", to: "2026-03-28" }],
  ["from 03.01.26 to 28.03.26", { from: "2026-01-03", to: "2026-03-28" }],
  ["3/1/2026", { from: "2026-01-03", to: "2026-01-03" }],
])("a line may end in %j", (words, terms) => {
  expect(only(`May 5 12 23 34 45 + 6 ${words}`)).toEqual({ name: "May", ...BALLS, ...terms });
});

test.each([
  "2026-01-03 to 2026-03-28 Ann: 5 12 23 34 45 + 6",
  "Ann,2026-01-03,2026-03-28,5,12,23,34,45,6",
  "Name,From,To,Numbers\nAnn,2026-01-03,2026-03-28,5 12 23 34 45 + 6",
  "NAME;Start date;End date;Date paid;Picks\nAnn;03.01.2026;28.03.2026;01.01.2026;5 12 23 34 45 + 6",
  "Numbers\tDates\tWho\n5 12 23 34 45 6\tJan 3, 2026 to Mar 28, 2026\tAnn",
  "Name  From  To  Numbers\nAnn  1/3/2026  3/28/2026  5 12 23 34 45 + 6",
  '[{"name":"Ann","from":"2026-01-03","to":"2026-03-28","numbers":[5,12,23,34,45],"bonus":[6]}]',
])("reads the range of %j", (text) => {
  expect(only(text)).toEqual({ name: "Ann", ...BALLS, from: "2026-01-03", to: "2026-03-28" });
});

test("dates that work in both orders need one to be named", () => {
  const text = "Name,From,To,Numbers\nAnn,1/2/2026,3/4/2026,5 12 23 34 45 + 6";
  expect(refusalOf(() => parseTickets(powerball, text)).code).toBe("ambiguous-dates");
  expect(only(text, powerball, { dateOrder: "dmy" })).toMatchObject({ from: "2026-02-01", to: "2026-04-03" });
});

test.each([
  ["PB 6, 5 12 23 34 45", null],
  ["Ann: Powerball 6, 5 12 23 34 45", "Ann"],
  ["(6) 5 12 23 34 45", null],
  ["(1) 5 12 23 34 45 6", "1"],
  ["Star 5 12 23 34 45pb6", "Star"],
  ["First name,Last name,Numbers,Extra\nAnn,Lee,5 12 23 34 45 6,3", "Ann Lee"],
  ["MB: 5 12 23 34 45 6", "MB"],
  ["DP: 5 12 23 34 45 6", "DP"],
  ["Name,Powerball Number,Numbers\nAnn,6,5 12 23 34 45", "Ann"],
  ["Name,1,2,3,4,5,6\nAnn,5,12,23,34,45,6", "Ann"],
  ["Name,1,2,3,4,5,PB\nAnn,5,12,23,34,45,6", "Ann"],
  ["Our Lotto 6/49 pool\n=SUM(A1): 5 12 23 34 45 6", "=SUM(A1)"],
  ['Name,Numbers\n"first line\nsecond line",5 12 23 34 45 6', "first line second line"],
  ['"first line\nsecond line",5,12,23,34,45,6', "first line second line"],
])("finds the bonus and the name in %j", (text, name) => {
  expect(only(text)).toEqual({ name, ...BALLS });
});

test.each([
  ["Sum 5 12 23 34 45 6", "Sum"],
  ["Name,Numbers,,,,,\nAnn,5,12,23,34,45,6", "Ann"],
  ["5, 12, 23, 34, 45 and Powerball 6", null],
  ["Draw of 2026-06-01\n5 12 23 34 45 6", null],
  ["Line 1 5 12 23 34 45 + 6", "Line 1"],
  ["5 12 23 34 45\nPowerball: 6", null],
  ["Ticket #,Name,1,2,3,4,5,PB\n1,Ann,5,12,23,34,45,6", "Ann"],
  ["Employee,Dept,Numbers,PB\nAnn,HR,5 12 23 34 45,6", "Ann"],
  [
    'Timestamp,Your name,Pick 5 numbers (1-69),Your Powerball (1-26)\n3/14/2025 10:11,Ann,"5,12,23,34,45",6',
    "Ann",
  ],
  ["Our tickets:\n5 12 23 34 45 6", null],
])("%j is one ticket", (text, name) => {
  expect(only(text)).toMatchObject({ name, ...BALLS });
});

test.each([
  ["Name,Numbers,Notes\nAnn,1 2 3 4 5 6,\nBo,1 2 3 4 5 6,Power Play + Double Play", ["unread-column 3"]],
  ["Name,Numbers,Qty\nAnn,1 2 3 4 5 6,1\nBo,1 2 3 4 5 6,2\nCy,1 2 3 4 5 6,2", ["unread-column 3"]],
  ["Name,Game,Numbers\nAnn,Powerball,1 2 3 4 5 6\nBo,Mega Millions,1 2 3 4 5 7", ["other-lottery 3"]],
  ["Pool for 3/15/2025\nAnn: 1 2 3 4 5 6\nBo: 1 2 3 4 5 7", ["no-ticket 1"]],
  ["All with Power Play\nAnn: 1 2 3 4 5 6", ["no-ticket 1"]],
  ["3/15/2025\n3/22/2025\n1 2 3 4 5 6\n1 2 3 4 5 7\n3/29/2025", ["no-ticket 1", "no-ticket 5"]],
  ["Name,Date,Numbers\nAnn,3/15/2025,1 2 3 4 5 6\n,,1 2 3 4 5 7\nBo,,1 2 3 4 5 8", ["undated-ticket 3"]],
  ["Ann:\n1 2 3 4 5 6\nBo:\n1 2 3 4 5 7", ["no-ticket 1", "no-ticket 3"]],
])("what %j says and is not read is warned of", (text, expected) => {
  const { warnings } = parseTickets(powerball, text);
  expect(warnings.map(({ code, details }) => `${code} ${details.line}`)).toEqual(expected);
});

test.each([
  ["Draw of 3/15/2025|A|A||Draw of 3/22/2025|A", ["2025-03-15", "2025-03-15", "2025-03-22"]],
  ["15.3.2025|A|A|A 19.3.2025|A", ["2025-03-15", "2025-03-15", "2025-03-19", "2025-03-15"]],
  [
    "From 2025-03-15|A|A|A|2025-03-22 to 2025-04-19|A",
    ["2025-03-15", "2025-03-15", "2025-03-15", "2025-03-22"],
  ],
  ["A|2025-03-15|A|2025-03-22", [undefined, undefined]],
])("in %j, a line of dates is for the tickets below it only if one comes first", (lines, expected) => {
  const { tickets } = parseTickets(powerball, lines.replaceAll("A", "1 2 3 4 5 + 6").replaceAll("|", "\n"));
  expect(tickets.map(({ from }) => from)).toEqual(expected);
});

test("days of the week after the balls are not taken for a name", () => {
  expect(refusalOf(() => only("5 12 23 34 45 + 6 Saturdays only")).details.reason).toBe("unclear-dates");
});

test("dates under a heading that is not known are warned of", () => {
  const { warnings } = parseTickets(powerball, "Numbers,Paid on,Runs out\n1 2 3 4 5 6,2026-01-02,2026-03-28");
  expect(warnings).toMatchObject([{ code: "unread-column", details: { heading: "Runs out" } }]);
});

test("a system has its mark, or its own column for the bonus", () => {
  const system = { numbers: [1, 2, 3, 4, 5, 6], bonus: [7, 8] };
  expect(only("1 2 3 4 5 6 + 7 8")).toMatchObject(system);
  expect(only("Numbers,Powerball\n1 2 3 4 5 6,7 8")).toMatchObject(system);
});

test.each([
  ["PB 9 1 2 3 4 5", "malformed-ticket"],
  ["1 2 3 4 5 + 6 after 2026-01-03", "malformed-ticket"],
  ["1 2 3 4 5 6 (7)", "wrong-ball-count"],
  ["1 2 3 4 5 + 6 x2 x3", "malformed-ticket"],
  ["1 2 3 4 5 + 6 Power Play: maybe", "malformed-ticket"],
  ["1 2 3 4 5 + 6 no Power Play x3", "malformed-ticket"],
  ["2026-01-03 1 2 3 4 5 + 6 2026-01-05", "malformed-ticket"],
  ["1 2 3 4 5 + 6 2026-02-30", "invalid-date"],
  ["1 2 3 4 5 + 6 2026-03-28 to 2026-01-03", "invalid-range"],
  ["1 2 3 4 69 + 6 2015-10-03", "ball-out-of-range"],
  ["1 2 3 4 5 + 30 2015-09-01 to 2015-10-31", "ball-out-of-range"],
  ["1 2 3 4 5 + 6 1990-01-03", "before-first-draw"],
  ["1 2 3 4 5 + 6 Double Play 2020-01-04", "invalid-double-play"],
  ["1 2 3 4 5 + 6 Power Play 2000-01-05", "invalid-multiplier"],
])("refuses %j with its line and cause", (line, code) => {
  const refusal = refusalOf(() => parseTickets("powerball", `Name,Numbers\nAnn,1 2 3 4 5 + 6\nBo,${line}`));
  expect(refusal).toMatchObject({ code, details: { line: 3 } });
});
