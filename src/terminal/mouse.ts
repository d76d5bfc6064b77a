// A terminal reports the character under the pointer, which may hold several cells. The pen takes the first of
// them that it would change, so that clicks can reach each one. The eraser and the selection take them all.
import type { Editor } from '../core/editor/editor.ts';
import { lineBetween } from '../core/editor/line.ts';
import { boardBox } from '../core/pattern/board.ts';
import {
  type Box,
  boxAround,
  centreOf,
  containsPoint,
  intersection,
  type Point,
} from '../core/cells/geometry.ts';
import { checkDrawable, type Cursor, stateAt, within } from './cursor.ts';
import type { Spot, View } from './drawing/view.ts';
import type { MouseEvent } from './tty/input.ts';

/** Takes each place that the pointer reaches while its button is down. */
type Drag = (spot: Spot) => void;

/** Turns the mouse's reports into the editor's gestures. */
export class Mouse {
  private readonly editor: Editor;
  private readonly view: View;
  private readonly cursor: Cursor;
  private drag: Drag | undefined;
  private zoomedCell: Point | undefined;

  constructor(editor: Editor, view: View, cursor: Cursor) {
    this.editor = editor;
    this.view = view;
    this.cursor = cursor;
  }

  handle(event: MouseEvent): void {
    const { action, button } = event;
    if (action === 'wheel-up' || action === 'wheel-down') {
      this.letGo();
      this.zoom(action === 'wheel-up' ? -1 : 1, event);
    } else if (action === 'press') {
      this.letGo();
      if (this.view.contains(event)) this.drag = button === 'middle' ? this.pan(event) : this.press(event);
    } else if (action === 'move' && button && this.drag) {
      if (this.view.contains(event)) this.drag(event);
    } else {
      // A move with no button down also stands for a release that was never reported.
      this.letGo();
      if (action === 'move' && this.editor.editing().ghost) this.follow(this.view.cellsAt(event));
    }
  }

  /** Ends the drag, if there is one. */
  letGo(): void {
    if (this.drag) this.editor.release();
    this.drag = undefined;
  }

  private press(event: MouseEvent): Drag | undefined {
    const { editor, view } = this;
    const { ghost, isStamping, tool, selection } = editor.editing();
    this.cursor.show();
    // The toolbar may just have taken this row.
    if (!view.contains(event)) return undefined;
    const cells = view.cellsAt(event);
    this.cursor.pointAt(cells);
    if (isStamping) {
      editor.press(cornerOf(cells), event.button === 'left' ? 'primary' : 'secondary');
    } else if (ghost) {
      this.follow(cells);
      editor.useTool('draw');
    } else if (event.button === 'right') {
      return this.erase(event);
    } else if (tool !== 'select') {
      return this.stroke(cells, this.firstUndrawn(cells));
    } else {
      const grip = selection && intersection(selection, cells);
      return grip ? this.stroke(cells, cornerOf(grip)) : this.select(cells);
    }
    return undefined;
  }

  /** Uses the tool from `first` on, and keeps to its place within each character. */
  private stroke(pressed: Box, first: Point): Drag {
    this.editor.press(first, 'primary');
    return (spot) => {
      const { x, y } = this.view.cellsAt(spot);
      this.follow({ x: x + first.x - pressed.x, y: y + first.y - pressed.y });
    };
  }

  private erase(pressed: Spot): Drag {
    checkDrawable(this.view);
    let [lastSpot, lastCell] = [pressed, cornerOf(this.view.cellsAt(pressed))];
    const asPoint = ({ column, row }: Spot): Point => ({ x: BigInt(column), y: BigInt(row) });
    const drag: Drag = (spot) => {
      for (const { x, y } of lineBetween(asPoint(lastSpot), asPoint(spot))) {
        const from = this.view.cellsAt(lastSpot);
        lastSpot = { column: Number(x), row: Number(y) };
        const to = this.view.cellsAt(lastSpot);
        // The editor joins cells by lines, so the way leads through the two cells where the characters touch.
        const exit = within(from, to);
        for (lastCell of [exit, within(to, exit), ...cellsIn(to)]) this.editor.moveTo(lastCell);
      }
      this.cursor.pointAt(lastCell);
    };
    this.editor.press(lastCell, 'secondary');
    drag(pressed);
    return drag;
  }

  private select(pressed: Box): Drag {
    this.editor.select(null);
    return (spot) => {
      const reached = this.view.cellsAt(spot);
      this.editor.select(boxAround(pressed, reached));
      this.cursor.pointAt(reached);
    };
  }

  /** Holds on to one cell while it is under the pointer, so that zooming out and back in finds it again. */
  private zoom(doublings: number, spot: Spot): void {
    const cells = this.view.cellsAt(spot);
    if (!this.zoomedCell || !containsPoint(cells, this.zoomedCell)) this.zoomedCell = centreOf(cells);
    this.view.zoomAbout(doublings, this.zoomedCell, spot);
  }

  private pan(pressed: Spot): Drag {
    let last = pressed;
    return (spot) => {
      this.view.scroll(last.column - spot.column, last.row - spot.row);
      last = spot;
    };
  }

  private follow(cell: Point): void {
    this.cursor.pointAt(cell);
    this.editor.moveTo(cornerOf(cell));
  }

  private firstUndrawn(cells: Box): Point {
    checkDrawable(this.view);
    const { board } = this.editor.playback.universe;
    const { drawState } = this.editor.editing();
    const isFree = (cell: Point): boolean =>
      (!board || containsPoint(boardBox(board), cell)) && stateAt(this.editor, cell) !== drawState;
    return cellsIn(cells).find(isFree) ?? cornerOf(cells);
  }
}

function cornerOf({ x, y }: Point): Point {
  return { x, y };
}

/** In reading order. */
function cellsIn({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: Number(width * height) }, (_, index) => ({
    x: x + (BigInt(index) % width),
    y: y + BigInt(index) / width,
  }));
}
