import { replayStored, storedList } from "@pfb/core";
import { createGame, FORMAT, type Game, type GameOptions, playMove, undo } from "./game";
import type { Move } from "./move";

/**
 * Opens a stored game, given as an object or as its JSON. Nothing in it is trusted: the jumps, undone ones
 * included, are played again from its start, and the board and status must be those that they give.
 * @throws {PfbError} `invalid-save` or `unknown-format`.
 */
export function parseGame(stored: unknown): Game {
  return replayStored(stored, FORMAT, (fields) => {
    // The casts claim nothing: `createGame` and `playMove` check whatever they are given.
    let game = createGame({ board: fields.start, finish: fields.finish } as GameOptions);
    const undone = [...storedList(fields, "undone")].reverse();
    for (const jump of [...storedList(fields, "jumps"), ...undone]) game = playMove(game, jump as Move);
    return undone.reduce<Game>(undo, game);
  });
}
