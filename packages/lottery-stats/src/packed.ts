import { type History, perHistory } from "./history";
import type { Pool } from "./rules";

function pack({ lottery, draws }: History): Record<Pool, Uint16Array> {
  const room = (pool: Pool): Uint16Array =>
    new Uint16Array(draws.length * Math.max(...lottery.eras.map((era) => era[pool].count)));
  const packed = { main: room("main"), bonus: room("bonus") };
  for (let index = 0, mainAt = 0, bonusAt = 0; index < draws.length; index++) {
    const { numbers, bonus } = draws[index];
    for (let place = 0; place < numbers.length; place++) packed.main[mainAt++] = numbers[place];
    for (let place = 0; place < bonus.length; place++) packed.bonus[bonusAt++] = bonus[place];
  }
  return packed;
}

/** One pool's balls, draw after draw. Frozen lists are slow to read, so the statistics read them only once. */
export function packedBalls(history: History, pool: Pool): Uint16Array {
  return perHistory(history, pack)[pool];
}
