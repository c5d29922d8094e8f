import { quote, type Refusal, refuse } from "@pfb/core";
import type { Rules } from "./rules";

/** A typed code as the rules spell it: trimmed, and in the letter case of the alphabet. */
export function tidyCode({ symbols }: Rules, text: string): string {
  let code = "";
  for (const typed of text.trim()) {
    const meant = symbols.includes(typed)
      ? typed
      : [...symbols].find((symbol) => symbol.toLowerCase() === typed.toLowerCase());
    code += meant ?? typed;
  }
  return code;
}

/** Why `text` is not a legal guess, or not a possible secret, under the rules; `undefined` if it is. */
export function checkCode(rules: Rules, text: unknown, role: "guess" | "secret"): Refusal | undefined {
  const { length, symbols } = rules;
  const alphabet = [...symbols];
  const malformed = (cause: string): Refusal => {
    const kind = /^\d+$/.test(symbols) ? "digit" : "symbol";
    const shape = `${length} ${kind}${length === 1 ? "" : "s"} from ${symbols}`;
    return refuse(`malformed-${role}`, `${cause} A ${role} is ${shape}.`, { length, symbols });
  };
  if (typeof text !== "string") return malformed(`${quote(text)} is not a string.`);
  const code = [...tidyCode(rules, text)];
  if (code.length === 0) return malformed(`The ${role} is empty.`);
  const stranger = code.find((symbol) => !alphabet.includes(symbol));
  if (stranger !== undefined) return malformed(`${quote(stranger)} is not allowed.`);
  if (code.length !== length) {
    return malformed(`${quote(code.join(""))} is too ${code.length < length ? "short" : "long"}.`);
  }

  const asSecret = role === "secret" || rules.guesses === "secrets";
  const mayRepeat = asSecret ? rules.repeats : rules.guesses === "any";
  const symbol = mayRepeat ? undefined : code.find((symbol, place) => code.indexOf(symbol) < place);
  if (symbol !== undefined) {
    return refuse("repeated-symbol", `A ${role} may not use ${symbol} more than once.`, { symbol });
  }
  if (asSecret && !rules.leadingZero && code[0] === alphabet[0]) {
    return refuse("leading-zero", `A ${role} may not start with ${code[0]}.`, { symbol: code[0] });
  }
  return undefined;
}
