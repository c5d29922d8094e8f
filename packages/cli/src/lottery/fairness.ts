import { drumRuns, type Pool } from "@pfb/lottery-stats";
import { type DrumTest, type FairnessEra, fairness, formatP } from "@pfb/lottery-stats/fairness";
import type { Host } from "../host";
import { print, printJson } from "../terminal/output";
import { printCsv, type Rows, type TableFlags } from "../terminal/tables";
import { counted, grouped } from "../terminal/text";
import type { HistoryFlags } from "./draws/history-flags";
import { loadHistory } from "./draws/load-history";
import {
  blocks,
  decimal,
  fittedTable,
  heading,
  historyHeading,
  noteColumns,
  pageWidth,
  paragraph,
  readingFields,
  recordRows,
} from "./wording";

interface FairnessFlags extends HistoryFlags, TableFlags {
  readonly json?: boolean;
}

function testCells(name: string, { statistic, df, p, tooFewDraws, drawsNeeded }: DrumTest): string[] {
  const result = tooFewDraws ? `too few draws (under ${grouped(drawsNeeded)})` : formatP(p);
  return [`  ${name}`, decimal(statistic, 1), String(df), result];
}

function testRows(eras: readonly FairnessEra[]): Rows {
  const tests = eras.flatMap(({ from, to, start, draws, main, bonus, mainRange, bonusRange }) => [
    { from, to, start, draws, pool: "main", range: mainRange, ...main },
    ...(bonus ? [{ from, to, start, draws, pool: "bonus", range: bonusRange, ...bonus }] : []),
  ]);
  return recordRows(tests, [
    "from",
    "to",
    "start",
    "draws",
    "pool",
    "range",
    "statistic",
    "df",
    "p",
    "tooFewDraws",
    "drawsNeeded",
  ]);
}

/** `pfb lottery fairness`. */
export async function testFairness(
  host: Host,
  file: string | undefined,
  flags: FairnessFlags,
): Promise<void> {
  const loaded = await loadHistory(host, file, flags);
  const { history, source, columnsNote } = loaded;
  const result = fairness(history);
  if (flags.json) return printJson(host, { ...readingFields(loaded), ...result });
  if (flags.csv) {
    noteColumns(host, loaded);
    return printCsv(host, flags, { eras: () => testRows(result.eras) });
  }
  const eraLines = ({ from, to, start, draws, main, bonus }: FairnessEra, index: number): string[] => {
    const nameOf = (pool: Pool): string => {
      const { first = 1, range } = drumRuns(history)[index][pool];
      return `${pool} ${first}-${first + range - 1}`;
    };
    const span = from ? `${from} to ${to}` : `Draws ${grouped(start + 1)} to ${grouped(start + draws)}`;
    const rows = [["", "Chi-square", "df", "p"], testCells(nameOf("main"), main)];
    if (bonus) rows.push(testCells(nameOf("bonus"), bonus));
    return [
      ...heading(host, `${span}: ${counted(draws, "draw")}`),
      ...fittedTable(rows, "lrrl", pageWidth(host), [2, 1]),
    ];
  };
  const text = blocks(
    historyHeading(host, history, source, columnsNote),
    ...result.eras.map(eraLines),
    paragraph(
      host,
      "Each drum is tested alone for as long as the drums kept their size, allowing for balls not being put back.",
      "p is the chance that a fair drum gives counts at least this uneven.",
    ),
    paragraph(host, result.summary),
  );
  print(host, text);
}
