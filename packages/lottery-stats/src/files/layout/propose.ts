import { MAX_COUNT } from "../../check-rules";
import { ascends, groupsBy, highest, mostly, nearlyAll, spread } from "../tally";
import { MANY, placesOf, type Slot } from "./columns";
import { estimateOf } from "./estimate";
import type { GivenLayout } from "./layout";
import { isSound, type Proposal, type Reading, ranked } from "./score";
import { ROWS } from "./sections";

/** A sample's slots, how many different draws it seems to have, and the columns that the caller gave. */
export interface Slots {
  readonly slots: readonly Slot[];
  readonly size: number;
  readonly given: GivenLayout;
}

/** What makes a layout unusual, in nats: a reading must be e^n times as likely to be chosen in spite of it. */
export const ODDNESS = {
  bonusFirst: 8,
  leftOut: 8,
  counter: 5,
  gap: 4,
  rareCount: 3,
  factors: 3,
  vagueBonus: -3,
};
const MAX_BONUS = 3;
/** So many choices of main balls are scored, each with a bonus that is headed or at most so many columns away. */
const [MAX_MAINS, MAX_GAP] = [30, 6];

/** Each stretch of neighbours in a list that is from `least` to `most` long. */
function windows<Item>(items: readonly Item[], least: number, most: number): Item[][] {
  const ofSize = (size: number): Item[][] =>
    spread(size, items.length + 1).map((end) => items.slice(end - size, end));
  return spread(least, most + 1).flatMap(ofSize);
}

/** How many other things stand among some slots. */
function gapsIn(slots: readonly Slot[]): number {
  const positions = new Set(slots.map(({ position }) => position));
  return Math.max(...positions) - Math.min(...positions) + 1 - positions.size;
}

/** The numbers of the first rows in which each of some slots has one. */
function rowsOf(slots: readonly Slot[]): number[][] {
  const isFull = (row: number): boolean => slots.every(({ values }) => Number.isInteger(values[row]));
  const rows = [...slots[0].values.keys()].filter(isFull).slice(0, ROWS.stretch);
  return rows.map((row) => slots.map(({ values }) => values[row] as number));
}

/** Whether a slot only repeats balls of others. In a row or two that may be chance, unless it ends a long list too. */
export function isCopy(slot: Slot, others: readonly Slot[]): boolean {
  const sources = slot.cells.length > 2 ? others : others.filter(({ balls }) => balls > 5).slice(-1);
  return nearlyAll(rowsOf([slot, ...sources]), ([first, ...rest]) => rest.includes(first));
}

/** Whether a slot is plainly not a ball of the draw that has the `used` ones. */
function isSpare(slot: Slot, used: readonly Slot[], hasBonus: boolean): boolean {
  const { cells, values, role, stem, isCounter } = slot;
  const isMultipliers = slot.isMultipliers && (hasBonus || !stem);
  const isLast = used.every(({ place }) => place < slot.place);
  if (role === "bonus" || slot.isBound || slot.balls > 2 || cells.length <= values.length / 2) return true;
  if (isLast ? isMultipliers : isCounter && used.every(({ place }) => place > slot.place)) return true;
  return cells.length > 2 && (isCounter || mostly(values, (value) => value === 0) || isCopy(slot, used));
}

/** Some slots as main balls, whatever stands beside them. */
function estimateAlone(main: readonly Slot[]): Reading {
  const plain = { isBonusFirst: false, isApart: false, isCut: false };
  return estimateOf({ ...plain, main, bonus: [], leftOut: [], tier: 0, oddness: 0 });
}

/** Some slots with the rest of their lists and series. */
function withGroups(slots: readonly Slot[], some: readonly Slot[]): Slot[] {
  return slots.filter(({ group }) => some.some((other) => other.group === group));
}

/** The first list or series that holds another draw as long as the one proposed. */
export function otherDraw(slots: readonly Slot[], { main, bonus }: Proposal): Slot[] {
  const used = withGroups(slots, [...main, ...bonus]);
  const others = slots.filter((slot) => slot.isBound && slot.isFilled && !used.includes(slot));
  const isDraw = (run: Slot[]): boolean => {
    const { draws, evidence } = estimateAlone(run.slice(0, main.length));
    return nearlyAll(draws, Boolean) && evidence.main > 0 && !mostly(run, (slot) => isCopy(slot, used));
  };
  return groupsBy(others, ({ group }) => group).find((run) => run.length >= main.length && isDraw(run)) ?? [];
}

/** Whether a slot carries on balls in ascending order, by a step like theirs, and so is one of them. */
function carriesOn(slot: Slot, { main, bonus }: Proposal): boolean {
  const rows = rowsOf(slot.place < main[0].place ? [slot, ...main] : [...main, ...bonus, slot]);
  return nearlyAll(rows, ascends) && mostly(rows, (row) => row[row.length - 1] < 1.5 * row[row.length - 2]);
}

function proposalOf({ slots }: Slots, main: readonly Slot[], bonus: readonly Slot[]): Proposal {
  const used = [...main, ...bonus];
  const strength = Math.max(0, ...bonus.map((slot) => (slot.role === "bonus" ? slot.strength : 0)));
  const unheaded = [...main.filter(({ isBound, stem }) => !isBound || !stem), ...(strength ? [] : bonus)];
  // With no bonus, or with one that stands among the main balls, the true one may be beside any of them.
  const open = bonus.length && (strength || gapsIn(used) >= gapsIn(main)) ? unheaded : used;
  const beside = slots.filter((slot) => !used.includes(slot) && open.some((other) => !gapsIn([slot, other])));
  const leftOut = beside.filter((slot) => !isSpare(slot, used, bonus.length > 0));
  const comesFirst = !strength && bonus[0]?.position < main[0].position;
  const factors = bonus.filter(
    ({ isMultipliers, cells }) => isMultipliers && cells[2] && !cells.includes("1"),
  );
  const oddness =
    ODDNESS.bonusFirst * Number(!strength && bonus[0]?.position < main[main.length - 1].position) +
    ODDNESS.leftOut * Math.sign(leftOut.length) +
    ODDNESS.counter *
      (strength === 1 ? [...unheaded, ...bonus] : unheaded).filter(({ isCounter }) => isCounter).length +
    ODDNESS.gap * Math.min(MAX_BONUS, Math.max(gapsIn(main), strength ? 0 : gapsIn(used))) +
    ODDNESS.rareCount * Number(main.length !== 5 && main.length !== 6) +
    ODDNESS.factors * (strength < 2 ? factors.length : 0) +
    ODDNESS.vagueBonus * Number(strength === 1);
  const isBonusFirst = comesFirst && (!bonus[0].stem || bonus[0].isBound || !main[0].isBound);
  const isCut = leftOut.length > 0 && unheaded.length > 0;
  const isApart = !strength && gapsIn(used) > gapsIn(main);
  return { main, bonus, tier: strength > 1 ? strength : 0, isBonusFirst, isApart, leftOut, isCut, oddness };
}

/** Whether there are rows enough to show that a number is no ball, or that a bonus comes first, and they do. */
function isShown({ size }: Slots, proposal: Proposal): boolean {
  const { main, bonus, leftOut, isCut, isBonusFirst } = proposal;
  if (isCut && size < ROWS.estimate) return false;
  if (size >= ROWS.pattern && leftOut.some((slot) => carriesOn(slot, proposal))) return false;
  if (!isBonusFirst || (main[0].balls > 1 && !bonus[0].isBound)) return true;
  return size > 2 && !nearlyAll(rowsOf([...bonus, ...main].slice(0, MANY)), ascends);
}

/** Whether two slots could be of one bonus: they are of one group, or are neighbours that no heading keeps apart. */
function goTogether(a: Slot, b: Slot): boolean {
  const areAlike = a.strength === b.strength || !a.stem || !b.stem;
  if (a.group === b.group || !areAlike || gapsIn([a, b]) || a.isBound || b.isBound)
    return a.group === b.group;
  // Balls of two drums are now and then equal. In a long sample, that is too often to be slips.
  const equal = a.values.filter((value, row) => value && value === b.values[row]).length;
  const largest = Math.max(...(a.values.filter(Number.isInteger) as number[]));
  return a.values.length < 2 * ROWS.stretch || equal <= a.values.length / largest / MANY;
}

/** The bonuses that some main balls may have. A list, or a series of headings, is read whole or not at all. */
function bonusesFor({ slots, given }: Slots, main: readonly Slot[]): Slot[][] {
  const own = withGroups(slots, main);
  const isNear = (slot: Slot): boolean => slot.isFilled && gapsIn([...main, slot]) <= gapsIn(main) + MAX_GAP;
  const isFree = (slot: Slot): boolean =>
    given.bonus?.includes(slot.place) ??
    (own.includes(slot) || ((slot.role === "bonus" || isNear(slot)) && !isCopy(slot, own)));
  // Where a row has two draws, each has the headed bonus that follows it.
  const last = Math.max(...placesOf(own));
  const hasOwn =
    !given.bonus &&
    slots.some(({ role, strength, after }) => role === "bonus" && strength > 1 && after === last);
  const isTheirs = (slot: Slot): boolean =>
    hasOwn && !own.includes(slot) && slot.after > 0 && slot.after !== last;
  const free = slots.filter((slot) => !main.includes(slot) && isFree(slot) && !isTheirs(slot));
  const most = Math.max(MAX_BONUS, free.filter(({ role, isBound }) => role === "bonus" && isBound).length);
  const stretches = windows(free, 1, given.bonus ? MAX_COUNT : Math.min(most, main.length - 1));
  const joined = stretches.filter((bonus) =>
    bonus.slice(1).every((slot, index) => goTogether(bonus[index], slot)),
  );
  const headed = highest(joined, (bonus) =>
    bonus.some(({ role, strength }) => role === "bonus" && strength > 1),
  );
  return [[], ...headed]
    .filter((bonus) => withGroups(slots, [...main, ...bonus]).length === main.length + bonus.length)
    .filter((bonus) => !given.bonus || placesOf(bonus).length === given.bonus.length);
}

/** How surely headings name a run as the main balls: by a plain word, a vague one, a series of any word, or not at all. */
function tierOf(run: readonly Slot[]): number {
  const [{ role, strength, stem, isBound }] = run;
  if (isBound && ["unknown", "bonus", "draw"].includes(role)) return Number(stem !== "");
  if (isBound) return role === "main" && strength > 1 ? 3 : 2;
  // A heading that spans the columns of the balls stands over only the first.
  const spans = ({ role, isCounter }: Slot, index: number): boolean =>
    role === "main" && !isCounter && (run[index + 1]?.role === "main" || run[index + 1]?.stem === "");
  return run.length >= MANY && run.some(spans) ? 2 : 0;
}

/** A stretch without each slot inside it that is no ball: it alone is a counter, or it alone keeps the rows from being draws. */
function withoutIntruder(stretch: readonly Slot[]): Slot[][] {
  const rows = rowsOf(stretch);
  const isDraw = (balls: number[]): boolean => balls.every((ball, at) => ball && balls.indexOf(ball) === at);
  const areDrawsWithout = (skipped: number): boolean =>
    rows.every((row) => isDraw(row.filter((_, at) => at !== skipped)));
  const [isBroken, counters] = [!areDrawsWithout(-1), stretch.filter(({ isCounter }) => isCounter)];
  const isIntruder = (slot: Slot, at: number): boolean =>
    counters.length ? counters.every((other) => other === slot) : isBroken && areDrawsWithout(at + 1);
  const intruders = stretch.slice(1, -1).filter(isIntruder);
  return intruders.map((intruder) => stretch.filter((slot) => slot !== intruder));
}

/** The stretches of a run that could be the main balls. */
function mainsIn({ size }: Slots, run: readonly Slot[], fewest: number): Slot[][] {
  const [{ isBound, balls }] = run;
  // The last of a series may be the bonus, as may either end of a list. Another column may stand among a few balls.
  const isWhole = (main: Slot[]): boolean =>
    isBound
      ? main[0] === run[0] || balls > 1
      : !gapsIn(main) || (size >= ROWS.estimate && main.length < 2 * MANY);
  const stretches = windows(run, isBound ? Math.max(fewest, run.length - MAX_BONUS) : fewest, MAX_COUNT);
  const broken = isBound || size < ROWS.pattern ? [] : stretches.filter(({ length }) => length > MANY);
  return [...stretches, ...broken.flatMap(withoutIntruder)].filter(isWhole);
}

/** Of very many choices of main balls, those whose first rows are most like draws. */
function likeliest(mains: Slot[][]): Slot[][] {
  if (mains.length <= MAX_MAINS) return mains;
  const top = (slot: Slot): Slot => ({ ...slot, values: slot.values.slice(0, ROWS.stretch) });
  const rated = mains.map((main) => ({ main, score: estimateAlone(main.map(top)).score }));
  rated.sort((a, b) => b.score - a.score);
  return rated.slice(0, MAX_MAINS).map(({ main }) => main);
}

/**
 * The layouts of the surest tier that makes draws of the sample, each read with the drums that its numbers suggest,
 * best first. The main balls are a stretch of one list or series, or of the slots that are in none.
 */
export function propose(all: Slots, fewest: number): Reading[] {
  const { slots, given } = all;
  const usable = slots.filter(({ place, isMarked }) => !isMarked && (given.main?.includes(place) ?? true));
  const possible = usable.filter(({ isBound, isFilled, role }) => isBound || (isFilled && role !== "bonus"));
  const runs = groupsBy(possible, ({ isBound, group }) => isBound && group);
  let first: Reading[] = [];
  for (const tier of groupsBy(runs, tierOf).sort(([a], [b]) => tierOf(b) - tierOf(a))) {
    const mains = likeliest(tier.flatMap((run) => mainsIn(all, run, given.main ? 1 : fewest)));
    const proposals = mains.flatMap((main) =>
      bonusesFor(all, main).map((bonus) => proposalOf(all, main, bonus)),
    );
    const readings = ranked(proposals.filter((proposal) => isShown(all, proposal)).map(estimateOf));
    // Any even column is like a drum, so one that stands apart is the bonus only if a known lottery needs it.
    const doubt = (reading: Reading): number => (isSound(reading) ? Number(reading.isApart) : 2);
    if (isSound(readings[0])) return readings.sort((a, b) => doubt(a) - doubt(b));
    if (!first.length) first = readings;
  }
  return first;
}
