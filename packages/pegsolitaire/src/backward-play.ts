// A seed is a promise: every number here, and the order of the calls of `random`, decides the puzzles.
import { pickIndex, type Random } from "@pfb/core";
import type { Layout, Line } from "./layout";

/** What an empty hole costs, by how many of its neighbours are empty: it cannot be filled without one. */
const LONELINESS = [256, 96, 48, 24, 0, 0, 0];
const NOISE = 32;
/** Weighing a jump takes about as long as finding this many lines blocked. */
const WORK_PER_JUMP = 40;

/** 1 for each hole that has a peg. */
type Pegs = Uint8Array;

interface Position {
  readonly pegs: Pegs;
  /** How hard its empty holes look to fill. */
  readonly cost: number;
}

/** A jump that could be taken back from `pegs`, and the cost after that. The lowest ranks are kept. */
interface Option extends Position {
  readonly line: Line;
  readonly rank: number;
}

/** One try at playing backwards from a last peg. */
export interface Plan {
  readonly lastPeg: number;
  readonly wanted: number;
  /** How many positions to keep at each number of pegs. */
  readonly width: number;
  /** Whether to prefer positions that look easy to fill, or leave all to chance. */
  readonly guided: boolean;
}

/** How far a {@link Plan} got. */
export interface Attempt {
  /** The fullest position reached, which has `count` pegs. */
  readonly pegs: Pegs;
  readonly count: number;
  /** Whether no position was passed over. */
  readonly exhaustive: boolean;
  readonly work: number;
}

function loneliness({ neighbours }: Layout, pegs: Pegs, hole: number): number {
  if (pegs[hole]) return 0;
  let empty = 0;
  for (const neighbour of neighbours[hole]) empty += 1 - pegs[neighbour];
  return LONELINESS[empty];
}

/** The part of a position's cost that depends on `hole`. Far holes cost more, so they are filled first. */
function costAround(layout: Layout, pegs: Pegs, hole: number): number {
  const distance = pegs[hole] ? 0 : Math.round(Math.sqrt(512 * layout.remoteness[hole]));
  let cost = distance + loneliness(layout, pegs, hole);
  for (const neighbour of layout.neighbours[hole]) cost += loneliness(layout, pegs, neighbour);
  return cost;
}

/** Toggles a line's holes, and gives the change in cost. */
function toggleLine(layout: Layout, pegs: Pegs, { from, over, to }: Line): number {
  let change = 0;
  for (const hole of [from, over, to]) {
    change -= costAround(layout, pegs, hole);
    pegs[hole] ^= 1;
    change += costAround(layout, pegs, hole);
  }
  return change;
}

function optionsOf(layout: Layout, level: readonly Position[], guided: boolean, random: Random): Option[] {
  const options: Option[] = [];
  for (const { pegs, cost: before } of level) {
    for (const line of layout.lines) {
      if (!pegs[line.to] || pegs[line.over] || pegs[line.from]) continue;
      const cost = before + toggleLine(layout, pegs, line);
      [pegs[line.from], pegs[line.over], pegs[line.to]] = [0, 0, 1];
      options.push({
        pegs,
        line,
        cost,
        rank: guided ? cost + pickIndex(random, NOISE) : pickIndex(random, 2 ** 30),
      });
    }
  }
  return options.sort((a, b) => a.rank - b.rank);
}

/** Takes jumps back from one peg until there are enough, or no jump is left to take back: a beam search. */
export function playBackwards(layout: Layout, plan: Plan, random: Random): Attempt {
  let level: Position[] = [
    { pegs: Uint8Array.from(layout.cells, (_, hole) => +(hole === plan.lastPeg)), cost: 0 },
  ];
  let [count, work, exhaustive] = [1, 0, true];
  for (; count < plan.wanted; count++) {
    const options = optionsOf(layout, level, plan.guided, random);
    work += level.length * layout.lines.length + WORK_PER_JUMP * options.length;
    if (options.length === 0) break;
    const next = new Map<string, Position>();
    for (const { pegs: before, line, cost } of options) {
      if (next.size === plan.width) {
        exhaustive = false;
        break;
      }
      const pegs = before.slice();
      toggleLine(layout, pegs, line);
      next.set(Reflect.apply(String.fromCharCode, null, pegs), { pegs, cost });
    }
    level = [...next.values()];
  }
  return { pegs: level[0].pegs, count, exhaustive, work };
}
