import { folded } from "../cells/clean";
import { LOOSE_COLUMNS } from "../cells/loose";

/** What a heading says that its column holds. `other` is known not to be part of the draw. */
export type Role =
  | "date"
  | "day"
  | "month"
  | "year"
  | "main"
  | "bonus"
  | "multiplier"
  | "game"
  | "simulated"
  | "text"
  | "other"
  | "unknown";

export interface Heading {
  readonly role: Role;
  /** Its words in lower case, without its number. */
  readonly stem: string;
  /** The 2 of `Ball 2` or `Second ball`. */
  readonly number?: number;
}

export const NO_HEADING: Heading = { role: "unknown", stem: "" };

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
const CARDINALS = ["one", "two", "three", "four", "five", "six", "seven"];

/** Names of a second draw on the same ticket. */
export const SECOND_DRAW: RegExp = /double ?(play|draw)|\bdp\b|(second|2 ?nd) (draw|tirage|chance)/i;

/** Tried in order on a heading's stem. A dot stands for a letter that may have been lost in decoding. */
const ROLES: readonly (readonly [Role, RegExp])[] = [
  ["other", SECOND_DRAW],
  ["other", /\b(next|previous|prev|my|ticket|picks?)\b/],
  ["other", /forclusion|expir|claim|deadline|updated|created|modified|published|clos(e|ing)|caduc/],
  [
    "date",
    /\b(draw(ing)?)?date\b|datum|\b(fecha|dato|data|timestamp|datetime)$|^(fecha|data d[eoia]\w*|when|drawn on)\b/,
  ],
  ["main", /^(n.m(.ro)?s?|boules?|bolas?|comb\S*) (gagnant|ganador)/],
  ["multiplier", /power ?play|plier|multipli|^(pp|mp|mult|multi|x)$/],
  [
    "other",
    /jackpot|prize|winners?\b|\bwins\b|payout|amount|sales|cash value|annuity|gagnant|rapport|\brang\b/,
  ],
  ["other", /gewinner|quote|einsatz|premio|ganador|acertantes|\bbote\b|rollover|raffle|maker|joker|\bcode\b/],
  [
    "other",
    /\b(sum|total|count|odd|even|average|mean|range|tier|rank|match(es|ed)?|week|set|sequence|id|index|cycle)\b/,
  ],
  [
    "other",
    /^(draw(ing)?|tirage|ziehung|sorteo|sorteio|concurso|concorso|trekking|row|line)( ?(number|num|no|nr|n))?$/,
  ],
  [
    "other",
    /(num.ro|n|no) (de|du|del|do) (tirage|sorteo|concurso)|ziehungs ?(nummer|nr)|number of|nombre de|\btime\b/,
  ],
  ["text", /^(weekday|day of( the)? week|day name|dow|wochentag|notes?|comments?|remarks?|machine)$/],
  ["day", /^(draw )?(day( of month)?|dd?|jour|tag|d.a|giorno|dag)$/],
  ["month", /^(draw )?(month|mm?|mmm|mon|mois|monat|m.s|mese|maand)$/],
  ["year", /^(draw )?(year|yy(yy)?|y|yr|ann.e|jahr|a.o|anno|jaar)$/],
  ["game", /^(game|lottery|product|jeu|spiel|juego)( name)?$/],
  ["simulated", /^simulated$/],
  [
    "bonus",
    /power ?ball|mega ?ball|bonus|star(?!t)|toile|estrel|stern|stell[ae]|\bster(ren)?\b|zusatz|super|euro ?zahl/,
  ],
  [
    "bonus",
    /compl.ment|^comp$|suppl|special|extra|chance|jolly|\b(red|gold|cash|lucky|thunder) ?ball|^(pb|mb|ls|bb|zz|sz|red|mega|power)$/,
  ],
  [
    "main",
    /ball|numbers?\b|\bnums?\b|boule|zahl|n.mer|nummer|\bbol[ae]|kugel|getal|white|main|result|combina|^(n|b|w|wb|no|nr|z)$/,
  ],
];

export function parseHeading(cell: string): Heading {
  const spaced = folded(cell.slice(0, 100).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  const words: string[] =
    spaced.replace(/(\d)(st|nd|rd|th)\b(?! draw)/g, "$1").match(/[\p{L}\ufffd]+|\d+/gu) ?? [];
  const numberOf = (word: string): number | undefined =>
    /^\d/.test(word)
      ? Number(word)
      : Math.max(ORDINALS.indexOf(word), CARDINALS.indexOf(word)) + 1 || undefined;
  const stem = words.filter((word) => numberOf(word) === undefined).join(" ");
  const role = ROLES.find(([, pattern]) =>
    pattern.test(pattern === SECOND_DRAW ? words.join(" ") : stem),
  )?.[0];
  return {
    role: role ?? "unknown",
    stem,
    number: words.map(numberOf).find((number) => number !== undefined),
  };
}

/** A heading of several words, in a line that has only spaces between its headings. */
const LOOSE_HEADING =
  /(?:draw(?:ing)? (?:date|number|no\.?|#)|(?:winning|white|main) (?:numbers|balls?)|(?:mega|power|bonus) ?(?:ball|play|number)|lucky stars?|double play|\S+)(?: \d\b(?! \d))?/gi;

/**
 * The headings of a line of free text, in the columns where `looseCells` puts what they head. If they are too
 * few for rows of `width` cells, one such as `Numbers` is spread over several.
 */
export function looseHeadings(cells: readonly string[], width: number): Heading[] {
  const line = [cells[LOOSE_COLUMNS.before], ...cells.slice(LOOSE_COLUMNS.first), cells[LOOSE_COLUMNS.after]];
  const all = (line.join(" ").match(LOOSE_HEADING) ?? []).map(parseHeading);
  const hasDate = all.some(({ role }) => role === "date");
  const isWords = ({ role }: Heading): boolean =>
    ["date", "text", "game"].includes(role) || (role === "day" && hasDate);
  const headings = [NO_HEADING, NO_HEADING, NO_HEADING, ...all.filter((heading) => !isWords(heading))];
  const list = headings.findIndex(({ role, number }) => role === "main" && number === undefined);
  const missing = width - headings.length;
  const isSurelyFull = headings.every(({ role }) => role !== "multiplier");
  if (missing > 0 && list >= 0 && isSurelyFull) headings.splice(list, 0, ...Array(missing).fill(NO_HEADING));
  const fits =
    headings.length === width || (headings.length === width + 1 && headings[width].role === "multiplier");
  return fits ? headings : [];
}
