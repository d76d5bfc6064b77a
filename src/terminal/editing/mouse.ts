// A terminal reports the character under the pointer, which may hold several cells. The pen takes the first of
// them that it would change, so that clicks can reach each one. The eraser and the selection take them all.
import type { Session } from '../../core/editor/session.ts';
import { lineBetween } from '../../core/editor/tools/line.ts';
import { boardBox } from '../../core/pattern/board.ts';
import {
  type Box,
  boxAround,
  centreOf,
  containsPoint,
  intersection,
  nearestIn,
  type Point,
} from '../../core/cells/geometry.ts';
import { checkDrawable, type TerminalCursor } from './cursor.ts';
import type { ScreenPosition, TerminalView } from '../drawing/view.ts';
import type { MouseEvent } from '../tty/input.ts';

/** Takes each position that the pointer reaches while its button is down. */
type Drag = (position: ScreenPosition) => Promise<void> | void;

/** Turns the mouse's reports into the editor's gestures. */
export class Mouse {
  private readonly session: Session;
  private readonly view: TerminalView;
  private readonly cursor: TerminalCursor;
  private drag: Drag | undefined;
  private zoomedCell: Point | undefined;

  constructor(session: Session, view: TerminalView, cursor: TerminalCursor) {
    this.session = session;
    this.view = view;
    this.cursor = cursor;
  }

  async handle(event: MouseEvent): Promise<void> {
    const { action, button } = event;
    if (action === 'move' && button && this.drag)
      return this.view.contains(event) ? this.drag(event) : undefined;
    // A move with no button down also stands for a release that was never reported.
    await this.endDrag();
    if (action === 'wheel-up' || action === 'wheel-down') {
      this.zoom(action === 'wheel-up' ? -1 : 1, event);
    } else if (action === 'press' && this.view.contains(event)) {
      this.drag = button === 'middle' ? this.pan(event) : await this.press(event);
    } else if (action === 'move' && (await this.session.status()).ghost) {
      await this.follow(this.view.cellsAt(event));
    }
  }

  async endDrag(): Promise<void> {
    const { drag } = this;
    this.drag = undefined;
    if (drag) await this.session.tools.release();
  }

  private async press(event: MouseEvent): Promise<Drag | undefined> {
    const { session, view } = this;
    const { ghost, isStamping, tool, selection } = await session.status();
    this.cursor.show();
    // The toolbar may just have taken this row.
    if (!view.contains(event)) return undefined;
    const cells = view.cellsAt(event);
    this.cursor.pointAt(cells);
    if (isStamping) {
      await session.tools.press(cornerOf(cells), event.button === 'left' ? 'primary' : 'secondary');
    } else if (ghost) {
      await this.follow(cells);
      await session.tools.useTool('draw');
    } else if (event.button === 'right') {
      return this.erase(event);
    } else if (tool !== 'select') {
      return this.stroke(cells, await this.firstUndrawn(cells));
    } else {
      const grip = selection && intersection(selection, cells);
      return grip ? this.stroke(cells, cornerOf(grip)) : this.select(cells);
    }
    return undefined;
  }

  /** Uses the tool from `first` on, and keeps to its offset within each character. */
  private async stroke(pressed: Box, first: Point): Promise<Drag> {
    await this.session.tools.press(first, 'primary');
    return (position) => {
      const { x, y } = this.view.cellsAt(position);
      return this.follow({ x: x + first.x - pressed.x, y: y + first.y - pressed.y });
    };
  }

  private async erase(pressed: ScreenPosition): Promise<Drag> {
    checkDrawable(this.view);
    let [last, lastCell] = [pressed, cornerOf(this.view.cellsAt(pressed))];
    const asPoint = ({ column, row }: ScreenPosition): Point => ({ x: BigInt(column), y: BigInt(row) });
    const drag: Drag = async (position) => {
      for (const { x, y } of lineBetween(asPoint(last), asPoint(position))) {
        const from = this.view.cellsAt(last);
        last = { column: Number(x), row: Number(y) };
        const to = this.view.cellsAt(last);
        // The editor joins cells by lines, so the way leads through the two cells where the characters touch.
        const exit = nearestIn(from, to);
        for (lastCell of [exit, nearestIn(to, exit), ...cellsIn(to)])
          await this.session.tools.moveTo(lastCell);
      }
      this.cursor.pointAt(lastCell);
    };
    await this.session.tools.press(lastCell, 'secondary');
    await drag(pressed);
    return drag;
  }

  private async select(pressed: Box): Promise<Drag> {
    await this.session.select(null);
    return (position) => {
      const reached = this.view.cellsAt(position);
      this.cursor.pointAt(reached);
      return this.session.select(boxAround(pressed, reached));
    };
  }

  /** Holds on to one cell while it is under the pointer, so that zooming out and back in finds it again. */
  private zoom(doublings: number, position: ScreenPosition): void {
    const cells = this.view.cellsAt(position);
    if (!this.zoomedCell || !containsPoint(cells, this.zoomedCell)) this.zoomedCell = centreOf(cells);
    this.view.zoomAbout(doublings, this.zoomedCell, position);
  }

  private pan(pressed: ScreenPosition): Drag {
    let last = pressed;
    return (position) => {
      this.view.scroll(last.column - position.column, last.row - position.row);
      last = position;
    };
  }

  private follow(cell: Point): Promise<void> {
    this.cursor.pointAt(cell);
    return this.session.tools.moveTo(cornerOf(cell));
  }

  private async firstUndrawn(cells: Box): Promise<Point> {
    checkDrawable(this.view);
    const { board, drawState } = await this.session.status();
    for (const cell of cellsIn(cells)) {
      const isOnBoard = !board || containsPoint(boardBox(board), cell);
      if (isOnBoard && (await this.session.stateAt(cell)) !== drawState) return cell;
    }
    return cornerOf(cells);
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
