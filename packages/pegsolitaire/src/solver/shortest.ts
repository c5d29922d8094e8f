import { type Aim, aimAt } from "./aim";
import type { Level } from "./bits";
import { ChainSearch, chainsTo, type Selection } from "./chain-search";
import { corridorOf } from "./corridor";
import { Expander } from "./expander";
import type { Finding } from "./findings";
import { countChains, type Triple } from "./geometry";
import { ABSENT, type PositionTable } from "./position-table";
import { winningEndings } from "./problem";
import { Ranking } from "./ranking";
import { keeping } from "./symmetry";
import { borrowing, type Memory, race, type Work } from "./work";

const COST_OF_CHAIN = 80;
const WIDENING = 4;
/** Where listing the endings would take more steps than this, only the beam runs. */
const MAX_LISTING = 50_000;

function* entriesIn(table: PositionTable, level: Level): Work<Int32Array> {
  return (yield* table.entriesOf(level)).filter((entry) => entry !== ABSENT);
}

function offerChains(finding: Finding, game: readonly Triple[] | undefined): void {
  const { start } = finding.problem;
  if (game && countChains(start, game) < countChains(start, finding.game)) finding.game = game;
}

/** Runs ever wider beams that favour few chains, and ends only if one holds every position. */
function* widenChains(finding: Finding, aim: Aim | undefined, memory: Memory): Work {
  const { shape, start } = finding.problem;
  const jumps = finding.game.length;
  const tables = aim?.tables ?? shape.tablesFor(keeping(shape.symmetries, [start]));
  const ranking = new Ranking(finding.problem, aim?.pruner);
  for (let width = shape.tuning.firstWidth, complete = false; !complete; width *= WIDENING) {
    const part = memory.part();
    complete = true;
    const select: Selection = (table, depth) => {
      if (aim && depth === jumps) return entriesIn(table, tables.levelOf(aim.endings));
      complete &&= table.size <= width;
      return ranking.best(table, width, part, (entry) => COST_OF_CHAIN * chainsTo(table, entry));
    };
    offerChains(finding, yield* new ChainSearch(tables, start, part).run(jumps, select));
    part.close();
  }
}

/** Searches all the positions that lie on a best game, and no others. */
function* searchCorridor(finding: Finding, aim: Aim, memory: Memory): Work {
  const { forward = [], backward = [] } = (yield* corridorOf(aim, false, memory)) ?? {};
  const expander = new Expander(aim.tables);
  const levels = forward.map(({ positions }) => positions);
  for (const { positions } of backward.slice(0, -1).reverse()) {
    levels.push(yield* expander.complemented(positions, memory));
  }
  levels[aim.jumps] = aim.tables.levelOf(aim.endings);
  const search = new ChainSearch(aim.tables, aim.start, memory);
  offerChains(finding, yield* search.run(aim.jumps, (table, depth) => entriesIn(table, levels[depth])));
}

/** Of the games as good as that of a settled finding, finds one with the fewest chains. */
export function* shorten(finding: Finding, memory: Memory): Work {
  const { problem, pegsLeft } = finding;
  const { shape, start } = problem;
  // The beam is all that a board too large to prove will get, so it starts well ahead.
  const { headStart, ratio } = shape.tuning.shares;
  const shares = { headStart: 30 * headStart, ratio: 5 * ratio };
  if (countChains(start, finding.game) > 1) {
    const listable = shape.classes.effortOfEndings(pegsLeft) <= MAX_LISTING;
    const endings =
      pegsLeft === 1 ? winningEndings(problem) : listable ? shape.classes.endings(start, pegsLeft) : [];
    const aim = yield* aimAt(shape, start, endings);
    yield* borrowing(memory, (part) => {
      const beams = widenChains(finding, aim, part);
      return aim ? race(beams, searchCorridor(finding, aim, part), shares) : beams;
    });
  }
  finding.isShortest = true;
}
