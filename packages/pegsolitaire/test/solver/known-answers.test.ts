import {
  boards,
  countPegs,
  createGame,
  fillBoard,
  formatJump,
  parseBoard,
  playMove,
} from "@pfb/pegsolitaire";
import { createSolver } from "@pfb/pegsolitaire/solver";
import { expect, test, vi } from "vitest";
import reference from "../fixtures/pegs.json";

vi.setConfig({ testTimeout: 120_000 });

test("every reference position is solved, by a game that replays", () => {
  for (const { position, pegsLeft } of reference) {
    const board = parseBoard(position);
    const solution = createSolver(board).solve(board);
    expect(solution, position).toMatchObject({ pegsLeft, proven: true });
    expect(countPegs(solution.jumps.reduce(playMove, createGame({ board })).board), position).toBe(pegsLeft);
  }
});

test("the reference positions of up to 20 pegs are counted", () => {
  for (const { position, solutions } of reference) {
    const board = parseBoard(position);
    if (countPegs(board) <= 20) expect(createSolver(board).count(board).solutions, position).toBe(solutions);
  }
});

test("-@@-@ has one solution", () => {
  const board = parseBoard("-@@-@");
  expect(createSolver(board).solve(board).jumps.map(formatJump)).toEqual(["b1-d1", "e1-c1"]);
  expect(createSolver(board).count(board).solutions).toBe("1");
});

test.each([
  ["a1", "29760"],
  ["a2", "14880"],
  ["a3", "85258"],
  ["b3", "1550"],
])("the 15-hole triangle from %s has %s solutions", (empty, solutions) => {
  const board = fillBoard(boards["triangle-15"], { empty });
  expect(createSolver(board).count(board).solutions).toBe(solutions);
});

test("the English count is exact past 2^53", () => {
  expect(createSolver(boards.english).count(boards.english).solutions).toBe("81723294080159936");
});

test.each(["c1", "d1", "c2", "d2", "c3", "d3", "d4"])(
  "the English board can be won from %s on that hole",
  (hole) => {
    const board = fillBoard(boards.english, { empty: hole });
    const { jumps } = createSolver(board).solve(board, { finish: hole });
    expect(jumps.reduce(playMove, createGame({ board, finish: hole })).status).toBe("won");
  },
);

test.each([
  ["european", "d4"],
  ["diamond", "e5"],
] as const)("the %s centre is lost by its class", (name, empty) => {
  const board = fillBoard(boards[name], { empty });
  const reason = expect.stringContaining("position class");
  expect(createSolver(board).solve(board)).toMatchObject({
    pegsLeft: 2,
    proven: true,
    winnable: "no",
    reason,
  });
});

test.each([
  ["@-@", "No jump is possible"],
  ["@@-----@", "pagoda"],
])("%s is lost because %s", (position, reason) => {
  const board = parseBoard(position);
  expect(createSolver(board).solve(board).reason).toContain(reason);
});

test("a board of 64 holes is solved in its last holes as in its first", () => {
  for (const position of ["@-@@-".padEnd(64, "-"), "-@@-@".padStart(64, "-")]) {
    const board = parseBoard(position);
    expect(createSolver(board).count(board).solutions).toBe("1");
    expect(createSolver(board).solve(board, { shortest: true })).toMatchObject({ pegsLeft: 1, chains: 2 });
  }
});
