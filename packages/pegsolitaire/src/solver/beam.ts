import { indexIn, type Level, type Pegs, sizeOf } from "./bits";
import { Expander } from "./expander";
import type { Triple } from "./geometry";
import type { JumpTables } from "./jump-tables";
import { PositionTable } from "./position-table";
import { gathered, type Ranking } from "./ranking";

import { gameAlong, trailTo } from "./trail";
import type { Memory, Work } from "./work";

/** How far one run of a {@link Beam} got. */
export interface BeamRun {
  /** The positions kept after each jump. The last level is not empty. */
  readonly levels: readonly Level[];
  /** Whether every position was kept, so that no game is longer. */
  readonly complete: boolean;
}

/** Looks for long games, by playing a level at a time and keeping only the most promising positions. */
export class Beam {
  private readonly start: Pegs;
  private readonly expander: Expander;
  private readonly ranking: Ranking;
  private readonly table: PositionTable;

  constructor(tables: JumpTables, start: Pegs, ranking: Ranking, memory: Memory) {
    this.start = start;
    this.expander = new Expander(tables);
    this.ranking = ranking;
    this.table = new PositionTable(memory, 0);
  }

  *run(width: number, memory: Memory): Work<BeamRun> {
    const { expander, table } = this;
    const levels = [expander.tables.levelOf([this.start])];
    let complete = true;
    for (let level = levels[0]; ; levels.push(level)) {
      yield* table.clear(6 * sizeOf(level));
      yield* expander.expandInto(table, level);
      if (table.size === 0) return { levels, complete };
      complete &&= table.size <= width;
      const chosen = yield* this.ranking.best(table, width, memory);
      level = yield* gathered(table.positions, 2, chosen, memory);
      memory.giveBack(chosen);
    }
  }

  /** A game to the last level: to one of `preferred` if that is there. */
  *gameOf({ levels }: BeamRun, preferred: Level): Work<Triple[]> {
    const last = levels[levels.length - 1];
    const end = preferred.length > 0 && indexIn(last, preferred[0], preferred[1]) >= 0 ? preferred : last;
    return gameAlong(this.expander, this.start, yield* trailTo(this.expander, levels.slice(0, -1), end));
  }
}
