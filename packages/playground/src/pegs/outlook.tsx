import { formatJump, type Game } from "@pfb/pegsolitaire";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../shared/button";
import { Icon, type IconName } from "../shared/icon";
import { counted } from "../shared/text";
import type { Progress } from "../workers/ask";
import type { Analysis } from "./solver.worker";

interface Verdict {
  readonly sign: IconName;
  readonly title: string;
  readonly detail: string;
}

function whyLost({ answer }: Progress<Analysis>): string {
  const { fewestPegs, mistake } = answer ?? {};
  if (mistake) {
    const [played, better] = [mistake.played, mistake.better].map(formatJump);
    return `Jump ${mistake.index + 1}, ${played}, lost it. ${better} would have kept it.`;
  }
  return fewestPegs && fewestPegs > 1 ? `The best finish leaves ${counted(fewestPegs, "peg")}.` : "";
}

function verdictOf({ status, jumps }: Game, analysis: Progress<Analysis>): Verdict {
  const { answer, done, failure } = analysis;
  if (status === "won")
    return { sign: "check", title: "Won", detail: `Solved in ${counted(jumps.length, "jump")}.` };
  if (status === "stuck") return { sign: "cross", title: "Stuck", detail: whyLost(analysis) };
  if (answer?.winnable === "yes") {
    return { sign: "check", title: "Can still be won", detail: "There is a way to one peg." };
  }
  if (answer?.winnable === "no") return { sign: "cross", title: "Cannot be won", detail: whyLost(analysis) };
  if (!done) return { sign: "dots", title: "Thinking…", detail: "There is no need to wait." };
  return {
    sign: "question",
    title: "Too hard to tell",
    detail: failure ?? "It gets easier with fewer pegs.",
  };
}

interface OutlookProps {
  readonly game: Game;
  readonly analysis: Progress<Analysis>;
  readonly onRescue: (game: Game) => void;
  /** The buttons that ask for help. */
  readonly children: ComponentChildren;
}

/** The light that says whether the game can still be won, and the way back if it cannot. */
export function Outlook({ game, analysis, onRescue, children }: OutlookProps): VNode {
  const { sign, title, detail } = verdictOf(game, analysis);
  const rescued = analysis.answer?.rescued;
  return (
    <section class="card" aria-label="Outlook">
      <div class="verdict" role="status" data-sign={sign}>
        <span class="light">
          <Icon name={sign} />
        </span>
        <h2>{title}</h2>
        <p class="note">{detail}</p>
      </div>
      <div class="row helps">
        {children}
        <Button icon="lifebelt" disabled={!rescued} onClick={() => rescued && onRescue(rescued)}>
          Rescue
        </Button>
      </div>
    </section>
  );
}
