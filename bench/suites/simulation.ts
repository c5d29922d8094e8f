// The recipe in docs/recipes/simulation, as a whole process on the built packages.
import assert from "node:assert/strict";
import { inRoot } from "../../scripts/steps.mjs";
import type { Figure } from "../figure";
import { race, runOnce } from "../measure";

export default function* simulation(): Iterable<Figure> {
  runOnce([process.execPath, inRoot("node_modules/typescript/bin/tsc"), "--project", inRoot("docs/recipes")]);
  const [{ seconds, stdout }] = race([[process.execPath, inRoot("docs/recipes/dist/simulation/main.js")]], 3);
  const { games, wins, meanGuesses, exactMean } = JSON.parse(stdout);
  assert.deepEqual([games, wins], [1_000_000, 1_000_000]);
  // A game's guesses vary by about 1, so the mean of a million varies by about 0.001.
  assert(Math.abs(meanGuesses - exactMean) < 0.005);
  yield { name: "A million games of Bagels, with the proof of their strategy", unit: "s", ours: seconds };
}
