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
  ["2024-03-20 Ann 5 12 23 34 45 + 6 $2", "Ann"],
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
