import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createGame, playerView, playGuess, seededRandom } from "@pfb/bagels";
import { expect, test } from "vitest";
import { PFB, run, scratchFolder } from "../support/run";

test("Bagels sends a view before any input, and then one line for each line", async () => {
  const home = scratchFolder();
  const { status, jsonLines } = await run("bagels --json --seed 42", { input: ["123", "", "quit"], home });
  const game = createGame({ random: seededRandom(42) });
  expect(jsonLines()).toEqual([
    playerView(game),
    playerView(playGuess(game, "123")),
    { error: { code: "malformed-guess", message: expect.any(String), details: expect.any(Object) } },
    expect.objectContaining({ status: "quit", answer: game.secret }),
  ]);
  expect([status, readdirSync(home)]).toEqual([0, []]);
});

test("pegs sends the board, its pegs and its legal moves", async () => {
  const { jsonLines } = await run("pegs --json --position=-@@-@", {
    input: ["a1-c1", "1 2 right", "undo", "redo", "e1-c1"],
  });
  const lines = jsonLines();
  expect(lines[0]).toEqual({
    board: { lattice: "square", rows: ["-@@-@"] },
    position: "-@@-@",
    pegs: 3,
    legalMoves: ["b1-d1", "c1-a1"],
    status: "playing",
  });
  expect(lines.map((line) => line.error?.code ?? line.pegs)).toEqual([3, "no-peg", 2, 3, 2, 1]);
  expect(lines.at(-1).status).toBe("won");
});

test("many peg games end with a summary beside the optimum", async () => {
  const { jsonLines } = await run("pegs --json --position=-@@-@ --games 3", {
    input: ["c1-a1", "b1-d1", "e1-c1", "quit"],
  });
  expect(jsonLines().at(-1)).toEqual({
    summary: {
      games: 3,
      won: 1,
      total: 6,
      average: 2,
      worst: 3,
      histogram: { 1: 1, 2: 1, 3: 1 },
      seed: null,
      optimum: { pegsLeft: 1, proven: true },
    },
  });
});

test("--games all plays every secret once", async () => {
  const { jsonLines } = await run("bagels --json --length 2 --symbols 012 --games all", {
    input: Array(9).fill("quit"),
  });
  expect(
    jsonLines()
      .flatMap(({ answer }) => answer ?? [])
      .sort(),
  ).toEqual(["10", "12", "20", "21"]);
  expect(jsonLines().at(-1).summary).toMatchObject({
    games: 4,
    won: 0,
    optimum: { secrets: 4, proven: true },
  });
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.skipIf(!hasPython)("the manual's Python bot wins every classic game (needs python3)", () => {
  const manual = readFileSync(new URL("../../../../docs/bots.md", import.meta.url), "utf8");
  const [, bot] = /```python\n(.*?)```/s.exec(manual);
  const { status, stdout, stderr } = spawnSync("python3", ["-c", bot, process.execPath, PFB], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^won 648 of 648 in \d+ guesses; the optimum is 3151\n$/);
  expect(manual).toContain(stdout);
});
