import { fail } from "../../refusals/refuse";
import { type Lottery, POOLS, type Pool } from "../../rules";
import { nearlyAll } from "../tally";
import { placesOf } from "./columns";
import { describeLayout, formatLayout, type GivenLayout } from "./layout";
import type { Plan } from "./plan";
import { isAsValid, type Reading } from "./score";
import { ROWS, type Section } from "./sections";
import { twinsIn } from "./twins";

/** When another reading fits as well as the best, in nats. */
const RIVAL = {
  /** Its score is this close. */
  margin: 2,
  /** Or it has other slots with this much evidence of being a drum, or a third of the best's, */
  evidence: 20,
  /** and its layout is not odder by this much. */
  oddness: 10,
};

function disagree(a: Reading, b: Reading): boolean {
  const textOf = ({ draws }: Reading, row: number): string =>
    `${draws[row]?.main.slice().sort()}+${draws[row]?.bonus.slice().sort()}`;
  return !nearlyAll(a.draws, (draw, row) => !draw || !b.draws[row] || textOf(a, row) === textOf(b, row));
}

function fitsAsWell(best: Reading, other: Reading, size: number): boolean {
  const isApart = (pool: Pool): boolean =>
    ![...best.main, ...best[pool]].some((slot) => other[pool].includes(slot));
  const isAlike = (pool: Pool): boolean => {
    const least = Math.min(best.evidence[pool] / 3, best.evidence[pool] - RIVAL.margin, RIVAL.evidence);
    const isSame = other[pool].every((slot) => best[pool].includes(slot));
    return (
      other[pool].length === best[pool].length && (isSame || (isApart(pool) && other.evidence[pool] > least))
    );
  };
  // In a few rows, almost any shift of the columns fits. Only a whole other draw is a rival there.
  if (size < ROWS.estimate && !best.main[0].stem && !isApart("main")) return false;
  // Readings of the same columns differ only in the shape, which `estimated-lottery` names.
  if (POOLS.every((pool) => `${placesOf(best[pool])}` === `${placesOf(other[pool])}`)) return false;
  if (other.tier < best.tier || !isAsValid(other, best)) return false;
  if (other.score > best.score - RIVAL.margin) return true;
  const isBonusAlike = isApart("main") ? other.bonus.length === best.bonus.length : isAlike("bonus");
  return isAlike("main") && isBonusAlike && other.oddness < best.oddness + RIVAL.oddness;
}

/** Two readings that fit and disagree, if there are any. */
function rivalsIn({ readings, size }: Plan): Reading[] {
  const [best] = readings;
  const rival = readings.find((other) => fitsAsWell(best, other, size) && disagree(best, other));
  return rival ? [best, rival] : [];
}

/** Refuses a section with the parts in which two readings differ. */
export function failAmbiguous(
  { headings }: Section,
  given: GivenLayout,
  [ours, theirs]: GivenLayout[],
): never {
  const none = { date: [], main: [], bonus: [], multiplier: [] };
  const same = `${ours.main}` === `${theirs.main}` && { main: [] };
  const describe = (parts: GivenLayout): string =>
    describeLayout({ layout: { ...none, ...parts, ...same }, headings: headings.map(({ text }) => text) }) ||
    "no bonus";
  const message = `The columns can be read in two ways that disagree: ${describe(ours)}; or ${describe(theirs)}.`;
  const [columns, otherColumns] = [ours, theirs].map((parts) => formatLayout({ ...given, ...parts }));
  return fail("ambiguous-columns", message, { columns, otherColumns });
}

/** @throws {PfbError} `ambiguous-columns`, if two readings fit and disagree. */
export function assertOneReading(plan: Plan, lottery?: Lottery): void {
  const { layout, otherDate, given } = plan;
  const rivals = twinsIn(plan, lottery) ?? rivalsIn(plan);
  if (!rivals.length && !otherDate) return;
  const readings = [layout.date, otherDate].map((date, side) => ({
    ...(otherDate && { date }),
    ...(rivals[side] && { main: placesOf(rivals[side].main), bonus: placesOf(rivals[side].bonus) }),
  }));
  failAmbiguous(plan, given, readings);
}
