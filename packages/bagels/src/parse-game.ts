import { isRecord, replayStored, storedList } from "@pfb/core";
import { createGame, FORMAT, type Game, type GameOptions, playGuess, quit } from "./game";

/**
 * Opens a stored game, given as an object or as its JSON. Nothing in it is trusted: the guesses are played
 * again, and the clues and status must be those that they give.
 * @throws {PfbError} `invalid-save` or `unknown-format`.
 */
export function parseGame(stored: unknown): Game {
  return replayStored(stored, FORMAT, (fields) => {
    // The casts claim nothing: `createGame` and `playGuess` check whatever they are given.
    let game = createGame({ rules: fields.rules, secret: fields.secret ?? "" } as GameOptions);
    for (const turn of storedList(fields, "turns"))
      game = playGuess(game, (isRecord(turn) ? turn.guess : "") as string);
    return fields.status === "quit" ? quit(game) : game;
  });
}
