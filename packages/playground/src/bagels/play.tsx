import { checkGuess, formatClue, type PlayerView } from "@pfb/bagels";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/button";
import { counted } from "../shared/text";
import { Keypad } from "./keypad";
import { Sheet } from "./sheet";
import { Tiles } from "./tiles";

interface PlayProps {
  readonly view: PlayerView;
  readonly entry: RefObject<HTMLInputElement | null>;
  /** The guess being typed. */
  readonly draft: string;
  readonly onDraft: (draft: string) => void;
  /** Gets only legal guesses. */
  readonly onGuess: (guess: string) => void;
  readonly onAgain: () => void;
}

function Ending({ view: { status, turns, answer }, onAgain }: Pick<PlayProps, "view" | "onAgain">): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The entry and the keypad have just gone, and the focus with them.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  const guesses = counted(turns.length, "guess", "guesses");
  return (
    <div class="ending" data-status={status}>
      <h3 ref={heading} tabIndex={-1}>
        {status === "won" ? `You won in ${guesses}!` : `The secret was ${answer}.`}
      </h3>
      <Button primary icon="restart" onClick={onAgain}>
        Play again
      </Button>
    </div>
  );
}

/** The sheet and the keypad. It is given the player's view, so it cannot let the secret slip. */
export function Play({ view, entry, draft, onDraft, onGuess, onAgain }: PlayProps): VNode {
  const { rules, turns, status } = view;
  const [refused, setRefused] = useState<{ view: PlayerView; draft: string; message: string }>();
  const last = turns.at(-1);

  // Typing goes to the entry from anywhere on the page.
  useLayoutEffect(() => {
    const redirect = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
      const isTyping = key === "Backspace" || [...rules.symbols].includes(key);
      const isForEntry = isTyping || (key === "Enter" && target === document.body);
      if (isForEntry && !ctrlKey && !metaKey && !altKey) entry.current?.focus();
    };
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, [rules, entry]);

  function type(text: string): void {
    const symbols = [...text].filter((symbol) => rules.symbols.includes(symbol));
    const kept = symbols.slice(0, rules.length).join("");
    if (entry.current) entry.current.value = kept;
    onDraft(kept);
  }

  function submit(event?: Event): void {
    event?.preventDefault();
    const refusal = checkGuess(view, draft);
    if (refusal) setRefused({ view, draft, message: refusal.message });
    else onGuess(draft);
  }

  return (
    <>
      <Sheet view={view}>
        {status === "playing" && (
          <form class="turn entry" onSubmit={submit}>
            <Tiles code={draft} length={rules.length} />
            <input
              ref={entry}
              aria-label="Your guess"
              autocomplete="off"
              inputMode="none"
              value={draft}
              onInput={(event) => type(event.currentTarget.value)}
              // The tiles show no caret, so it stays at the end.
              onKeyDown={(event) => event.currentTarget.setSelectionRange(draft.length, draft.length)}
            />
            <span class="refusal" role="alert">
              {refused?.view === view && refused.draft === draft && refused.message}
            </span>
          </form>
        )}
      </Sheet>
      <p class="unseen" role="status">
        {last && `${last.guess}: ${formatClue(last.clue, rules)}`}
      </p>
      {status === "playing" ? (
        <Keypad
          view={view}
          onSymbol={(symbol) => type(draft + symbol)}
          onErase={() => type(draft.slice(0, -1))}
          onGuess={submit}
          onTouch={() => entry.current?.focus({ preventScroll: true })}
        />
      ) : (
        <Ending view={view} onAgain={onAgain} />
      )}
    </>
  );
}
