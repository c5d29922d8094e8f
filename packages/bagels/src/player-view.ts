import { frozen } from "@pfb/core";
import type { Game, Status, Turn } from "./game";
import type { Rules } from "./rules";

/** All that a player may know about a game. */
export interface PlayerView {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
  readonly status: Status;
  /** The secret once the game is over, and `null` until then. */
  readonly answer: string | null;
}

/** The game without its secret: safe to send to the player. */
export function playerView({ rules, turns, status, secret }: Game): PlayerView {
  return frozen({ rules, turns, status, answer: status === "playing" ? null : secret });
}
