import { BONUS_WORD } from "../../ticket-text";
import { memoized } from "../tally";

/** A piece of a cell. A `bonus` is a ball with a mark such as `+` or `PB:`; a sum of money or a count of winners is a `word`; `other` is the rest that has a digit. */
export interface Token {
  readonly kind: "ball" | "bonus" | "multiplier" | "word" | "other";
  readonly text: string;
  /** 0 for a word or `other`. */
  readonly value: number;
}

const MULTIPLIER = String.raw`\b(?:power ?play|megaplier|multiplier|pp|mp)\b[ :=]*[x×]? ?\d\d?(?: ?[x×])?|[x×] ?\d\d?|\d\d?[x×]`;
const BONUS_NAME = `bonus number|${BONUS_WORD}|ls|bb|[eé]toiles?|estrel+as?|sterne|zz|sz|jolly`;
const WINNERS = String.raw`(?:1 winner|\d+ (?:winners|gagnants|gewinner|ganh?adores|vincitori))\b(?! *[:\d])`;
const SEPARATORS = String.raw`\s,;|/+()[\]{}"'&:=*•·、-`;
const END = `(?![^${SEPARATORS}])`;
const PIECE = new RegExp(
  [
    `(${MULTIPLIER})${END}`,
    String.raw`((?:(?:${BONUS_NAME})[ :=#([-]*|[+*] *|\((?=\d+(?:[ ,-]+\d+)?\)))\d{1,3})${END}`,
    // Money or winners, thousands, a time, a fraction or a lottery's shape, and a negative number: none is a ball.
    String.raw`([$€£] ?\d(?:[\d.]|,\d{3})*\w*|\d{1,4}(?:\.\d+)? ?[mb]illions?\b|${WINNERS})`,
    String.raw`(?<!\d,)\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!,?\d)`,
    String.raw`(?<!\d:)\d\d?:\d\d(?::\d\d)?(?![:\d])`,
    String.raw`(?<=^|[a-z:] |\()\d/\d\d(?: ?\+ ?\d/\d\d?)?(?![/\d])`,
    String.raw`(?<=^|[\s,;])-\d+(?![\d-])`,
    `[^${SEPARATORS}]+`,
  ].join("|"),
  "giu",
);

/** Balls with dots or plus signs between them. */
const ODD_LIST = /\d\d?(?:\.\d\d?){3,}|\d\d?(?: ?\+ ?\d\d?){3,}/g;

function plainToken(text: string): Token {
  if (/^\d{1,3}(\.0*)?$/.test(text)) return { kind: "ball", text, value: Number(text) };
  return { kind: /\d/.test(text) ? "other" : "word", text, value: 0 };
}

function tokenOf({ 0: text, 1: multiplier, 2: bonus, 3: money }: RegExpExecArray): Token {
  if (!multiplier && !bonus) return money ? { kind: "word", text, value: 0 } : plainToken(text);
  return { kind: bonus ? "bonus" : "multiplier", text, value: Number(/\d+/.exec(text)) };
}

function matchedTokens(cell: string): readonly Token[] {
  const text = cell.replace(/^(\d+),0+$/, "$1").replace(ODD_LIST, (run) => run.replace(/[.+]/g, " "));
  const tokens: Token[] = [];
  // `matchAll` would copy the pattern for each cell.
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) tokens.push(tokenOf(match));
  // `Powerball` is only a word where it names the lottery: `Powerball: 1 2 3 4 5 6`.
  const first = tokens.findIndex(({ value }) => value > 0);
  if (/^power ?ball/i.test(tokens[first]?.text) && tokens[first + 1]?.kind === "ball")
    tokens.splice(first, 1, plainToken("Powerball"), plainToken(`${tokens[first].value}`));
  return tokens;
}

const shortTokens = memoized(matchedTokens);

/** Cuts a cell, or a line without its date, into balls, marks and words. */
export function tokensOf(cell: string): readonly Token[] {
  return cell.length > 5 ? matchedTokens(cell) : shortTokens(cell);
}

export function isBall({ kind }: Token): boolean {
  return kind === "ball" || kind === "bonus";
}
