import type { Review as Grading } from "@pfb/bagels/solver";
import type { VNode } from "preact";
import { Totals } from "../shared/totals";
import type { Progress } from "../workers/ask";
import type { Advice } from "./solver.worker";

/** Less than this rounds to 0.00. */
const NOTHING = 0.005;

function signed(guesses: number): string {
  if (Math.abs(guesses) < NOTHING) return "0.00";
  return `${guesses > 0 ? "+" : "−"}${Math.abs(guesses).toFixed(2)}`;
}

/** A number of guesses saved, or if negative lost. */
function Saving({ guesses }: { readonly guesses: number }): VNode {
  return <span data-sign={Math.abs(guesses) < NOTHING ? 0 : Math.sign(guesses)}>{signed(guesses)}</span>;
}

function verdict(loss: number, luck: number): string {
  const skill = loss < NOTHING ? "Perfect play" : loss < 0.5 ? "Sharp play" : "Some guesses went to waste";
  if (Math.abs(luck) < 0.5) return `${skill}, with ordinary luck.`;
  return `${skill}, and the clues were ${luck > 0 ? "kind" : "unkind"}.`;
}

function Grades({ review }: { readonly review: Grading }): VNode {
  const { expectedGuesses, remainingGuesses, loss, luck, turns } = review;
  return (
    <>
      <p>{verdict(loss, luck)}</p>
      <Totals
        totals={{
          Par: expectedGuesses.toFixed(2),
          Skill: <Saving guesses={-loss} />,
          Luck: <Saving guesses={luck} />,
        }}
      />
      <table>
        <thead>
          <tr>
            {["Guess", "Best", "Skill", "Luck"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {turns.map(({ guess, best, loss, luck }, index) => (
            <tr key={index}>
              <th scope="row">{guess}</th>
              <td>{best}</td>
              <td>
                <Saving guesses={-loss} />
              </td>
              <td>
                <Saving guesses={luck} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        Par is what perfect play needs on average. Skill and luck count guesses saved (+) or lost (−) against
        it
        {remainingGuesses === 0 ? `, which makes your ${turns.length}.` : "."}
      </p>
    </>
  );
}

/** What each guess gave away against the best one, and what each clue saved against expectation. */
export function Review({ advice }: { readonly advice: Progress<Advice> }): VNode {
  const review = advice.answer?.review;
  return (
    <section class="card review" aria-label="Review" aria-busy={!advice.done}>
      <h2>Skill or luck?</h2>
      {review && <Grades review={review} />}
      {advice.failure && <p class="refusal">{advice.failure}</p>}
      {!advice.done && !review?.proven && <p class="note">Still working it out…</p>}
      {advice.done && review?.proven === false && (
        <p class="note">These are estimates: the search stopped short of a proof.</p>
      )}
    </section>
  );
}
