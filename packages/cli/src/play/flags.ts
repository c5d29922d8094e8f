import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../arguments/values";
import { UsageError } from "../errors";
import { type Host, today } from "../host";

/** The flags that both games take. */
export interface PlayFlags {
  readonly seed?: string;
  /** `true` for today. */
  readonly daily?: string | true;
  readonly name?: string;
  readonly players?: readonly string[];
  readonly resume?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly games?: number | "all";
}

function parseName(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("A name cannot be empty.");
  return text.trim();
}

function parsePlayers(text: string): string[] {
  const names = text.split(",").map(parseName);
  if (new Set(names).size < names.length)
    throw new InvalidArgumentError("Each player needs a different name.");
  return names;
}

function parseGames(text: string): number | "all" {
  return text.toLowerCase() === "all" ? "all" : wholeNumber(1)(text);
}

/** Adds the flags of {@link PlayFlags}. Call it after adding those that set up a game, which `--resume` excludes. */
export function addPlayFlags(command: Command): Command {
  const setUp = [
    ...command.options.map((option) => option.attributeName()),
    "seed",
    "daily",
    "players",
    "json",
  ];
  return command
    .option("--seed <seed>", "play the game that this seed gives")
    .addOption(
      new Option("--daily [date]", "the same game for everyone today, or on YYYY-MM-DD").conflicts([
        "seed",
        "games",
      ]),
    )
    .option("--name <who>", "who is playing (default: your user name)", parseName)
    .addOption(
      new Option("--players <A,B>", "take turns, and end with a ranking")
        .argParser(parsePlayers)
        .conflicts(["name", "json"]),
    )
    .addOption(new Option("--resume", "go on with the latest unfinished game").conflicts(setUp))
    .option("--plain", "prompts only, with nothing drawn in place")
    .option("--json", "for bots: a line of JSON for each line of input")
    .option("--games <n>", "with --json: play n games and sum them up", parseGames)
    .hook("preAction", (_, acting) => {
      const { games, json } = command.opts<PlayFlags>();
      if (acting === command && games !== undefined && !json)
        throw new UsageError("--games is for bots, and needs --json.");
    });
}

export function playersFrom(host: Host, { players, name }: PlayFlags): readonly string[] {
  return players ?? [name ?? (host.env.USER || host.env.USERNAME || "player")];
}

/** The date of the daily game, or `null` for any other game. */
export function dailyFrom(host: Host, { daily }: PlayFlags): string | null {
  return daily === true ? today(host) : (daily ?? null);
}
