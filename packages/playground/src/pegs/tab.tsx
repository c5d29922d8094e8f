import "./board.css";
import "./panels.css";
import {
  checkMove,
  countPegs,
  formatJump,
  type Game,
  type Move,
  playMove,
  redo,
  undo,
} from "@pfb/pegsolitaire";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../shared/button";
import { SessionNotices } from "../shared/notices";
import type { TabProps } from "../shared/route";
import { Share } from "../shared/share";
import { counted } from "../shared/text";
import { useSession } from "../shared/use-session";
import { useWorker } from "../workers/ask";
import { Board } from "./board";
import { Chooser } from "./chooser";
import { Outlook } from "./outlook";
import { linkTo, pegSessions, titleOf } from "./sessions";
import type { Analysis } from "./solver.worker";
import SolverWorker from "./solver.worker?worker";

/** How long "Show me" points at each jump before it plays it. */
const PAUSE_MS = 650;

/** What the player last asked for. It holds for one position, so any other move ends it. */
type Wish = { readonly game: Game } & (
  | { readonly kind: "hint" | "show" }
  | { readonly kind: "refused"; readonly message: string }
);

function captionOf({ status, jumps, finish, board }: Game): string {
  if (status === "won") return "One peg left. You won!";
  if (countPegs(board) === 1) return `One peg left, but not on ${finish}.`;
  if (status === "stuck") return `No jumps left, with ${counted(countPegs(board), "peg")} on the board.`;
  const last = jumps.at(-1);
  if (last) return `Jump ${jumps.length}: ${formatJump(last)}`;
  return finish ? `The last peg must end on ${finish}.` : "Drag a peg, or press it and then a hole.";
}

const rewound = (game: Game): Game => game.jumps.reduce<Game>(undo, game);

export function PegsTab({ link }: TabProps): VNode {
  const session = useSession(pegSessions, link);
  const { play } = session;
  const { game, origin } = session.current;
  const analysis = useWorker<Game, Analysis>(SolverWorker, game);
  const [lastWish, setWish] = useState<Wish>();
  const wish = lastWish?.game === game ? lastWish : undefined;
  const cannotAdvise = game.status !== "playing" || (analysis.done && !analysis.answer?.advice);
  const isShowing = wish?.kind === "show" && !cannotAdvise;
  const isHinting = isShowing || (wish?.kind === "hint" && !cannotAdvise);
  const advice = (isHinting && analysis.answer?.advice) || undefined;

  useLayoutEffect(() => {
    if (!isShowing || !advice) return undefined;
    const timer = setTimeout(() => {
      const next = playMove(game, advice);
      play(next);
      setWish({ game: next, kind: "show" });
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isShowing, game, advice, play]);

  function tryMove(move: Move): void {
    const refusal = checkMove(game, move);
    if (refusal) setWish({ game, kind: "refused", message: refusal.message });
    else play(playMove(game, move));
  }

  function caption(): string {
    if (session.opening) return "Setting out the pegs…";
    if (wish?.kind === "refused") return wish.message;
    if (!isHinting) return captionOf(game);
    return advice ? `Jump from ${advice.from} to ${advice.to}.` : "Looking for the best jump…";
  }

  return (
    <>
      <SessionNotices session={session} />
      <div class="table">
        <div class="stack">
          <section class="felt" aria-label="Game" aria-busy={session.opening}>
            <header>
              <h2>{titleOf(session.current)}</h2>
              <p>
                <b>{countPegs(game.board)}</b> left
              </p>
            </header>
            <div class="board-space">
              <Board key={game.start} game={game} hint={advice} onMove={tryMove} />
            </div>
            <p class="caption" role="status" data-won={game.status === "won"}>
              {caption()}
            </p>
            <div class="row">
              <Button icon="undo" disabled={game.jumps.length === 0} onClick={() => play(undo(game))}>
                Undo
              </Button>
              <Button icon="redo" disabled={game.undone.length === 0} onClick={() => play(redo(game))}>
                Redo
              </Button>
              <Button icon="restart" disabled={game.jumps.length === 0} onClick={() => play(rewound(game))}>
                Restart
              </Button>
              <Share tab="pegs" link={linkTo(session.current)} />
            </div>
          </section>
          <p id="board-help" class="note">
            By keyboard: the arrow keys move round the board, Enter lifts a peg and puts it down, and Escape
            lets go.
          </p>
        </div>
        <div class="stack">
          <Outlook game={game} analysis={analysis} onRescue={play}>
            <Button icon="hint" disabled={cannotAdvise} onClick={() => setWish({ game, kind: "hint" })}>
              Hint
            </Button>
            <Button
              primary
              icon={isShowing ? "stop" : "play"}
              disabled={cannotAdvise}
              onClick={() => setWish(isShowing ? undefined : { game, kind: "show" })}
            >
              {isShowing ? "Stop" : "Show me"}
            </Button>
          </Outlook>
          <Chooser origin={origin} onStart={session.start} />
        </div>
      </div>
    </>
  );
}
