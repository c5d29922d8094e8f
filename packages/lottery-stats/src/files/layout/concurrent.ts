// Sheets or lists that follow one another are one history, whatever their drums. Those that run side by side may be too,
// as with one for each draw day, unless their balls are from different drums.
import { type Drums, type Lottery, POOLS, type Pool } from "../../rules";
import { shapeLottery } from "../../shape";
import { sumOf } from "../tally";
import { readingsAs } from "./recognise";
import { drumsOf, UNLIKELY } from "./score";
import type { Survey } from "./survey";

/** A table's first and last day, and the drums that it suggests. */
interface Extent {
  readonly survey: Survey;
  readonly first: number;
  readonly last: number;
  readonly drums: Drums;
}

function extentOf(survey: Survey): Extent[] {
  const { sample, dates, start, orders, estimates } = survey;
  const days = sample.flatMap(({ row }) => dates[row - start]?.[orders[0]] ?? []).map(Date.parse);
  const drums = drumsOf(estimates[0]);
  return drums ? [{ survey, first: Math.min(...days), last: Math.max(...days), drums }] : [];
}

function isTooLow({ survey, drums }: Extent, other: Extent): boolean {
  const shortfall = (pool: Pool): number =>
    drums[pool].count &&
    drums[pool].count * Math.max(0, Math.log(other.drums[pool].range / drums[pool].range));
  return survey.size * sumOf(POOLS, shortfall) > UNLIKELY;
}

function areApart(a: Extent, b: Extent): boolean {
  const shared = Math.min(a.last, b.last) - Math.max(a.first, b.first);
  const isConcurrent = 2 * shared > Math.max(a.last - a.first, b.last - b.first);
  const isAlike = a.drums.main.count === b.drums.main.count && a.drums.bonus.count === b.drums.bonus.count;
  return isConcurrent && isAlike && (isTooLow(a, b) || isTooLow(b, a));
}

/** The tables that run beside one of another game. */
function apartIn(surveys: readonly Survey[]): Extent[] {
  const all = surveys.length > 1 ? surveys.flatMap(extentOf) : [];
  return all.filter((one) => all.some((other) => areApart(one, other)));
}

export function concurrentShapes(surveys: readonly Survey[]): Lottery[] {
  return apartIn(surveys).map(({ drums }) => shapeLottery(drums));
}

/** The tables without those that run beside one of another game, which is more like `lottery`. */
export function withoutConcurrent(surveys: readonly Survey[], lottery: Lottery): Survey[] {
  const fitOf = ({ survey }: Extent): number =>
    ((readingsAs(survey, lottery)[0]?.score ?? -Infinity) - survey.estimates[0].score) / survey.size;
  const apart = apartIn(surveys);
  const fits = apart.map(fitOf);
  const worse = apart.filter((one, at) =>
    apart.some((other, to) => fits[to] > fits[at] && areApart(one, other)),
  );
  return surveys.filter((survey) => !worse.some((one) => one.survey === survey));
}
