import type { Hole } from "@pfb/pegsolitaire";
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { distance, type Frame, type Point } from "./geometry";

/** A peg in the hand. */
export interface Drag {
  readonly from: Hole;
  readonly at: Point;
}

/** The handlers for a hole's button. */
interface DragHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onTouchMove(event: TouchEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
  onClick(event: MouseEvent): void;
}

interface DragOptions {
  readonly board: RefObject<HTMLElement | null>;
  readonly frame: Frame;
  /** A finger on any other hole scrolls the page. */
  canJump(hole: Hole): boolean;
  onPress(hole: Hole): void;
  onDrop(drag: Drag): void;
}

/** A pointer that moves less than this, in holes, has only clicked. */
const SLACK = 0.25;

/** Tells a press on a hole from the drag of its peg, by mouse, pen or finger. */
export function useDrag({ board, frame, canJump, onPress, onDrop }: DragOptions): {
  drag: Drag | undefined;
  handlersFor(hole: Hole): DragHandlers;
} {
  const [drag, setDrag] = useState<Drag>();
  const grabbedAt = useRef<Point | undefined>(undefined);
  const hasMoved = useRef(false);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = board.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = frame.width / width;
    return { x: frame.left + (clientX - left) * scale, y: frame.top + (clientY - top) * scale };
  }

  function letGo(): void {
    grabbedAt.current = undefined;
    setDrag(undefined);
  }

  const handlersFor = (hole: Hole): DragHandlers => ({
    onPointerDown(event) {
      hasMoved.current = false;
      if (hole.peg === null || event.button !== 0 || !event.isPrimary) return;
      grabbedAt.current = pointOf(event);
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (!grabbedAt.current || !event.isPrimary) return;
      const at = pointOf(event);
      hasMoved.current ||= distance(at, grabbedAt.current) > SLACK;
      if (hasMoved.current) setDrag({ from: hole, at });
    },
    onTouchMove(event) {
      // Chromium takes a quick drag for a fling, despite `touch-action`, and spends the next tap on stopping it.
      if (hasMoved.current && canJump(hole)) event.preventDefault();
    },
    onPointerUp(event) {
      if (grabbedAt.current && hasMoved.current) onDrop({ from: hole, at: pointOf(event) });
      letGo();
    },
    onPointerCancel: letGo,
    onClick(event) {
      // A drag ends in a click too. One from the keyboard has no click count.
      if (!hasMoved.current || event.detail === 0) onPress(hole);
    },
  });

  return { drag, handlersFor };
}
