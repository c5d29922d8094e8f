import type { Finding } from "./findings";
import { decide } from "./solve";
import { type Memory, race, type Work } from "./work";

/**
 * Where a game went wrong, among the findings for its positions from the start on. Every position before a
 * winnable one is winnable, and every one after a lost one is lost.
 */
export interface Turning {
  /** The last position known to be winnable, or -1. */
  readonly won: number;
  /** The first position known to be lost, or one past the last position. */
  readonly lost: number;
}

export function turningOf(findings: readonly Finding[]): Turning {
  const lost = findings.findIndex(({ isLost }) => isLost);
  return {
    won: findings.map(({ isWon }) => isWon).lastIndexOf(true),
    lost: lost < 0 ? findings.length : lost,
  };
}

export function isLocated({ won, lost }: Turning): boolean {
  return won + 1 === lost;
}

/**
 * Closes in on the turning point from both sides. Losses are the easier to prove the later they come, and
 * wins found from the start leave something to go back to where the proofs are out of reach.
 */
export function* locateTurning(findings: readonly Finding[], memory: Memory): Work {
  let turning = turningOf(findings);
  function* closeIn(pick: () => number): Work {
    while (!isLocated(turning)) {
      yield* decide(findings[pick()], memory);
      turning = turningOf(findings);
    }
  }
  const fromEnd = closeIn(() => turning.lost - 1);
  const fromStart = closeIn(() => turning.won + 1);
  yield* race(fromStart, fromEnd, { headStart: 0, ratio: 4 }, () => isLocated(turning));
}
