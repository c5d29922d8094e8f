import type { Hole } from "@pfb/pegsolitaire";

/** A unit step on the screen. */
export type Heading = readonly [x: number, y: number];

/**
 * The hole that an arrow key leads to from `from`: the nearest that way, preferring those in line.
 * @param spread how far a hole may lie to the side, for each step that it lies ahead.
 */
export function holeToward(
  from: Hole,
  [x, y]: Heading,
  among: readonly Hole[],
  spread: number,
): Hole | undefined {
  const options = among.flatMap((hole) => {
    const [right, down] = [hole.x - from.x, hole.y - from.y];
    const ahead = right * x + down * y;
    const aside = Math.abs(right * y + down * x);
    return ahead > 0 && aside < ahead * spread ? [{ hole, cost: ahead + 3 * aside }] : [];
  });
  return options.sort((a, b) => a.cost - b.cost)[0]?.hole;
}
