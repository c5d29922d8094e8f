// A little real work for each entry point. The checks run it wherever the built packages must work, and
// compare the answers with those of the source. It is copied there whole, so it imports only types.

/** The loaded entry points, by what follows `@pfb/` in their names. */
export interface Modules {
  bagels: typeof import("@pfb/bagels");
  "bagels/solver": typeof import("@pfb/bagels/solver");
  pegsolitaire: typeof import("@pfb/pegsolitaire");
  "pegsolitaire/solver": typeof import("@pfb/pegsolitaire/solver");
  "lottery-stats": typeof import("@pfb/lottery-stats");
}

const probes: Readonly<Record<string, (modules: Modules) => unknown>> = {
  bagels: ({ bagels }) => bagels.playGuess(bagels.createGame({ random: bagels.seededRandom(42) }), "123"),
  pegsolitaire: ({ pegsolitaire: pegs }) =>
    pegs.playMove(pegs.createGame({ board: pegs.boards.english }), "d2-d4"),
};

/** What each of the modules exports and what its probe gives, as JSON. */
export async function probe(modules: Modules): Promise<string> {
  const answers: Record<string, unknown> = {};
  for (const [name, exports] of Object.entries(modules)) {
    answers[name] = { exports: Object.keys(exports).sort(), result: await probes[name]?.(modules) };
  }
  return JSON.stringify(answers);
}
