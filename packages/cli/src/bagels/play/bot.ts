import {
  checkGuess,
  createGame,
  dailySecret,
  type Game,
  isPfbError,
  playerView,
  playGuess,
  quit,
  type Rules,
  secrets,
  seededRandom,
} from "@pfb/bagels";
import { freshSeed, type Host } from "../../host";
import { dailyFrom } from "../../play/flags";
import { type Protocol, serveGames } from "../../play/protocol";
import { printJson } from "../../terminal/output";
import { rulesFrom } from "../rule-flags";
import { commandIn } from "../typed-command";
import type { BagelsFlags } from "./flags";

/** Enough to prove each preset, and little enough that no summary is a long wait. */
const OPTIMUM_BUDGET = 100_000;

const protocol: Protocol<Game> = {
  view: playerView,
  play: (game, line) =>
    checkGuess(game, line) && commandIn(line) === "quit" ? quit(game) : playGuess(game, line),
  cost: ({ turns }) => turns.length,
};

/** `all` is shuffled, so that a bot learns nothing from the order. */
function* seededGames(rules: Rules, seed: string, games: number | "all"): Generator<Game> {
  const random = seededRandom(seed);
  if (games === "all") {
    const shuffled = secrets(rules)
      .map((secret) => ({ secret, key: random() }))
      .sort((a, b) => a.key - b.key);
    for (const { secret } of shuffled) yield createGame({ rules, secret });
  } else {
    for (let played = 0; played < games; played++) yield createGame({ rules, random });
  }
}

/** The best strategy's figures over every secret, or `null` for rules that are too big for the solver. */
async function optimumFor(rules: Rules): Promise<object | null> {
  const { createSolver } = await import("@pfb/bagels/solver");
  try {
    const { secrets, total, worst, proven } = createSolver(rules).strategy({ budget: OPTIMUM_BUDGET });
    return { secrets, total, average: total === null ? null : total / secrets, worst, proven };
  } catch (error) {
    if (isPfbError(error)) return null;
    throw error;
  }
}

/** `pfb bagels --json`. */
export async function serveBagels(host: Host, flags: BagelsFlags): Promise<void> {
  const rules = rulesFrom(flags);
  const daily = dailyFrom(host, flags);
  const secret = daily === null ? flags.secret : dailySecret(daily, rules);
  const seed = flags.seed ?? freshSeed(host);
  const starts =
    secret === undefined ? seededGames(rules, seed, flags.games ?? 1) : [createGame({ rules, secret })];
  const summary = await serveGames(host, protocol, starts);
  if (flags.games === undefined) return;
  printJson(host, { summary: { ...summary, seed, optimum: await optimumFor(rules) } });
}
