import { InvalidArgumentError } from "commander";

const MULTIPLES: Readonly<Record<string, number>> = {
  "": 1,
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  million: 1e6,
  b: 1e9,
  bn: 1e9,
  billion: 1e9,
};

/** In cents, any more would not be exact. */
const MAX_AMOUNT = 1e13;

/** Parses a large amount as the news gives it: `500m`, `$1.2 billion`, `500,000,000` or `5e8`. */
export function amount(text: string): number {
  const parts = /^[$€£]?(\d{1,3}(?:[,_]\d{3})+|\d+)(\.\d+)?(e\d+)? ?([a-z]*)$/.exec(
    text.trim().toLowerCase(),
  );
  const value = parts
    ? Number(parts.slice(1, 4).join("").replace(/[,_]/g, "")) * MULTIPLES[parts[4]]
    : Number.NaN;
  if (value <= MAX_AMOUNT) return value;
  throw new InvalidArgumentError("It takes an amount such as 500m, 1.2b or 500,000,000.");
}

/** Parses a ticket's own multiplier: `3`, `x3` or `3x`. */
export function multiplierFactor(text: string): number {
  if (/^x?[1-9]\d?x?$/i.test(text)) return Number(text.replace(/x/gi, ""));
  throw new InvalidArgumentError("It takes a number such as 3, or nothing. A file's name goes before it.");
}
