import {
  drumRuns,
  type Frequency,
  frequencies,
  type History,
  leastCommon,
  mostCommon,
  mostOverdue,
  type Pool,
  type Ranked,
} from "@pfb/lottery-stats";
import { commonPairs, type Pair } from "@pfb/lottery-stats/fairness";
import type { Host } from "../host";
import { paint, print, printJson } from "../terminal/output";
import { bar, counted, grouped } from "../terminal/text";
import type { HistoryFlags } from "./draws/history-flags";
import { loadHistory } from "./draws/load-history";
import {
  blocks,
  decimal,
  fittedTable,
  heading,
  historyFields,
  historyHeading,
  pageWidth,
  paragraph,
} from "./wording";

interface StatsFlags extends HistoryFlags {
  readonly limit?: number;
  readonly pool?: Pool;
  readonly json?: boolean;
}

const COUNT_HEADINGS = ["Ball", "Count", "Expected", "z"];
const GAP_HEADINGS = ["Longest gap", "Mean gap"];
const SHORTEST_BAR = 12;
const MOST_RUNS_NAMED = 4;

function signed(z: number | null): string {
  const size = z === null ? "-" : Math.abs(z).toFixed(1);
  return z === null || size === "0.0" ? size : `${z < 0 ? "-" : "+"}${size}`;
}

function countCells({ number, count, expected, z, inDrum }: Frequency): string[] {
  return [`${inDrum ? "" : "*"}${number}`, grouped(count), decimal(expected, 1), signed(z)];
}

function gapCells({ longestGap, meanGap }: Frequency): string[] {
  return [grouped(longestGap), meanGap === null ? "-" : decimal(meanGap, 1)];
}

/** A table of figures. Its last columns are dropped if it would be wider than `width`. */
function figures(rows: readonly string[][], width: number): string[] {
  return fittedTable(rows, "r".repeat(rows[0].length), width, [5, 4, 3]);
}

function ranking<Row>(
  host: Host,
  title: string,
  headings: string[],
  rows: readonly Ranked<Row>[],
  cells: (row: Row) => string[],
): string[] {
  if (rows.length === 0) return [];
  const body = rows.map((row) => [String(row.rank), ...cells(row)]);
  return [...heading(host, title), ...figures([["Rank", ...headings], ...body], pageWidth(host))];
}

function frequencyTable(host: Host, title: string, rows: readonly Frequency[]): string[] {
  if (rows.length === 0) return [];
  const cells = rows.map((row) => [...countCells(row), ...gapCells(row)]);
  const [top, ...lines] = figures(
    [[...COUNT_HEADINGS, ...GAP_HEADINGS], ...cells],
    pageWidth(host) - SHORTEST_BAR,
  );
  const room = Math.max(1, pageWidth(host) - top.length - 2);
  const most = Math.max(...rows.map(({ count }) => count));
  const withBar = (line: string, index: number): string =>
    rows[index].count === 0 ? line : `${line}  ${paint(host, "cyan", bar(rows[index].count, most, room))}`;
  return [
    ...heading(host, title),
    top,
    ...lines.map(withBar),
    ...paragraph(host, rows.some(({ inDrum }) => !inDrum) && "* No longer in the drum, so not ranked."),
  ];
}

/** Says so when the plain counts mislead, because the ranked balls have not all had the same chances. */
function unequalChances(host: Host, history: History, pool: Pool): string[] {
  const ranked = frequencies(history)[pool].filter(({ inDrum }) => inDrum);
  const late = ranked.find(({ expected }) => expected < ranked[0].expected);
  if (!late) return [];
  const byZ = ranked.filter(({ z }) => z !== null).sort((a, b) => (b.z ?? 0) - (a.z ?? 0));
  const name = (rows: Frequency[]): string =>
    rows.map(({ number, z }) => `${number} (${signed(z)})`).join(", ");
  return paragraph(
    host,
    `Balls from ${late.number} up have had fewer chances, so judge them by z, not by count.`,
    `By z, the highest are ${name(byZ.slice(0, 3))} and the lowest ${name(byZ.slice(-3).reverse())}.`,
  );
}

/** What the expected counts of an undated history rest on, if not on the latest drums alone. */
function estimatedDrums(host: Host, history: History): string[] {
  const runs = drumRuns(history);
  const latest = history.lottery.eras[history.lottery.eras.length - 1];
  const isLatest = runs.every(
    ({ main, bonus }) => main.range === latest.main.range && bonus.range === latest.bonus.range,
  );
  if (isLatest || runs[0].from !== null) return [];
  const named = runs
    .slice(0, MOST_RUNS_NAMED)
    .map(({ draws, main, bonus }) => `${main.range} + ${bonus.range} balls for ${counted(draws, "draw")}`);
  const rest = runs.length > MOST_RUNS_NAMED ? ", and so on" : "";
  return paragraph(
    host,
    `With no dates, the drums are estimated from the balls: ${named.join(", then ")}${rest}.`,
  );
}

/** `pfb lottery stats`. */
export async function stats(host: Host, file: string | undefined, flags: StatsFlags): Promise<void> {
  const { history, warnings, source } = await loadHistory(host, file, flags);
  const { limit, pool = "main" } = flags;
  const { main, bonus } = frequencies(history);
  const tables = {
    mostCommon: mostCommon(history, { limit, pool }),
    leastCommon: leastCommon(history, { limit, pool }),
    mostOverdue: mostOverdue(history, { limit, pool }),
    frequency: main,
    bonusFrequency: bonus,
    pairs: commonPairs(history, { limit }),
  };
  if (flags.json) {
    return printJson(host, {
      ...historyFields(history),
      source,
      pool,
      ...tables,
      drums: drumRuns(history),
      warnings,
    });
  }
  const overdueCells = (row: Frequency): string[] => [
    String(row.number),
    row.drawsSince === null ? "never drawn" : grouped(row.drawsSince),
    ...gapCells(row),
  ];
  const pairCells = (pair: Pair): string[] => [
    pair.numbers.join(" & "),
    grouped(pair.count),
    decimal(pair.expected, 1),
  ];
  const text = blocks(
    historyHeading(host, history, source),
    paragraph(
      host,
      `No table predicts a draw. The rankings are of ${pool} balls. Expected is a fair lottery's mean count`,
      "over the draws that the ball was in the drum for, and z is the distance from it in standard deviations:",
      "chance alone puts about 1 ball in 20 beyond 2.",
    ),
    estimatedDrums(host, history),
    ranking(host, `Most common ${pool} balls`, COUNT_HEADINGS, tables.mostCommon, countCells),
    ranking(host, `Least common ${pool} balls`, COUNT_HEADINGS, tables.leastCommon, countCells),
    unequalChances(host, history, pool),
    ranking(
      host,
      `Most overdue ${pool} balls`,
      ["Ball", "Draws since", ...GAP_HEADINGS],
      tables.mostOverdue,
      overdueCells,
    ),
    ranking(host, "Most common pairs of main balls", ["Pair", "Count", "Expected"], tables.pairs, pairCells),
    frequencyTable(host, "Frequency of each main ball", main),
    frequencyTable(host, `Frequency of each ${history.lottery.bonusName}`, bonus),
  );
  print(host, text);
}
