import { detail, quote, type Refusal, refuse } from "@pfb/core";
import type { Drums } from "../../rules";
import { counted } from "../../wording";
import { looseNumbers, smallNumber } from "../cells/plain";
import { tokensOf } from "../cells/tokens";

/** The columns, from 1, of the main balls and of the bonus balls. A column that holds some of each is in both. */
export interface BallColumns {
  readonly main: readonly number[];
  readonly bonus: readonly number[];
  /** Whether the bonus comes first in a column that holds both, where no mark says. */
  readonly isBonusFirst?: boolean;
}

/** A row's numbers, not yet checked against any drum, and any multiplier that is written among them, as `x2`. */
export interface Balls {
  readonly numbers: number[];
  readonly bonus: number[];
  multiplier: number | null;
  date: string | null;
}

const spare: string[] = [];

/** Room for a row's balls. A reader of many rows passes the same each time. */
export function noBalls(): Balls {
  // A list that has held more than small numbers is the quickest kind to copy and freeze.
  const numbers = [null as unknown as number];
  numbers.pop();
  return { date: null, numbers, bonus: [], multiplier: null };
}

/** Adds the balls of a cell. Gives the text of whatever else it holds, apart from a label before a list. */
function addCell(cell: string, balls: Balls, isBonus: boolean): string | undefined {
  const list = cell.length > 4 ? looseNumbers(cell, 0, cell.length, spare) : undefined;
  if (list?.every((text) => smallNumber(text) >= 0)) {
    for (const text of list) (isBonus ? balls.bonus : balls.numbers).push(smallNumber(text));
    return undefined;
  }
  const tokens = tokensOf(cell);
  let isLabel = tokens.length > 3;
  for (const { kind, text, value } of tokens) {
    isLabel &&= kind === "word";
    if (kind === "ball" || kind === "bonus")
      balls[isBonus || kind === "bonus" ? "bonus" : "numbers"].push(value);
    else if (kind === "multiplier") balls.multiplier = value;
    else if (!isLabel) return tokens.length > 2 ? text : cell;
    // After the main balls, a mark holds for the rest of its cell: `+ 4 9`.
    isBonus ||= kind === "bonus" && balls.numbers.length > 0;
  }
  return undefined;
}

/** The numbers in a row's ball columns. Only a column of its own, or a mark such as `+`, makes one a bonus ball. */
export function ballsIn(
  cells: readonly string[],
  { main, bonus }: BallColumns,
  balls: Balls,
): Balls | Refusal {
  // Popping keeps a list's room.
  while (balls.numbers.length) balls.numbers.pop();
  while (balls.bonus.length) balls.bonus.pop();
  balls.multiplier = null;
  let stray: string | undefined;
  for (let index = 0; index < main.length + bonus.length; index++) {
    const isBonus = index >= main.length;
    const column = isBonus ? bonus[index - main.length] : main[index];
    const cell = isBonus && main.includes(column) ? "" : (cells[column - 1] ?? "");
    const ball = smallNumber(cell);
    if (ball < 0) stray ??= addCell(cell, balls, isBonus);
    else if (isBonus) balls.bonus.push(ball);
    else balls.numbers.push(ball);
  }
  if (stray === undefined) return balls;
  return refuse("not-a-number", `${quote(stray)} is not a ball's number.`, { text: detail(stray) });
}

/** Why a row with `found` numbers, of which `asMain` are main balls, is not a draw from `drums`. */
export function refuseCount(found: number, asMain: number, drums: Drums, what: string): Refusal {
  const [main, bonus] = [drums.main.count, drums.bonus.count];
  if (found === main + bonus) {
    const message = `It has ${counted(asMain, "main ball")}, but ${what} has ${main}.`;
    return refuse("wrong-ball-count", message, { pool: "main", expected: main, found: asMain });
  }
  const parts = bonus ? ` (${main} main and ${bonus} bonus)` : "";
  const message = `It has ${counted(found, "number")}, but ${what} has ${main + bonus}${parts}.`;
  return refuse("wrong-ball-count", message, { expected: main + bonus, found, main, bonus });
}

/**
 * As many balls as `drums` give, or why a row does not hold exactly those. Nothing is cut. The bonus is taken from
 * an end of the main balls only where no column of its own should have held it.
 */
export function readBalls(
  cells: readonly string[],
  columns: BallColumns,
  drums: Drums,
  what: string,
  balls: Balls,
): Balls | Refusal {
  const found = ballsIn(cells, drums.bonus.count ? columns : { main: columns.main, bonus: [] }, balls);
  if (found !== balls) return found;
  const { numbers, bonus } = balls;
  const surplus = numbers.length - drums.main.count;
  const isMovable = surplus > 0 && columns.bonus.every((column) => columns.main.includes(column));
  if (surplus + bonus.length !== drums.bonus.count || (surplus && !isMovable))
    return refuseCount(numbers.length + bonus.length, numbers.length, drums, what);
  // One mark may stand before two stars that come first.
  if (surplus) bonus.push(...numbers.splice(columns.isBonusFirst || bonus.length ? 0 : -surplus, surplus));
  return balls;
}
