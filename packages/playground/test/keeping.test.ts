import { boards, createGame, playMove } from "@pfb/pegsolitaire";
import { expect } from "vitest";
import { browserTest, eventually, follow, newPage, visit } from "./support/browser";
import { button, guess, jump, report, says, showsBoard, turns } from "./support/page";

const afterOneJump = playMove(createGame({ board: boards.english }), "d2-d4");

browserTest("a reload keeps each game, the jumps that were undone, and the tab", async () => {
  const page = await visit("#bagels?seed=42");
  await guess(page, "000", "111");
  await eventually(() => turns(page)).toHaveLength(2);
  const before = await turns(page);
  await page.getByRole("link", { name: "Pegs" }).click();
  await jump(page, "d2-d4");
  await button(page, "Undo").click();

  await page.reload();
  await button(page, "Redo").click();
  await showsBoard(page, afterOneJump);
  await page.getByRole("link", { name: "Bagels" }).click();
  await eventually(() => turns(page)).toEqual(before);
});

browserTest("a link sets an unfinished game aside, where it outlasts a reload", async () => {
  const page = await visit("#pegs");
  await jump(page, "d2-d4");
  await follow(page, "#pegs?board=circle");
  await showsBoard(page, createGame({ board: boards.circle }));
  await page.reload();
  await button(page, "Return to it").click();
  await showsBoard(page, afterOneJump);
  expect(await button(page, "Return to it").count()).toBe(0);
});

browserTest("a bad link says what is wrong with it, and leaves the game alone", async () => {
  const page = await visit("#pegs");
  await jump(page, "d2-d4");
  for (const [link, cause] of [
    ["#bagels?preset=constructor", "preset is not one of"],
    ["#bagels?daily=2026-02-30", "is not a date"],
    ["#lottery?demo=1&game=bingo", '"bingo" is not'],
    ["#pegs?board=__proto__", "board is not one of"],
    ["#pegs?position=<b>", '"<"'],
    ["#pegs?position=@@-&lattice=round", "square or triangular"],
    ["#pegs?pegs=99&seed=1", "No puzzle of 99 pegs"],
    ["#pegs?jumps=a1-a3", "no hole at a1"],
    ["#pegs?jumps=%E0%A4%A", "is not a move"],
  ]) {
    await follow(page, link);
    await eventually(() => page.getByRole("alert").first().textContent()).toContain(cause);
  }
  await follow(page, "#nowhere?seed=1");
  await showsBoard(page, afterOneJump);
});

browserTest("a damaged or forged save gives a new game", async () => {
  const page = await visit("#pegs");
  const key = "pfb.playground/1/pegs";
  const forged = JSON.stringify({ current: { origin: "", game: { ...afterOneJump, status: "won" } } });
  for (const damage of ["{", "null", "[1]", '{"current":7}', forged]) {
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, damage]);
    await page.reload();
    await showsBoard(page, createGame({ board: boards.english }));
  }
  expect(await page.getByRole("alert").textContent()).toContain("could not be read");
});

browserTest("with storage blocked, the page says so and games last until a reload", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await follow(page, "#pegs");
  await page.getByText("Storage is blocked").waitFor();
  await jump(page, "d2-d4");
  await follow(page, "#lottery?demo=1");
  await report(page).getByRole("heading", { level: 1 }).waitFor();
  await follow(page, "#pegs");
  await says(page, "Game", "Jump 1: d2-d4");
});
