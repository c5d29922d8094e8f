import { type DrumTest, type FairnessEra, fairness } from "@pfb/lottery-stats/fairness";
import type { Host } from "../host";
import { print, printJson } from "../terminal/output";
import { counted, grouped } from "../terminal/text";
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

interface FairnessFlags extends HistoryFlags {
  readonly json?: boolean;
}

function testCells(name: string, { statistic, df, p, tooFewDraws, drawsNeeded }: DrumTest): string[] {
  const chance = p >= 0.001 ? p.toPrecision(2) : p === 0 ? "0" : p.toExponential(1);
  const result = tooFewDraws ? `too few draws (under ${grouped(drawsNeeded)})` : chance;
  return [`  ${name}`, decimal(statistic, 1), String(df), result];
}

/** `pfb lottery fairness`. */
export async function testFairness(
  host: Host,
  file: string | undefined,
  flags: FairnessFlags,
): Promise<void> {
  const { history, warnings, source } = await loadHistory(host, file, flags);
  const result = fairness(history);
  if (flags.json) return printJson(host, { ...historyFields(history), source, ...result, warnings });
  const eraLines = ({
    from,
    to,
    start,
    draws,
    main,
    bonus,
    mainRange,
    bonusRange,
  }: FairnessEra): string[] => {
    const span = from ? `${from} to ${to}` : `Draws ${grouped(start + 1)} to ${grouped(start + draws)}`;
    const rows = [["", "Chi-square", "df", "p"], testCells(`main 1-${mainRange}`, main)];
    if (bonus) rows.push(testCells(`bonus 1-${bonusRange}`, bonus));
    return [
      ...heading(host, `${span}: ${counted(draws, "draw")}`),
      ...fittedTable(rows, "lrrl", pageWidth(host), [2, 1]),
    ];
  };
  const text = blocks(
    historyHeading(host, history, source),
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
