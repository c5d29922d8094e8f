import { checkGuess, createGame, parseGame, playerView, playGuess, presets, quit } from "@pfb/bagels";
import { expect, test } from "vitest";

const refusal = (code: string) => expect.objectContaining({ code });
const game = createGame({ secret: "482" });

test("a game keeps each guess with its clue, and ends with the right one", () => {
  expect(["637", "832", "482"].reduce(playGuess, game)).toEqual({
    format: "pfb.bagels/1",
    rules: presets.classic,
    secret: "482",
    status: "won",
    turns: [
      { guess: "637", clue: { fermi: 0, pico: 0 } },
      { guess: "832", clue: { fermi: 1, pico: 1 } },
      { guess: "482", clue: { fermi: 3, pico: 0 } },
    ],
  });
});

test.each([
  ["4a2", '"a" is not allowed'],
  ["12", "too short"],
  ["1234", "too long"],
  ["", "empty"],
  ["4 8", '" " is not allowed'],
  [482, "not a string"],
])("the guess %j is refused with the reason", (text, reason) => {
  expect(checkGuess(game, text)).toMatchObject({
    code: "malformed-guess",
    message: expect.stringContaining(reason),
  });
  expect(() => playGuess(game, text)).toThrow(refusal("malformed-guess"));
});

test("spaces round a guess and its letter case do no harm", () => {
  expect(playGuess(game, "  482\t").status).toBe("won");
  const lettered = createGame({ secret: "fab", rules: { symbols: "ABCDEF" } });
  expect(playGuess(lettered, "FaB").turns[0].guess).toBe("FAB");
});

test("letter case matters when the alphabet has both", () => {
  const cased = createGame({ secret: "Ab", rules: { symbols: "aAb", length: 2 } });
  expect(playGuess(cased, "aB").turns).toEqual([{ guess: "ab", clue: { fermi: 1, pico: 0 } }]);
});

test("a symbol may be any one character", () => {
  const coloured = createGame({ secret: "🔴🟢", rules: { symbols: "🔵🔴🟢", length: 2 } });
  expect(playGuess(coloured, "🟢🔴").turns[0].clue).toEqual({ fermi: 0, pico: 2 });
});

test.each([
  ["any", "044", undefined],
  ["distinct", "044", "repeated-symbol"],
  ["distinct", "048", undefined],
  ["secrets", "048", "leading-zero"],
  ["secrets", "448", "repeated-symbol"],
])("with guesses %s, %s gets %s", (guesses, text, code) => {
  expect(checkGuess(playerView(createGame({ secret: "482", rules: { guesses } })), text)?.code).toBe(code);
});

test("the last allowed guess wins if it is right, and loses if not", () => {
  const last = playGuess(createGame({ secret: "482", rules: { maxGuesses: 2 } }), "123");
  expect(playGuess(last, "482").status).toBe("won");
  expect(playGuess(last, "481").status).toBe("lost");
});

test("a game that is over takes no guess and cannot be quit", () => {
  for (const over of [quit(game), playGuess(game, "482")]) {
    expect(() => playGuess(over, "123")).toThrow(refusal("game-over"));
    expect(() => quit(over)).toThrow(refusal("game-over"));
  }
});

test("the player sees the secret only once the game is over", () => {
  expect(JSON.stringify(playerView(game))).not.toContain("482");
  expect(playerView(game).answer).toBeNull();
  expect(playerView(quit(game))).toMatchObject({ status: "quit", answer: "482" });
});

test.each([
  [{ secret: "048" }, "leading-zero"],
  [{ secret: "448" }, "repeated-symbol"],
  [{ secret: "48" }, "malformed-secret"],
  [{}, "invalid-random"],
  [undefined, "invalid-random"],
  [{ random: () => 1 }, "invalid-random"],
  [{ random: () => Number.NaN }, "invalid-random"],
])("createGame(%j) is refused", (options, code) => {
  expect(() => createGame(options)).toThrow(refusal(code));
});

test("a game stored in format 1 opens", () => {
  const stored = `{"format":"pfb.bagels/1","rules":{"length":3,"symbols":"0123456789","repeats":false,"leadingZero":false,
    "guesses":"any","maxGuesses":null},"secret":"482","turns":[{"guess":"832","clue":{"fermi":1,"pico":1}}],"status":"quit"}`;
  expect(parseGame(stored)).toEqual(quit(playGuess(game, "832")));
});
