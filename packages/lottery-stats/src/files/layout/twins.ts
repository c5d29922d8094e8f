// Where no heading parts two draws in one row, the best single reading takes balls from both.
import type { Lottery } from "../../rules";
import { highest, nearlyAll, sumOf } from "../tally";
import { MANY, type Slot } from "./columns";
import { estimateOf } from "./estimate";
import { isCopy, ODDNESS } from "./propose";
import { hasCounts } from "./recognise";
import { isAsValid, type Reading } from "./score";
import type { Survey } from "./survey";

/** A reading beside its twin, which is of as many slots just before or after it. */
function pairsWith(reading: Reading, slots: readonly Slot[]): Reading[][] {
  const width = reading.main.length + reading.bonus.length;
  return [-width, width].flatMap((steps) => {
    const [main, bonus] = [reading.main, reading.bonus].map((some) =>
      some.flatMap(({ position }) => slots.find((slot) => slot.position === position + steps) ?? []),
    );
    if (main.length + bonus.length < width || [...main, ...reading.main].some(({ stem }) => stem)) return [];
    const twin = estimateOf({ ...reading, main, bonus });
    return [steps < 0 ? [twin, reading] : [reading, twin]];
  });
}

/** Whether each has a third of the other's evidence of being a draw, or in a short file nearly as much. */
function areAlike([a, b]: readonly Reading[]): boolean {
  const [less, more] = [a.evidence.main, b.evidence.main].sort((x, y) => x - y);
  return isAsValid(a, b) && isAsValid(b, a) && less > Math.min(more / 3, more - ODDNESS.leftOut);
}

/** It is not odd that each of two readings leaves out the other. */
function jointScore(pair: readonly Reading[]): number {
  return sumOf(pair, ({ score }) => score + ODDNESS.leftOut);
}

/** Two draws side by side, if they explain more of the rows than any one reading does. */
export function twinsIn({ estimates, slots, given }: Survey, lottery?: Lottery): Reading[] | undefined {
  const [best] = estimates;
  const isAgain = (slot: Slot): boolean => !best.main.includes(slot) && isCopy(slot, best.main);
  const pairs = estimates
    .filter((one) => one.isCut && !one.isApart && !given.main && nearlyAll(one.draws, Boolean))
    .filter((one) => (lottery ? hasCounts(lottery, one) : one.main.length >= MANY))
    .flatMap((one) => pairsWith(one, slots))
    .filter((pair) => areAlike(pair) && !pair.some(({ main }) => main.some(isAgain)));
  return highest(pairs, jointScore).find((pair) => jointScore(pair) > best.score);
}
