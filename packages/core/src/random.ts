import { sha256 } from "@noble/hashes/sha2.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { fail, quote } from "./refusal";

/** A source of numbers in [0, 1): `Math.random`, a stub, or {@link seededRandom}. */
export type Random = () => number;

/** Spells out whatever is not ASCII, since `TextEncoder` is missing from some places that run JavaScript. */
function seedBytes(seed: string): Uint8Array {
  const ascii = seed.replace(/[^ -~]/g, (unit) => `&#${unit.charCodeAt(0)};`);
  return Uint8Array.from(ascii, (character) => character.charCodeAt(0));
}

/**
 * A {@link Random} that gives the same numbers for the same seed, on every platform and in every release.
 * `42` and `"42"` are one seed, and neighbouring seeds are unrelated. It is not for cryptography.
 * @throws {PfbError} `invalid-seed`, unless the seed is a string or a finite number.
 */
export function seededRandom(seed: number | string): Random {
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    fail("invalid-seed", `A seed is a string or a finite number, not ${quote(seed)}.`);
  }
  // The generator's own seeding gives neighbouring seeds the same first pick, so its state is a hash.
  const digest = new DataView(sha256(seedBytes(String(seed))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  return () => uniformFloat64(generator);
}

/**
 * A whole number below `count`, from exactly one call of `random`.
 * @throws {PfbError} `invalid-random`, if `random` is missing or leaves [0, 1).
 */
export function pickIndex(random: Random, count: number): number {
  if (typeof random !== "function") {
    fail("invalid-random", "Pass `random`: a function such as Math.random or seededRandom(42).");
  }
  const fraction = random();
  if (typeof fraction !== "number" || !(fraction >= 0 && fraction < 1)) {
    fail("invalid-random", `\`random\` must return at least 0 and less than 1, not ${quote(fraction)}.`);
  }
  return Math.floor(fraction * count);
}

/** Removes one of `remaining` and returns it, from exactly one call of `random`. */
export function takeRandom<T>(random: Random, remaining: T[]): T {
  return remaining.splice(pickIndex(random, remaining.length), 1)[0];
}
