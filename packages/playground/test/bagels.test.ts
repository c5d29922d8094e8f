import { createGame, dailySecret, formatClue, playGuess, presets, score, seededRandom } from "@pfb/bagels";
import { createSolver } from "@pfb/bagels/solver";
import { expect } from "vitest";
import { browserTest, eventually, follow, newPage, visit } from "./support/browser";
import { button, guess, region, says, sharedLink, turns } from "./support/page";

const start = createGame({ random: seededRandom(42) });
const rows = (...codes: string[]) => codes.map((code) => `${code} ${formatClue(score(start.secret, code))}`);

browserTest("a game is won on the keypad of a phone, and reviewed as in Node", async () => {
  const page = await visit("#bagels?seed=42", { viewport: { width: 360, height: 740 }, hasTouch: true });
  const codes = ["123", "456", start.secret];
  for (const code of codes) {
    for (const digit of code) await page.locator(`.key[data-symbol="${digit}"]`).tap();
    await button(page, "Guess").tap();
  }
  await says(page, "Game", "You won in 3 guesses!");
  expect(await turns(page)).toEqual(rows(...codes));

  const { expectedGuesses, turns: graded } = createSolver().review(codes.reduce(playGuess, start));
  await says(page, "Review", `Par${expectedGuesses.toFixed(2)}`);
  const signed = (guesses: number) => `${guesses < 0 ? "−" : "+"}${Math.abs(guesses).toFixed(2)}`;
  const luck = () => region(page, "Review").locator("tbody td:last-child").allTextContents();
  await eventually(luck).toEqual(graded.map((turn) => signed(turn.luck).replace(/.0\.00/, "0.00")));
});

browserTest("a guess that is too short says why and costs no turn, and stray keys are ignored", async () => {
  const page = await visit("#bagels?seed=42");
  await guess(page, "1x2");
  await says(page, "Game", '"12" is too short');
  await button(page, "Delete").click();
  await guess(page, "9876");
  await eventually(() => turns(page)).toEqual(rows("198"));
});

browserTest("following the hints wins, and the count of secrets is the solver's", async () => {
  const page = await visit("#bagels?seed=42");
  const solver = createSolver();
  for (let game = start; game.status === "playing"; ) {
    await says(page, "Hint", `${solver.candidates(game.turns).length} of 648`);
    await button(page, "Hint").click();
    await says(page, "Hint", "No guess is better.");
    await button(page, "Use it").click();
    game = playGuess(game, await page.getByLabel("Your guess").inputValue());
    await button(page, "Guess").click();
  }
  await says(page, "Review", "Perfect play");
});

browserTest("seeds give the same secrets as in Node", async () => {
  const page = await newPage();
  for (const [preset, rules] of Object.entries(presets)) {
    for (const seed of [0, 42, "héllo wörld & 🥯"]) {
      await follow(page, `#bagels?${new URLSearchParams({ preset, seed: String(seed) })}`);
      await button(page, "Give up").click();
      await says(page, "Game", `The secret was ${createGame({ rules, random: seededRandom(seed) }).secret}.`);
    }
  }
});

browserTest(
  "the daily secret is that of the player's own date, and asking again does not restart it",
  async () => {
    const page = await newPage({ timezoneId: "Pacific/Auckland" });
    await page.clock.setFixedTime("2026-01-30T20:00:00Z");
    await follow(page, "#bagels");
    await button(page, "Daily").click();
    await says(page, "Game", "2026-01-31");
    await guess(page, "000");
    await button(page, "Daily").click();
    await guess(page, dailySecret("2026-01-31"));
    await says(page, "Game", "You won in 2 guesses!");
  },
);

browserTest("a shared link gives a friend the same secret to guess", async () => {
  const page = await visit("#bagels");
  await page.getByLabel("Rules").selectOption("mastermind");
  await says(page, "Hint", "1,296 of 1,296");
  await button(page, "Give up").click();
  const ending = await page.getByText("The secret was").innerText();
  const friend = await visit(await sharedLink(page));
  await button(friend, "Give up").click();
  await says(friend, "Game", ending);
});
