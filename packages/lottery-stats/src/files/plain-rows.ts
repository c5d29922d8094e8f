import { checkAgainst, type Draw, sortedBalls } from "../draw";
import { isFactor } from "./layout/ball-columns";
import type { Plan } from "./read-row";

/** Fills `balls` in ascending order from the cells that `columns` names. */
function gather(balls: number[], values: Int32Array, columns: readonly number[]): number[] {
  for (let taken = 0; taken < columns.length; taken++) {
    const ball = values[columns[taken]];
    let place = taken;
    for (; place > 0 && balls[place - 1] > ball; place--) balls[place] = balls[place - 1];
    balls[place] = ball;
  }
  return balls;
}

/**
 * A short cut for files of millions of undated draws, which makes no object but the draw. It takes only a row of
 * bare numbers, of the usual width, that is valid; anything else is left to the general reader to judge.
 */
export function plainReader({
  section,
  layout,
  drums,
}: Plan): ((row: number) => Draw | undefined) | undefined {
  const { plainNumbers } = section.table;
  const { balls, multiplier: factorColumn, width } = layout;
  const isSimple = !layout.date && layout.isOnePerCell && layout.headedBonus <= drums.bonus.count;
  if (!plainNumbers || !isSimple || balls.length !== drums.main.count + drums.bonus.count) return undefined;
  const mainColumns = [...balls];
  const bonusColumns = mainColumns.splice(layout.isBonusFirst ? 0 : drums.main.count, drums.bonus.count);
  const bonusCell = layout.isBonusFirst ? -1 : (bonusColumns[0] ?? -1);
  const values = new Int32Array(width);
  const scratch = { numbers: [...mainColumns], bonus: [...bonusColumns] };
  return (row) => {
    if (plainNumbers(row, values, bonusCell) !== width) return undefined;
    gather(scratch.numbers, values, mainColumns);
    gather(scratch.bonus, values, bonusColumns);
    const multiplier = factorColumn === undefined ? null : values[factorColumn];
    if ((multiplier !== null && !isFactor(multiplier)) || checkAgainst(drums, scratch)) return undefined;
    const numbers = Object.freeze(scratch.numbers.slice());
    return Object.freeze({ date: null, numbers, bonus: sortedBalls(scratch.bonus), multiplier });
  };
}
