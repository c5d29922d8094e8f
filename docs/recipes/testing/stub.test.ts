import { createGame, playGuess, seededRandom } from "@pfb/bagels";
import { expect, test, vi } from "vitest";

test("a constant stub gives the first or the last secret", () => {
  expect(createGame({ random: () => 0 }).secret).toBe("102");
  expect(createGame({ random: () => 0.999 }).secret).toBe("987");
});

test("each call picks one of the digits that are left", () => {
  const random = vi
    .fn<() => number>()
    .mockReturnValueOnce(3.5 / 9) // index 3 of 123456789
    .mockReturnValueOnce(7.5 / 9) // index 7 of 012356789
    .mockReturnValueOnce(2.5 / 8); // index 2 of 01235679
  expect(createGame({ random }).secret).toBe("482");
  expect(random).toHaveBeenCalledTimes(3);
});

test("a seed gives the same game in every release", () => {
  expect(createGame({ random: seededRandom(42) }).secret).toBe("841");
});

test("a test that needs one secret can name it", () => {
  expect(playGuess(createGame({ secret: "482" }), "482").status).toBe("won");
});
