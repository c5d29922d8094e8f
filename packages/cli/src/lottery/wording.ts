import type { Drum, Drums, Era, History, Lottery, Tier } from "@pfb/lottery-stats";
import { formatMatch, formatMoney, formatPrize } from "@pfb/lottery-stats/play";
import type { Host } from "../host";
import { paint, printable, widthOf } from "../terminal/output";
import type { Rows } from "../terminal/tables";
import { bar, counted, grouped, table, visibleLength, wrap } from "../terminal/text";
import type { LoadedHistory } from "./draws/load-history";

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

const SHORTEST_BAR = 12;

/** A table of figures, with a bar for each row's count. Columns from the fourth on give way to the bars. */
export function barTable(host: Host, rows: readonly string[][], counts: readonly number[]): string[] {
  const [top, ...lines] = fittedTable(
    rows,
    "r".repeat(rows[0].length),
    pageWidth(host) - SHORTEST_BAR,
    [5, 4, 3],
  );
  const room = Math.max(1, pageWidth(host) - top.length - 2);
  const most = Math.max(...counts);
  const withBar = (line: string, index: number): string =>
    counts[index] === 0 ? line : `${line}  ${paint(host, "cyan", bar(counts[index], most, room))}`;
  return [top, ...lines.map(withBar)];
}

/** Records as a table for CSV, headed by their JSON keys. */
export function recordRows<Key extends string>(
  records: readonly Partial<Record<NoInfer<Key>, Rows[number][number]>>[],
  keys: readonly Key[],
): Rows {
  return [keys, ...records.map((record) => keys.map((key) => record[key] ?? null))];
}

/** What a command's draws are, where they came from, and which columns of a file they were in. */
export function historyHeading(host: Host, history: History, source: string, columnsNote?: string): string[] {
  const { draws, firstDate, lastDate } = historyFields(history);
  const kind = history.simulated ? "simulated draw" : firstDate ? "draw" : "undated draw";
  const dates = firstDate === null ? "" : draws === 1 ? `, ${firstDate}` : `, ${firstDate} to ${lastDate}`;
  return [
    ...heading(host, `${history.lottery.name}: ${counted(draws, kind)}${dates}`),
    ...paragraph(host, `Source: ${source}`),
    ...(columnsNote && !host.stdout.isTTY ? [columnsNote] : paragraph(host, columnsNote ?? null)),
  ];
}

/** Tells a person which columns were read, where stdout holds only data. */
export function noteColumns(host: Host, { columnsNote }: Pick<LoadedHistory, "columnsNote">): void {
  if (columnsNote) host.stderr.write(`${columnsNote}\n`);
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

/** {@link historyFields}, with where the draws came from and how they were read. */
export function readingFields(loaded: LoadedHistory): HistoryFields & Partial<LoadedHistory> {
  const { history, source, layout, warnings } = loaded;
  return { ...historyFields(history), source, layout, warnings };
}

/** `5 of 69 and 1 of 26`. */
export function drumsText({ main, bonus, sameDrum }: Drums): string {
  const text = ({ count, first, range }: Drum): string =>
    `${count} of ${first === 0 ? `0 to ${range - 1}` : range}`;
  return `${text(main)}${bonus.count ? ` and ${sameDrum ? `${bonus.count} more of the rest` : text(bonus)}` : ""}`;
}

/** `Powerball: 5 of 69 and 1 of 26, by the rules from 2021-08-23`. */
export function eraHeading(host: Host, lottery: Lottery, era: Era): string[] {
  const since = era.from ? `, by the rules from ${era.fromBetween ? "about " : ""}${era.from}` : "";
  const end = lottery.ended ? ` (last drawn on ${lottery.ended})` : "";
  return heading(host, `${lottery.name}: ${drumsText(era)}${since}${end}`);
}

export function decimal(value: number, places: number): string {
  return grouped(value.toFixed(places));
}

export { formatMoney as money, formatPrize as prizeText };

/** `4+1`, or `4` where there is no bonus ball: in `era`, or else in the lottery's latest. */
export function matchText(lottery: Lottery, match: Omit<Tier, "prize">, era?: Era): string {
  return formatMatch(era ?? lottery.eras[lottery.eras.length - 1], match);
}
