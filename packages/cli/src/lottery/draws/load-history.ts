import { basename } from "node:path";
import {
  historyBetween,
  isPfbError,
  type Lottery,
  lotteries,
  parseLottery,
  type Refusal,
  seededRandom,
} from "@pfb/lottery-stats";
import {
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
import type { HistoryFlags } from "./history-flags";

export interface LoadedHistory extends ParsedHistory {
  /** Where the draws are from, as a phrase that is safe to print. */
  readonly source: string;
  /** Whether they are simulated. */
  readonly demo: boolean;
}

type Loaded = Omit<LoadedHistory, "demo">;

const MOST_PRINTED = 10;

/** Prints the first few warnings of each code, and counts the rest. */
export function printWarnings(host: Host, warnings: readonly HistoryWarning[]): void {
  for (const code of new Set(warnings.map((warning) => warning.code))) {
    if (code === "more-warnings") continue;
    const alike = warnings.filter((warning) => warning.code === code);
    const unlisted = warnings.find(({ details }) => details.of === code)?.details.count ?? 0;
    const rest = alike.length + Number(unlisted) - MOST_PRINTED;
    for (const { message } of alike.slice(0, MOST_PRINTED)) warn(host, message);
    if (rest > 0) warn(host, `And ${grouped(rest)} more like that.`);
  }
}

/** The flags that would get past a refusal of a file. */
function adviceOn({ code, details }: Refusal, flags: HistoryFlags): string[] {
  if (code === "ambiguous-dates")
    return [`Add ${String(details.orders).replace(/\w+/g, "--date-order $&").replace(",", " or ")}.`];
  if (code === "several-lotteries") return ["Choose one with --game."];
  if (details.line === undefined || code === "conflicting-draws" || code === "invalid-json") return [];
  const mayBeAnotherGame =
    !flags.game && ["wrong-ball-count", "ball-out-of-range", "before-first-draw"].includes(code);
  return [
    ...(mayBeAnotherGame
      ? ["For another lottery, add --game with its name or a shape such as 6/49+1/49."]
      : []),
    flags.skipInvalid ? "No row of the file is a valid draw." : "To leave such rows out, add --skip-invalid.",
  ];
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
    return { ...(await readHistory(bytes, { ...options, fileName: basename(file) })), source };
  } catch (error) {
    if (!isPfbError(error)) throw error;
    const message = [`${source}: ${error.message}`, ...adviceOn(error, flags)].join(" ");
    return fail(error.code, message, error.details);
  }
}

function fromSimulation({ lottery = lotteries.powerball, since, until }: ReadOptions): Loaded {
  const history = historyBetween(simulateHistory({ lottery, random: seededRandom("demo") }), {
    since,
    until,
  });
  return { history, warnings: [], source: "the demo" };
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
  const { game, since, until, skipInvalid, dateOrder, demo } = flags;
  if (demo && file !== undefined) throw new UsageError("Give a file or --demo, not both.");
  const lottery = game === undefined ? undefined : parseLottery(game);
  checkRange(lottery, flags);
  const options = { lottery, since, until, skipInvalid, dateOrder };
  let loaded: Loaded;
  if (demo) loaded = fromSimulation(options);
  else if (file !== undefined) loaded = await fromFile(host, file, options, flags);
  else loaded = await (await import("./stored-draws")).fromStoredDraws(host, options);
  if (!loaded.history.draws.length) {
    const range = [since && `from ${since}`, until && `up to ${until}`].filter(Boolean).join(" ");
    fail("no-draws", `There are no draws ${range} in ${loaded.source}.`);
  }
  printWarnings(host, loaded.warnings);
  return { ...loaded, demo: loaded.history.simulated };
}
