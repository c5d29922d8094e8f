import { readFile } from "node:fs/promises";
import { createHistory, type DrawInput, type History, isPfbError, lotteries } from "@pfb/lottery-stats";
import { formatHistory, type ParsedHistory, parseHistory, type ReadOptions } from "@pfb/lottery-stats/files";
import { fail, failToRead, failToWrite, systemCode } from "../../errors";
import type { Host } from "../../host";
import { dataPath } from "../../storage/folder";
import { replaceFile } from "../../storage/replace-file";
import { printable } from "../../terminal/output";
import { DATASET_NAMES, type DatasetName } from "./datasets";

const FORMAT = "pfb.lottery-draws/1";

/** A download as it is kept. */
export interface StoredDraws {
  /** Whom to credit. */
  readonly source: string;
  readonly history: History;
}

export function storedPath(host: Host, game: DatasetName): string {
  return dataPath(host, "lottery", `${game}.json`);
}

export function lastDate({ draws }: History): string {
  return draws[draws.length - 1].date as string;
}

function updateCommand(game: DatasetName): string {
  return game === "powerball" ? "pfb lottery update" : `pfb lottery update --game ${game}`;
}

function parseStored(text: string, game: DatasetName, path: string): StoredDraws {
  try {
    const stored: { format?: unknown; game?: unknown; source?: unknown; draws: DrawInput[] } =
      JSON.parse(text) ?? {};
    if (typeof stored.format === "string" && stored.format !== FORMAT) {
      const message = `${path} is from another release of pfb, and was left alone. Upgrade pfb, or move that file away.`;
      fail("unknown-format", message, { path, expected: FORMAT, found: stored.format });
    }
    const history = createHistory(lotteries[game], stored.draws);
    const isWhole = stored.format === FORMAT && stored.game === game && history.draws[0]?.date;
    if (isWhole && typeof stored.source === "string") return { source: stored.source, history };
  } catch (error) {
    const isDamage = error instanceof SyntaxError || (isPfbError(error) && error.code !== "unknown-format");
    if (!isDamage) throw error;
  }
  return fail("damaged-download", `${path} is damaged. Run '${updateCommand(game)}' to replace it.`, {
    path,
  });
}

/**
 * The stored download of a lottery, if there is one.
 * @throws {PfbError} `unreadable-file`, `unknown-format` or `damaged-download`.
 */
export async function readStoredDraws(host: Host, game: DatasetName): Promise<StoredDraws | undefined> {
  const path = storedPath(host, game);
  const text = await readFile(path, "utf8").catch((error: unknown) =>
    systemCode(error) === "ENOENT" ? undefined : failToRead(path, error),
  );
  return text === undefined ? undefined : parseStored(text, game, path);
}

export function storeDraws(host: Host, game: DatasetName, { source, history }: StoredDraws): void {
  const stored = {
    format: FORMAT,
    game,
    source,
    downloaded: new Date(host.now()).toISOString(),
    draws: history.draws,
  };
  const path = storedPath(host, game);
  try {
    replaceFile(path, `${JSON.stringify(stored)}\n`);
  } catch (error) {
    failToWrite(path, error);
  }
}

/**
 * The stored draws of the lottery that was asked for, or else of the first that has any.
 * @throws {PfbError} `no-history`, which names the ways on.
 */
export async function fromStoredDraws(
  host: Host,
  options: ReadOptions,
): Promise<ParsedHistory & { source: string }> {
  const games = DATASET_NAMES.filter((game) => game === (options.lottery?.id ?? game));
  for (const game of games) {
    const stored = await readStoredDraws(host, game);
    if (!stored) continue;
    const source = `the stored copy, last draw ${lastDate(stored.history)} (${printable(stored.source)})`;
    // Reading it as a file gives it the same warnings of gaps.
    return { ...parseHistory(formatHistory(stored.history), { ...options, dateOrder: undefined }), source };
  }
  const update = games.length
    ? `run '${updateCommand(games[0])}' to download them`
    : "('pfb lottery update' has only Powerball and Mega Millions)";
  const name = options.lottery ? `${options.lottery.name} ` : "";
  return fail(
    "no-history",
    `No ${name}draws are stored. Give a file of draws${games.length ? ", " : " "}${update}, or add --demo for simulated ones.`,
  );
}
