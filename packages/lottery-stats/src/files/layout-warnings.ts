import { detail, quote } from "@pfb/core";
import type { Lottery } from "../rules";
import { counted } from "../wording";
import { spelledDate } from "./cells/dates";
import type { Column } from "./layout/columns";
import { isYears } from "./layout/date-columns";
import type { Plan } from "./layout/plan";
import { otherDraw } from "./layout/propose";
import type { Verdict } from "./layout/recognise";
import { ROWS } from "./layout/sections";
import type { Settings } from "./options";
import { ascends, mostly, sumOf } from "./tally";
import type { Warnings } from "./warnings";

const MESSAGES = {
  "bonus-first": "No heading names the bonus. Going by the numbers, it was taken to come first.",
  "bonus-unsure":
    "The last ball of every row is its largest, which a bonus seldom is. The rows may have been sorted, or be of another lottery.",
};

function isDates({ cells }: Column): boolean {
  return mostly(cells, spelledDate);
}

function showsOrder(column: Column): boolean {
  const [first, second, third] = column.cells.map((cell) => Number(cell.replace("#", "")));
  return isYears(column) || isDates(column) || (column.isCounter && first > second && second > third);
}

/** `7 ("Extra")`. */
function numberOf({ place, text }: Column): string {
  return `${place}${text && ` (${quote(text)})`}`;
}

/** Warns that a lottery was estimated, or that little points to it. */
export function warnOfVerdict({ named, doubt, rivals }: Verdict, lottery: Lottery, warnings: Warnings): void {
  const details = { lottery: lottery.id, others: rivals.map(({ id }) => id).join() };
  const others = rivals.map(({ name }) => name).join(" and ");
  const unknown = named
    ? `The number of balls, their ranges or the draw days are not those of ${named.name}`
    : "The file is of no lottery that is known";
  const estimated = `${others ? `${others} fit the file equally` : unknown}, so its shape was estimated as ${lottery.id}. It has no prizes, and its drums may be larger.`;
  const reason = doubt === "low" ? ", though its balls are too low for that" : " by its balls and draw days";
  const assumed = `The file was taken for ${lottery.name}${reason}. ${others ? `${others} would fit as well` : "It may be of another lottery"}.`;
  if (lottery.estimated) warnings.add("estimated-lottery", estimated, details);
  else if (others || doubt) warnings.add("assumed-lottery", assumed, details);
}

/** Warns of what was guessed about a section's columns, and of columns that may matter and were not used. */
export function warnOfPlan(plan: Plan, lottery: Lottery, settings: Settings, warnings: Warnings): void {
  const { layout, columns, mended, given, readings } = plan;
  const warn = (code: keyof typeof MESSAGES): void => warnings.add(code, MESSAGES[code]);
  const warnOfColumn = (code: string, column: Column, text: string): void =>
    warnings.add(code, `Column ${numberOf(column)} ${text}`, {
      column: column.place,
      heading: detail(column.text),
    });
  const [reading] = readings;
  const unused = columns.filter(({ place }) => !Object.values(layout).flat().includes(place));
  const rows = (reading?.draws ?? []).flatMap((draw) =>
    draw?.bonus[0] ? [[...draw.main, ...draw.bonus]] : [],
  );
  if (mended) {
    const message = `A spreadsheet had swapped the day and month of ${counted(mended, "date")}, and they were put back.`;
    warnings.add("mended-dates", message, { count: mended });
  }
  if (layout.isBonusFirst && !given.bonus) warn("bonus-first");
  if (rows.length >= 2 * ROWS.pattern && !reading.tier && rows.every(ascends)) warn("bonus-unsure");
  const guessed = reading?.bonus.find(({ role, stem }) => role !== "bonus" && stem !== reading.main[0].stem);
  if (guessed && layout.bonus.length && lottery.estimated && !lottery.eras[0].sameDrum)
    warnOfColumn("bonus-unsure", guessed, "was taken for a bonus ball by its numbers alone.");
  const ordered = !layout.date.length && settings.newestFirst === undefined && unused.find(showsOrder);
  const order =
    "may show another order. The draws have no whole dates, so they were taken to be oldest first.";
  if (ordered) warnOfColumn("order-unknown", ordered, order);
  const headed = unused.filter(({ role, strength, balls }) => role === "bonus" && strength > 1 && balls);
  const apart = plan.estimates.find(
    ({ isApart, score }) => isApart && lottery.estimated && score > reading?.score,
  );
  // A known lottery says which of two headed columns is its bonus.
  const spare = layout.bonus.length
    ? lottery.estimated
      ? headed
      : []
    : [...headed, ...(apart?.bonus ?? [])];
  const [doubtful] = given.bonus
    ? unused.filter(({ place, balls }) => balls && given.bonus?.includes(place))
    : [...(reading?.leftOut ?? []), ...spare];
  if (doubtful)
    warnOfColumn(
      "ignored-column",
      doubtful,
      `${given.bonus ? "has a ball in too few rows" : "has numbers that could be balls"}, and was left out.`,
    );
  if (given.main || !reading) return;
  const later = unused.filter(({ role, balls }) => role === "secondDraw" && balls);
  const isDraw = sumOf(later, ({ balls }) => balls) >= reading.main.length;
  const [second] = isDraw ? later : otherDraw(plan.slots, reading);
  if (!second) return;
  const { text, place } = second;
  const message = `A second draw in each row, from column ${numberOf(second)}, was left out.`;
  warnings.add("other-game", message, { game: detail(text), column: place });
}
