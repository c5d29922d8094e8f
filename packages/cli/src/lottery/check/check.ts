import { createHistory } from "@pfb/lottery-stats";
import { historyWarnings } from "@pfb/lottery-stats/files";
import { checkTickets, parseDraw, parseShares } from "@pfb/lottery-stats/play";
import { UsageError } from "../../errors";
import type { Host } from "../../host";
import { print, warn } from "../../terminal/output";
import { printCsv, type TableFlags } from "../../terminal/tables";
import type { HistoryFlags } from "../draws/history-flags";
import { type LoadedHistory, loadHistory, NO_COLUMNS, printWarnings } from "../draws/load-history";
import { lotteryFrom } from "../game-flag";
import { noteColumns } from "../wording";
import { checkTables } from "./csv";
import { printCheckJson } from "./json";
import { checkText } from "./text";
import { blaming, type TicketFlags, ticketsFrom } from "./ticket-flags";

interface CheckFlags extends HistoryFlags, TicketFlags, TableFlags {
  readonly date?: string;
  readonly draw?: readonly string[];
  readonly shares?: string;
  readonly json?: boolean;
}

function assertUsage(file: string | undefined, flags: CheckFlags): void {
  const fault = [
    !flags.ticket && !flags.tickets && 'Give --ticket "1 2 3 4 5 + 6", or --tickets FILE.',
    file === "-" && flags.tickets?.includes("-") && "The draws and the tickets cannot both come from stdin.",
    flags.draw && file !== undefined && "Give a file or --draw, not both.",
    flags.draw && flags.date === "latest" && "--date latest is a file's last draw. Give --draw its own date.",
  ].find(Boolean);
  if (fault) throw new UsageError(fault);
}

/** The draws that were typed after `--draw`. Several are those of one night, in order. */
async function typedDraws(
  host: Host,
  { game = "powerball", draw = [], date }: CheckFlags,
): Promise<LoadedHistory> {
  const lottery = await lotteryFrom(host, game);
  const draws = draw.map((text) =>
    blaming(
      () => `--draw "${text}", read for ${lottery.name}`,
      () => parseDraw(lottery, text, date),
    ),
  );
  const history = createHistory(lottery, draws);
  const warnings = historyWarnings(history);
  printWarnings(host, warnings);
  return { history, source: "--draw", warnings, demo: false, ...NO_COLUMNS };
}

/** `pfb lottery check`. */
export async function check(host: Host, file: string | undefined, flags: CheckFlags): Promise<void> {
  assertUsage(file, flags);
  const { date, since, until } = flags;
  const shares = flags.shares === undefined ? undefined : parseShares(flags.shares);
  const loaded = flags.draw ? await typedDraws(host, flags) : await loadHistory(host, file, flags);
  const { history } = loaded;
  const { tickets, places, warnings } = await ticketsFrom(host, history.lottery, flags);
  if (flags.draw && history.draws[0].date === null && tickets.some(({ from, to }) => from || to)) {
    throw new UsageError("The tickets have dates, so --draw needs one too: add --date.");
  }
  const result = blaming(
    ({ ticket }) => places[ticket as number],
    () => checkTickets(history, tickets, { date, since, until, shares }),
  );
  const checked = { history, tickets, result };
  if (!flags.json && !flags.csv) return print(host, checkText(host, checked, loaded));
  for (const { message } of result.notes) warn(host, message);
  if (flags.csv) noteColumns(host, loaded);
  if (flags.csv) return printCsv(host, flags, checkTables(checked));
  printCheckJson(host, checked, { ...loaded, warnings: [...loaded.warnings, ...warnings] });
}
