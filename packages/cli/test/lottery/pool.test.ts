import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run, scratchFolder } from "../support/run";

const DRAWS = ["Date,Numbers,Powerball", "2024-01-01,1 2 3 4 9,6", "2024-01-03,20 21 22 23 24,7"];
const oneLine = (text) => text.replace(/\s+/g, " ");
const lottery = (args, options) => run(["lottery", ...args.flat()], options);

function fileOf(...lines) {
  const path = join(scratchFolder(), "pool.csv");
  writeFileSync(path, lines.join("\n"));
  return path;
}

const check = (tickets, ...flags) =>
  lottery(["check", "-", "--tickets", fileOf(...tickets), flags], { input: DRAWS });

test("--json has the warnings of the tickets, with their file", async () => {
  const { warnings } = (await check(["Name,Numbers,Qty", "Ann,1 2 3 4 5 6,2"], "--json")).json();
  expect(warnings).toMatchObject([{ code: "unread-column", message: expect.stringContaining("pool.csv") }]);
});

describe("tonight", () => {
  const TONIGHT = ["check", "--draw", "3 14 25 36 47 + 8", "--date", "2026-06-01"];

  test("needs no file, and marks the matches without colour", async () => {
    const { stdout } = await lottery([TONIGHT, "--ticket", "Ann: 3 8 25 36 50 + 8"]);
    expect(stdout).toContain("Draw of 2026-06-01: 03 14 25 36 47 + 08");
    expect(stdout).toMatch(/^Ann +\[03\] 08 \[25\]\[36\] 50 +\+ \[08\] +3\+1 +\$100$/m);
  });

  test("names a system, and never calls an unchecked Double Play a loss", async () => {
    const text = oneLine((await lottery([TONIGHT, "--ticket", "1 2 4 5 6 7 + 9", "--double-play"])).stdout);
    expect(text).toMatch(/Spent \$18\..*system of 6 lines.*Double Play is charged but not checked/);
    expect(text).not.toMatch(/no win/i);
  });

  test("fits a large system and a long name into 80 columns", async () => {
    const ticket = "Maria Fernanda de los Santos: 1 3 14 25 36 50 51 52 53 54 55 56 + 8 9 10 Power Play";
    const { stdout } = await lottery(["check", "--draw", "3 14 25 36 47 + 8 x10", "--ticket", ticket]);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(stdout).toMatch(/^ +52 +53 +54 +55 +56 +\+ \[08\] 09 +4\+1 +8 × \$500,000 \(x10\)$/m);
  });

  test("says what to add to --draw, and whose the jackpot is", async () => {
    const tickets = ["--ticket", "Ann: 3 14 25 36 47 8", "--ticket", "Bo: 3 14 25 1 2 9 PP DP"];
    const text = oneLine((await lottery([TONIGHT, tickets])).stdout);
    expect(text).toMatch(/Ann \$2 at least \$0 and 1 jackpot.*--draw, as "x2".*--draw, as "Double Play/);
    expect((await lottery([TONIGHT, tickets, "--table", "tally"])).stdout).toContain("5,1,false,1,0,true,0");
  });

  test("warns of a date on which the lottery is not drawn", async () => {
    const on = async (date) =>
      (await lottery([TONIGHT.slice(0, -1), date, "--ticket", "1 2 3 4 5 + 6"])).stderr;
    expect([await on("2026-06-01"), await on("2026-06-02")]).toEqual(["", expect.stringMatching(/^warning/)]);
  });

  test("--date latest is the file's last draw, with dates or without", async () => {
    const ticket = ["--ticket", "1 2 3 4 5 + 7", "--date", "latest", "--json"];
    for (const input of [DRAWS, ["1 2 3 4 9 6", "20 21 22 23 24 7"]]) {
      const result = (await lottery(["check", "-", ticket], { input })).json();
      expect(result).toMatchObject({ draws: 1, wonCents: 400, wins: [{ draw: 1 }] });
    }
  });

  test.each([
    [["--draw", "3 14 25 36 47 + 27"], 1, /--draw.*27/],
    [["--draw", "3 14 25 36 47 48 + 8"], 1, /5 main balls/],
    [["--draw", "3 14 25 36 47 + 8", "--date", "latest"], 2, /own date/],
    [["--draw", "3 14 25 36 47 + 8", "draws.csv"], 2, /not both/],
    [["--draw", "3 14 25 36 47 + 8", "--ticket", "1 2 3 4 5 + 6 2026-06-01"], 2, /add --date/],
  ])("%j exits with %i", async (args, status, cause) => {
    const result = await lottery(["check", "--ticket", "1 2 3 4 5 + 6", args]);
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(cause) });
  });
});

describe("a pool", () => {
  const POOL = [
    "Name,From,To,Numbers",
    "=HYPERLINK(A1),2024-01-01,2024-01-01,1 2 3 4 5 + 6",
    "Bo,2024-01-03,2024-02-03,1 2 3 4 5 + 7",
  ];

  test("gets every win in its JSON, however many there are", async () => {
    const { wins } = (await check(Array(1001).fill("1 2 3 4 5 + 6"), "--json")).json();
    expect(wins.map(({ ticket }) => ticket)).toEqual([...Array(1001).keys()]);
  });

  test("is told who is owed what", async () => {
    const { members, shares, tickets } = (await check(POOL, "--shares", "Ann=2,Bo=1", "--json")).json();
    expect(members).toEqual([
      { name: "=HYPERLINK(A1)", spentCents: 200, wonCents: 50_000_00 },
      { name: "Bo", spentCents: 200, wonCents: 400 },
    ]);
    expect(shares).toEqual([
      { name: "Ann", cents: 33_336_00 },
      { name: "Bo", cents: 16_668_00 },
    ]);
    expect(tickets.map(({ pending }) => pending)).toEqual([false, true]);
  });

  test("reads the total first, then the largest wins, then the tally", async () => {
    expect(oneLine((await check(POOL)).stdout)).toMatch(
      /Won \$50,004\..*Largest wins.*\$50,000.*\$4.*By tier.*still to come/,
    );
  });

  test("keeps a name that looks like a formula as text, and reads its own table back", async () => {
    const { stdout } = await check(POOL, "--csv");
    expect(stdout).toMatch(/^'=HYPERLINK\(A1\),/m);
    expect((await check([stdout], "--csv")).stdout).toBe(stdout);
    expect((await check(POOL, "--table", "members")).stdout).toContain("\nBo,2,4,false\n");
  });

  test.each([
    ["1 2 3 4 5 + 30", /pool\.csv, line 2: .*30 is not from 1 to 26/],
    ["1 2 3 4 5 + 6 2024-01-02", /pool\.csv, line 2: .*not drawn on 2024-01-02/],
    ["1 2 3 4 5 + 6 2024-01-03 to 2024-01-01", /Line 2: .*before it starts/],
  ])("is refused for %j, with its line", async (line, cause) => {
    expect(await check(["1 2 3 4 5 + 6", line])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(cause),
    });
  });

  test("is refused for a share that is not positive", async () => {
    const result = await check(POOL, "--shares", "Ann=2,Bo=0");
    expect(result).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/"Bo" must be a positive/),
    });
  });
});

test("a bare shape's text tallies matches, and speaks of no win", async () => {
  const { stdout } = await run("lottery check - --game 6/49 --ticket 1,2,3,4,5,6", {
    input: ["1 2 3 4 5 6", "1 2 3 7 8 9"],
  });
  expect(stdout).toMatch(/By match.*^6 +1$.*^3 +1$/ms);
  expect(stdout).not.toMatch(/\bw[io]n|jackpot/i);
});

describe("odds", () => {
  test("says what the value rests on, and gives the annuity's ends", async () => {
    const text = async (flags) => oneLine((await run(`lottery odds --jackpot 39m ${flags}`)).stdout);
    expect(await text("")).toMatch(/\$587,006.*\$2,416,196.*rests on the advertised jackpot before tax/);
    expect(await text("--cash 20m --tax 37%")).toContain(
      "rests on the cash value after 37% tax: $12,600,000",
    );
  });

  test.each([
    "--cash 1m",
    "--jackpot 1m --cash 2m",
    "--jackpot 1m --tax 0.37",
    "--jackpot 1m --tax 100",
    "--game thunderball --jackpot 1m",
  ])("%s is wrong usage", async (flags) =>
    expect(await run(`lottery odds ${flags}`)).toMatchObject({ status: 2, stdout: "" }),
  );
});

test.each([
  ["odds --csv", "5,0,1000000,25,11688053.52,500000"],
  ["odds --game uk-lotto --date 2020-01-01 --csv", expect.stringMatching(/^4,0 or more,140,20670,/)],
  ["odds --jackpot 1m --table value", "Price,2"],
  ["simulate --seed 1 --lives 3 --csv", "5,1,jackpot,0,false"],
  ["simulate --seed 1 --lives 3 --double-play --csv", "5,1,10000000,0,true"],
  ["odds --jackpot 1m --double-play --table value", "Price,3"],
  ["draws --demo --date LATEST", expect.stringMatching(/^powerball,2025-12-31,/)],
  ["simulate --seed 1 --lives 3 --table spread", "statistic,won"],
])("%s has the row %s", async (command, row) => {
  expect((await run(`lottery ${command}`)).stdout.split("\n")).toContainEqual(row);
});

describe("pick", () => {
  test("keeps to its limits, or refuses", async () => {
    const { tickets } = (
      await run("lottery pick --count 50 --include 44 --exclude 1-31 --exclude 60,69 --json")
    ).json();
    const fits = (ball) => ball > 31 && ball !== 60 && ball !== 69;
    expect(tickets.filter(({ numbers }) => numbers.includes(44) && numbers.every(fits))).toHaveLength(50);
    expect((await run("lottery pick --exclude 1-65")).status).toBe(1);
    expect((await run("lottery pick --exclude 31-1")).status).toBe(2);
  });

  test.each(["powerball", "euromillions", "lotto-6aus49", "lotto-max", "2/12"])(
    "is read back for %s, in every form",
    async (game) => {
      for (const count of [1, 20]) {
        const pick = (form) => run(`lottery pick --game ${game} --count ${count} --seed 1 ${form}`);
        const { tickets } = (await pick("--json")).json();
        const { numbers, bonus } = tickets[0];
        const draw = [...numbers, ...(game === "lotto-max" ? [1] : bonus)].join();
        for (const form of ["", "--csv", "--json"]) {
          const input = (await pick(form)).stdout;
          const result = await run(`lottery check --game ${game} --draw ${draw} --tickets - --json`, {
            input,
          });
          expect(result.json().tickets).toMatchObject(tickets);
        }
      }
    },
  );
});
