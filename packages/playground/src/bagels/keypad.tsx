import type { PlayerView } from "@pfb/bagels";
import type { VNode } from "preact";
import { Button } from "../shared/button";

interface KeypadProps {
  readonly view: PlayerView;
  readonly onSymbol: (symbol: string) => void;
  readonly onErase: () => void;
  readonly onGuess: () => void;
  /** Any press by mouse or finger. */
  readonly onTouch: () => void;
}

export function Keypad({ view: { rules, turns }, onSymbol, onErase, onGuess, onTouch }: KeypadProps): VNode {
  // As on a keyboard, 0 comes last.
  const symbols = [...rules.symbols.replace(/^0(.*)/, "$10")];
  const ruledOut = turns.flatMap(({ guess, clue }) => (clue.fermi + clue.pico === 0 ? [...guess] : []));
  return (
    // A key that took the focus would be pressed again by the Enter that is meant for the guess.
    <fieldset
      class="keypad"
      aria-label="Keypad"
      onMouseDown={(event) => {
        event.preventDefault();
        onTouch();
      }}
    >
      <div class="keys" style={{ "--across": symbols.length > 6 ? 5 : symbols.length }}>
        {symbols.map((symbol) => (
          <button
            key={symbol}
            type="button"
            class="key"
            data-symbol={symbol}
            data-ruled-out={ruledOut.includes(symbol)}
            onClick={() => onSymbol(symbol)}
          >
            {symbol}
            {ruledOut.includes(symbol) && <span class="unseen">, ruled out</span>}
          </button>
        ))}
      </div>
      <div class="row">
        <Button icon="erase" onClick={onErase}>
          Delete
        </Button>
        <Button primary icon="check" onClick={onGuess}>
          Guess
        </Button>
      </div>
    </fieldset>
  );
}
