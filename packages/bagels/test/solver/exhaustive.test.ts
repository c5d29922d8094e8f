import { secrets } from "@pfb/bagels";
import { createSolver } from "@pfb/bagels/solver";
import { expect, test } from "vitest";
import {
  clueKey,
  exhaustiveSearch,
  expectTrueTo,
  NO_LIMIT,
  picker,
  randomRules,
  turnsAgainst,
} from "./support";

const UNLIMITED = Number.POSITIVE_INFINITY;

test("the optimal strategy has the total of an exhaustive search, on hundreds of small rule sets", () => {
  const tried = new Set<string>();
  let impossible = 0;
  for (let seed = 0; tried.size < 220; seed++) {
    const rules = randomRules(seed, 24, 128);
    const name = JSON.stringify(rules);
    if (tried.has(name)) continue;
    tried.add(name);
    const total = exhaustiveSearch(rules).total(secrets(rules), rules.maxGuesses ?? UNLIMITED);
    const strategy = createSolver(rules).strategy();
    expect(strategy, name).toMatchObject({ proven: true, total: total === UNLIMITED ? null : total });
    if (strategy.tree) expectTrueTo(strategy, rules);
    else impossible++;
  }
  expect(impossible).toBeGreaterThan(20);
});

test("after any history, the hint is as good as an exhaustive search's, and can win if an equal guess can", () => {
  let outsiders = 0;
  for (let seed = 0; seed < 120; seed++) {
    const rules = randomRules(seed, 700, 700);
    const pick = picker(seed);
    const { guesses, total, totalAfter } = exhaustiveSearch(rules);
    const secret = pick(secrets(rules));
    const played: string[] = [];
    let candidates = secrets(rules);
    while (candidates.length > 12) {
      const guess = pick(guesses.filter((each) => each !== secret));
      played.push(guess);
      candidates = candidates.filter((each) => clueKey(each, guess) === clueKey(secret, guess));
    }
    const left = rules.maxGuesses ?? UNLIMITED;
    const maxGuesses = rules.maxGuesses && played.length + left;
    const hint = createSolver({ ...rules, maxGuesses }).bestGuess(turnsAgainst(secret, played), NO_LIMIT);
    const least = total(candidates, left);
    expect(hint, `seed ${seed}`).toMatchObject({ candidates, proven: true, winsInTime: least < UNLIMITED });
    if (!hint.winsInTime) continue;
    expect(hint.expectedGuesses).toBe(least / candidates.length);
    expect(totalAfter(candidates, hint.guess, left)).toBe(least);
    expect(hint.canWin).toBe(candidates.some((guess) => totalAfter(candidates, guess, left) === least));
    if (!hint.canWin) outsiders++;
  }
  expect(outsiders).toBeGreaterThan(5);
});
