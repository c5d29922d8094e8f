import { fail, frozen, isRecord, quote } from "@pfb/core";

/** One variant of the game. Wherever rules are partial, the rest are those of `presets.classic`. */
export interface Rules {
  /** Symbols in a secret or guess: 1 to 10. */
  readonly length: number;
  /** The alphabet, in ascending order: 1 to 36 different visible characters. */
  readonly symbols: string;
  /** Whether a secret may use a symbol more than once. */
  readonly repeats: boolean;
  /** Whether a secret may start with the first of `symbols`. */
  readonly leadingZero: boolean;
  /** Which guesses are legal: any code, codes without repeats, or only codes that could be a secret. */
  readonly guesses: "any" | "distinct" | "secrets";
  /** The game is lost after this many wrong guesses; `null` for no limit. */
  readonly maxGuesses: number | null;
}

const MAX_LENGTH = 10;
const MAX_SYMBOLS = 36;
const DIGITS = "0123456789";

/** The well-known variants. None limits the number of guesses. */
export const presets: Readonly<Record<"classic" | "bulls-and-cows" | "mastermind", Rules>> = frozen({
  classic: {
    length: 3,
    symbols: DIGITS,
    repeats: false,
    leadingZero: false,
    guesses: "any",
    maxGuesses: null,
  },
  "bulls-and-cows": {
    length: 4,
    symbols: DIGITS,
    repeats: false,
    leadingZero: true,
    guesses: "distinct",
    maxGuesses: null,
  },
  mastermind: {
    length: 4,
    symbols: "123456",
    repeats: true,
    leadingZero: true,
    guesses: "any",
    maxGuesses: null,
  },
});

function refuseRule(rule: keyof Rules, expected: string, found: unknown): never {
  return fail("invalid-rules", `The rule "${rule}" is ${expected}, not ${quote(found)}.`, { rule });
}

function checkSymbols(symbols: string): void {
  if (typeof symbols !== "string" || !/^[\p{L}\p{N}\p{P}\p{S}]+$/u.test(symbols)) {
    refuseRule("symbols", "a string of visible characters with no spaces", symbols);
  }
  const count = [...symbols].length;
  if (count > MAX_SYMBOLS) refuseRule("symbols", `at most ${MAX_SYMBOLS} characters`, count);
  if (new Set(symbols).size < count) refuseRule("symbols", "characters that all differ", symbols);
}

function checkFields({ length, symbols, repeats, leadingZero, guesses, maxGuesses }: Rules): void {
  if (!Number.isInteger(length) || length < 1 || length > MAX_LENGTH) {
    refuseRule("length", `a whole number from 1 to ${MAX_LENGTH}`, length);
  }
  checkSymbols(symbols);
  if (typeof repeats !== "boolean") refuseRule("repeats", "true or false", repeats);
  if (typeof leadingZero !== "boolean") refuseRule("leadingZero", "true or false", leadingZero);
  if (!["any", "distinct", "secrets"].includes(guesses))
    refuseRule("guesses", "any, distinct or secrets", guesses);
  if (maxGuesses !== null && !(Number.isSafeInteger(maxGuesses) && maxGuesses >= 1)) {
    refuseRule("maxGuesses", "a whole number from 1 up, or null", maxGuesses);
  }
}

function checkPlayable({ length, symbols, repeats, leadingZero, guesses }: Rules): void {
  const count = [...symbols].length;
  if (!repeats && length > count) {
    const message = `No secret fits these rules: ${length} different symbols cannot be chosen from ${count}.`;
    fail("invalid-rules", message, { rule: "length" });
  }
  if (!leadingZero && count === 1) {
    const message = "No secret fits these rules: the only symbol may not come first.";
    fail("invalid-rules", message, { rule: "leadingZero" });
  }
  if (repeats && length > 1 && guesses === "distinct") {
    const message = "A secret that repeats a symbol could never be guessed, since guesses must be distinct.";
    fail("invalid-rules", message, { rule: "guesses" });
  }
}

/**
 * Whole, checked rules: those given, and the rest from `presets.classic`.
 * @throws {PfbError} `invalid-rules`, also when no secret fits them or a secret could not be guessed.
 */
export function resolveRules(rules: Partial<Rules> = presets.classic): Rules {
  if (Object.values(presets).includes(rules as Rules)) return rules as Rules;
  if (!isRecord(rules))
    fail("invalid-rules", `Rules are an object such as presets.classic, not ${quote(rules)}.`);
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  for (const [rule] of given) {
    if (!Object.hasOwn(presets.classic, rule))
      fail("invalid-rules", `There is no rule ${quote(rule)}.`, { rule });
  }
  const resolved: Rules = { ...presets.classic, ...Object.fromEntries(given) };
  checkFields(resolved);
  checkPlayable(resolved);
  return Object.freeze(resolved);
}
