import type { Hole } from "@pfb/pegsolitaire";

/** A place on the board, in the engine's units: neighbouring holes are 1 apart. */
export type Point = Pick<Hole, "x" | "y">;

/** The part of the plane that is drawn. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** From the outermost holes to the edge of the drawing. */
const MARGIN = 0.9;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function frameOf(holes: readonly Hole[]): Frame {
  const [xs, ys] = [holes.map(({ x }) => x), holes.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { left, top, width: Math.max(...xs) + MARGIN - left, height: Math.max(...ys) + MARGIN - top };
}

export const viewBoxOf = ({ left, top, width, height }: Frame): string => `${left} ${top} ${width} ${height}`;

/** An SVG path with a dot on every hole and a line between every two neighbours. */
export function latticePath(holes: readonly Hole[]): string {
  return holes
    .flatMap((hole, index) =>
      holes
        .slice(index)
        .filter((other) => distance(hole, other) < 1.01)
        .map((other) => `M${hole.x} ${hole.y}L${other.x} ${other.y}`),
    )
    .join("");
}

export function nearest(holes: readonly Hole[], point: Point): Hole | undefined {
  return holes.toSorted((a, b) => distance(a, point) - distance(b, point))[0];
}

/** The closest hole in the next row that has any. Between two, it keeps to the column, so down undoes up. */
function inNextRow(holes: readonly Hole[], from: Hole, step: 1 | -1): Hole | undefined {
  const beyond = holes.filter(({ row }) => (row - from.row) * step > 0);
  const row = beyond.at(step > 0 ? 0 : -1)?.row;
  const candidates = beyond.filter((hole) => hole.row === row);
  return nearest(candidates, { x: from.x - step * 0.01, y: from.y });
}

/** Where a key takes the focus. Left and right run on from row to row, so they reach every hole of any shape. */
export function holeAfterKey(holes: readonly Hole[], from: Hole, key: string): Hole | undefined {
  switch (key) {
    case "ArrowLeft":
      return holes[holes.indexOf(from) - 1] ?? from;
    case "ArrowRight":
      return holes[holes.indexOf(from) + 1] ?? from;
    case "ArrowUp":
      return inNextRow(holes, from, -1) ?? from;
    case "ArrowDown":
      return inNextRow(holes, from, 1) ?? from;
    case "Home":
      return holes[0];
    case "End":
      return holes.at(-1);
    default:
      return undefined;
  }
}
