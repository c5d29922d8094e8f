import { type Game, type Hole, holes as holesOf, type Jump, legalMoves, type Move } from "@pfb/pegsolitaire";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Drawing } from "./drawing";
import { distance, frameOf, holeAfterKey, nearest } from "./geometry";
import { type Drag, useDrag } from "./use-drag";

interface BoardProps {
  readonly game: Game;
  readonly hint: Jump | undefined;
  /** A move that the player tried, legal or not. */
  readonly onMove: (move: Move) => void;
}

/** How far from a hole, in holes, a peg may be dropped and still fall in. */
const REACH = 0.75;

/** The drawing, under a button for each hole. The arrow keys move among them, so the board is one tab stop. */
export function Board({ game, hint, onMove }: BoardProps): VNode {
  const holes = useMemo(() => holesOf(game), [game]);
  const jumps = useMemo(() => legalMoves(game), [game]);
  const frame = frameOf(holes);
  const board = useRef<HTMLFieldSetElement>(null);
  const [tabStop, setTabStop] = useState(jumps[0]?.from ?? holes[0].name);
  const [choice, setChoice] = useState<{ game: Game; hole: string }>();
  const chosen = choice?.game === game ? choice.hole : undefined;

  function onPress({ name, peg }: Hole): void {
    const arrivals = jumps.filter(({ to }) => to === name);
    if (peg) setChoice(name === chosen ? undefined : { game, hole: name });
    else if (chosen) onMove({ from: chosen, to: name });
    else if (arrivals.length === 1) onMove(arrivals[0]);
  }

  function onDrop({ from, at }: Drag): void {
    const to = nearest(holes, at);
    if (to?.name === from.name) setChoice({ game, hole: from.name });
    else if (to && distance(to, at) < REACH) onMove({ from: from.name, to: to.name });
  }

  function onKeyDown(event: KeyboardEvent, hole: Hole): void {
    if (event.key === "Escape") setChoice(undefined);
    const next = event.altKey || event.metaKey ? undefined : holeAfterKey(holes, hole, event.key);
    if (!next) return;
    event.preventDefault();
    board.current?.querySelectorAll("button")[holes.indexOf(next)].focus();
  }

  const canJump = ({ name }: Hole): boolean => jumps.some(({ from }) => from === name);
  const { drag, handlersFor } = useDrag({ board, frame, canJump, onPress, onDrop });
  const lifted = drag?.from.name ?? chosen;
  const landings = jumps.filter(({ from }) => from === lifted).map(({ to }) => to);

  function describe(hole: Hole): string {
    if (hole.peg) return canJump(hole) ? "peg, can jump" : "peg";
    return landings.includes(hole.name) ? "empty, can land here" : "empty";
  }

  return (
    <fieldset
      ref={board}
      class="board"
      aria-label="Board"
      aria-describedby="board-help"
      data-status={game.status}
      style={{ "--columns": frame.width, "--rows": frame.height }}
    >
      <Drawing {...{ game, holes, frame, lifted, landings, drag, hint }} />
      {holes.map((hole) => (
        <button
          key={hole.name}
          type="button"
          aria-label={`${hole.name}, ${describe(hole)}`}
          aria-pressed={hole.peg ? hole.name === chosen : undefined}
          data-can-jump={canJump(hole)}
          tabIndex={hole.name === tabStop ? 0 : -1}
          style={{ "--x": hole.x - frame.left, "--y": hole.y - frame.top }}
          onFocus={() => setTabStop(hole.name)}
          onKeyDown={(event) => onKeyDown(event, hole)}
          {...handlersFor(hole)}
        >
          <span class="hole-name" aria-hidden="true" data-name={hole.name} />
        </button>
      ))}
    </fieldset>
  );
}
