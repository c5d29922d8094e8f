import { checkGuess, createGame, parseClue, presets, resolveRules, secrets } from "@pfb/bagels";
import { createSolver } from "@pfb/bagels/solver";
import { describe, expect, test } from "vitest";
import { clueKey, legalGuesses, NO_LIMIT, picker, randomRules, refusalOf, turnsAgainst } from "./support";

const solver = createSolver();

function turns(text: string) {
  return text.split(" ").map((turn) => ({ guess: turn.split("=")[0], clue: parseClue(turn.split("=")[1]) }));
}

describe("candidates", () => {
  test("after 408=B, 210 secrets remain, none with 4, 0 or 8", () => {
    const left = solver.candidates(turns("408=B"));
    expect(left).toHaveLength(210);
    expect(left.join("")).not.toMatch(/[408]/);
  });

  test("after 123=F, 145 remains, and 124 and 456 do not", () => {
    const left = solver.candidates(turns("123=F"));
    expect(["145", "124", "456"].map((secret) => left.includes(secret))).toEqual([true, false, false]);
  });

  test.each([
    { length: 3, symbols: "0123456789abcdefghijklmnopqrstuvwxyz", repeats: true },
    { length: 2, symbols: "0123456789abcdefghijklmnopqrstuvwxyz" },
    { length: 10, symbols: "01", repeats: true },
    { length: 7, symbols: "01234567" },
  ])("are the secrets that the engine gives the same clues, for %j", (given) => {
    const all = secrets(given);
    const own = createSolver(given);
    const pick = picker(1);
    for (let round = 0; round < 3; round++) {
      const secret = pick(all);
      const guess = Array.from(secret, () => pick([...given.symbols])).join("");
      const clue = clueKey(secret, guess);
      expect(own.candidates(turnsAgainst(secret, [guess]))).toEqual(
        all.filter((each) => clueKey(each, guess) === clue),
      );
    }
  });

  test.each([
    ["invalid-turns", undefined],
    ["invalid-turns", [null]],
    ["malformed-guess", [{ guess: "12", clue: { fermi: 0, pico: 0 } }]],
    ["malformed-clue", [{ guess: "123", clue: "FP" }]],
    ["malformed-clue", [{ guess: "123", clue: { fermi: 2, pico: 2 } }]],
    ["malformed-clue", [{ guess: "123", clue: { fermi: -1, pico: 2 } }]],
  ])("are refused with %s for %j", (code, given) => {
    expect(refusalOf(() => solver.candidates(given as never)).code).toBe(code);
  });
});

describe("contradictory clues", () => {
  test.each([
    ["123=B 456=B 789=B", 3, [1, 2, 3]],
    ["123=FFP", 1, [1]],
    ["123=B 145=F 678=P 123=F 145=F", 4, [1, 4]],
    ["123=B 123=F 456=B 456=F", 2, []],
  ])("%s leaves nothing after turn %i, and the suspects are %j", (text, turn, suspects) => {
    expect(solver.candidates(turns(text))).toEqual([]);
    expect(solver.findContradiction(turns(text))).toEqual({ turn, suspects });
    const refusal = refusalOf(() => solver.bestGuess(turns(text)));
    expect(refusal).toMatchObject({
      code: "contradictory-clues",
      details: { turn, suspects: suspects.join(",") },
    });
    expect(refusal.message).toContain(`turn ${turn}`);
  });

  test("the suspects are the turns without which some secret fits", () => {
    const pick = picker(2);
    let contradictions = 0;
    for (let round = 0; round < 100; round++) {
      const played = turnsAgainst(
        pick(secrets()),
        Array.from({ length: 5 }, () => pick(secrets())),
      );
      const slip = pick([0, 1, 2, 3, 4]);
      played[slip] = { ...played[slip], clue: parseClue(pick(["B", "P", "F", "FP", "PP"])) };
      const fits = (some: typeof played) => solver.candidates(some).length > 0;
      const suspects = [1, 2, 3, 4, 5].filter((turn) =>
        fits(played.filter((_, index) => index + 1 !== turn)),
      );
      const turn = [1, 2, 3, 4, 5].find((count) => !fits(played.slice(0, count)));
      expect(solver.findContradiction(played)).toEqual(turn ? { turn, suspects } : null);
      if (turn) contradictions++;
    }
    expect(contradictions).toBeGreaterThan(30);
  });
});

describe("the best guess", () => {
  test("is proved within the default budget after any first turn of the classic game", () => {
    expect(createSolver().bestGuess([])).toMatchObject({
      expectedGuesses: 3151 / 648,
      proven: true,
      canWin: true,
    });
    for (const history of ["000=B", "111=B", "011=B", "012=P"]) {
      expect(createSolver({ maxGuesses: 7 }).bestGuess(turns(history)).proven).toBe(true);
    }
  });

  test("followed in every game, takes the optimal total", () => {
    const played = solver.evaluate((view) => solver.bestGuess(view.turns).guess);
    expect(played).toMatchObject({ total: 3151, missed: [] });
  });

  test("says when it cannot be the secret", () => {
    const hint = solver.bestGuess(turns("123=FF"));
    expect(hint.canWin).toBe(false);
    expect(hint.candidates).not.toContain(hint.guess);
  });

  test("after a win is the secret, with no guesses to come", () => {
    expect(solver.bestGuess(turns("482=FFF"))).toMatchObject({
      guess: "482",
      expectedGuesses: 0,
      proven: true,
    });
  });

  test("keeps to the limit where that costs more", () => {
    const hint = createSolver({ ...presets.mastermind, maxGuesses: 5 }).bestGuess([]);
    expect(hint).toMatchObject({ expectedGuesses: 5626 / 1296, winsInTime: true, proven: true });
  });

  test("is the best without a limit when the limit cannot be kept", () => {
    const hint = createSolver({ maxGuesses: 4 }).bestGuess([]);
    expect(hint).toMatchObject({ expectedGuesses: 3151 / 648, winsInTime: false, proven: true });
  });

  test.each([0, undefined])("with a budget of %s, makes the most of the last two guesses", (budget) => {
    const history = turns("123=FF");
    expect(createSolver({ maxGuesses: 2 }).bestGuess(history, { budget })).toMatchObject({
      canWin: true,
      winsInTime: false,
    });
    const { guess, candidates } = createSolver({ maxGuesses: 3 }).bestGuess(history, { budget });
    const wins = (each: string) => new Set(candidates.map((secret) => clueKey(secret, each))).size;
    expect(wins(guess)).toBe(Math.max(...legalGuesses(presets.classic).map(wins)));
  });

  test("without a proof is legal, and promises no fewer guesses than the best", () => {
    for (let seed = 0; seed < 40; seed++) {
      const rules = resolveRules({ ...randomRules(seed, 250, 1300), maxGuesses: null });
      const own = createSolver(rules);
      const quick = own.bestGuess([], { budget: seed % 4 });
      expect(checkGuess(createGame({ rules, random: () => 0 }), quick.guess)).toBeUndefined();
      expect(quick.expectedGuesses).toBeGreaterThanOrEqual(own.bestGuess([], NO_LIMIT).expectedGuesses);
    }
  });

  test("for 5 places of 8 colours is unproven, but needs under 5.6 guesses", () => {
    const hint = createSolver({ ...presets.mastermind, length: 5, symbols: "12345678" }).bestGuess([], {
      budget: 100,
    });
    expect(hint).toMatchObject({ proven: false, stoppedBy: "budget" });
    expect(hint.candidates).toHaveLength(32_768);
    expect(hint.expectedGuesses).toBeLessThan(5.6);
  });

  test("is not called proven where only some of the legal guesses can be tried", () => {
    const large = createSolver({ length: 8, symbols: "01234567", leadingZero: true });
    const history = turnsAgainst("52740163", [
      "01234567",
      "10325476",
      "76543210",
      "52741036",
      "11112222",
      "35274016",
    ]);
    const hint = large.bestGuess(history, NO_LIMIT);
    expect(hint.candidates).toContain("52740163");
    expect(hint.expectedGuesses).toBeGreaterThan(2);
    expect(hint).toMatchObject({ proven: false, stoppedBy: null });
  });
});
