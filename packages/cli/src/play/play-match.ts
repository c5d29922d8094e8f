import type { Host } from "../host";
import { isInteractive, paint, print, printable } from "../terminal/output";
import type { Prompter } from "../terminal/prompter";
import { announceRecord, printRanking, printReplay, printShare } from "./ending";
import type { AnyGame, GameKind, Match } from "./match";
import { Turn } from "./turn";

/** Says whose turn it is and, so that their clock is fair, waits for them. */
async function handOver(host: Host, prompter: Prompter, player: string): Promise<void> {
  print(host, "", paint(host, "bold", `${printable(player)}'s turn`));
  if (isInteractive(host)) await prompter.ask("Press Enter to start the clock. ");
}

/**
 * Gives each player their turn, and ends with the ranking and the way to share or replay the match.
 * @param playTurn returns when the turn is over or the player leaves.
 * @returns whether the match was played to its end.
 */
export async function playMatch<Game extends AnyGame>(
  host: Host,
  prompter: Prompter,
  kind: GameKind<Game>,
  match: Match<Game>,
  playTurn: (turn: Turn<Game>) => Promise<void>,
): Promise<boolean> {
  const { attempts } = match;
  for (; match.current < attempts.length; match.current++) {
    if (attempts.length > 1) await handOver(host, prompter, attempts[match.current].player);
    const turn = new Turn(host, kind, match);
    try {
      await playTurn(turn);
    } finally {
      turn.leave();
      if (!turn.isOver && turn.isStored)
        print(host, `The game is saved. To go on with it: pfb ${kind.name} --resume`);
    }
    if (!turn.isOver) break;
    announceRecord(host, turn);
  }
  const finished = match.current === attempts.length;
  if (finished && attempts.length > 1) printRanking(host, kind, match);
  if (finished) printShare(host, kind, match);
  printReplay(host, kind, match);
  return finished;
}
