import {
  boards,
  createGame,
  createPuzzle,
  dailyPuzzle,
  formatJump,
  type Game,
  legalMoves,
  playMove,
  seededRandom,
} from "@pfb/pegsolitaire";
import { createSolver } from "@pfb/pegsolitaire/solver";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { browserTest, eventually, follow, newPage, visit } from "./support/browser";
import { button, hole, jump, region, says, sharedLink, showsBoard } from "./support/page";

const english = createGame({ board: boards.english });
const after = (game: Game, ...jumps: string[]) => jumps.reduce<Game>(playMove, game);

async function centreOf(page: Page, name: string) {
  const box = await hole(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not on show`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

browserTest("the triangular board is won by clicking", async () => {
  const page = await visit("#pegs?board=triangle-15");
  const board = boards["triangle-15"];
  await jump(page, ...createSolver(board).solve(board).jumps.map(formatJump));
  await says(page, "Game", "You won!");
});

browserTest("every board can be chosen and played", async () => {
  const page = await visit("#pegs");
  for (const [index, board] of Object.values(boards).entries()) {
    await region(page, "New game").getByRole("button").nth(index).click();
    const game = createGame({ board });
    await showsBoard(page, game);
    const first = formatJump(legalMoves(game)[0]);
    await jump(page, first);
    await showsBoard(page, after(game, first));
  }
});

browserTest("a peg is dragged by mouse, and a drop that is no jump says why", async () => {
  const page = await visit("#pegs", { reducedMotion: "no-preference" });
  await hole(page, "d1").dragTo(hole(page, "d4"));
  await says(page, "Game", "d1-d4 is not a jump");
  await hole(page, "d2").dragTo(hole(page, "d4"));
  await showsBoard(page, after(english, "d2-d4"));
});

browserTest("a finger drags a peg without scrolling the page, and taps one too", async () => {
  const page = await visit("#pegs", {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  const screen = await page.context().newCDPSession(page);
  for (const [type, name] of [
    ["touchStart", "d6"],
    ["touchMove", "d5"],
    ["touchMove", "d4"],
  ] as const) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [await centreOf(page, name)] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await showsBoard(page, after(english, "d6-d4"));
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await hole(page, "b5").tap();
  await hole(page, "d5").tap();
  await showsBoard(page, after(english, "d6-d4", "b5-d5"));
});

browserTest("undo, redo and restart move through the game", async () => {
  const page = await visit("#pegs?jumps=d2-d4.b3-d3");
  for (const [name, game] of [
    ["Undo", after(english, "d2-d4")],
    ["Redo", after(english, "d2-d4", "b3-d3")],
    ["Restart", english],
    ["Redo", after(english, "d2-d4")],
  ] as const) {
    await button(page, name).click();
    await showsBoard(page, game);
  }
});

browserTest("the light names the jump that lost the game, and a rescue takes it back", async () => {
  const page = await visit("#pegs?position=-@@-@");
  await says(page, "Outlook", "Can still be won");
  await jump(page, "c1-a1");
  await says(page, "Outlook", "Jump 1, c1-a1, lost it. b1-d1 would have kept it.");
  await button(page, "Rescue").click();
  await says(page, "Outlook", "Can still be won");
  await button(page, "Hint").click();
  await says(page, "Game", "Jump from b1 to d1.");

  await follow(page, "#pegs?board=triangle");
  await says(page, "Outlook", "Cannot be wonThe best finish leaves 2 pegs.");
});

browserTest('"Show me" plays a game out to the finish that it asks for', async () => {
  const page = await visit("#pegs?position=-@@-&finish=a1");
  await button(page, "Show me").click();
  await says(page, "Game", "You won!");
  await follow(page, "#pegs?board=simple-t");
  await button(page, "Show me").click();
  await says(page, "Outlook", "Solved in 4 jumps.");
});

browserTest("a search that is too hard gives way to the next position", async () => {
  const tip = "####-####/###@@@###/##@@@@@##/#@@@@@@@#/@@@@@@@@@/#@@@@@@@#/##@@@@@##/###@@@###/####@####";
  const page = await visit(`#pegs?position=${encodeURIComponent(tip)}`);
  await button(page, "Hint").click();
  await button(page, "Simple T").click();
  await says(page, "Outlook", "Can still be won");
});

browserTest("a board too big for the solver can still be played", async () => {
  const page = await visit(`#pegs?position=@@-${`/${"@".repeat(9)}`.repeat(8)}`);
  await says(page, "Outlook", "64");
  await jump(page, "a1-c1");
  await says(page, "Game", "Jump 1: a1-c1");
});

browserTest("seeds and dates give the same puzzles as in Node", async () => {
  const page = await newPage();
  for (const [name, pegs, seed] of [
    ["english", 12, 42],
    ["english", 28, 1],
    ["triangle-15", 8, "abc"],
  ] as const) {
    await follow(page, `#pegs?board=${name}&pegs=${pegs}&seed=${seed}`);
    const board = createPuzzle({ board: boards[name], pegs, random: seededRandom(seed) });
    await showsBoard(page, createGame({ board }));
  }
  await follow(page, "#pegs?daily=2026-01-31");
  await showsBoard(page, createGame({ board: dailyPuzzle("2026-01-31") }));
});

browserTest("a shared link gives a friend the puzzle as it stands", async () => {
  const page = await visit("#pegs?board=cross");
  await page.getByRole("slider").fill("7");
  await button(page, "New puzzle").click();
  await says(page, "Game", "Cross, 7-peg puzzle");
  await page.locator("[data-can-jump=true]").first().click();
  await page.getByRole("button", { name: "can land here" }).first().click();
  const friend = await visit(await sharedLink(page));
  await says(friend, "Game", "6 left");
  const board = (player: Page) => player.getByRole("group", { name: "Board" }).ariaSnapshot();
  await eventually(() => board(friend)).toBe(await board(page));
});
