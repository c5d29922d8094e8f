import "./play.css";
import "./panels.css";
import { type Game, playerView, playGuess, quit, type Rules } from "@pfb/bagels";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../shared/button";
import { SessionNotices } from "../shared/notices";
import type { TabProps } from "../shared/route";
import { today } from "../shared/seeds";
import { Select } from "../shared/select";
import { Share } from "../shared/share";
import { useSession } from "../shared/use-session";
import { useWorker } from "../workers/ask";
import { Coach } from "./coach";
import { Play } from "./play";
import { Review } from "./review";
import { bagelsSessions, PRESET_NAMES } from "./sessions";
import type { Advice, Question } from "./solver.worker";
import SolverWorker from "./solver.worker?worker";
import { ClueWord } from "./tiles";

function describeSecret({ length, symbols, repeats, leadingZero }: Rules): string {
  const digits = repeats
    ? `${length} digits from ${symbols[0]} to ${symbols.at(-1)}, which may repeat`
    : `${length} different digits`;
  return leadingZero ? digits : `${digits}, the first not ${symbols[0]}`;
}

const MEANINGS = {
  Fermi: "a digit in the right place",
  Pico: "a digit in the wrong place",
  Bagels: "no digit is in the secret",
};

function Legend(): VNode {
  return (
    <section class="card" aria-label="The clues">
      <h2>The clues</h2>
      <dl class="legend">
        {Object.entries(MEANINGS).map(([word, meaning]) => (
          <div key={word}>
            <dt>
              <ClueWord word={word} />
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="note">Fermis always come first, so the order gives nothing away.</p>
    </section>
  );
}

export function BagelsTab({ link }: TabProps): VNode {
  const session = useSession(bagelsSessions, link);
  const { game, origin } = session.current;
  const { preset } = origin;
  const view = useMemo(() => playerView(game), [game]);
  // Both hold for one turn of one game.
  const [typed, setTyped] = useState<{ game: Game; draft: string }>();
  const [hinted, setHinted] = useState<Game>();
  const wantsHint = hinted === game;
  const question = useMemo(() => ({ view, wantsHint }), [view, wantsHint]);
  const advice = useWorker<Question, Advice>(SolverWorker, question);
  const setDraft = (draft: string): void => setTyped({ game, draft });
  const entry = useRef<HTMLInputElement>(null);
  const isPlaying = game.status === "playing";

  function fillIn(guess: string): void {
    setDraft(guess);
    entry.current?.focus();
  }

  return (
    <>
      <SessionNotices session={session} />
      <div class="table">
        <section class="card bagels" aria-label="Game" aria-busy={session.opening} data-preset={preset}>
          <header>
            <h2>{origin.daily ? `Secret of ${origin.daily}` : "Guess the secret"}</h2>
            <p class="note">{describeSecret(game.rules)}</p>
          </header>
          <Play
            view={view}
            entry={entry}
            draft={typed?.game === game ? typed.draft : ""}
            onDraft={setDraft}
            onGuess={(guess) => session.play(playGuess(game, guess))}
            onAgain={() => session.start({ preset })}
          />
        </section>
        <div class="stack">
          {isPlaying && (
            <>
              <Coach rules={game.rules} advice={advice} wantsHint={wantsHint} onUse={fillIn}>
                <Button icon="hint" onClick={() => setHinted(game)}>
                  Hint
                </Button>
                <Button icon="flag" onClick={() => session.play(quit(game))}>
                  Give up
                </Button>
              </Coach>
              <Legend />
            </>
          )}
          {!isPlaying && game.turns.length > 0 && <Review advice={advice} />}
          <section class="card" aria-label="New game">
            <Select
              label="Rules"
              value={preset ?? ""}
              choices={PRESET_NAMES}
              onChange={(chosen) => session.start({ preset: chosen })}
            />
            <div class="row">
              <Button icon="plus" onClick={() => session.start({ preset })}>
                New
              </Button>
              <Button icon="calendar" onClick={() => session.start({ preset, daily: today() })}>
                Daily
              </Button>
              <Share tab="bagels" link={origin} />
            </div>
          </section>
        </div>
      </div>
    </>
  );
}
