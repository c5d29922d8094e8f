import { type Game, parseGame } from "@pfb/bagels";
import type { GameKind } from "../../play/match";
import { flagsFor } from "../rule-words";

export const bagelsKind: GameKind<Game> = {
  name: "bagels",
  parseGame,
  outcome: ({ rules, secret, status, turns }) => ({
    game: "bagels",
    rules,
    secret,
    result: status === "playing" ? "quit" : status,
    moves: turns.map(({ guess }) => guess),
  }),
  replayFlags: ({ rules }) => flagsFor(rules),
  // Shapes as well as colours, and sorted like the clue, so that no place is given away.
  shareLines: ({ rules, turns }) =>
    turns.map(
      ({ clue: { fermi, pico } }) =>
        "🟩".repeat(fermi) + "🟡".repeat(pico) + "➖".repeat(rules.length - fermi - pico),
    ),
};
