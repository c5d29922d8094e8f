import { createGame, seededRandom } from "@pfb/bagels";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { browserTest, eventually, follow, visit } from "./support/browser";
import { button, chooseFile, guess, hole, jump, says } from "./support/page";

const { secret } = createGame({ random: seededRandom(42) });

async function expectAccessible(page: Page) {
  for (const frame of page.frames()) await frame.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ preload: false, resultTypes: ['violations'] })",
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1100],
] as const) {
  browserTest(`every tab passes axe and fits the width: ${colorScheme}, ${width} px`, async () => {
    const page = await visit("#bagels?seed=42", { colorScheme, viewport: { width, height: 800 } });
    await guess(page, "000", "123", "456", "789", "111", "222", "3");
    await button(page, "Hint").click();
    await button(page, "Use it").click();
    await expectAccessible(page);
    await press(page, "Backspace Backspace Backspace");
    await guess(page, secret);
    await says(page, "Review", "Par");
    await expectAccessible(page);

    await follow(page, "#pegs?jumps=d2-d4");
    await follow(page, "#pegs?board=wiegleb");
    await follow(page, "#pegs?board=none");
    await hole(page, "e3").click();
    await button(page, "Share").click();
    await expectAccessible(page);

    await follow(page, "#lottery");
    await chooseFile(page, "a-long-name-without-a-space-or-any-draws-in-it.csv", "hello");
    await page.getByRole("alert").waitFor();
    await expectAccessible(page);
    await button(page, "Try the demo").click();
    await button(page, "Quick pick").click();
    await says(page, "Ticket", "Best matches");
    await page.locator("iframe[height]").waitFor();
    await expectAccessible(page);
  });
}

browserTest("all three tabs work by keyboard alone", async () => {
  const page = await visit("#bagels?seed=42");
  await tabTo(page, page.getByLabel("Your guess"));
  await guess(page, secret);
  await says(page, "Game", "You won in 1 guess!");
  await press(page, "Tab Enter");
  await says(page, "Hint", "648 of 648");

  await tabTo(page, page.getByRole("link", { name: "Pegs" }));
  await press(page, "Enter");
  await tabTo(page, button(page, "Simple T"));
  await press(page, "Enter");
  await says(page, "Game", "Simple T");
  await tabTo(page, page.locator(".board [tabindex='0']"));
  await press(page, "Home ArrowDown ArrowRight Enter Escape ArrowRight Enter ArrowRight ArrowRight Enter");
  await press(page, "ArrowLeft ArrowLeft ArrowDown ArrowDown Space ArrowUp ArrowUp Space");
  await press(page, "ArrowLeft Enter ArrowRight ArrowRight Enter ArrowRight Enter ArrowLeft ArrowLeft Enter");
  await says(page, "Game", "You won!");

  await tabTo(page, page.getByRole("link", { name: "Lottery" }));
  await press(page, "Enter");
  await tabTo(page, button(page, "Try the demo"));
  await press(page, "Enter");
  await tabTo(page, page.getByLabel("Your numbers"));
  await page.keyboard.type("1 2 3 4 5 6\n");
  await says(page, "Ticket", "Spent");
});

browserTest("on the triangular lattice, the arrow keys keep to a column", async () => {
  const page = await visit("#pegs?board=triangle-15");
  await hole(page, "a3").focus();
  await press(page, "Enter ArrowUp ArrowUp Enter");
  await says(page, "Game", "Jump 1: a3-a1");
  await press(page, "ArrowDown ArrowDown ArrowRight ArrowDown");
  await eventually(() => page.evaluate(() => document.activeElement?.ariaLabel)).toMatch(/^b4,/);
});

browserTest("a jump is animated, unless the player asks for less motion", async () => {
  const page = await visit("#pegs");
  for (const [reducedMotion, move, animated] of [
    ["reduce", "d2-d4", false],
    ["no-preference", "b3-d3", true],
  ] as const) {
    await page.emulateMedia({ reducedMotion });
    const slides = await page.evaluateHandle(() => {
      const seen: string[] = [];
      addEventListener("transitionrun", ({ propertyName }) => seen.push(propertyName));
      return seen;
    });
    await jump(page, move);
    await says(page, "Game", move);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    expect((await slides.jsonValue()).includes("transform")).toBe(animated);
  }
});
