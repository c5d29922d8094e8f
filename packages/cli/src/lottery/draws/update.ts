import { type History, isPfbError, type Lottery, lotteries } from "@pfb/lottery-stats";
import { type ParsedHistory, parseHistory } from "@pfb/lottery-stats/files";
import { fail } from "../../errors";
import type { Host } from "../../host";
import { print, printable, printJson, widthOf } from "../../terminal/output";
import { counted, grouped, wrap } from "../../terminal/text";
import { CREDIT, DATASETS, type DatasetName } from "./datasets";
import { type DownloadOptions, downloadRows } from "./download";
import { printWarnings } from "./load-history";
import { lastDate, readStoredDraws, storeDraws, storedPath } from "./stored-draws";

export interface UpdateFlags extends DownloadOptions {
  readonly game: DatasetName;
  readonly url?: URL;
  readonly json?: boolean;
}

function refuseDownload(cause: string): never {
  return fail("invalid-download", `The download was not kept, and nothing was changed. ${cause}`);
}

/** The rows as a history, if every one is a dated draw of this lottery. */
function parseRows(rows: readonly unknown[], lottery: Lottery): ParsedHistory {
  if (!rows.length) refuseDownload("It has no draws.");
  let parsed: ParsedHistory;
  try {
    // One row a line, so that a refusal's line is the row's number.
    parsed = parseHistory(rows.map((row) => JSON.stringify(row)).join("\n"), { lottery });
  } catch (error) {
    if (!isPfbError(error)) throw error;
    refuseDownload(error.message);
  }
  const { history, warnings } = parsed;
  const countOf = (code: string): number =>
    Number(warnings.find((warning) => warning.code === code)?.details.count ?? 0);
  const isAnother =
    warnings.some(({ code }) => code === "other-lottery") || countOf("off-schedule") > rows.length / 2;
  if (isAnother) refuseDownload(`Its draws are not of ${lottery.name}.`);
  if (history.draws[0].date === null) refuseDownload("Its draws have no dates.");
  const unread = rows.length - history.draws.length - countOf("repeated-draws");
  if (unread)
    refuseDownload(`Of its ${counted(rows.length, "row")}, ${grouped(unread)} could not be read as a draw.`);
  return parsed;
}

/** The stored history, unless there is none worth keeping. Another release's file stops the update. */
async function storedHistory(host: Host, game: DatasetName): Promise<History | undefined> {
  try {
    return (await readStoredDraws(host, game))?.history;
  } catch (error) {
    if (isPfbError(error) && error.code === "damaged-download") return undefined;
    throw error;
  }
}

/** `pfb lottery update`. */
export async function update(host: Host, flags: UpdateFlags): Promise<void> {
  const { game, url = new URL(DATASETS[game]) } = flags;
  const path = storedPath(host, game);
  const before = await storedHistory(host, game);
  const { history, warnings } = parseRows(await downloadRows(host, url, flags), lotteries[game]);
  const { draws } = history;
  const to = lastDate(history);
  if (before && (draws.length < before.draws.length || to < lastDate(before))) {
    const stored = `${grouped(before.draws.length)} up to ${lastDate(before)}`;
    refuseDownload(
      `It has ${counted(draws.length, "draw")} up to ${to}, and the stored copy has ${stored}. To take it anyway, delete ${path}.`,
    );
  }
  const source = flags.url ? `${CREDIT}, by way of ${url.host}` : CREDIT;
  storeDraws(host, game, { source, history });
  printWarnings(host, warnings);
  const known = new Set(before?.draws.map(({ date }) => date));
  const added = draws.filter(({ date }) => !known.has(date)).length;
  const from = draws[0].date;
  if (flags.json)
    return printJson(host, { game, draws: draws.length, added, from, to, source, path, warnings });
  const summary = `${history.lottery.name}: ${counted(draws.length, "draw")} from ${from} to ${to}, ${added ? grouped(added) : "none"} new.`;
  const lines = [summary, `Source: ${source}.`].flatMap((line) => wrap(line, widthOf(host.stdout)));
  print(host, ...lines, `Stored in ${printable(path)}`);
}
