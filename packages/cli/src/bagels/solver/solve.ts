import { createGame, parseClue, playGuess, type Rules, type Turn } from "@pfb/bagels";
import { createSolver, type Method, type SearchOptions, type SearchOutcome } from "@pfb/bagels/solver";
import { fail } from "../../errors";
import type { Host } from "../../host";
import { print, printJson } from "../../terminal/output";
import { runSearch } from "../../terminal/search";
import { rulesFrom } from "../rule-flags";
import type { SolverFlags } from "./commands";
import { hintLines, reviewLines, strategyLines, whyUnprovenLines } from "./text";

const MOST_LISTED = 240;

/** Reads `123=FP` or `123:FP`. A clue may run on over several arguments, as in `123=Fermi Pico`. */
function parseTurns(words: readonly string[], rules: Rules): Turn[] {
  const text = words.join(" ").replace(/\s+([=:])(?=\s)/g, "$1");
  const typed: { guess: string; clue: string }[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    // No clue has either sign in it, but an alphabet may.
    const [, guess, clue] = /^(.+)[=:](.*)$/.exec(word) ?? [];
    const last = typed.at(-1);
    if (guess !== undefined) typed.push({ guess, clue });
    else if (last) last.clue += ` ${word}`;
    else fail("malformed-turn", "Write each turn as GUESS=CLUE, such as 123=FP or 456=B.");
  }
  return typed.map(({ guess, clue }) => ({ guess, clue: parseClue(clue.replace(/[,;]$/, ""), rules) }));
}

function answer<Result extends SearchOutcome>(
  host: Host,
  flags: SolverFlags,
  search: (options: SearchOptions) => Result,
  lines: (result: Result) => string[],
): Promise<void> {
  return runSearch(host, flags, search, (result) => {
    if (flags.json) printJson(host, result);
    else print(host, ...lines(result), ...whyUnprovenLines(host, result));
  });
}

export function hint(host: Host, words: readonly string[], flags: SolverFlags): Promise<void> {
  const solver = createSolver(rulesFrom(flags));
  const turns = parseTurns(words, solver.rules);
  // Without --budget a hint has the solver's own, which is short enough to need no slices.
  const search = ({ maxBytes, onProgress }: SearchOptions) =>
    solver.bestGuess(turns, { budget: flags.budget, maxBytes, onProgress });
  return answer(host, flags, search, (result) => hintLines(host, result, MOST_LISTED));
}

export function strategy(host: Host, method: Method | undefined, flags: SolverFlags): Promise<void> {
  const solver = createSolver(rulesFrom(flags));
  return answer(
    host,
    flags,
    (options) => solver.strategy({ ...options, method }),
    (result) => strategyLines(host, result, solver.rules),
  );
}

export function review(
  host: Host,
  secret: string,
  guesses: readonly string[],
  flags: SolverFlags,
): Promise<void> {
  const solver = createSolver(rulesFrom(flags));
  const game = guesses.reduce(playGuess, createGame({ rules: solver.rules, secret }));
  return answer(
    host,
    flags,
    (options) => solver.review(game, options),
    (result) => reviewLines(host, result, solver.rules),
  );
}
