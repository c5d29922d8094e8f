import { fail, quote } from "@pfb/core";
import { presets, type Rules } from "./rules";

/** What a guess reveals. */
export interface Clue {
  /** Symbols in the right place: bulls, or black pegs. */
  readonly fermi: number;
  /** Symbols of the secret in the wrong place: cows, or white pegs. */
  readonly pico: number;
}

/**
 * The clue for `guess`. Each symbol of the secret scores once, so 444 against 482 is one Fermi.
 * @throws {PfbError} `malformed-guess`, unless both are strings of one length.
 */
export function score(secret: string, guess: string): Clue {
  if (typeof secret !== "string" || typeof guess !== "string") {
    fail("malformed-guess", "A secret and a guess are strings.");
  }
  const hidden = [...secret];
  const tried = [...guess];
  if (hidden.length !== tried.length) {
    fail("malformed-guess", `${quote(guess)} is not as long as the secret.`, { length: hidden.length });
  }
  const fermi = tried.filter((symbol, place) => symbol === hidden[place]).length;
  let common = 0;
  for (const symbol of tried) {
    const place = hidden.indexOf(symbol);
    if (place < 0) continue;
    hidden[place] = "";
    common++;
  }
  return Object.freeze({ fermi, pico: common - fermi });
}

/**
 * A clue in words, Fermis first so that the order gives nothing away: "Fermi Pico", "Bagels" or "Winner!".
 * @param rules say how many Fermis win; the classic three unless given.
 */
export function formatClue({ fermi, pico }: Clue, rules?: Partial<Rules>): string {
  if (fermi === (rules?.length ?? presets.classic.length) && pico === 0) return "Winner!";
  return `${"Fermi ".repeat(fermi)}${"Pico ".repeat(pico)}`.trimEnd() || "Bagels";
}

/** Ways to write a clue. Each has a pattern for one mark of each kind, which may follow a count. */
const NOTATIONS: readonly (readonly [fermi: string, pico: string])[] = [
  ["fermis?|f", "picos?|p"],
  ["a", "b"], // before bulls and blacks, so that a lone 2B is 0A2B
  ["bulls?|b", "cows?|c"],
  ["blacks?|b", "whites?|w"],
];

function countMarks(text: string): Clue | undefined {
  for (const [fermi, pico] of NOTATIONS) {
    // Only Fermis and Picos are written by repeating them: "BB" could be bulls, cows or bagels.
    const count = fermi.endsWith("f") ? "(\\d*)" : "(\\d+)";
    const marks = [...text.matchAll(new RegExp(`${count} ?(?:(${fermi})|${pico})(?: and |[ ,+]*)`, "gy"))];
    if (marks.length === 0 || marks.map(([mark]) => mark).join("") !== text) continue;
    const clue = { fermi: 0, pico: 0 };
    for (const [, times, isFermi] of marks) clue[isFermi ? "fermi" : "pico"] += Number(times || 1);
    return clue;
  }
  return undefined;
}

function readClue(text: string, length: number): Clue | undefined {
  if (/^(b|bagels?|none|0|-)$/.test(text)) return { fermi: 0, pico: 0 };
  if (/^(winner|win|won)$/.test(text)) return { fermi: length, pico: 0 };
  const pair = /^(\d+) ?[ ,/] ?(\d+)$/.exec(text);
  return pair ? { fermi: Number(pair[1]), pico: Number(pair[2]) } : countMarks(text);
}

/**
 * Reads a clue as people write it, in any letter case: `Fermi Pico`, `FP`, `1A1B`, `1,1`, `1 bull 1 cow`,
 * `1 black 1 white`, `Bagels` or `B`, and `Winner!`.
 * @param rules if given, a clue with more marks than places is refused, and `Winner!` has that many Fermis.
 * @throws {PfbError} `malformed-clue`.
 */
export function parseClue(text: string, rules?: Partial<Rules>): Clue {
  const length = rules?.length ?? presets.classic.length;
  const tidy = String(text).trim().toLowerCase().replace(/\s+/g, " ").replace(/[.!]$/, "");
  const clue = tidy.length <= 100 ? readClue(tidy, length) : undefined;
  if (!clue)
    fail(
      "malformed-clue",
      `${quote(text)} is not a clue. Write Fermi Pico, FP, 1A1B or 1,1, and B for Bagels.`,
    );
  if (rules && clue.fermi + clue.pico > length) {
    fail("malformed-clue", `${quote(text)} has more marks than the ${length} places of a guess.`, { length });
  }
  return Object.freeze(clue);
}
