import { boards, createGame, playMove } from "@pfb/pegsolitaire";
import { BackgroundSolver } from "./background-solver.js";

const game = createGame({ board: boards.english });
const solver = new BackgroundSolver(game.board);

const stale = solver.solve(game.board);
// The player moves before the answer comes.
const fresh = solver.solve(playMove(game, "d2-d4").board);

console.log(await stale); // => null
const solution = await fresh;
console.log(solution?.pegsLeft, solution?.proven); // => 1 true
await solver.close();
