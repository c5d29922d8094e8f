import { type Board, type Lattice, parseBoard, type Random } from "@pfb/pegsolitaire";

const DIRECTIONS = {
  square: [
    [0, 1],
    [1, 0],
  ],
  triangular: [
    [0, 1],
    [1, 0],
    [1, 1],
  ],
};

/** Every answer for a small board, by playing out every game. It shares no code with the solver. */
export function plainSearch({ lattice, rows }: Board, finish: string | null = null) {
  const cells = rows.flatMap((text, row) =>
    [...text].flatMap((mark, column) => (mark === "#" ? [] : [{ row, column, mark }])),
  );
  const at = (row: number, column: number) =>
    cells.findIndex((cell) => cell.row === row && cell.column === column);
  const jumps = cells
    .flatMap(({ row, column }, over) =>
      DIRECTIONS[lattice].flatMap(([down, across]) => {
        const [a, b] = [at(row - down, column - across), at(row + down, column + across)];
        return a < 0 || b < 0
          ? []
          : [
              [a, over, b],
              [b, over, a],
            ];
      }),
    )
    .map(([from, over, to]) => ({
      from,
      to,
      needs: (1 << from) | (1 << over),
      toggles: (1 << from) | (1 << over) | (1 << to),
    }));
  const goal = finish === null ? null : 1 << at(Number(finish.slice(1)) - 1, finish.charCodeAt(0) - 97);

  /** `firsts` has the holes that a game of `chains` chains can start from. A missed finish leaves Infinity. */
  type Result = { pegsLeft: number; solutions: number; chains: number; firsts: number };
  const known = new Map<number, Result>();
  function search(pegs: number, count: number): Result {
    const found = known.get(pegs);
    if (found) return found;
    const wins = count === 1 && (goal === null || pegs === goal);
    const best = {
      pegsLeft: wins || goal === null ? count : Infinity,
      solutions: wins ? 1 : 0,
      chains: 0,
      firsts: 0,
    };
    for (const { from, to, needs, toggles } of jumps) {
      if ((pegs & toggles) !== needs) continue;
      const rest = search(pegs ^ toggles, count - 1);
      const chains = rest.chains + (rest.firsts & (1 << to) ? 0 : 1);
      const gain = best.pegsLeft - rest.pegsLeft || best.chains - chains;
      best.solutions += rest.solutions;
      if (gain > 0) Object.assign(best, { pegsLeft: rest.pegsLeft, chains, firsts: 0 });
      if (gain >= 0) best.firsts |= 1 << from;
    }
    known.set(pegs, best);
    return best;
  }
  const pegs = cells.flatMap(({ mark }, hole) => (mark === "@" ? [1 << hole] : []));
  const { pegsLeft, solutions, chains } = search(
    pegs.reduce((all, peg) => all | peg, 0),
    pegs.length,
  );
  return { pegsLeft: pegsLeft === Infinity ? null : pegsLeft, solutions: String(solutions), chains };
}

const SYMMETRIC: [Lattice, string][] = [
  ["square", "----/----/----/----"],
  ["square", "-----/-----/-----"],
  ["square", "##-##/#---#/-----/#---#/##-##"],
  ["square", "#---#/-----/-----/-----/#---#"],
  ["square", "#-###/#----/#---#/----#/###-#"],
  ["square", "----##/------/##----"],
  ["square", "------------"],
  ["triangular", "-/--/---/----/-----"],
  ["triangular", "---/----/-----/#----/##---"],
  ["triangular", "----/----/----/----"],
  ["triangular", "#-/#----/#---#/-----/###-"],
];

/** A board of up to 25 holes and 14 pegs: half have a shape with symmetries, and half a ragged one. */
export function smallBoard(random: Random): Board {
  const below = (count: number) => Math.floor(random() * count);
  const ragged = (): [Lattice, string] => {
    const width = 3 + below(3);
    const row = () => Array.from({ length: width }, () => (random() < 0.15 ? "#" : "-")).join("");
    return [
      random() < 0.5 ? "square" : "triangular",
      Array.from({ length: 2 + below(4) }, row)
        .join("/")
        .replace(/^./, "-"),
    ];
  };
  const [lattice, shape] = random() < 0.5 ? SYMMETRIC[below(SYMMETRIC.length)] : ragged();
  let holes = shape.split("-").length - 1;
  let pegs = Math.max(1, Math.min(holes - 1, 14) - below(1 + below(12)));
  const fill = () => {
    if (random() * holes-- >= pegs) return "-";
    pegs--;
    return "@";
  };
  return parseBoard(shape.replace(/-/g, fill), { lattice });
}
