import { createGame, type Game, playGuess, type Random, seededRandom } from "@pfb/bagels";
import { createSolver, type StrategyTree } from "@pfb/bagels/solver";

/** Plays a new game to its end, following the branch of the tree that each clue names. */
function play(tree: StrategyTree, random: Random): Game {
  let game = createGame({ random });
  let node: StrategyTree | undefined = tree;
  while (node) {
    game = playGuess(game, node.guess);
    const clue = game.turns.at(-1)?.clue;
    node = node.next[`${clue?.fermi},${clue?.pico}`];
  }
  return game;
}

const games = Number(process.argv[2] ?? 1_000_000);

// Think once, then only look up: a strategy holds the next guess for every clue that can come.
const { tree, total, secrets } = createSolver().strategy();
if (tree === null || total === null) throw new Error("Only a limit on guesses can leave no strategy.");

// One generator for the whole run, since seeding costs more than drawing.
const random = seededRandom("simulation");
let wins = 0;
let guesses = 0;
for (let played = 0; played < games; played++) {
  const { status, turns } = play(tree, random);
  if (status === "won") wins++;
  guesses += turns.length;
}

console.log(JSON.stringify({ games, wins, meanGuesses: guesses / games, exactMean: total / secrets }));
