import { createHmac } from "node:crypto";
import { createGame, type Game, seededRandom } from "@pfb/bagels";

/** The same game for everyone on `date`, which only the holder of `key` can work out. */
export function privateDailyGame(date: string, key: string): Game {
  const seed = createHmac("sha256", key).update(date).digest("hex");
  return createGame({ random: seededRandom(seed) });
}
