import { type Aim, aimAt } from "./aim";
import { Beam } from "./beam";
import { bit, levelOf, pegCount } from "./bits";

import type { Finding } from "./findings";
import type { JumpTables } from "./jump-tables";
import { Meeting } from "./meeting";
import { type Problem, winningEndings } from "./problem";
import { Ranking } from "./ranking";
import { Sweep } from "./sweep";
import { keeping } from "./symmetry";
import { gameAlong, trailTo } from "./trail";
import { borrowing, type Memory, race, type Shares, type Work } from "./work";
import { Workbench } from "./workbench";

const WIDENING = 4;

/** With few pegs a proof comes about as soon as a beam's game, so the beam's head start shrinks with them. */
function sharesFor({ shape, start }: Problem): Shares {
  const { headStart, ratio } = shape.tuning.shares;
  return { headStart: headStart / 2 ** Math.max(0, 12 - (pegCount(start) >> 1)), ratio };
}

/** Runs ever wider beams, and ends only if one is wide enough to hold every position. */
function* widenBeam(finding: Finding, tables: JumpTables, ranking: Ranking, memory: Memory): Work {
  const { shape, start, finish } = finding.problem;
  const beam = new Beam(tables, start, ranking, memory);
  const preferred = levelOf(finish === null ? [] : [bit(finish)]);
  for (let width = shape.tuning.firstWidth; ; width *= WIDENING) {
    const levels = memory.part();
    const run = yield* beam.run(width, levels);
    if (run.levels.length - 1 > finding.game.length) finding.offer(yield* beam.gameOf(run, preferred));
    levels.close();
    if (run.complete) return finding.ruleOutBelow(finding.pegsLeft);
  }
}

/** Finds a game that leaves `pegs` pegs, or proves that there is none. */
function* meet(finding: Finding, aim: Aim, pegs: number, memory: Memory): Work {
  const meeting = new Meeting(aim, memory);
  const halves = yield* meeting.run();
  if (halves) finding.offer(yield* meeting.gameThrough(halves));
  else finding.ruleOutBelow(pegs + 1);
}

/** Finds out whether a position can be won. */
export function* decide(finding: Finding, memory: Memory): Work {
  const isOver = (): boolean => finding.isWon || finding.isLost;
  if (isOver()) return;
  const { shape, start } = finding.problem;
  const endings = winningEndings(finding.problem);
  const aim = yield* aimAt(shape, start, endings);
  if (!aim) {
    finding.obstacle = endings.length === 0 ? "class" : "pagoda";
    return finding.ruleOutBelow(2);
  }
  const ranking = new Ranking(finding.problem, aim.pruner);
  yield* borrowing(memory, (part) =>
    race(
      widenBeam(finding, aim.tables, ranking, part),
      meet(finding, aim, 1, part),
      sharesFor(finding.problem),
      isOver,
    ),
  );
}

/** Improves on the best game so far, or proves that nothing can. */
function* beat(finding: Finding, tables: JumpTables, memory: Memory): Work {
  const { shape, start } = finding.problem;
  const pegs = finding.pegsLeft - 1;
  // Where there are many endings, it is cheaper to play every game out than to list them.
  const worthListing = shape.classes.effortOfEndings(pegs) * shape.tuning.positionsPerEnding;
  const scratch = memory.part();
  const bench = new Workbench(tables, shape.tuning.positionsPerBin, scratch);
  const sweep = new Sweep(bench, [start], scratch);
  for (let seen = 0; seen < worthListing; seen += sweep.size) {
    yield* sweep.advance();
    if (sweep.size > 0) continue;
    const { expander } = bench;
    const { levels, depth } = sweep;
    if (depth - 1 > finding.game.length) {
      finding.offer(
        gameAlong(expander, start, yield* trailTo(expander, levels.slice(0, -2), levels[depth - 1])),
      );
    }
    return finding.ruleOutBelow(finding.pegsLeft);
  }
  scratch.close();
  const aim = yield* aimAt(shape, start, shape.classes.endings(start, pegs));
  if (aim) yield* meet(finding, aim, pegs, memory);
  else finding.ruleOutBelow(pegs + 1);
}

/** Finds the fewest pegs that a position can be left with, or with a finish, whether it can end there. */
export function* solve(finding: Finding, memory: Memory): Work {
  yield* decide(finding, memory);
  if (finding.isSettled) return;
  const { shape, start } = finding.problem;
  const tables = shape.tablesFor(keeping(shape.symmetries, [start]));
  const beams = memory.part();
  const beam = widenBeam(finding, tables, new Ranking(finding.problem), beams);
  while (!finding.isSettled) {
    const { pegsLeft } = finding;
    const isOver = (): boolean => finding.isSettled || finding.pegsLeft < pegsLeft;
    yield* borrowing(memory, (part) =>
      race(beam, beat(finding, tables, part), sharesFor(finding.problem), isOver),
    );
  }
  beams.close();
}
