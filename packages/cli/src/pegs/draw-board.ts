import { type Game, type Hole, holes } from "@pfb/pegsolitaire";

interface Look {
  /** Draws one hole as three characters, its mark in the middle. */
  readonly drawHole?: (hole: Hole) => string;
  /** The same for a place on a square board that has no hole. */
  readonly noHole?: string;
  /** Gives a square board's columns numbers as well as letters, for the prompts. */
  readonly numbered?: boolean;
}

const plainHole = ({ peg }: Hole): string => (peg === null ? " - " : " @ ");

function columnLetters(column: number): string {
  return (
    (column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(97 + (column % 26))
  );
}

function drawSquare(game: Game, { drawHole = plainHole, noHole = " # ", numbered }: Look): string[] {
  const grid = game.board.rows.map((text) => [...text].map(() => noHole));
  for (const hole of holes(game)) grid[hole.row][hole.column] = drawHole(hole);
  const heading = (label: (column: number) => string): string =>
    `   ${grid[0].map((_, column) => `${label(column).padStart(2)} `).join("")}`;
  return [
    heading(columnLetters),
    ...(numbered ? [heading((column) => String(column + 1))] : []),
    ...grid.map((cells, row) => `${String(row + 1).padStart(2)} ${cells.join("")}`),
  ];
}

/** Columns slant down to the left, so each letter stands just above and to the right of its top hole. */
function drawTriangular(game: Game, { drawHole = plainHole }: Look): string[] {
  const lines: { at: number; text: string }[][] = [[], ...game.board.rows.map(() => [])];
  const labelled = new Set<number>();
  for (const hole of holes(game)) {
    lines[hole.row + 1].push({ at: 4 * hole.x, text: drawHole(hole) });
    if (labelled.has(hole.column)) continue;
    labelled.add(hole.column);
    lines[hole.row].push({ at: 4 * hole.x + 2, text: `${columnLetters(hole.column).padStart(2)} ` });
  }
  return lines.map((cells, row) => {
    cells.sort((a, b) => a.at - b.at);
    const spaced = cells.map(
      ({ at, text }, index) => " ".repeat(index ? at - cells[index - 1].at - 3 : at) + text,
    );
    return `${row === 0 ? "  " : String(row).padStart(2)} ${spaced.join("")}`;
  });
}

/** The game's board with its rows and columns labelled. */
export function drawBoard(game: Game, look: Look = {}): string[] {
  const draw = game.board.lattice === "square" ? drawSquare : drawTriangular;
  return draw(game, look).map((line) => line.trimEnd());
}
