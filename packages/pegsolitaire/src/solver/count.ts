import { type Aim, aimAt } from "./aim";
import { type Level, type Pegs, pegCount, pegsAt, sizeOf } from "./bits";
import { type Corridor, corridorOf } from "./corridor";
import { Expander } from "./expander";
import type { JumpTables } from "./jump-tables";
import type { Orienter } from "./orienter";
import { PositionTable } from "./position-table";
import { isWin, type Problem, winningEndings } from "./problem";
import { orbitOf } from "./symmetry";
import { firstOf, passAlong, type Tally } from "./tally";
import { type Memory, nodesForPass, STRIDE, type Work } from "./work";

function winningJumps(problem: Problem, pegs: Pegs): number {
  return problem.shape.geometry.playable(pegs).filter(({ mask }) => isWin(problem, pegs ^ mask)).length;
}

/** Links from each position of one level to its complement in another. */
function* linksAcross(tables: JumpTables, from: Level, to: Level, memory: Memory): Work<Int32Array> {
  const table = new PositionTable(memory, 0);
  yield* table.clear(sizeOf(to));
  yield* table.addLevel(to);
  const entries = yield* table.entriesOf(yield* new Expander(tables).complemented(from, memory));
  const links = yield* memory.integers(2 * entries.length);
  entries.forEach((entry, index) => {
    links[2 * index] = index;
    links[2 * index + 1] = entry;
  });
  return links;
}

/** Makes each position's number stand for all of its images. */
function* multiplyByImages(tally: Tally, level: Level, orienter: Orienter): Work {
  const multiply = (from: number, to: number): void => {
    for (let index = from; index < to; index++) {
      const images = orienter.orbitSize(level[2 * index], level[2 * index + 1]);
      for (const digits of tally) digits[index] *= images;
    }
  };
  for (let from = 0; from < sizeOf(level); from += STRIDE) {
    multiply(from, Math.min(sizeOf(level), from + STRIDE));
    yield nodesForPass(STRIDE);
  }
}

/**
 * Counts from the end back to the start. As far as the middle, a position's number is the games from it, and
 * sums over its jumps. From there it is the games from all its images, and is handed to each of its parents.
 */
function* countThrough(
  problem: Problem,
  aim: Aim,
  { forward, backward }: Corridor,
  memory: Memory,
): Work<bigint> {
  const { tables, start } = aim;
  const twoPegs = backward[1].positions;
  const lastJumps = (_: unknown, index: number): number =>
    winningJumps(problem, pegsAt(twoPegs, index) ^ tables.geometry.full);
  let tally: Tally = [Float64Array.from({ length: sizeOf(twoPegs) }, lastJumps)];
  for (let depth = 2; depth < backward.length; depth++) {
    tally = yield* passAlong(tally, backward[depth - 1].links, 1, sizeOf(backward[depth].positions), memory);
  }
  const [from, to] = [backward, forward].map((layers) => layers[layers.length - 1].positions);
  if (tables.orienter) yield* multiplyByImages(tally, from, tables.orienter);
  tally = yield* passAlong(tally, [yield* linksAcross(tables, from, to, memory)], 0, sizeOf(to), memory);
  for (const { links, positions } of forward.slice(0, -1).reverse()) {
    tally = yield* passAlong(tally, links, 0, sizeOf(positions), memory);
  }
  return firstOf(tally) / BigInt(orbitOf(tables.group, start).length);
}

/** How many sequences of jumps win. */
export function* countGames(problem: Problem, memory: Memory): Work<bigint> {
  const { shape, start } = problem;
  if (pegCount(start) === 1) return isWin(problem, start) ? 1n : 0n;
  if (pegCount(start) === 2) return BigInt(winningJumps(problem, start));
  const aim = yield* aimAt(shape, start, winningEndings(problem));
  const corridor = aim && (yield* corridorOf(aim, true, memory));
  return aim && corridor ? yield* countThrough(problem, aim, corridor, memory) : 0n;
}
