import { existsSync, readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../../scripts/steps.mjs";

/** A line that links to a file beside the page, and the fenced block after it. */
const LISTING = /^(\[`([\w.-]+)`\]\(\2\):\n\n```\w+\n).*?^```$/gms;

/** The page with each of its listings replaced by the file that it names. */
export function withListings(page: string, read: (file: string) => string): string {
  return page.replace(LISTING, (_, opening: string, file: string) => `${opening}${read(file)}\`\`\``);
}

/** Each recipe's page, showing the code that the tests run. */
export function* recipePages(): Iterable<[file: string, text: string]> {
  for (const recipe of readdirSync(inRoot("docs/recipes"))) {
    const page = `docs/recipes/${recipe}/README.md`;
    const read = (file: string): string => readFileSync(inRoot(`docs/recipes/${recipe}/${file}`), "utf8");
    if (existsSync(inRoot(page))) yield [page, withListings(read("README.md"), read)];
  }
}
