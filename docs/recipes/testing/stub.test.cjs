const { expect, jest: mocks, test } = require("@jest/globals");
const { createGame, playGuess } = require("@pfb/bagels");
const { eraOn, lotteries, quickPick } = require("@pfb/lottery-stats");

test("a quick pick calls the stub once for each ball", () => {
  const random = mocks.fn(() => 0);
  const ticket = quickPick({ era: eraOn(lotteries.powerball, "2024-01-01"), random });
  expect(ticket).toEqual({ numbers: [1, 2, 3, 4, 5], bonus: [1] });
  expect(random).toHaveBeenCalledTimes(6);
});

test("a refusal is known by its code", () => {
  const game = createGame({ random: () => 0 });
  expect(() => playGuess(game, "12")).toThrow(expect.objectContaining({ code: "malformed-guess" }));
});
