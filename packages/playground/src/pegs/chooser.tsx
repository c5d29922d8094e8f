import { boards, createGame, type Hole, holes } from "@pfb/pegsolitaire";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../shared/button";
import type { Link } from "../shared/route";
import { freshSeed, today } from "../shared/seeds";
import { frameOf, viewBoxOf } from "./geometry";
import { BOARD_NAMES, type BoardName, boardNameIn } from "./sessions";

const FEWEST_PEGS = 3;
/** The share of the holes that a puzzle may fill. Every board has puzzles this full, and they are quick to make. */
const FULLEST = 0.8;

const holesOn = (name: BoardName): readonly Hole[] => holes(createGame({ board: boards[name] }));

const SHAPES = (Object.keys(boards) as BoardName[]).map((name) => ({ name, holes: holesOn(name) }));

interface ChooserProps {
  readonly origin: Link;
  readonly onStart: (link: Link) => void;
}

/** Starts a whole board, a puzzle on the board in play, or the day's puzzle. */
export function Chooser({ origin, onStart }: ChooserProps): VNode {
  const board = boardNameIn(origin);
  const sliderId = useId();
  const [asked, setAsked] = useState(10);
  const most = Math.floor(holesOn(board).length * FULLEST);
  const pegs = Math.min(asked, most);

  return (
    <section class="card" aria-label="New game">
      <h2>New game</h2>
      <div class="shapes">
        {SHAPES.map(({ name, holes }) => (
          <button
            key={name}
            type="button"
            aria-current={name === board && origin.position === undefined}
            onClick={() => onStart({ board: name })}
          >
            <svg viewBox={viewBoxOf(frameOf(holes))} aria-hidden="true">
              {holes.map(({ name, x, y, peg }) => (
                <circle key={name} cx={x} cy={y} r="0.38" opacity={peg ? 1 : 0.25} />
              ))}
            </svg>
            {BOARD_NAMES[name]}
          </button>
        ))}
      </div>
      <div class="field">
        <label for={sliderId}>
          Pegs in a puzzle: <b>{pegs}</b>
        </label>
        <input
          id={sliderId}
          type="range"
          min={FEWEST_PEGS}
          max={most}
          value={pegs}
          onInput={(event) => setAsked(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        <Button icon="plus" onClick={() => onStart({ board, pegs: String(pegs), seed: freshSeed() })}>
          New puzzle
        </Button>
        <Button icon="calendar" onClick={() => onStart({ daily: today() })}>
          Daily puzzle
        </Button>
      </div>
    </section>
  );
}
