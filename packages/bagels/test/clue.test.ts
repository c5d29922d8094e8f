import { formatClue, parseClue, presets, score } from "@pfb/bagels";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  ["637", "Bagels"],
  ["381", "Fermi"],
  ["382", "Fermi Fermi"],
  ["832", "Fermi Pico"],
  ["328", "Pico Pico"],
  ["428", "Fermi Pico Pico"],
  ["482", "Winner!"],
  ["444", "Fermi"],
  ["224", "Pico Pico"],
  ["048", "Pico Pico"],
])("against 482, %s gives %s", (guess, words) => {
  expect(formatClue(score("482", guess))).toBe(words);
});

test("in Mastermind, 1122 against 1234 is one of each", () => {
  expect(score("1234", "1122")).toEqual({ fermi: 1, pico: 1 });
});

test("three Fermis win only a game of three places", () => {
  expect(formatClue({ fermi: 3, pico: 0 }, presets.mastermind)).toBe("Fermi Fermi Fermi");
  expect(formatClue({ fermi: 4, pico: 0 }, presets.mastermind)).toBe("Winner!");
});

test("a clue's marks add up to the symbols that the two codes share", () => {
  const code = fc.stringMatching(/^[a-d]{6}$/);
  const copies = (text: string, symbol: string) => text.split(symbol).length - 1;
  const counts = fc.property(code, code, (secret, guess) => {
    const shared = [..."abcd"].reduce((sum, s) => sum + Math.min(copies(secret, s), copies(guess, s)), 0);
    const fermi = [...secret].filter((symbol, place) => guess[place] === symbol).length;
    expect(score(secret, guess)).toEqual({ fermi, pico: shared - fermi });
  });
  fc.assert(counts, { seed: 1, numRuns: 500 });
});

test("codes of different lengths cannot be scored", () => {
  expect(() => score("482", "48")).toThrow(expect.objectContaining({ code: "malformed-guess" }));
});

test.each([
  ["FP", 1, 1],
  ["pf", 1, 1],
  ["F P P", 1, 2],
  ["Fermi Pico", 1, 1],
  [" pico,  PICO ", 0, 2],
  ["FermiFermi", 2, 0],
  ["1F2P", 1, 2],
  ["2 picos", 0, 2],
  ["1A1B", 1, 1],
  ["0a0b", 0, 0],
  ["2B", 0, 2],
  ["1B2C", 1, 2],
  ["1 bull and 2 cows", 1, 2],
  ["2 black, 1 white", 2, 1],
  ["1,1", 1, 1],
  ["2, 0", 2, 0],
  ["0 2", 0, 2],
  ["B", 0, 0],
  ["bagels", 0, 0],
  ["Winner!", 3, 0],
])("%j is read as %i Fermi and %i Pico", (text, fermi, pico) => {
  expect(parseClue(text)).toEqual({ fermi, pico });
});

test.each(["", "X", "FB", "BB", "11", "1,", "-1,2", "Fermi Bagels"])("%j is no clue", (text) => {
  expect(() => parseClue(text)).toThrow(expect.objectContaining({ code: "malformed-clue" }));
});

test("with rules, a clue has no more marks than places", () => {
  expect(() => parseClue("FFPP", presets.classic)).toThrow(/more marks than the 3 places/);
});

test("every clue is read back from its words", () => {
  for (let fermi = 0; fermi <= 4; fermi++) {
    for (let pico = 0; fermi + pico <= 4; pico++) {
      expect(parseClue(formatClue({ fermi, pico }, presets.mastermind), presets.mastermind)).toEqual({
        fermi,
        pico,
      });
    }
  }
});
