import type { Clue } from "../clue";
import type { Rules } from "../rules";
import { listCodes } from "./list-codes";

/** Secrets that are still possible, by their numbers in {@link Codes}, in ascending order. */
export type Candidates = readonly number[];

/** Clues are numbered by their marks and then by their Fermis, so Bagels is 0 and the win comes last. */
export function clueNumber(fermi: number, marks: number): number {
  return ((marks * (marks + 1)) >> 1) + fermi;
}

/** Every clue for codes of this length, by its number. */
export function listClues(length: number): Clue[] {
  const clues: Clue[] = [];
  for (let marks = 0; marks <= length; marks++) {
    for (let fermi = 0; fermi <= marks; fermi++) clues.push({ fermi, pico: marks - fermi });
  }
  return clues;
}

/** For every number of `fields` fields, each `bits` wide, how many of the fields are zero. */
function tabulateZeros(fields: number, bits: number): Uint8Array {
  const zeros = new Uint8Array(1 << (fields * bits));
  const mask = (1 << bits) - 1;
  zeros[0] = fields;
  for (let value = 1; value < zeros.length; value++) {
    zeros[value] = zeros[value >> bits] - (value & mask ? 1 : 0);
  }
  return zeros;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * The codes of one rule set, numbered, and the clue for any two. The secrets come first, so a secret has
 * the same number as a guess. Clues are worked out when needed: a table of them would not fit the cache.
 */
export class Codes {
  readonly length: number;
  readonly alphabet: readonly string[];
  readonly secretCount: number;
  readonly guessCount: number;
  /** Whether every legal guess is listed. If not, a search cannot rule out a better guess. */
  readonly complete: boolean;
  /** The number of the winning clue, which is the highest. */
  readonly win: number;
  /** Bits for each symbol in `packed`. */
  readonly bits: number;
  /** Each code's symbols in one number, the first place highest. After the last is a slot for typed codes. */
  readonly packed: Int32Array;
  /** How many candidates gave each clue in the last {@link tally}. */
  readonly sizes: Int32Array;
  /** Each code's symbols in any order, with a bit for each copy of each. Two codes' common bits are the marks. */
  private readonly bags: Int32Array;
  private readonly bagWords: number;
  private readonly mostCopies: number;
  /** The zero fields of the XOR of two packed codes are the Fermis. They are looked up in two halves. */
  private readonly tailBits: number;
  private readonly tailZeros: Uint8Array;
  private readonly headZeros: Uint8Array;

  constructor(rules: Rules) {
    this.length = rules.length;
    this.alphabet = [...rules.symbols];
    this.bits = 32 - Math.clz32((this.alphabet.length - 1) | 1);
    const { secrets, others, complete } = listCodes(rules, this.bits);
    this.secretCount = secrets.length;
    this.guessCount = secrets.length + others.length;
    this.complete = complete;
    this.win = clueNumber(this.length, this.length);
    this.sizes = new Int32Array(this.win + 1);
    this.packed = new Int32Array(this.guessCount + 1);
    this.packed.set(secrets);
    this.packed.set(others, secrets.length);

    const tailPlaces = this.length >> 1;
    this.tailBits = tailPlaces * this.bits;
    this.tailZeros = tabulateZeros(tailPlaces, this.bits);
    this.headZeros = tabulateZeros(this.length - tailPlaces, this.bits);
    this.mostCopies = rules.repeats ? this.length : 1;
    this.bagWords = Math.ceil((this.alphabet.length * this.mostCopies) / 32);
    this.bags = new Int32Array(this.packed.length * this.bagWords);
    for (let code = 0; code < this.guessCount; code++) this.fillBag(code);
  }

  /** The index in the alphabet of the symbol at `place`. */
  symbolAt(code: number, place: number): number {
    return (this.packed[code] >> ((this.length - 1 - place) * this.bits)) & ((1 << this.bits) - 1);
  }

  /** How many places before `place` hold the same symbol as it does. */
  earlierCopies(code: number, place: number): number {
    const symbol = this.symbolAt(code, place);
    let copies = 0;
    for (let earlier = 0; earlier < place; earlier++) if (this.symbolAt(code, earlier) === symbol) copies++;
    return copies;
  }

  spell(code: number): string {
    let text = "";
    for (let place = 0; place < this.length; place++) text += this.alphabet[this.symbolAt(code, place)];
    return text;
  }

  /** A number for a well-formed guess, listed or not. It lasts until the next call. */
  borrow(text: string): number {
    const slot = this.guessCount;
    this.packed[slot] = [...text].reduce(
      (sum, symbol) => (sum << this.bits) | this.alphabet.indexOf(symbol),
      0,
    );
    this.bags.fill(0, slot * this.bagWords);
    this.fillBag(slot);
    return slot;
  }

  allSecrets(): Candidates {
    const secrets: number[] = [];
    for (let secret = 0; secret < this.secretCount; secret++) secrets.push(secret);
    return secrets;
  }

  clue(secret: number, guess: number): number {
    const { packed, bags, bagWords, tailBits } = this;
    const differences = packed[secret] ^ packed[guess];
    const fermi =
      this.headZeros[differences >> tailBits] + this.tailZeros[differences & ((1 << tailBits) - 1)];
    let marks = countBits(bags[secret * bagWords] & bags[guess * bagWords]);
    for (let word = 1; word < bagWords; word++) {
      marks += countBits(bags[secret * bagWords + word] & bags[guess * bagWords + word]);
    }
    return clueNumber(fermi, marks);
  }

  /** Counts the candidates that give each clue to `guess`, into `sizes`. */
  tally(candidates: Candidates, guess: number): Int32Array {
    const { sizes } = this;
    for (let clue = 0; clue < sizes.length; clue++) sizes[clue] = 0;
    for (let i = 0; i < candidates.length; i++) sizes[this.clue(candidates[i], guess)]++;
    return sizes;
  }

  /** The parts into which `guess` splits the candidates, by clue. The winning clue is left out. */
  split(candidates: Candidates, guess: number): Candidates[] {
    const parts: number[][] = [];
    for (let clue = 0; clue <= this.win; clue++) parts.push([]);
    for (let i = 0; i < candidates.length; i++) parts[this.clue(candidates[i], guess)].push(candidates[i]);
    parts.pop();
    return parts;
  }

  private fillBag(code: number): void {
    for (let place = 0; place < this.length; place++) {
      const firstCopy = this.symbolAt(code, place) * this.mostCopies;
      // Copies beyond those that a secret can have never score.
      for (let bit = firstCopy; bit < firstCopy + this.mostCopies; bit++) {
        const word = code * this.bagWords + (bit >> 5);
        if (this.bags[word] & (1 << bit)) continue;
        this.bags[word] |= 1 << bit;
        break;
      }
    }
  }
}
