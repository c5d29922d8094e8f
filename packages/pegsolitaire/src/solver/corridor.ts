import type { Aim } from "./aim";
import { BACKWARDS } from "./expander";
import { type Matches, match, type Question } from "./match";
import { type Half, Meeting } from "./meeting";
import { borrowing, type Memory, type Work } from "./work";
import type { Workbench } from "./workbench";

/** The positions at one depth that lie on a winning game, and the links to them from the next layer's. */
export type Layer = Matches;

/**
 * Every position of every winning game: layers from the start to the middle, and layers of complements from
 * the goals to the middle.
 */
export interface Corridor {
  readonly forward: readonly Layer[];
  readonly backward: readonly Layer[];
}

/** Works out from the middle: a parent of a winning position wins, and counts if the sweep reached it. */
function* layersOf(
  bench: Workbench,
  { levels, middle }: Half,
  wantsLinks: boolean,
  memory: Memory,
): Work<Layer[]> {
  const layers: Layer[] = [{ positions: middle, links: [] }];
  for (const targets of [...levels].reverse()) {
    const question: Question = { sources: layers[0].positions, way: BACKWARDS, targets, wantsLinks };
    layers.unshift(yield* match(bench, question, memory));
  }
  return layers;
}

/** The corridor from the start to the goals, or nothing if no game reaches one. */
export function corridorOf(aim: Aim, wantsLinks: boolean, memory: Memory): Work<Corridor | undefined> {
  return borrowing(memory, function* (scratch) {
    const meeting = new Meeting(aim, scratch);
    const halves = yield* meeting.run();
    if (!halves) return undefined;
    yield* memory.take(halves.forward.middle.byteLength + halves.backward.middle.byteLength);
    // Where the ends mirror each other, the winners of the backward middle's level are known already.
    const known = meeting.isMirrored ? halves.backward.levels.length : -1;
    const levels = halves.forward.levels.map((level, depth) =>
      depth === known ? halves.backward.middle : level,
    );
    const forward = yield* layersOf(meeting.bench, { ...halves.forward, levels }, wantsLinks, memory);
    const backward = meeting.isMirrored
      ? forward.slice(0, halves.backward.levels.length + 1)
      : yield* layersOf(meeting.bench, halves.backward, wantsLinks, memory);
    return { forward, backward };
  });
}
