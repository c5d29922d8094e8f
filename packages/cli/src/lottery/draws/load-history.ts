import { basename } from "node:path";
import {
  historyBetween,
  isPfbError,
  type Lottery,
  lotteries,
  type Refusal,
  seededRandom,
} from "@pfb/lottery-stats";
import {
  describeLayout,
  type HistoryWarning,
  MAX_FILE_BYTES,
  type ParsedHistory,
  type ReadOptions,
  readHistory,
} from "@pfb/lottery-stats/files";
import { simulateHistory } from "@pfb/lottery-stats/play";
import { readInput } from "../../arguments/input-file";
import { fail, UsageError } from "../../errors";
import type { Host } from "../../host";
import { printable, warn } from "../../terminal/output";
import { grouped } from "../../terminal/text";
import { lotteryFrom } from "../game-flag";
import type { HistoryFlags } from "./history-flags";

export interface LoadedHistory extends ParsedHistory {
  /** Where the draws are from, as a phrase that is safe to print. */
  readonly source: string;
  /** Whether they are simulated. */
  readonly demo: boolean;
  /** Which columns were read, as a line that is safe to print. Only a file has one. */
  readonly columnsNote?: string;
}

type Loaded = Omit<LoadedHistory, "demo">;

/** The reading of draws that are not from a file. */
export const NO_COLUMNS: Pick<ParsedHistory, "layout" | "headings"> = {
  layout: { date: [], main: [], bonus: [], multiplier: [] },
  headings: [],
};

const MAX_PRINTED = 10;

/** The flag that settles what a warning says was guessed, if there is one. */
function hintOn({ code, details }: HistoryWarning): string {
  if (details.others)
    return ` To choose, add --game ${String(details.others).replaceAll(",", " or --game ")}`;
  if (code === "assumed-lottery") return " To choose one, add --game with its name or shape";
  if (code === "ignored-table" && details.column)
    return ` To read that one, add --columns date=${details.column}`;
  if (code === "order-unknown") return " If the latest comes first, add --newest-first";
  return code === "bonus-unsure" && details.column ? " If it is none, add --columns bonus=none" : "";
}

/** Prints the first few warnings of each code, and counts the rest. */
export function printWarnings(host: Host, warnings: readonly HistoryWarning[]): void {
  for (const code of new Set(warnings.map((warning) => warning.code))) {
    if (code === "more-warnings") continue;
    const alike = warnings.filter((warning) => warning.code === code);
    const unlisted = warnings.find(({ details }) => details.of === code)?.details.count ?? 0;
    const rest = alike.length + Number(unlisted) - MAX_PRINTED;
    for (const warning of alike.slice(0, MAX_PRINTED)) warn(host, `${warning.message}${hintOn(warning)}`);
    if (rest > 0) warn(host, `And ${grouped(rest)} more like that.`);
  }
}

/** The flags that would get past a refusal of a file. The reader has tried any lottery or date that it names. */
function adviceOn({ code, details }: Refusal, flags: HistoryFlags): string[] {
  const either = (flag: string, values: readonly unknown[]): string[] => [
    `Add ${values.map((value) => `${flag} ${value}`).join(" or ")}`,
  ];
  if (code === "ambiguous-dates") return either("--date-order", String(details.orders).split(","));
  if (code === "ambiguous-columns") return either("--columns", [details.columns, details.otherColumns]);
  if (code === "several-lotteries") return either("--game", String(details.ids).split(","));
  if (details.trySince)
    return [
      `The rules or the columns may have changed. To read the draws since then, add --since ${details.trySince}`,
    ];
  if (details.tryLottery)
    return [`If it is another lottery, name that. These rows fit --game ${details.tryLottery}`];
  if (details.badRows === undefined) return [];
  const [bad, good] = [Number(details.badRows), Number(details.goodRows)];
  // Leaving out most of a file's rows would hide the cause, and skew what is left.
  if (!flags.skipInvalid && good > 0 && (bad < 3 || good > 4 * bad))
    return [`To leave ${bad === 1 ? "that row" : `the ${grouped(bad)} bad rows`} out, add --skip-invalid`];
  const share = good
    ? `${grouped(bad)} of the ${grouped(bad + good)} rows read are not valid draws`
    : "No row of the file is a valid draw";
  const reading = details.layout ? `, which were read as ${details.layout}` : "";
  return [`${share}. Check the lottery and the columns${reading}.`];
}

async function fromFile(
  host: Host,
  file: string,
  options: ReadOptions,
  flags: HistoryFlags,
): Promise<Loaded> {
  const source = file === "-" ? "standard input" : printable(basename(file));
  const bytes = await readInput(host, file, MAX_FILE_BYTES);
  try {
    const parsed = await readHistory(bytes, { ...options, layout: flags.columns, fileName: basename(file) });
    return { ...parsed, source, columnsNote: printable(`Columns: ${describeLayout(parsed)}`) };
  } catch (error) {
    if (!isPfbError(error)) throw error;
    if (error.details.option === "layout")
      throw new UsageError(error.message.replace("`layout`", "--columns"));
    const message = [`${source}: ${error.message}`, ...adviceOn(error, flags)].join(" ");
    return fail(error.code, message, error.details);
  }
}

function fromSimulation({ lottery = lotteries.powerball, since, until }: ReadOptions): Loaded {
  const history = historyBetween(simulateHistory({ lottery, random: seededRandom("demo") }), {
    since,
    until,
  });
  return { history, warnings: [], source: "the demo", ...NO_COLUMNS };
}

function checkRange(lottery: Lottery | undefined, { since, until }: HistoryFlags): void {
  // A mistyped date is refused before any file is read, and so is not blamed on the file.
  historyBetween({ lottery: lottery ?? lotteries.powerball, draws: [], simulated: false }, { since, until });
  if (since && until && since > until) throw new UsageError(`--since ${since} is after --until ${until}.`);
}

/** The draws that a command is to use: a file, stdin for `-`, the demo, or the stored download. Prints their warnings. */
export async function loadHistory(
  host: Host,
  file: string | undefined,
  flags: HistoryFlags,
): Promise<LoadedHistory> {
  const { game, since, until, skipInvalid, dateOrder, newestFirst, demo } = flags;
  if (demo && file !== undefined) throw new UsageError("Give a file or --demo, not both.");
  if (flags.columns !== undefined && file === undefined) throw new UsageError("--columns needs a file.");
  const lottery = game === undefined ? undefined : await lotteryFrom(host, game);
  checkRange(lottery, flags);
  const options = { lottery, since, until, skipInvalid, dateOrder, newestFirst };
  let loaded: Loaded;
  if (demo) loaded = fromSimulation(options);
  else if (file !== undefined) loaded = await fromFile(host, file, options, flags);
  else loaded = { ...(await (await import("./stored-draws")).fromStoredDraws(host, options)), ...NO_COLUMNS };
  if (!loaded.history.draws.length) {
    const range = [since && `from ${since}`, until && `up to ${until}`].filter(Boolean).join(" ");
    fail("no-draws", `There are no draws ${range} in ${loaded.source}.`);
  }
  printWarnings(host, loaded.warnings);
  return { ...loaded, demo: loaded.history.simulated };
}
