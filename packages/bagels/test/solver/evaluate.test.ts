import { secrets } from "@pfb/bagels";
import { type Bot, createSolver } from "@pfb/bagels/solver";
import { expect, test } from "vitest";
import { refusalOf } from "./support";

const rules = { length: 2, symbols: "0123" };
const all = secrets(rules);
const solver = createSolver(rules);
const inOrder: Bot = ({ turns }) => all[turns.length];

test("a bot that tries the nine secrets in order takes 45 guesses", () => {
  expect(solver.evaluate(inOrder)).toEqual({
    secrets: 9,
    total: 45,
    worst: 9,
    histogram: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    missed: [],
    faults: [],
  });
});

test("a bot sees a frozen view, without the secret", () => {
  const views: unknown[] = [];
  solver.evaluate((view) => {
    views.push(view);
    return inOrder(view);
  });
  const turns = [{ guess: "10", clue: { fermi: 1, pico: 0 } }];
  expect(views[2]).toEqual({ rules: solver.rules, turns, status: "playing", answer: null });
  expect(views.every(Object.isFrozen)).toBe(true);
});

test("a bot that loops misses every other secret", () => {
  expect(solver.evaluate(() => "10")).toMatchObject({
    total: 1,
    missed: all.slice(1),
    faults: [{ reason: "loop", count: 8, secret: "12" }],
  });
});

test.each([
  ["illegal-guess", () => "99"],
  ["illegal-guess", () => undefined],
  ["illegal-guess", async () => "10"],
  ["error", () => JSON.parse("{")],
])("a bot's %s is reported", (reason, bot) => {
  expect(solver.evaluate(bot as Bot)).toMatchObject({
    total: 0,
    worst: 0,
    missed: all,
    faults: [{ reason, count: 9 }],
  });
});

test("the rules' limit and maxTurns both end a game", () => {
  const expected = {
    total: 6,
    missed: all.slice(3),
    faults: [{ reason: "out-of-guesses", guesses: all.slice(0, 3) }],
  };
  expect(createSolver({ ...rules, maxGuesses: 3 }).evaluate(inOrder)).toMatchObject(expected);
  expect(solver.evaluate(inOrder, { maxTurns: 3 })).toMatchObject(expected);
});

test("what is not a bot, or not a limit, is refused", () => {
  expect(refusalOf(() => solver.evaluate("bot" as never)).code).toBe("invalid-bot");
  expect(refusalOf(() => solver.evaluate(inOrder, { maxTurns: 0 })).code).toBe("invalid-option");
});
