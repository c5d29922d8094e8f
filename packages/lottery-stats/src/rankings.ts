import { failOption, frozen } from "@pfb/core";
import { type Frequency, poolFrequencies } from "./frequencies";
import { type DateRange, type History, historyBetween } from "./history";
import { isWhole, type Pool } from "./rules";

/** Which part of a ranking to give. */
export interface RankingOptions extends DateRange {
  /** The most rows. The default is 10, and `Infinity` gives all. */
  readonly limit?: number | undefined;
  /** The default is the main balls. `all` counts them together with the bonus balls. */
  readonly pool?: Pool | "all" | undefined;
}

/** A row of a ranking. Ties share a `rank`, as in 1, 1, 3, and the smaller number comes first. */
export type Ranked<Row> = {
  readonly rank: number;
  /** Present on the last row if the limit cut a tie: how many more rows have its rank. */
  readonly moreTied?: number;
} & Row;

/** The rows with the highest scores. The sort is stable, so ties keep their order. */
export function top<Row>(rows: Row[], score: (row: Row) => number, limit = 10): readonly Ranked<Row>[] {
  if (limit !== Infinity && !isWhole(limit, 0)) failOption("limit", limit, "a whole number", { least: 0 });
  const sorted = rows.sort((a, b) => score(b) - score(a)).slice(0, limit);
  let rank = 1;
  return frozen(
    sorted.map((row, index) => {
      if (score(row) !== score(sorted[rank - 1])) rank = index + 1;
      const cut = index === limit - 1 ? rows.slice(limit) : [];
      const moreTied = cut.filter((other) => score(other) === score(row)).length;
      return { rank, ...row, ...(moreTied && { moreTied }) };
    }),
  );
}

function ranking(
  history: History,
  options: RankingOptions | undefined,
  score: (row: Frequency) => number,
): readonly Ranked<Frequency>[] {
  return top(
    poolFrequencies(historyBetween(history, options ?? {}), options?.pool ?? "main").filter(
      (row) => row.inDrum,
    ),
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
  return ranking(history, options, (row) => row.drawsSince ?? Infinity);
}
