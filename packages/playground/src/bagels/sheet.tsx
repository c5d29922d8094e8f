import type { PlayerView } from "@pfb/bagels";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ClueWords, Tiles } from "./tiles";

/** Rows in view. The sheet keeps this height and scrolls, so the keypad stays under the player's thumb. */
const ROWS = 6;

interface SheetProps {
  readonly view: PlayerView;
  /** The guess being typed, which takes the row after the last turn. */
  readonly children: ComponentChildren;
}

/** Every guess and its clue. */
export function Sheet({ view: { turns, rules, status }, children }: SheetProps): VNode {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    sheet.current?.scrollTo({ top: sheet.current.scrollHeight });
  }, [turns.length]);
  const spareRows = Math.max(0, ROWS - turns.length - (status === "playing" ? 1 : 0));

  return (
    <section
      ref={sheet}
      class="sheet"
      aria-label="Guesses"
      tabIndex={turns.length >= ROWS ? 0 : undefined}
      style={{ "--rows": ROWS }}
    >
      <ol>
        {turns.map(({ guess, clue }, index) => (
          <li key={index} class="turn">
            <Tiles code={guess} length={rules.length} /> <ClueWords clue={clue} rules={rules} />
          </li>
        ))}
      </ol>
      {children}
      {Array.from({ length: spareRows }, (_, index) => (
        <div key={index} class="turn spare" aria-hidden="true">
          <Tiles code="" length={rules.length} />
        </div>
      ))}
    </section>
  );
}
