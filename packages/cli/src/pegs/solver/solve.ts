import { createGame, formatJump, type Game, type Hole, holes, type Jump, playMove } from "@pfb/pegsolitaire";
import { createSolver, type Solution } from "@pfb/pegsolitaire/solver";
import type { Host } from "../../host";
import { paint, print, printJson, printWrapped } from "../../terminal/output";
import { runSearch, type SearchFlags, whyUnproven } from "../../terminal/search";
import { counted } from "../../terminal/text";
import { type BoardFlags, boardFrom } from "../board-flags";
import { drawBoard } from "../draw-board";

interface SolveFlags extends BoardFlags, SearchFlags {
  readonly finish?: string;
  readonly shortest?: boolean;
  readonly show?: boolean;
  readonly json?: boolean;
}

/** Each run of jumps by one peg as one word: `g5-g3-e3`. */
function formatChains(jumps: readonly Jump[]): string {
  const parts = jumps.map((jump, index) =>
    jump.from === jumps[index - 1]?.to ? `-${jump.to}` : ` ${formatJump(jump)}`,
  );
  return parts.join("").trim();
}

function headline(start: Game, { pegsLeft, winnable, proven, jumps }: Solution): string {
  if (pegsLeft === null) return `No game leaves one peg on ${start.finish}.`;
  if (winnable === "yes") {
    const [last] = holes(jumps.reduce(playMove, start)).filter(({ peg }) => peg !== null);
    return `This board can be won, with the last peg on ${last.name}.`;
  }
  const left = counted(pegsLeft, "peg");
  if (winnable === "unknown")
    return `No win was found, and there may be one. The best game found leaves ${left}.`;
  return `This board cannot be won. The best game${proven ? "" : " found"} leaves ${left}.`;
}

function drawSteps(host: Host, start: Game, jumps: readonly Jump[]): void {
  print(host, "", "Start", ...drawBoard(start));
  let game = start;
  jumps.forEach((jump, index) => {
    game = playMove(game, jump);
    const drawHole = ({ name, peg }: Hole): string => {
      if (name === jump.to) return paint(host, "bold", "[@]");
      if (peg !== null) return " @ ";
      return name === jump.from || name === jump.over ? "(-)" : " - ";
    };
    print(host, "", `${index + 1}. ${formatJump(jump)}`, ...drawBoard(game, { drawHole }));
  });
}

function report(host: Host, flags: SolveFlags, start: Game, solution: Solution): void {
  const { jumps, chains, reason, proven } = solution;
  printWrapped(host, headline(start, solution), ...(reason ? [reason] : []));
  if (jumps.length > 0) {
    const fewest = flags.shortest && proven ? ", the fewest possible" : "";
    const length = `${counted(jumps.length, "jump")} in ${counted(chains, "chain")}${fewest}:`;
    printWrapped(host, "", length, flags.shortest ? formatChains(jumps) : jumps.map(formatJump).join(" "));
  }
  if (flags.show) drawSteps(host, start, jumps);
  if (!proven)
    printWrapped(
      host,
      "",
      `Not proved the ${flags.shortest ? "shortest" : "best"}: ${whyUnproven(solution)}.`,
    );
}

/** `pfb pegs solve`. */
export async function solve(host: Host, flags: SolveFlags): Promise<void> {
  const start = createGame({ board: await boardFrom(host, flags), finish: flags.finish });
  const solver = createSolver(start.board);
  await runSearch(
    host,
    flags,
    (limits) => solver.solve(start.board, { ...limits, finish: start.finish, shortest: flags.shortest }),
    (solution) =>
      flags.json
        ? printJson(host, { ...solution, jumps: solution.jumps.map(formatJump) })
        : report(host, flags, start, solution),
  );
}
