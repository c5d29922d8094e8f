import {
  boards,
  countPegs,
  createGame,
  createPuzzle,
  formatBoard,
  parseBoard,
  playMove,
  seededRandom,
} from "@pfb/pegsolitaire";
import { describe, expect, test } from "vitest";
import { run } from "../support/run";

describe("pfb pegs solve", () => {
  test("prints the winning jumps", async () => {
    const { status, stdout } = await run("pegs solve --position=-@@-@");
    expect(status).toBe(0);
    expect(stdout).toBe(
      "This board can be won, with the last peg on c1.\n\n2 jumps in 2 chains:\nb1-d1 e1-c1\n",
    );
  });

  test("gives jumps as text in JSON, and they replay", async () => {
    const result = (await run("pegs solve --board english --finish D4 --json")).json();
    expect(result).toMatchObject({ pegsLeft: 1, proven: true });
    expect(result.jumps.reduce(playMove, createGame({ board: boards.english, finish: "d4" })).status).toBe(
      "won",
    );
  });

  test("says why the European centre start cannot be won, within 80 columns", async () => {
    const { stdout } = await run("pegs solve --board european --empty d4");
    expect(stdout).toContain("cannot be won. The best game leaves 2 pegs.");
    expect(stdout).toContain("position class");
    expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  test("a finish that is out of reach is an answer", async () => {
    const { status, json } = await run("pegs solve --finish c3 --json");
    expect(status).toBe(0);
    expect(json()).toMatchObject({ pegsLeft: null, proven: true, jumps: [], chains: 0 });
    expect((await run("pegs solve --finish c3")).stdout).toContain("No game leaves one peg on c3.");
  });

  test("--shortest writes each chain as one word", async () => {
    const { stdout } = await run("pegs solve --position=@@-@- --shortest");
    expect(stdout).toContain("2 jumps in 1 chain, the fewest possible:\na1-c1-e1\n");
  });

  test("--show draws the board after every jump", async () => {
    const { stdout } = await run("pegs solve --position=-@@-@ --show");
    expect(stdout).toContain("1. b1-d1\n    a  b  c  d  e\n 1  - (-)(-)[@] @\n");
    expect(stdout).toContain("2. e1-c1\n");
  });

  test("a spent budget gives the best so far, and says so", async () => {
    const { status, stdout } = await run("pegs solve --board diamond --empty e1 --budget 5000");
    expect(status).toBe(0);
    expect(stdout).toMatch(/No win was found, and there may be one.*Not proved the best: .*budget/s);
  });

  test.each([
    [`--position=${"@".repeat(13).concat("/").repeat(5)}`, "too-many-holes"],
    ["--finish a1", "no-such-hole"],
    ["--position=---", "no-pegs"],
  ])("refuses %s", async (flag, code) => {
    const { status, json } = await run(`pegs solve ${flag} --json`);
    expect([status, json().error.code]).toEqual([1, code]);
  });
});

describe("pfb pegs count", () => {
  test("groups the digits for people, and not in JSON", async () => {
    expect((await run("pegs count --board triangle-15")).stdout).toBe("29,760 ways to leave one peg.\n");
    expect((await run("pegs count --board triangle-15 --json")).json()).toMatchObject({
      solutions: "29760",
      proven: true,
    });
  });

  test("gives no number at its memory limit", async () => {
    const { status, json } = await run("pegs count --board european --max-memory 2 --json");
    expect(status).toBe(0);
    expect(json()).toMatchObject({ solutions: null, proven: false, stoppedBy: "memory" });
  });

  test("shows progress on a terminal, and stops at Ctrl-C", async () => {
    let time = 0;
    const { status, stdout, stderr } = await run("pegs count --board european", {
      tty: true,
      now: () => (time += 150),
      onInterrupt: (listener) => {
        const timer = setTimeout(listener, 300);
        return () => clearTimeout(timer);
      },
    });
    expect(status).toBe(130);
    expect(stdout).toContain("Not counted: the search was stopped.");
    expect(stderr).toContain("counting: ");
  });
});

describe("pfb pegs puzzle", () => {
  test("a seed gives the library's puzzle", async () => {
    const puzzle = createPuzzle({ board: boards.european, pegs: 20, random: seededRandom(7) });
    const { json } = await run("pegs puzzle --board european --pegs 20 --seed 7 --json");
    expect(json().position).toBe(formatBoard(puzzle));
  });

  test("without a seed, prints the one that makes the puzzle again", async () => {
    const { stdout } = await run("pegs puzzle --pegs 9");
    const [, position, seed] = /Position: (\S+)\nSeed: (\S+)/.exec(stdout) ?? [];
    expect(countPegs(parseBoard(position))).toBe(9);
    expect((await run(`pegs puzzle --pegs 9 --seed ${seed}`)).stdout).toBe(stdout);
  });

  test("says when the number of pegs cannot be reached", async () => {
    const { status, stderr } = await run("pegs puzzle --pegs 33");
    expect(status).toBe(1);
    expect(stderr).toContain("room for 32");
  });

  test("needs --pegs", async () => {
    expect((await run("pegs puzzle")).status).toBe(2);
  });
});
