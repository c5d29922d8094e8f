import { fail, frozen, quote } from "@pfb/core";
import { type Frequency, frequencies } from "./frequencies";
import type { History } from "./history";

import { isWhole, type Pool } from "./rules";

/** Which part of a ranking to give. */
export interface RankingOptions {
  /** The most rows. The default is 10, and `Infinity` gives all. */
  readonly limit?: number;
  /** The default is the main balls. */
  readonly pool?: Pool;
}

/** A row of a ranking. Ties share a `rank`, as in 1, 1, 3, and the smaller number comes first. */
export type Ranked<Row> = { readonly rank: number } & Row;

/** The rows with the highest scores. The sort is stable, so ties keep their order. */
export function top<Row>(rows: Row[], score: (row: Row) => number, limit = 10): readonly Ranked<Row>[] {
  if (limit !== Infinity && !isWhole(limit, 0)) {
    fail("invalid-option", `\`limit\` is a whole number, not ${quote(limit)}.`, { option: "limit" });
  }
  const sorted = rows.sort((a, b) => score(b) - score(a)).slice(0, limit);
  let rank = 1;
  return frozen(
    sorted.map((row, index) => {
      if (score(row) !== score(sorted[rank - 1])) rank = index + 1;
      return { rank, ...row };
    }),
  );
}

function ranking(
  history: History,
  options: RankingOptions | undefined,
  score: (row: Frequency) => number,
): readonly Ranked<Frequency>[] {
  const pool = options?.pool ?? "main";
  if (pool !== "main" && pool !== "bonus") {
    fail("invalid-option", `\`pool\` is "main" or "bonus", not ${quote(pool)}.`, { option: "pool" });
  }
  return top(
    frequencies(history)[pool].filter((row) => row.inDrum),
    score,
    options?.limit,
  );
}

/** The numbers drawn most often, of those in the drum at the last draw. */
export function mostCommon(history: History, options?: RankingOptions): readonly Ranked<Frequency>[] {
  return ranking(history, options, (row) => row.count);
}

/** The numbers drawn least often, of those in the drum at the last draw. A late joiner has had fewer chances. */
export function leastCommon(history: History, options?: RankingOptions): readonly Ranked<Frequency>[] {
  return ranking(history, options, (row) => -row.count);
}

/** The numbers that have been away longest, those never drawn first. They are no likelier to come next. */
export function mostOverdue(history: History, options?: RankingOptions): readonly Ranked<Frequency>[] {
  return ranking(history, options, (row) => row.drawsSince ?? Number.MAX_SAFE_INTEGER);
}
