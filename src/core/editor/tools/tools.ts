// A tool is a function in `TOOLS`. A press calls it, and the gesture that it returns gets the drags and the release.
// A gesture is at most one undo step: one `document.beginStep` or `document.change`, which `setCells` and `amend` add to.
import { boxBetween, containsPoint, type Point } from '../../cells/geometry.ts';
import { clip, difference } from '../../cells/transform.ts';
import { Floating } from './floating.ts';
import { lineBetween } from './line.ts';
import type { Document } from '../document/document.ts';

export interface Gesture {
  /** The cells that it is moving, if any. */
  readonly floating?: Floating | undefined;
  drag(cell: Point): void;
  release?(): void;
}

/** `drawState` is the state that the user has chosen to draw with. */
export type Tool = (document: Document, pressed: Point, drawState: number) => Gesture;
export type ToolName = keyof typeof TOOLS;

export const TOOLS = {
  draw: brush,
  erase: (document, pressed) => brush(document, pressed, 0),
  select: selectOrMove,
} satisfies Record<string, Tool>;

function brush(document: Document, pressed: Point, state: number): Gesture {
  let last = pressed;
  let hasBegun = false;
  const drag = (cell: Point): void => {
    const { bounds, isHexagonal } = document;
    const stroke = [...lineBetween(last, cell, isHexagonal)].filter(
      (point) => !bounds || containsPoint(bounds, point),
    );
    last = cell;
    if (stroke.length === 0) return;
    if (!hasBegun) document.beginStep();
    hasBegun = true;
    document.setCells(stroke, state);
  };
  drag(pressed);
  return { drag };
}

function selectOrMove(document: Document, pressed: Point): Gesture {
  if (document.selection && containsPoint(document.selection, pressed)) return move(document, pressed);
  // A click without a drag selects nothing.
  document.select(null);
  return { drag: (cell) => document.select(boxBetween(pressed, cell)) };
}

/** The cells leave the document at the first drag, and join it again on release. */
function move(document: Document, pressed: Point): Gesture {
  let floating: Floating | undefined;
  return {
    get floating() {
      return floating;
    },
    drag(cell) {
      const frame = document.selection;
      if (!floating && frame) {
        const cells = clip(document.pattern.cells, frame);
        floating = new Floating(document, { cells, frame }, pressed);
        document.change({ cells: difference(document.pattern.cells, cells) }, null);
      }
      floating?.moveTo(cell);
    },
    release() {
      if (floating) document.amend({ cells: floating.merged() }, floating.frame);
    },
  };
}
