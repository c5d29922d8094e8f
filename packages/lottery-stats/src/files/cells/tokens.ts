/** A piece of a cell. A `bonus` is a ball with a mark such as `+` or `PB:`; a sum of money is a `word`; `other` is the rest that has a digit. */
export interface Token {
  readonly kind: "ball" | "bonus" | "multiplier" | "word" | "other";
  readonly text: string;
  /** 0 for a word or `other`. */
  readonly value: number;
}

const MULTIPLIER = String.raw`\b(?:power ?play|megaplier|multiplier|pp|mp)\b[ :=]*[x×]? ?\d\d?(?: ?[x×])?|[x×] ?\d\d?|\d\d?[x×]`;
const BONUS_NAME =
  "pb|mb|ls|bb|power ?ball|mega ?ball|bonus(?: ball| number)?|(?:lucky )?stars?|[eé]toiles?|estrel+as?|sterne|zz";
const SEPARATORS = String.raw`\s,;|/+()[\]{}"'&:=*•·-`;
const END = `(?![^${SEPARATORS}])`;
const PIECE = new RegExp(
  [
    `(${MULTIPLIER})${END}`,
    String.raw`((?:(?:${BONUS_NAME})[ :=#([-]*|[+*] *|\((?=\d+(?:[ ,-]+\d+)?\)))\d{1,3})${END}`,
    // Money, thousands, a time, a fraction or a lottery's shape, and a negative number: none is a ball.
    String.raw`([$€£] ?\d(?:[\d.]|,\d{3})*\w*|\d{1,4}(?:\.\d+)? ?[mb]illions?\b)`,
    String.raw`(?<!\d,)\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!,?\d)`,
    String.raw`(?<!\d:)\d\d?:\d\d(?::\d\d)?(?![:\d])`,
    String.raw`(?<=^|[a-z:] |\()\d/\d\d(?: ?\+ ?\d/\d\d?)?(?![/\d])`,
    String.raw`(?<=^|[\s,;])-\d+(?![\d-])`,
    `[^${SEPARATORS}]+`,
  ].join("|"),
  "giu",
);

function plainToken(text: string): Token {
  if (/^\d{1,3}(\.0*)?$/.test(text)) return { kind: "ball", text, value: Number(text) };
  return { kind: /\d/.test(text) ? "other" : "word", text, value: 0 };
}

function markedToken(kind: "bonus" | "multiplier", text: string): Token {
  return { kind, text, value: Number(/\d+/.exec(text)) };
}

/** The tokens, with `Powerball` as a word where it names the lottery: `Powerball: 1 2 3 4 5 6`. */
function withoutCaption(tokens: Token[]): Token[] {
  const first = tokens.findIndex(({ value }) => value > 0);
  if (
    tokens[first]?.kind === "bonus" &&
    /^power/i.test(tokens[first].text) &&
    tokens[first + 1]?.kind === "ball"
  ) {
    tokens.splice(first, 1, plainToken("Powerball"), plainToken(String(tokens[first].value)));
  }
  return tokens;
}

/** Cuts a cell, or a line without its date, into balls, marks and words. */
export function tokensOf(cell: string): Token[] {
  if (/^\d\d?$/.test(cell)) return [{ kind: "ball", text: cell, value: Number(cell) }];
  const text = cell
    .replace(/^(\d+),0+$/, "$1")
    .replace(/\d\d?(?:\.\d\d?){3,}|\d\d?(?: ?\+ ?\d\d?){3,}/g, (run) => run.replace(/[.+]/g, " "));
  const tokens: Token[] = [];
  // Not `matchAll`, which copies the pattern on every call, at more cost than the matching.
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const piece = match[0];
    if (match[1] || match[2]) tokens.push(markedToken(match[1] ? "multiplier" : "bonus", piece));
    else tokens.push(match[3] ? { kind: "word", text: piece, value: 0 } : plainToken(piece));
  }
  return withoutCaption(tokens);
}

export function isBall({ kind }: Token): boolean {
  return kind === "ball" || kind === "bonus";
}
