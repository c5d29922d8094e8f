import { type Clue, formatClue, type Rules } from "@pfb/bagels";
import type { VNode } from "preact";

/** A code with a tile for each place. Places past its end are blank, and the first of them is next. */
export function Tiles({ code, length }: { readonly code: string; readonly length: number }): VNode {
  return (
    <span class="tiles">
      {Array.from({ length }, (_, place) => (
        <span key={place} class="tile" data-symbol={code[place]} data-next={place === code.length}>
          {code[place]}
        </span>
      ))}
    </span>
  );
}

/** A word of a clue. Each has its own shape of mark, as well as its colour. */
export function ClueWord({ word }: { readonly word: string }): VNode {
  return (
    <span class="clue-word" data-word={word}>
      {word}{" "}
    </span>
  );
}

export function ClueWords({ clue, rules }: { readonly clue: Clue; readonly rules: Rules }): VNode {
  return (
    <span class="clue">
      {formatClue(clue, rules)
        .split(" ")
        .map((word, index) => (
          <ClueWord key={index} word={word} />
        ))}
    </span>
  );
}
