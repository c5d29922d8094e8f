import { fail, frozen, PfbError, type Random, type Refusal, refuse } from "@pfb/core";
import { type Clue, score } from "./clue";
import { checkCode, tidyCode } from "./code";
import type { PlayerView } from "./player-view";
import { type Rules, resolveRules } from "./rules";
import { randomSecret } from "./secrets";

export const FORMAT = "pfb.bagels/1";

/** A guess and the clue that it got. */
export interface Turn {
  readonly guess: string;
  readonly clue: Clue;
}

/** Where a game stands. It is `lost` when the guesses of `maxGuesses` have run out. */
export type Status = "playing" | "won" | "lost" | "quit";

/** A whole game as frozen, plain data. It holds the secret, so send a player its `playerView`. */
export interface Game {
  readonly format: "pfb.bagels/1";
  readonly rules: Rules;
  readonly secret: string;
  readonly turns: readonly Turn[];
  readonly status: Status;
}

/** Where a game's secret comes from, and its rules: the classic ones unless given. */
export type GameOptions =
  | { readonly random: Random; readonly secret?: undefined; readonly rules?: Partial<Rules> }
  | { readonly secret: string; readonly random?: undefined; readonly rules?: Partial<Rules> };

function chooseSecret(rules: Rules, { random, secret }: GameOptions): string {
  if (secret === undefined) return randomSecret(rules, random);
  if (random !== undefined)
    fail("invalid-option", "Pass `random` or `secret`, not both.", { option: "secret" });
  const refusal = checkCode(rules, secret, "secret");
  if (refusal) throw new PfbError(refusal);
  return tidyCode(rules, secret);
}

/**
 * Starts a game, with the given secret or one drawn with a call of `random` for each symbol.
 * @throws {PfbError} `invalid-rules`, `invalid-random`, or why the secret does not fit the rules.
 */
export function createGame(options: GameOptions): Game {
  const rules = resolveRules(options?.rules);
  return frozen({
    format: FORMAT,
    rules,
    secret: chooseSecret(rules, options ?? {}),
    turns: [],
    status: "playing",
  });
}

function checkPlaying({ status }: Game | PlayerView): Refusal | undefined {
  return status === "playing" ? undefined : refuse("game-over", "The game is over.", { status });
}

/** Why `text` cannot be played now, or `undefined` if it can. Never reads the secret. */
export function checkGuess(game: Game | PlayerView, text: string): Refusal | undefined {
  return checkPlaying(game) ?? checkCode(game.rules, text, "guess");
}

function statusAfter({ length, maxGuesses }: Rules, turns: readonly Turn[]): Status {
  if (turns.at(-1)?.clue.fermi === length) return "won";
  return turns.length === maxGuesses ? "lost" : "playing";
}

/**
 * Plays one guess. Spaces round it and its letter case do not matter.
 * @throws {PfbError} whatever {@link checkGuess} returns.
 */
export function playGuess(game: Game, text: string): Game {
  const refusal = checkGuess(game, text);
  if (refusal) throw new PfbError(refusal);
  const guess = tidyCode(game.rules, text);
  const turns = [...game.turns, { guess, clue: score(game.secret, guess) }];
  return frozen({ ...game, turns, status: statusAfter(game.rules, turns) });
}

/**
 * Gives up.
 * @throws {PfbError} `game-over`.
 */
export function quit(game: Game): Game {
  const refusal = checkPlaying(game);
  if (refusal) throw new PfbError(refusal);
  return frozen({ ...game, status: "quit" });
}
