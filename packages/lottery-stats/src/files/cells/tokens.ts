/** A piece of a cell. A `bonus` is a ball with a mark such as `+` or `PB:`; `other` is any other with a digit. */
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
    `(?<multiplier>${MULTIPLIER})${END}`,
    String.raw`(?<bonus>(?:(?:${BONUS_NAME})[ :=#([]*|[+*] *|\((?=\d+(?:[ ,-]+\d+)?\)))\d{1,3})${END}`,
    // Money, thousands, a time, a fraction or a lottery's shape, and a negative number: none is a ball.
    String.raw`[$€£] ?\d(?:[\d.]|,\d{3})*\w*`,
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

/** Whether a mark is the lottery's name before a whole draw, as in `Powerball: 1 2 3 4 5 6`. */
function isCaption(tokens: readonly Token[]): boolean {
  const first = tokens.findIndex(({ value }) => value > 0);
  return (
    /^power/i.test(tokens[first]?.text ?? "") &&
    tokens[first].kind === "bonus" &&
    tokens[first + 1]?.kind === "ball"
  );
}

/** Cuts a cell, or a line without its date, into balls, marks and words. */
export function tokensOf(cell: string): Token[] {
  if (cell.length <= 3 && /^\d+$/.test(cell)) return [{ kind: "ball", text: cell, value: Number(cell) }];
  const text = cell
    .replace(/^(\d+),0+$/, "$1")
    .replace(/\d\d?(?:\.\d\d?){3,}|\d+(?: ?\+ ?\d+){3,}/g, (run) => run.replace(/[.+]/g, " "));
  const tokens = Array.from(text.matchAll(PIECE), ({ 0: piece, groups }): Token => {
    const kind = groups?.multiplier ? "multiplier" : groups?.bonus ? "bonus" : undefined;
    return kind ? { kind, text: piece, value: Number(/\d+/.exec(piece)) } : plainToken(piece);
  });
  if (!isCaption(tokens)) return tokens;
  const first = tokens.findIndex(({ kind }) => kind === "bonus");
  tokens.splice(first, 1, plainToken("Powerball"), plainToken(String(tokens[first].value)));
  return tokens;
}

export function isBall({ kind }: Token): boolean {
  return kind === "ball" || kind === "bonus";
}
