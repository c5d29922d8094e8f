import { fail, frozen, isRecord, Meter, type SearchOptions } from "@pfb/core";
import { type Board, checkBoard } from "../board";
import { createGame, type Game, playMove, undo } from "../game";
import { countGames } from "./count";
import { type Finding, Findings } from "./findings";
import { countChains } from "./geometry";
import { Jobs } from "./jobs";
import { keyOf } from "./problem";
import { isLocated, locateTurning, type Turning, turningOf } from "./review";
import type { Shape } from "./shape";
import { shorten } from "./shortest";
import { solve } from "./solve";
import type {
  Count,
  GoalOptions,
  Hint,
  Rescue,
  Review,
  Solution,
  SolveOptions,
  Solver,
  Winnable,
} from "./types";

const POLL_EVERY = 20_000;
const HINT_BUDGET = 1_500_000;
const REVIEW_BUDGET = 5_000_000;

function meterFor(options: SearchOptions, stage: string, budget?: number): Meter {
  const meter = new Meter(options, POLL_EVERY, budget);
  meter.stage = stage;
  return meter;
}

function winnableOf({ isWon, isLost }: Finding): Winnable {
  if (isWon) return "yes";
  return isLost ? "no" : "unknown";
}

function reasonOf({ isLost, obstacle, problem, pegsLeft }: Finding): string | null {
  const goal = problem.finish === null ? "any single peg" : "a single peg on the finish";
  if (isLost && pegsLeft > 1 && problem.shape.geometry.playable(problem.start).length === 0)
    return "No jump is possible.";
  if (obstacle === "class")
    return `No jump changes the position class, and this position's is not that of ${goal}.`;
  if (obstacle !== "pagoda") return null;
  return `The holes can be given weights (a pagoda function) so that no jump adds weight, and these pegs weigh less than ${goal} that their position class allows.`;
}

/** A solver for a shape. */
export function solverOf(shape: Shape): Solver {
  const { geometry } = shape;
  const findings = new Findings();
  const jobs = new Jobs();

  function findingFor(given: Board, finish: string | null = null): Finding {
    const board = checkBoard(given);
    const start = geometry.pegsOn(board);
    if (start === 0n) fail("no-pegs", "The board has no pegs to play with.");
    return findings.about({
      shape,
      start,
      finish: finish === null ? null : geometry.holeNamed(board, finish),
    });
  }

  function solution(board: Board, options: SolveOptions, budget?: number): Solution {
    const meter = meterFor(options, "solving", budget);
    const finding = findingFor(board, options.finish);
    const { problem } = finding;
    if (!finding.isSettled) jobs.run(`solve ${keyOf(problem)}`, meter, (memory) => solve(finding, memory));
    const outOfReach = problem.finish !== null && finding.isLost;
    const wantsShorter = (): boolean => Boolean(options.shortest) && !outOfReach && !finding.isShortest;
    if (finding.isSettled && wantsShorter()) {
      meter.stage = "shortening";
      jobs.run(`shorten ${keyOf(problem)}`, meter, (memory) => shorten(finding, memory));
    }
    const game = outOfReach ? [] : finding.game;
    return {
      pegsLeft: outOfReach ? null : finding.pegsLeft,
      jumps: geometry.jumpsOf(problem.start, game),
      chains: countChains(problem.start, game),
      winnable: winnableOf(finding),
      reason: reasonOf(finding),
      ...meter.outcome(finding.isSettled && !wantsShorter()),
    };
  }

  /** The findings for a game's positions, from its start, and how far they say where it was lost. */
  function examine(game: Game, meter: Meter): Turning & { steps: Finding[] } {
    if (!isRecord(game) || !Array.isArray(game.jumps))
      fail("invalid-game", "Pass a game from createGame or parseGame.");
    let replayed = createGame({ board: game.start, finish: game.finish });
    const steps = [findingFor(replayed.board, game.finish)];
    for (const jump of game.jumps) {
      replayed = playMove(replayed, jump);
      steps.push(findingFor(replayed.board, game.finish));
    }
    if (!isLocated(turningOf(steps))) {
      jobs.run(`review ${steps.map(({ problem }) => keyOf(problem))}`, meter, (memory) =>
        locateTurning(steps, memory),
      );
    }
    return { ...turningOf(steps), steps };
  }

  return Object.freeze({
    solve: (board: Board, options: SolveOptions = {}): Solution => frozen(solution(board, options)),

    count(board: Board, options: GoalOptions = {}): Count {
      const meter = meterFor(options, "counting");
      const finding = findingFor(board, options.finish);
      if (finding.isLost) finding.solutions = 0n;
      if (finding.solutions === undefined) {
        jobs.run(`count ${keyOf(finding.problem)}`, meter, function* (memory) {
          finding.solutions = yield* countGames(finding.problem, memory);
        });
      }
      const solutions = finding.solutions?.toString() ?? null;
      return frozen({ solutions, ...meter.outcome(solutions !== null) });
    },

    hint(board: Board, options: GoalOptions = {}): Hint {
      const { jumps, winnable, pegsLeft, proven, stoppedBy, nodes } = solution(board, options, HINT_BUDGET);
      return frozen({ jump: jumps.at(0) ?? null, winnable, pegsLeft, proven, stoppedBy, nodes });
    },

    review(game: Game, options: SearchOptions = {}): Review {
      const meter = meterFor(options, "reviewing", REVIEW_BUDGET);
      const { won, lost, steps } = examine(game, meter);
      const proven = isLocated({ won, lost });
      const winnable = won >= 0 ? "yes" : winnableOf(steps[0]);
      if (!proven || won < 0 || lost === steps.length)
        return frozen({ winnable, mistake: null, ...meter.outcome(proven) });
      const [better] = geometry.jumpsOf(steps[won].problem.start, steps[won].game);
      return frozen({
        winnable,
        mistake: { index: won, played: game.jumps[won], better },
        ...meter.outcome(proven),
      });
    },

    rescue(game: Game, options: SearchOptions = {}): Rescue {
      const meter = meterFor(options, "looking back", REVIEW_BUDGET);
      const turning = examine(game, meter);
      const rescued = turning.won < 0 ? null : game.jumps.slice(turning.won).reduce<Game>(undo, game);
      return frozen({ game: rescued, ...meter.outcome(isLocated(turning)) });
    },
  });
}
