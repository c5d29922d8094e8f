import { fail, isPfbError, quote } from "./refusal";

/** Whether `value` is an object with named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether `stored` holds exactly the plain data of `trusted`, in any order of keys. */
function sameData(trusted: unknown, stored: unknown): boolean {
  if (Array.isArray(trusted)) {
    return (
      Array.isArray(stored) &&
      stored.length === trusted.length &&
      trusted.every((item, index) => sameData(item, stored[index]))
    );
  }
  if (!isRecord(trusted) || !isRecord(stored)) return trusted === stored;
  const keys = Object.keys(trusted);
  return (
    keys.length === Object.keys(stored).length && keys.every((key) => sameData(trusted[key], stored[key]))
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return fail("invalid-save", "The saved game is not JSON.");
  }
}

/**
 * Rebuilds a stored game with `replay`, and accepts it only if every field of the result is as stored.
 * @param stored the game or its JSON.
 * @throws {PfbError} `unknown-format` for another game's or release's format, else `invalid-save`.
 */
export function replayStored<Game extends object>(
  stored: unknown,
  format: string,
  replay: (fields: Record<string, unknown>) => Game,
): Game {
  const fields = typeof stored === "string" ? parseJson(stored) : stored;
  if (!isRecord(fields) || typeof fields.format !== "string")
    fail("invalid-save", "This is not a saved game.");
  if (fields.format !== format) {
    const message = `This release reads the format "${format}", not ${quote(fields.format)}.`;
    fail("unknown-format", message, { expected: format, found: fields.format });
  }
  let game: Game;
  try {
    game = replay(fields);
  } catch (error) {
    if (!isPfbError(error)) throw error;
    fail("invalid-save", `The saved game cannot be replayed. ${error.message}`, { cause: error.code });
  }
  for (const [field, value] of Object.entries(game)) {
    if (!sameData(value, fields[field])) {
      fail("invalid-save", `The saved game's "${field}" is not what replaying it gives.`, { field });
    }
  }
  return game;
}

/** A stored field that must be a list. */
export function storedList(fields: Record<string, unknown>, field: string): readonly unknown[] {
  const list = fields[field];
  return Array.isArray(list) ? list : fail("invalid-save", `Its "${field}" is not a list.`);
}
