import { countSecrets, type Rules } from "@pfb/bagels";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../shared/button";
import { grouped } from "../shared/text";
import type { Progress } from "../workers/ask";
import type { Advice } from "./solver.worker";

interface CoachProps {
  readonly rules: Rules;
  readonly advice: Progress<Advice>;
  readonly wantsHint: boolean;
  readonly onUse: (guess: string) => void;
  /** The buttons. */
  readonly children: ComponentChildren;
}

/** More than these are no help to read. */
const MOST_LISTED = 24;

function Hint({ advice: { answer, done }, onUse }: Pick<CoachProps, "advice" | "onUse">): VNode {
  if (!answer?.hint) return <p class="note">Thinking…</p>;
  const { guess, expectedGuesses, canWin, proven, candidates } = answer.hint;
  const unproven = done ? "The best found, though not proved." : "The best so far. Still searching…";
  return (
    <div class="hint">
      <p>
        Try <b class="code">{guess}</b>
      </p>
      <Button primary onClick={() => onUse(guess)}>
        Use it
      </Button>
      <p class="note">
        {proven ? "No guess is better." : unproven}{" "}
        {candidates.length > 1 && `It leads to a win in ${expectedGuesses.toFixed(2)} guesses on average.`}{" "}
        {!canWin && "It cannot be the secret, but it tells you more."}
      </p>
      {candidates.length > 1 && candidates.length <= MOST_LISTED && (
        <p class="note">Still possible: {candidates.join(", ")}.</p>
      )}
    </div>
  );
}

/** How many secrets still fit the clues, and on request the best guess. */
export function Coach({ rules, advice, wantsHint, onUse, children }: CoachProps): VNode {
  const all = countSecrets(rules);
  const left = advice.answer?.secretsLeft;
  return (
    <section class="card" aria-label="Hint">
      <p class="secrets-left">
        <b class="figure">{left === undefined ? "…" : grouped(left)}</b> of {grouped(all)} secrets still{" "}
        {left === 1 ? "fits" : "fit"}
      </p>
      <div class="gauge" style={{ "--share": (left ?? all) / all }} />
      <div class="row">{children}</div>
      <div class="said" aria-live="polite">
        {advice.failure ? (
          <p class="refusal">{advice.failure}</p>
        ) : (
          wantsHint && <Hint advice={advice} onUse={onUse} />
        )}
      </div>
    </section>
  );
}
