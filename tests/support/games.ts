// Both games behind one set of verbs, so that each law is written once.
import * as bagels from "@pfb/bagels";
import * as pegs from "@pfb/pegsolitaire";
import fc from "fast-check";

const bagelsRules = fc.record({
  length: fc.integer({ min: 1, max: 4 }),
  symbols: fc.constantFrom("0123456789", "abcd", "🍎🍌🍒🍇"),
  repeats: fc.boolean(),
  leadingZero: fc.boolean(),
  guesses: fc.constantFrom("any", "secrets"),
  maxGuesses: fc.option(fc.integer({ min: 1, max: 6 })),
});

const bagelsGame = {
  name: "Bagels",
  engine: bagels,
  options: fc.tuple(bagelsRules, fc.integer()).map(([rules, seed]) => ({
    rules,
    secret: bagels.createGame({ rules, random: bagels.seededRandom(seed) }).secret,
  })),
  check: bagels.checkGuess,
  play: bagels.playGuess,
  legalInput: ({ rules }, random) => bagels.createGame({ rules, random }).secret,
  /** The other transitions that are allowed now. */
  detours: ({ status }) => (status === "playing" ? [bagels.quit] : []),
  views: (game) => [bagels.playerView(game)],
  /** Each is a state that no play leads to, given a game with at least one move. */
  forgeries: (game) => [
    { ...game, status: game.status === "won" ? "playing" : "won" },
    { ...game, secret: `${game.secret}${game.secret}` },
    {
      ...game,
      turns: game.turns.map(({ guess, clue }) => ({ guess, clue: { ...clue, pico: clue.pico + 1 } })),
    },
    { ...game, turns: [{ guess: game.secret, clue: bagels.score(game.secret, game.secret) }, ...game.turns] },
  ],
};

const drawnBoard = fc.record({
  lattice: fc.constantFrom("square", "triangular"),
  rows: fc.array(fc.stringMatching(/^[@@#-]{3,6}$/), { maxLength: 4 }).map((rows) => ["@@-", ...rows]),
});

const pegsGame = {
  name: "peg solitaire",
  engine: pegs,
  options: fc.oneof(
    fc.record({ board: fc.constantFrom(...Object.values(pegs.boards)) }),
    fc.record({ board: drawnBoard, finish: fc.constantFrom(null, "a1", "c1") }),
  ),
  check: pegs.checkMove,
  play: pegs.playMove,
  legalInput: (game, random) => ({ ...pick(pegs.legalMoves(game), random) }),
  detours: ({ jumps, undone }) => [
    ...(jumps.length ? [pegs.undo] : []),
    ...(undone.length ? [pegs.redo] : []),
  ],
  views: (game) => [pegs.holes(game), pegs.legalMoves(game)],
  forgeries: (game) => [
    { ...game, status: game.status === "won" ? "playing" : "won" },
    { ...game, board: game.start },
    { ...game, jumps: game.jumps.slice(0, -1) },
    { ...game, jumps: game.jumps.map((jump) => ({ ...jump, over: jump.from })) },
    { ...game, undone: [game.jumps.at(-1)] },
  ],
};

export const games = [bagelsGame, pegsGame];
export { pegsGame };

const MOST_STEPS = 12;

function pick(items, random) {
  return items[Math.floor(random() * items.length)];
}

/** A function that makes one legal step from `state`, or `undefined` if there is none. The first is a move. */
function chooseStep({ play, legalInput, detours }, state, random, isFirst) {
  if (state.status !== "playing" || (!isFirst && random() < 0.2)) return pick(detours(state), random);
  const input = legalInput(state, random);
  return (game) => play(game, input);
}

/** Random play of a game: its `options`, each of its `steps`, and the `states` before and after them. */
export function playthroughs(game) {
  return fc.tuple(game.options, fc.integer()).map(([options, seed]) => {
    const random = game.engine.seededRandom(seed);
    const states = [game.engine.createGame(options)];
    const steps = [];
    while (steps.length < MOST_STEPS) {
      const step = chooseStep(game, states.at(-1), random, steps.length === 0);
      if (!step) break;
      steps.push(step);
      states.push(step(states.at(-1)));
    }
    return { options, steps, states };
  });
}

/** Asserts a law on the same cases at every run. */
export function forAll(arbitrary, law) {
  fc.assert(fc.property(arbitrary, law), { seed: 1, numRuns: 60 });
}
