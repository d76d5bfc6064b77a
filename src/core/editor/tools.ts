// A tool is a function in `TOOLS`. A press calls it, and the gesture that it returns gets the drags and the release.
// A gesture is at most one undo step: one `sheet.beginStep` or `sheet.change`, which `setCells` and `amend` add to.
import { boxBetween, containsPoint, type Point } from '../cells/geometry.ts';
import { clip, difference } from '../cells/transform.ts';
import { Floating } from './floating.ts';
import { lineBetween } from './line.ts';
import type { Sheet } from './sheet.ts';

export interface Gesture {
  /** The cells that it carries above the sheet, if any. */
  readonly floating?: Floating | undefined;
  drag(cell: Point): void;
  release?(): void;
}

/** `drawState` is the state that the user has chosen to draw with. */
export type Tool = (sheet: Sheet, pressed: Point, drawState: number) => Gesture;
export type ToolName = keyof typeof TOOLS;

export const TOOLS = {
  draw: brush,
  erase: (sheet, pressed) => brush(sheet, pressed, 0),
  select: selectOrMove,
} satisfies Record<string, Tool>;

function brush(sheet: Sheet, pressed: Point, state: number): Gesture {
  let last = pressed;
  let hasBegun = false;
  const drag = (cell: Point): void => {
    const { bounds, isHexagonal } = sheet;
    const stroke = [...lineBetween(last, cell, isHexagonal)].filter(
      (point) => !bounds || containsPoint(bounds, point),
    );
    last = cell;
    if (stroke.length === 0) return;
    if (!hasBegun) sheet.beginStep();
    hasBegun = true;
    sheet.setCells(stroke, state);
  };
  drag(pressed);
  return { drag };
}

function selectOrMove(sheet: Sheet, pressed: Point): Gesture {
  if (sheet.selection && containsPoint(sheet.selection, pressed)) return move(sheet, pressed);
  // A click without a drag selects nothing.
  sheet.select(null);
  return { drag: (cell) => sheet.select(boxBetween(pressed, cell)) };
}

/** The cells leave the sheet at the first drag, and join it again on release. */
function move(sheet: Sheet, pressed: Point): Gesture {
  let floating: Floating | undefined;
  return {
    get floating() {
      return floating;
    },
    drag(cell) {
      const frame = sheet.selection;
      if (!floating && frame) {
        const cells = clip(sheet.pattern.cells, frame);
        floating = new Floating(sheet, { cells, frame }, pressed);
        sheet.change({ cells: difference(sheet.pattern.cells, cells) }, null);
      }
      floating?.carryTo(cell);
    },
    release() {
      if (floating) sheet.amend({ cells: floating.laidOnSheet() }, floating.frame);
    },
  };
}
