import { type Aim, aimAt } from "./aim";
import { type Level, levelOf, pegCount, pegsAt, sizeOf } from "./bits";
import { type Corridor, corridorOf, type Layer } from "./corridor";
import { complemented } from "./expander";
import type { JumpTables } from "./jump-tables";
import { PositionTable } from "./position-table";
import { isWin, type Problem, winningEndings } from "./problem";
import { orbitOf } from "./symmetry";
import { type Memory, nodesForPass, STRIDE, type Work } from "./work";

/** Digits this large leave a double room to add thousands exactly, more than any position has links. */
const BASE = 2 ** 40;

/** A whole number for each position of a layer: one array for each digit in {@link BASE}, lowest first. */
type Tally = Float64Array[];

/** Adds to `into` what positions `from` to `to` give or get. Being linear, it is done digit by digit. */
type Pass = (digits: Float64Array, into: Float64Array, from: number, to: number) => void;

/** Moves what is too large for each digit into the next, and says whether anything was. */
function carry(digits: Float64Array, next: Float64Array): void {
  for (let index = 0; index < digits.length; index++) {
    const over = Math.floor(digits[index] / BASE);
    digits[index] -= over * BASE;
    next[index] += over;
  }
}

function overflows(digits: Float64Array): boolean {
  for (let index = 0; index < digits.length; index++) if (digits[index] >= BASE) return true;
  return false;
}

/** A new tally of `size` numbers, made by a pass over `steps` positions. The old one is given back. */
function* applyPass(tally: Tally, size: number, steps: number, pass: Pass, memory: Memory): Work<Tally> {
  const result: Tally = [];
  for (let digit = 0; digit < tally.length || overflows(result[digit - 1]); digit++) {
    yield* memory.take(8 * size);
    result.push(new Float64Array(size));
    for (let from = 0; digit < tally.length && from < steps; from += STRIDE) {
      const to = Math.min(steps, from + STRIDE);
      pass(tally[digit], result[digit], from, to);
      yield nodesForPass(to - from);
    }
    if (digit > 0) carry(result[digit - 1], result[digit]);
  }
  for (const digits of tally) memory.giveBack(digits);
  return result;
}

/** Each position gets the sum of those that it links to. */
function gathering({ links, linksEnd }: Layer): Pass {
  return (digits, into, from, to) => {
    for (let position = from, link = from === 0 ? 0 : linksEnd[from - 1]; position < to; position++) {
      let sum = 0;
      for (const end = linksEnd[position]; link < end; link++) sum += digits[links[link]];
      into[position] = sum;
    }
  };
}

/** Each position adds its own to those that it links to. */
function scattering({ links, linksEnd }: Layer): Pass {
  return (digits, into, from, to) => {
    for (let position = from, link = from === 0 ? 0 : linksEnd[from - 1]; position < to; position++) {
      const own = digits[position];
      for (const end = linksEnd[position]; link < end; link++) into[links[link]] += own;
    }
  };
}

function orbitSize({ map, tripleWords, group }: JumpTables, low: number, high: number): number {
  map.apply(low, high);
  let fixing = 1;
  for (let image = tripleWords; image < map.words.length; image += 2) {
    if (map.words[image] === low && map.words[image + 1] === high) fixing++;
  }
  return group.length / fixing;
}

/** Hands the games from each position of the backward middle to the forward middle, for all its images. */
function* crossing(tables: JumpTables, forward: Level, backward: Level, memory: Memory): Work<Pass> {
  const table = new PositionTable(memory, 0);
  yield* table.clear(sizeOf(forward));
  for (let at = 0; at < forward.length; at += 2 * STRIDE) {
    const batch = forward.subarray(at, at + 2 * STRIDE);
    table.addAll(batch, sizeOf(batch));
    yield nodesForPass(sizeOf(batch));
  }
  const entries = yield* table.entriesOf(yield* complemented(tables, backward, memory));
  return (digits, into, from, to) => {
    for (let index = from; index < to; index++) {
      into[entries[index]] = digits[index] * orbitSize(tables, backward[2 * index], backward[2 * index + 1]);
    }
  };
}

/** The winning jumps from each position of two pegs. */
function lastJumps(problem: Problem, level: Level, flip = 0n): Float64Array {
  return Float64Array.from({ length: sizeOf(level) }, (_, index) => {
    const pegs = pegsAt(level, index) ^ flip;
    return problem.shape.geometry.playable(pegs).filter(({ mask }) => isWin(problem, pegs ^ mask)).length;
  });
}

function* countThrough(
  problem: Problem,
  aim: Aim,
  { forward, backward }: Corridor,
  memory: Memory,
): Work<bigint> {
  const size = ({ positions }: Layer): number => sizeOf(positions);
  let tally = [lastJumps(problem, backward[1].positions, aim.shape.geometry.full)];
  for (const layer of backward.slice(2)) {
    tally = yield* applyPass(tally, size(layer), size(layer), gathering(layer), memory);
  }
  const [middle, other] = [forward[forward.length - 1], backward[backward.length - 1]];
  const across = yield* crossing(aim.tables, middle.positions, other.positions, memory);
  tally = yield* applyPass(tally, size(middle), size(middle), across, memory);
  for (let depth = forward.length - 1; depth > 0; depth--) {
    tally = yield* applyPass(
      tally,
      size(forward[depth - 1]),
      size(forward[depth]),
      scattering(forward[depth]),
      memory,
    );
  }
  const fromEveryImage = tally.reduceRight((total, digits) => total * BigInt(BASE) + BigInt(digits[0]), 0n);
  return fromEveryImage / BigInt(orbitOf(aim.tables.group, aim.start).length);
}

/** How many sequences of jumps win. */
export function* countGames(problem: Problem, memory: Memory): Work<bigint> {
  const { shape, start } = problem;
  if (pegCount(start) === 1) return isWin(problem, start) ? 1n : 0n;
  if (pegCount(start) === 2) return BigInt(lastJumps(problem, levelOf([start]))[0]);
  const aim = yield* aimAt(shape, start, winningEndings(problem));
  const corridor = aim && (yield* corridorOf(aim, memory));
  return aim && corridor ? yield* countThrough(problem, aim, corridor, memory) : 0n;
}
