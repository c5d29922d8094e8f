import type { Draw } from "./draw";
import { type History, perHistory, remember } from "./history";
import type { Lottery, Pool } from "./rules";

/** Each pool's balls, draw after draw, and how many of them there are so far. */
export interface Packed extends Readonly<Record<Pool, Uint16Array>> {
  mainAt: number;
  bonusAt: number;
}

/** Room for the balls of so many draws. */
export function roomFor({ eras }: Lottery, draws: number): Packed {
  const room = (pool: Pool): Uint16Array =>
    new Uint16Array(draws * Math.max(...eras.map((era) => era[pool].count)));
  return { main: room("main"), bonus: room("bonus"), mainAt: 0, bonusAt: 0 };
}

export function addBalls(packed: Packed, { numbers, bonus }: Pick<Draw, "numbers" | "bonus">): void {
  for (let place = 0; place < numbers.length; place++) packed.main[packed.mainAt++] = numbers[place];
  for (let place = 0; place < bonus.length; place++) packed.bonus[packed.bonusAt++] = bonus[place];
}

function pack({ lottery, draws }: History): Packed {
  const packed = roomFor(lottery, draws.length);
  for (const draw of draws) addBalls(packed, draw);
  return packed;
}

/** Gives a history the balls that were packed as its draws were made, before their lists were frozen. */
export function adoptBalls(history: History, packed: Packed): void {
  remember(history, pack, packed);
}

/** One pool's balls, draw after draw. Frozen lists are slow to read, so the statistics read them only once. */
export function packedBalls(history: History, pool: Pool): Uint16Array {
  return perHistory(history, pack)[pool];
}
