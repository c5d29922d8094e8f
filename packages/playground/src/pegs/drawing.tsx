import type { Game, Hole, Jump } from "@pfb/pegsolitaire";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Frame, latticePath, type Point, viewBoxOf } from "./geometry";
import type { Drag } from "./use-drag";

interface DrawingProps {
  readonly game: Game;
  readonly holes: readonly Hole[];
  readonly frame: Frame;
  /** The hole whose peg is lifted. */
  readonly lifted: string | undefined;
  /** The holes that the lifted peg can land in. */
  readonly landings: readonly string[];
  readonly drag: Drag | undefined;
  readonly hint: Jump | undefined;
}

const placedAt = ({ x, y }: Point): { transform: string } => ({ transform: `translate(${x}px, ${y}px)` });

function Paints(): VNode {
  return (
    <defs>
      <radialGradient id="marble" cx="0.36" cy="0.3" r="0.8">
        <stop offset="0" stop-color="#ffb49a" />
        <stop offset="0.35" stop-color="#e4502e" />
        <stop offset="1" stop-color="#7d1a10" />
      </radialGradient>
      <linearGradient id="hollow" x2="0" y2="1">
        <stop offset="0" stop-color="#4a2c10" />
        <stop offset="1" stop-color="#96652f" />
      </linearGradient>
    </defs>
  );
}

function Marble(): VNode {
  return (
    <g class="marble">
      <circle cx="0.03" cy="0.07" r="0.36" fill="#3a1e05" opacity="0.35" />
      <circle class="glass" r="0.36" fill="url(#marble)" />
      <ellipse cx="-0.03" cy="-0.19" rx="0.1" ry="0.055" fill="#fff" opacity="0.65" transform="rotate(-30)" />
    </g>
  );
}

function Arrow({ from, to }: { readonly from: Point; readonly to: Point }): VNode {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const shape = "M0.1 0H1.9M1.62 -0.25L1.9 0L1.62 0.25";
  return (
    <g class="arrow" transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}>
      <path d={shape} />
      <path d={shape} />
    </g>
  );
}

/** The board as a picture. Each peg keeps its element, so a change of hole is a CSS transition. */
export function Drawing({ game, holes, frame, lifted, landings, drag, hint }: DrawingProps): VNode {
  const lattice = useMemo(() => latticePath(holes), [holes]);
  const named = Object.fromEntries(holes.map((hole) => [hole.name, hole]));
  // In order of id, since an element that moves among its siblings loses its transition.
  const pegs = holes.filter(({ peg }) => peg).toSorted((a, b) => `${a.peg}`.localeCompare(`${b.peg}`));
  // Pegs that were taken before the board was first drawn do not fade away again.
  const unseenJumps = useRef(game.jumps.length);
  unseenJumps.current = Math.min(unseenJumps.current, game.jumps.length);

  return (
    <svg viewBox={viewBoxOf(frame)} aria-hidden="true">
      <Paints />
      <path class="wood side" d={lattice} />
      <path class="wood rim" d={lattice} />
      <path class="wood" d={lattice} />
      <path class="groove" d={lattice} />
      {holes.map(({ name, x, y }) => (
        <g key={name} style={placedAt({ x, y })}>
          <circle class="hollow" r="0.2" fill="url(#hollow)" />
          {name === game.finish && <circle class="finish" r="0.44" />}
          {landings.includes(name) && <circle class="landing" r="0.34" />}
        </g>
      ))}
      {game.jumps.slice(unseenJumps.current).map(({ over }, index) => (
        <g key={index} class="taken" style={placedAt(named[over])}>
          <Marble />
        </g>
      ))}
      {pegs.map((hole) => (
        <g
          key={hole.peg}
          class="peg"
          data-lifted={hole.name === lifted}
          data-dragged={hole.name === drag?.from.name}
          style={placedAt(hole.name === drag?.from.name ? drag.at : hole)}
        >
          <Marble key={hole.name} />
        </g>
      ))}
      {drag && (
        <g class="peg in-hand" style={placedAt(drag.at)}>
          <Marble />
        </g>
      )}
      {hint && <Arrow from={named[hint.from]} to={named[hint.to]} />}
    </svg>
  );
}
