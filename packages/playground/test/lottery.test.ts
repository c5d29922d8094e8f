import { readFileSync } from "node:fs";
import { eraOn, formatTicket, lotteries, parseTicket, seededRandom } from "@pfb/lottery-stats";
import { checkTickets, simulateHistory } from "@pfb/lottery-stats/play";
import { renderReport } from "@pfb/lottery-stats/report";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { browserTest, eventually, follow, visit } from "./support/browser";
import { button, chooseFile, report, says, sharedLink } from "./support/page";

/** Made-up results on real draw days. */
const DRAWS = `Draw Date,Winning Numbers,Multiplier
2024-03-16,01 12 23 34 45 06,2
2024-03-18,02 13 24 35 46 07,3
2024-03-20,01 12 23 50 60 09,4
`;

const titled = (page: Page, title: string) =>
  eventually(() => report(page).getByRole("heading", { level: 1 }).textContent()).toContain(title);

async function check(page: Page, ticket: string) {
  await page.getByLabel("Your numbers").fill(ticket);
  await button(page, "Check").click();
}

browserTest("a chosen file gives its report, and pays a ticket by its draws", async () => {
  const page = await visit("#lottery");
  await chooseFile(page, "draws.csv", DRAWS);
  await titled(page, "Powerball: 3 draws");
  await check(page, "1 12 23 34 45 + 6");
  await says(page, "Ticket", "Draws3Wins2Spent$6Fixed prizes$7");
  await says(page, "Ticket", "Jackpot");

  await page.getByLabel("Power Play").check();
  await page.getByLabel("On one date only").fill("2024-03-20");
  await button(page, "Check").click();
  await says(page, "Ticket", "Draws1Wins1Spent$3Fixed prizes$28");
  await page.getByLabel("On one date only").fill("2024-03-23");
  await button(page, "Check").click();
  await says(page, "Ticket", "There is no result for 2024-03-23");
  await check(page, "1 2 3 4 70 + 6");
  await says(page, "Ticket", "70");
});

browserTest("a dropped file is read, and kept across reloads until it is closed", async () => {
  const page = await visit("#lottery");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, DRAWS);
  await page.locator("footer").dispatchEvent("drop", { dataTransfer });
  await titled(page, "3 draws");
  await follow(page, "#lottery?demo=1");
  await titled(page, "simulated");
  await page.reload();
  await says(page, "Draws", "dropped.csv");
  await titled(page, "3 draws");

  await button(page, "Close").click();
  await follow(page, "#bagels");
  await follow(page, "#lottery");
  await says(page, "Draws", "Drop a file");
});

browserTest("a bad row shows the reader's message, and can be skipped", async () => {
  const page = await visit("#lottery");
  await chooseFile(page, "draws.csv", `${DRAWS}2024-03-23,01 01 23 50 60 09,2\n`);
  await eventually(() => page.getByRole("alert").textContent()).toMatch(/line 5/i);
  await page.getByLabel("Skip invalid rows").check();
  await titled(page, "3 draws");
});

browserTest("a file of another lottery, with dates that could go either way, is no dead end", async () => {
  const page = await visit("#lottery");
  await chooseFile(page, "keno.csv", "03/04/2024,71,72,73,90\n05/04/2024,1,2,3,88\n");
  await page.getByRole("alert").waitFor();
  await page.getByLabel("its shape").fill("4/90");
  await button(page, "Read again").click();
  await eventually(() => page.getByRole("alert").textContent()).toContain("03/04/2024");
  await page.getByLabel("Dates").selectOption("dmy");
  await report(page).getByText("2024-04-03 to 2024-04-05").first().waitFor();
});

browserTest("markup in a file or its name stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await visit("#lottery");
  await chooseFile(page, `${markup}.csv`, DRAWS);
  await says(page, "Draws", markup);
  await report(page).getByText(markup).waitFor();
  await check(page, markup);
  await says(page, "Ticket", markup);
  for (const frame of page.frames()) expect(await frame.locator("img").count()).toBe(0);
});

browserTest("the demo is labelled, and its seed gives the same report and winnings as in Node", async () => {
  const lottery = lotteries.megamillions;
  const history = simulateHistory({ lottery, random: seededRandom(42) });
  const page = await visit("#lottery?demo=42&game=megamillions");
  await says(page, "Draws", "simulated");
  await titled(page, "simulated draws");
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save the report").click()]);
  expect(readFileSync(await saved.path(), "utf8")).toBe(renderReport(history));

  const ticket = parseTicket(eraOn(lottery), "1 2 3 4 5 + 6");
  await check(page, formatTicket(ticket));
  await says(page, "Ticket", `Wins${checkTickets(history, [ticket]).wins.length}Spent`);
  expect(await sharedLink(page)).toMatch(/#lottery\?demo=42&game=megamillions$/);
});
