import { createGame, dailySecret, type Game, parseGame, presets, seededRandom } from "@pfb/bagels";
import { choose, formatLink, type Link } from "../shared/route";
import { freshSeed } from "../shared/seeds";
import type { GameKind, Session } from "../shared/use-session";

export const PRESET_NAMES: Record<keyof typeof presets, string> = {
  classic: "Classic",
  "bulls-and-cows": "Bulls and Cows",
  mastermind: "Mastermind",
};

function sessionOf({ preset = "classic", daily, seed }: Link): Session<Game> {
  const rules = choose(presets, preset, "preset");
  if (daily !== undefined) {
    return { origin: { preset, daily }, game: createGame({ rules, secret: dailySecret(daily, rules) }) };
  }
  const origin = { preset, seed: seed || freshSeed() };
  return { origin, game: createGame({ rules, random: seededRandom(origin.seed) }) };
}

export const bagelsSessions: GameKind<Game> = {
  tab: "bagels",
  first: () => sessionOf({}),
  open: async (link) => sessionOf(link),
  parse: parseGame,
  isUnderWay: ({ status, turns }) => status === "playing" && turns.length > 0,
  isSame: (inHand, opened) => formatLink(inHand.origin) === formatLink(opened.origin),
};
