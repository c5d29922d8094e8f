import * as v from "valibot";
import { fail } from "../errors";
import type { Host } from "../host";
import { type Aid, aidsSchema, count, type Outcome, originFields, timestamp } from "../scores/record";
import { newDocumentPath, readDocuments, type Shelf } from "../storage/documents";

export const SAVE_FORMAT = "pfb.save/1";

/** What the games have in common. */
export interface AnyGame {
  readonly status: string;
}

/** How one of the games fits into matches, saves and records. */
export interface GameKind<Game extends AnyGame> {
  /** Its command. */
  readonly name: Outcome["game"];
  parseGame(stored: unknown): Game;
  /** A game that is still open counts as quit. */
  outcome(game: Game): Outcome;
  /** The flags that, with its seed, start this game again. */
  replayFlags(game: Game): string[];
  /** A picture of a daily game that gives nothing away. */
  shareLines(game: Game): string[];
}

/** One player's game. */
export interface Attempt<Game> {
  readonly player: string;
  readonly game: Game;
  /** Time on the player's clock. */
  readonly milliseconds: number;
  readonly aids: readonly Aid[];
}

/** One game for each player, played in turn. A game alone is a match of one. */
export interface Match<Game> {
  /** Where it is saved. */
  readonly path: string;
  readonly seed: string | null;
  readonly daily: string | null;
  readonly attempts: Attempt<Game>[];
  /** The attempt in play. Those before it are over. */
  current: number;
}

type Save<Game> = Omit<Match<Game>, "path"> & { readonly savedAt: string };

function saves<Game extends AnyGame>(kind: GameKind<Game>): Shelf<Save<Game>> {
  const game = v.pipe(v.unknown(), v.transform(kind.parseGame));
  const schema = v.pipe(
    v.object({
      format: v.literal(SAVE_FORMAT),
      savedAt: timestamp,
      ...originFields,
      attempts: v.array(v.object({ player: v.string(), game, milliseconds: count, aids: aidsSchema })),
      current: count,
    }),
    v.check(({ attempts, current }) => current < attempts.length),
  );
  return { folder: `saves/${kind.name}`, format: SAVE_FORMAT, parse: (data) => v.parse(schema, data) };
}

/** A match that is about to start. Nothing is saved until its first move. */
export function newMatch<Game extends AnyGame>(
  host: Host,
  kind: GameKind<Game>,
  origin: Pick<Match<Game>, "seed" | "daily">,
  starts: readonly Omit<Attempt<Game>, "milliseconds">[],
): Match<Game> {
  const attempts = starts.map((start) => ({ ...start, milliseconds: 0 }));
  return { path: newDocumentPath(host, saves(kind).folder), ...origin, attempts, current: 0 };
}

/** The unfinished match that was played last, by `player` if one is named. */
export function resumeMatch<Game extends AnyGame>(
  host: Host,
  kind: GameKind<Game>,
  player?: string,
): Match<Game> {
  const shelf = saves(kind);
  const latest = readDocuments(host, shelf)
    .filter(
      ({ value }) => player === undefined || value.attempts.some((attempt) => attempt.player === player),
    )
    .sort((a, b) => Date.parse(a.value.savedAt) - Date.parse(b.value.savedAt))
    .at(-1);
  if (!latest) {
    fail(
      "nothing-to-resume",
      `There is no unfinished game${player ? ` of ${player}'s` : ""}. pfb ${kind.name} starts one.`,
    );
  }
  const { seed, daily, attempts, current } = latest.value;
  return {
    path: latest.whole ? latest.path : newDocumentPath(host, shelf.folder),
    seed,
    daily,
    attempts,
    current,
  };
}
