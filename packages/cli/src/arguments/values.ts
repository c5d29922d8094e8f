import { InvalidArgumentError } from "commander";
import { closest } from "fastest-levenshtein";

/** `Did you mean english?`, naming whichever of `names` is nearest to what was typed. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const text = typed.toLowerCase().slice(0, 40);
  return `Did you mean ${names.find((name) => text !== "" && name.startsWith(text)) ?? closest(text, names)}?`;
}

/** Parses a flag's value as one of `names`, in any letter case, and suggests the nearest to any other. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((name) => name === text.trim().toLowerCase().replace(/[ _]/g, "-"));
    if (name) return name;
    throw new InvalidArgumentError(`${didYouMean(text, names)} The choices are ${names.join(", ")}.`);
  };
}

/** Parses a flag's value as a whole number, which may be written `1000000`, `1,000,000` or `1e6`. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/.test(text)
      ? Number(text.replace(/[,_]/g, ""))
      : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It takes a whole number ${range}.`);
  };
}
