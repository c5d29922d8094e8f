import type { Board } from "../board";
import { bitInHalf } from "./bits";
import { BYTE_TABLE, fillBytes } from "./byte-table";
import { Geometry } from "./geometry";
import { JumpTables } from "./jump-tables";
import { PagodaFinder } from "./pagodas";
import { PositionClasses } from "./position-class";
import { type Group, symmetriesOf } from "./symmetry";

import type { Shares } from "./work";

/** When the costlier methods start to pay. They change the speed and never an answer, so tests lower them. */
export interface Tuning {
  /** Positions that a search sees for each pagoda that it looks for. */
  readonly positionsPerQuestion: number;
  /** Positions that a search keeps before it lists the endings, for each step that listing them takes. */
  readonly positionsPerEnding: number;
  /** Positions in a bin, whose table should fit in the processor's cache. */
  readonly positionsPerBin: number;
  /** The width of the first beam. */
  readonly firstWidth: number;
  /** How a beam and a proof divide their nodes. */
  readonly shares: Shares;
}

const TUNING: Tuning = {
  positionsPerQuestion: 700,
  positionsPerEnding: 20,
  positionsPerBin: 16000,
  firstWidth: 8,
  shares: { headStart: 2000, ratio: 3 },
};

function surroundingsOf({ layout }: Geometry): Int32Array {
  const table = new Int32Array(2 * BYTE_TABLE);
  for (const half of [0, 1]) {
    const words = layout.neighbours.map((holes) =>
      holes.reduce((word, hole) => word | bitInHalf(hole, half), 0),
    );
    fillBytes(table, half * BYTE_TABLE, words);
  }
  return table;
}

/** All that a solver knows of its board's shape, each part worked out when it is first needed. */
export class Shape {
  readonly geometry: Geometry;
  readonly tuning: Tuning;
  private readonly tables = new Map<string, JumpTables>();
  private known: {
    symmetries?: Group;
    classes?: PositionClasses;
    finder?: PagodaFinder;
    surroundings?: Int32Array;
  } = {};

  constructor(board: Board, tuning = TUNING) {
    this.geometry = new Geometry(board);
    this.tuning = tuning;
  }

  get symmetries(): Group {
    this.known.symmetries ??= symmetriesOf(this.geometry);
    return this.known.symmetries;
  }

  get classes(): PositionClasses {
    this.known.classes ??= new PositionClasses(this.geometry);
    return this.known.classes;
  }

  get finder(): PagodaFinder {
    this.known.finder ??= new PagodaFinder(this.geometry);
    return this.known.finder;
  }

  /** Byte tables for the low and the high half of the set of holes that are beside a peg. */
  get surroundings(): Int32Array {
    this.known.surroundings ??= surroundingsOf(this.geometry);
    return this.known.surroundings;
  }

  /** @param group some of {@link symmetries}. */
  tablesFor(group: Group): JumpTables {
    const key = group.map((symmetry) => this.symmetries.indexOf(symmetry)).join();
    const tables = this.tables.get(key) ?? new JumpTables(this.geometry, group);
    this.tables.set(key, tables);
    return tables;
  }
}
