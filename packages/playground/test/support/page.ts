import { type Game, holes } from "@pfb/pegsolitaire";
import type { Page } from "playwright-core";
import { eventually } from "./browser";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** Waits until the named part of the page says this. */
export const says = (page: Page, name: string, text: string) =>
  eventually(() => region(page, name).textContent()).toContain(text);

export async function sharedLink(page: Page): Promise<string> {
  await button(page, "Share").click();
  return page.getByLabel("Link to share").inputValue();
}

export async function guess(page: Page, ...codes: string[]): Promise<void> {
  for (const code of codes) await page.keyboard.type(`${code}\n`);
}

/** The turns on the sheet, each as "382 Fermi Fermi". */
export async function turns(page: Page): Promise<string[]> {
  const rows = await region(page, "Guesses").getByRole("listitem").allTextContents();
  return rows.map((row) => row.trim());
}

export const hole = (page: Page, name: string) => page.locator(`.board button[aria-label^="${name},"]`);

export async function jump(page: Page, ...jumps: string[]): Promise<void> {
  for (const name of jumps.flatMap((ends) => ends.split("-"))) await hole(page, name).click();
}

/** Waits until the board has this game's holes, with its pegs in them. */
export function showsBoard(page: Page, game: Game) {
  const read = () =>
    page
      .locator(".board button")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel?.split(", ").slice(0, 2).join(" ")));
  return eventually(read).toEqual(holes(game).map(({ name, peg }) => `${name} ${peg ? "peg" : "empty"}`));
}

export const report = (page: Page) => page.frameLocator("iframe[title=Report]");

export async function chooseFile(page: Page, name: string, contents: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a file").click(),
  ]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}
