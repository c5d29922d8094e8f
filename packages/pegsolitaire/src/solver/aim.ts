import { highHalf, levelOf, lowHalf, type Pegs, pegCount, weigh } from "./bits";
import type { JumpTables } from "./jump-tables";
import type { Pagoda } from "./pagodas";
import { Pruner } from "./pruner";
import type { Shape } from "./shape";
import { type Group, keeping, orbitOf } from "./symmetry";
import type { Work } from "./work";

const NODES_PER_ENDING = 50;
const FEW_HOLES = 5;

/** A start, and the positions with some smaller number of pegs that a search tries to reach from it. */
export interface Aim {
  readonly shape: Shape;
  readonly start: Pegs;
  readonly jumps: number;
  /** Every ending that will do, and that no pagoda rules out. */
  readonly endings: readonly Pegs[];
  /** Enough of `endings` that a position one jump from any is one jump from one of these. */
  readonly goals: readonly Pegs[];
  /** For symmetries that the shape and the endings share. */
  readonly tables: JumpTables;
  /** Rules out positions that can reach no goal. */
  readonly pruner: Pruner;
}

/** The endings that could be the result of a jump, and that no pagoda puts out of reach. */
function* plausible(shape: Shape, start: Pegs, endings: readonly Pegs[]): Work<Pegs[]> {
  const [low, high] = [lowHalf(start), highHalf(start)];
  const known: Pagoda[] = [];
  const kept: Pegs[] = [];
  for (const ending of endings) {
    const [endLow, endHigh] = [lowHalf(ending), highHalf(ending)];
    const rulesOut = (pagoda: Pagoda): boolean => weigh(pagoda, low, high) < weigh(pagoda, endLow, endHigh);
    if (known.some(rulesOut)) {
      yield 1;
      continue;
    }
    const pagoda = shape.finder.separate(low, high, endLow, endHigh);
    if (pagoda && rulesOut(pagoda)) known.push(pagoda);
    else kept.push(ending);
    yield NODES_PER_ENDING;
  }
  return kept;
}

/**
 * Drops endings whose every parent leads to another: the two pegs that can end on the English d1 can end on
 * d4 as well. Pagodas rule out far more when they have fewer goals to allow for.
 */
function* essential({ geometry }: Shape, group: Group, endings: readonly Pegs[]): Work<Pegs[]> {
  const kept = new Set(endings);
  for (const ending of endings) {
    if (!kept.has(ending)) continue;
    const orbit = orbitOf(group, ending);
    const leadsElsewhere = (parent: Pegs): boolean =>
      geometry.playable(parent).some(({ mask }) => kept.has(parent ^ mask) && !orbit.includes(parent ^ mask));
    if (geometry.undoable(ending).every(({ mask }) => leadsElsewhere(ending ^ mask))) {
      for (const image of orbit) kept.delete(image);
    }
    yield NODES_PER_ENDING;
  }
  return [...kept];
}

/** Aims at some endings with fewer pegs than `start`. It gives nothing if none of them can be reached. */
export function* aimAt(shape: Shape, start: Pegs, candidates: readonly Pegs[]): Work<Aim | undefined> {
  const endings = yield* plausible(shape, start, candidates);
  if (endings.length === 0) return undefined;
  // Games from a lopsided start seldom meet each other's images, unless it is close to full.
  const isCrowded = shape.geometry.holes - pegCount(start) <= FEW_HOLES;
  const group = keeping(isCrowded ? shape.symmetries : keeping(shape.symmetries, [start]), endings);
  const goals = yield* essential(shape, group, endings);
  if (goals.length === 0) return undefined;
  const jumps = pegCount(start) - pegCount(goals[0]);
  const pruner = new Pruner(shape, levelOf(goals));
  return { shape, start, jumps, endings, goals, tables: shape.tablesFor(group), pruner };
}
