import { folded } from "./clean";
import { DRAW_WORDS, FILLERS, LONE_WORDS, type Role, WORDS } from "./heading-words";

export type { Role };

/** What a column's heading says. */
export interface Heading {
  readonly role: Role;
  /** 3 for the name of one lottery's ball, 2 for a plain word, 1 for a vague word or one among unknown words, else 0. */
  readonly strength: number;
  /** As written. */
  readonly text: string;
  /** Its words in lower case, without its numbers. */
  readonly stem: string;
  /** The 2 of `Ball 2` or `Second ball`. */
  readonly number?: number;
  /** That and any other: the 2 and 1 of `Ball 2, draw 1`. */
  readonly numbers: readonly number[];
}

interface Entry {
  readonly role: Role;
  readonly strength: number;
  /** Of two entries in one heading, the lower rank decides. */
  readonly rank: number;
}

const NUMBER_WORDS = "first second third fourth fifth sixth seventh one two three four five six seven".split(
  " ",
);
const MAX_PHRASE_WORDS = 4;

function dictionary(lists: typeof WORDS): Map<string, Entry> {
  return new Map(
    lists.flatMap(([role, strength, words], rank) =>
      words.split(/\s+/).map((word) => [folded(word), { role, strength, rank }] as const),
    ),
  );
}

const PHRASES = dictionary([...WORDS, ["draw", 2, DRAW_WORDS], ["unknown", 0, FILLERS]]);
const LONE_PHRASES = dictionary(LONE_WORDS);
const UNSPACED = [...PHRASES].filter(([word]) => word >= "\u1100");

/** The words and numbers of some text, in lower case and without accents. */
export function wordsOf(text: string): string[] {
  const spaced = folded(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).replace(
    /(\d)(st|nd|rd|th)\b|[º°ª]/g,
    "$1",
  );
  // One letter that was lost in decoding is part of its word. Several are a word in another script.
  return spaced.match(/\d+|(?:[a-zß-ÿłđı]|(?<!\ufffd)\ufffd(?!\ufffd))+|(?:(?![a-z])[\p{L}\ufffd])+/gu) ?? [];
}

function lookUp(entries: ReadonlyMap<string, Entry>, word: string): Entry | undefined {
  if (!word.includes("\ufffd") || !/[a-z]{2}/.test(word))
    return entries.get(word) ?? (word.length > 3 ? entries.get(word.replace(/s$/, "")) : undefined);
  const pattern = new RegExp(`^${word.replaceAll("\ufffd", ".").replace(/s$/, "s?")}$`);
  return [...entries].find(([known]) => pattern.test(known))?.[1];
}

/** A word's entry. One in a script without spaces is found anywhere. */
export function entryOf(word: string): Entry | undefined {
  return (
    lookUp(PHRASES, word) ??
    (word >= "\u1100" && !/[\da-z]/.test(word)
      ? UNSPACED.find(([known]) => word.includes(known))?.[1]
      : undefined)
  );
}

/** Some words as phrases, each the longest that has an entry. A word that has none stands alone. */
export function phrasesOf<Found>(
  words: readonly string[],
  find: (phrase: string) => Found | undefined,
): { entry?: Found; text: string }[] {
  const phrases = [];
  for (let start = 0, length = 0; start < words.length; start += length) {
    const textOf = (count: number): string => words.slice(start, start + count).join("");
    length = Math.min(MAX_PHRASE_WORDS, words.length - start);
    while (length > 1 && !find(textOf(length))) length--;
    phrases.push({ entry: find(textOf(length)), text: textOf(length) });
  }
  return phrases;
}

function numberOf(word: string): number | undefined {
  if (/^\d/.test(word)) return Number(word);
  return NUMBER_WORDS.includes(word) ? (NUMBER_WORDS.indexOf(word) % 7) + 1 : undefined;
}

/** Looks a heading up in the dictionary that draws and tickets share. */
export function parseHeading(text: string): Heading {
  const words = wordsOf(text.slice(0, 100));
  const numbers = words.flatMap((word) => numberOf(word) ?? []);
  const stem = words.filter((word) => numberOf(word) === undefined).join(" ");
  // In `Ball 2 draw 1`, the 2 is not the draw's.
  const named = numbers.length > 1 && /\d$/.test(text) ? stem.split(" ") : words;
  const phrases = phrasesOf(named, entryOf).filter(
    ({ entry, text }) => entry || numberOf(text) === undefined,
  );
  const telling = phrases.filter(({ entry }) => (entry?.rank ?? 0) < WORDS.length);
  // `MM` is a month and `Index` counts rows, but `MM 1` and `Index1` are of a series.
  const isSeries = ({ role }: Entry): boolean =>
    role === "other" || stem.length <= (role === "month" ? 2 : 1);
  const lone = [stem.replaceAll(" ", ""), telling.map((phrase) => phrase.text).join("")]
    .map((word) => lookUp(LONE_PHRASES, word))
    .find((entry) => entry && (!numbers.length || entry.role === "main" || !isSeries(entry)));
  const [first] = phrases.flatMap(({ entry }) => entry ?? []).sort((a, b) => a.rank - b.rank);
  const isVague = !lone && phrases.some(({ entry }) => !entry);
  const isSecond = first?.role === "secondDraw";
  const { role = "unknown", strength = 0 } = (isSecond ? first : (lone ?? first)) ?? {};
  return {
    role: isVague && first?.rank === WORDS.length ? "unknown" : role,
    strength: isVague ? Math.min(1, strength) : strength,
    text,
    stem,
    number: numbers[0],
    numbers,
  };
}

export const NO_HEADING: Heading = parseHeading("");
