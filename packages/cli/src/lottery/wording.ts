import type { Era, History, Lottery, Prize, Tier } from "@pfb/lottery-stats";
import type { Host } from "../host";
import { paint, printable, widthOf } from "../terminal/output";
import { counted, grouped, table, visibleLength, wrap } from "../terminal/text";

/** The width to fill: the terminal's, up to what is easy to read. */
export function pageWidth(host: Host): number {
  return Math.min(widthOf(host.stdout), 80);
}

/** Sentences as wrapped lines. Those that are `false` are left out. */
export function paragraph(host: Host, ...sentences: (string | false | null)[]): string[] {
  const text = sentences.filter(Boolean).join(" ");
  return text ? wrap(printable(text), pageWidth(host)) : [];
}

export function heading(host: Host, text: string): string[] {
  return paragraph(host, text).map((line) => paint(host, "bold", line));
}

/** Blocks of lines with an empty line between them. */
export function blocks(...all: string[][]): string {
  return all
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** A `table` that gives up the columns in `spare`, in that order, until it fits `width`. */
export function fittedTable(
  rows: readonly string[][],
  alignment: string,
  width: number,
  spare: number[],
): string[] {
  let lines: string[] = [];
  for (let dropped = 0; dropped <= spare.length; dropped++) {
    const isKept = (_: string, column: number): boolean => !spare.slice(0, dropped).includes(column);
    lines = table(
      rows.map((row) => row.filter(isKept)),
      [...alignment].filter(isKept).join(""),
    );
    if (lines.every((line) => visibleLength(line) <= width)) break;
  }
  return lines;
}

/** What a command's draws are, and where they came from. */
export function historyHeading(host: Host, history: History, source: string): string[] {
  const { draws, firstDate, lastDate } = historyFields(history);
  const kind = history.simulated ? "simulated draw" : firstDate ? "draw" : "undated draw";
  const dates = firstDate === null ? "" : draws === 1 ? `, ${firstDate}` : `, ${firstDate} to ${lastDate}`;
  return [
    ...heading(host, `${history.lottery.name}: ${counted(draws, kind)}${dates}`),
    ...paragraph(host, `Source: ${source}`),
  ];
}

interface HistoryFields {
  readonly game: string;
  readonly simulated: boolean;
  readonly draws: number;
  readonly firstDate: string | null;
  readonly lastDate: string | null;
}

/** The keys that the JSON of every command with a history has. */
export function historyFields({ lottery, draws, simulated }: History): HistoryFields {
  const [firstDate, lastDate] = [draws[0]?.date ?? null, draws.at(-1)?.date ?? null];
  return { game: lottery.id, simulated, draws: draws.length, firstDate, lastDate };
}

/** `Powerball: 5 of 69 and 1 of 26, rules from 2021-08-23`. */
export function eraHeading(host: Host, lottery: Lottery, { main, bonus, sameDrum, from }: Era): string[] {
  const second = bonus.count
    ? ` and ${bonus.count} ${sameDrum ? "more of the rest" : `of ${bonus.range}`}`
    : "";
  const since = from ? `, by the rules from ${from}` : "";
  return heading(host, `${lottery.name}: ${main.count} of ${main.range}${second}${since}`);
}

export function decimal(value: number, places: number): string {
  return grouped(value.toFixed(places));
}

/** `$1,000` or `€2.50`. */
export function money({ currency }: Lottery, cents: number): string {
  const whole = Math.round(cents);
  return currency + decimal(whole / 100, whole % 100 === 0 ? 0 : 2);
}

export function prizeText(lottery: Lottery, prize: Prize): string {
  return prize.kind === "fixed" ? money(lottery, prize.cents) : prize.kind;
}

/** `4+1`, or `4` in a lottery with no bonus ball. */
export function matchText(lottery: Lottery, { matched, bonusMatched }: Omit<Tier, "prize">): string {
  return lottery.eras.some(({ bonus }) => bonus.count > 0) ? `${matched}+${bonusMatched}` : String(matched);
}
