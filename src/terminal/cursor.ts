import type { Editor } from '../core/editor/editor.ts';
import { LifeError } from '../core/util/errors.ts';
import { boardBox } from '../core/pattern/board.ts';
import { type Box, boxBetween, centreOf, nudgedInto, ORIGIN, type Point } from '../core/cells/geometry.ts';
import type { View } from './drawing/view.ts';

const TOOLBAR_ROWS = 1;

/** The cell that the keys work on. While it is there the screen is an editor, and otherwise a player. */
export class Cursor {
  /** Undefined in the player. */
  cell: Point | undefined;
  /** The mouse has a pointer of its own, so the mark is shown only to the keys. */
  isMarked = true;
  private readonly editor: Editor;
  private readonly view: View;
  /** The other corner of the selection that the arrows are making. It holds while that selection does. */
  private anchor: { readonly cell: Point; readonly selection: Box | null } | undefined;

  constructor(editor: Editor, view: View) {
    this.editor = editor;
    this.view = view;
  }

  /** Begins editing before the first picture, which is framed here in so many characters. */
  open(columns: number, rows: number, live: Box | null): void {
    this.view.cover(TOOLBAR_ROWS);
    this.view.update(columns, rows, live);
    this.cell = live ? centreOf(live) : ORIGIN;
    this.show();
  }

  /** Begins editing, if that has not begun. Call it before any edit, since it also stops the view. */
  show(): Point {
    const wanted = this.cell ?? centreOf(this.view.visible);
    this.view.holdStill();
    this.view.cover(TOOLBAR_ROWS);
    return (this.cell = this.onBoard(within(this.view.visible, wanted)));
  }

  /** Back to the player. */
  hide(): void {
    this.editor.useTool('draw');
    this.editor.select(null);
    this.view.cover(0);
    this.cell = undefined;
  }

  /** Goes along with a view that has moved, and takes a stamp with it. */
  stayInView(): void {
    if (!this.cell) return;
    this.cell = this.onBoard(within(this.view.visible, this.cell));
    if (this.editor.editing().isStamping) this.editor.moveTo(this.cell);
  }

  pointAt(cell: Point): void {
    this.cell = this.onBoard({ x: cell.x, y: cell.y });
    this.isMarked = false;
  }

  /** Moves by marks of the screen. It carries what is held, or else may select the cells on its way. */
  move(right: number, down: number, selects: boolean): void {
    const from = this.show();
    const detail = BigInt(this.view.detail);
    const to = this.onBoard({ x: from.x + (BigInt(right) << detail), y: from.y + (BigInt(down) << detail) });
    [this.cell, this.isMarked] = [to, true];
    this.view.reveal(to);

    const { ghost, tool, selection } = this.editor.editing();
    if (ghost) return this.editor.moveTo(to);
    const anchor = this.anchor?.selection === selection ? this.anchor.cell : from;
    this.anchor = undefined;
    if (!selects && tool !== 'select') return;
    this.editor.select(boxBetween(anchor, to));
    this.anchor = { cell: anchor, selection: this.editor.editing().selection };
  }

  /** Lays down what is held, or else toggles the cell between the drawing state and dead. */
  act(): void {
    const { editor } = this;
    const cell = this.show();
    const { ghost, isStamping, drawState } = editor.editing();
    this.isMarked = true;
    if (isStamping) return editor.press(cell, 'primary');
    if (!ghost) checkDrawable(this.view);
    editor.useTool('draw');
    if (ghost) return;
    editor.press(cell, stateAt(editor, cell) === drawState ? 'secondary' : 'primary');
    editor.release();
  }

  /** Lifts the selection, so that it passes over other cells unharmed. Called again, it lays it down. */
  carrySelection(): void {
    const { editor } = this;
    const { ghost, isStamping, selection } = editor.editing();
    if (ghost && !isStamping) return this.act();
    if (!selection) throw new LifeError('select some cells first: v, or Shift and the arrows');
    editor.useTool('select');
    this.cell = within(selection, this.show());
    editor.press(this.cell, 'primary');
    editor.moveTo(this.cell);
    this.view.reveal(this.cell);
  }

  private onBoard(cell: Point): Point {
    const { board } = this.editor.playback.universe;
    return board ? within(boardBox(board), cell) : cell;
  }
}

/** The cell of `box` that is nearest to `cell`. */
export function within(box: Box, cell: Point): Point {
  const { x, y } = nudgedInto({ ...cell, width: 1n, height: 1n }, box);
  return { x, y };
}

export function stateAt(editor: Editor, { x, y }: Point): number {
  return editor.view({ left: x, top: y, width: 1, height: 1, zoom: 0 }).states[0];
}

/** Throws where single cells cannot be seen. */
export function checkDrawable(view: View): void {
  if (view.detail > 0) throw new LifeError('too far out to draw: zoom in with ] or the wheel');
}
