import type { Lottery } from "../../rules";
import type { BallColumns } from "../rows/balls";
import { spread, sumOf } from "../tally";
import { type Column, placesOf } from "./columns";
import type { Layout } from "./layout";
import { hasStrangeBonus, readingsAs } from "./recognise";
import { isSound, type Reading } from "./score";
import { ROWS } from "./sections";
import type { Survey } from "./survey";

/** All that is needed to read the rows of a section. */
export interface Plan extends Survey {
  readonly layout: Layout & BallColumns & { readonly doublePlay: readonly number[] };
  /** Best first. With none, each row is refused for its own cause. */
  readonly readings: readonly Reading[];
}

function countOf({ main, bonus }: Reading): number {
  return main.length + bonus.length;
}

/** The column headed as the multiplier, or else one that looks like it and is marked so, is a spare bonus, or follows the balls. */
function multiplierOf(free: readonly Column[], next: number, lottery?: Lottery): number[] {
  const isPlaced = ({ role, strength, stem, place, balls }: Column): boolean =>
    role === "unknown" ? !balls || (!stem && place === next) : role === "bonus" && strength === 2;
  const mayHaveOne = lottery?.eras.some((era) => era.multiplier || era.unknownTiers);
  const likely = free.filter((column) => mayHaveOne && column.isMultipliers && isPlaced(column));
  return placesOf([...free.filter(({ role }) => role === "multiplier"), ...likely]).slice(0, 1);
}

/** The columns headed as Double Play: a list of all its balls, or else each column with the bonus last. */
function doublePlayOf(free: readonly Column[], count: number): number[] {
  const second = free.filter(({ role, balls }) => role === "doublePlay" && balls > 0);
  const isBonus = ({ stem }: Column): number => Number(/bonus|power|pb/.test(stem));
  const list = second.find(({ balls }) => balls === count);
  // One number alone only flags its row.
  if (sumOf(second, ({ balls }) => balls) < Math.min(2, count)) return [];
  return placesOf(list ? [list] : second.sort((a, b) => isBonus(a) - isBonus(b)));
}

/** How to read a section as draws of a lottery, or with `undefined` as draws of as many balls as `lead` has. */
export function planFor(survey: Survey, lottery: Lottery | undefined, lead: Reading): Plan {
  const { estimates, columns, slots, date, given, size } = survey;
  const isAsLong = (reading: Reading): boolean => countOf(reading) === countOf(lead);
  const readings = lottery ? readingsAs(survey, lottery) : estimates.filter(isAsLong);
  const whole = estimates.filter(
    (one) => one.main[0].stem || one.tier || (size >= ROWS.estimate && !one.isCut),
  );
  const fallbacks = whole.filter((one) => !lottery || !hasStrangeBonus(one));
  const reading = [...readings, ...fallbacks].find((one) => !one.isBonusFirst || isSound(one));
  // Where no columns make a draw, rows are held to all from the first that could be a ball's to the last.
  const span = spread(Math.min(...placesOf(slots)), Math.max(...placesOf(slots)) + 1);
  const between = span.filter((place) => !date.includes(place) && columns[place - 1].role !== "other");
  const [main, bonus] = reading ? [placesOf(reading.main), placesOf(reading.bonus)] : [between, []];
  const free = columns.filter(({ place }) => ![...date, ...main, ...bonus].includes(place));
  const multiplier = multiplierOf(free, Math.max(...main, ...bonus) + 1, lottery);
  const doublePlay = doublePlayOf(free, reading ? countOf(reading) : 0);
  const layout = { date, main, bonus, multiplier, doublePlay, ...given, isBonusFirst: reading?.isBonusFirst };
  return { ...survey, layout, readings };
}
