// A cursor that does by keys all that the pointer does. The keys themselves are bound with the other commands.
import { signal } from '@preact/signals';
import type { Button } from '../../core/editor/editor.ts';
import { boxBetween, type Point } from '../../core/cells/geometry.ts';
import { type Pixel, shows } from '../../core/playback/camera.ts';
import { act, state } from '../session.ts';
import { extentOf } from './lattice.ts';
import { spotOf } from './scene.ts';
import { camera, focusCell, lattice, panBy, pointedCell, scene, size } from './view.ts';

/** Hidden until a key needs it, and again once the pointer is used. */
export const keyboardCursor = signal<Point | undefined>(undefined);

/** Where the selection that the cursor is stretching began. */
let anchor: Point | undefined;

/** Moves by cells, or by pixels when zoomed out, and pans to keep up. The first call only shows the cursor. */
export function moveCursor(right: number, down: number, isSelecting = false): void {
  const from = shownCursor();
  const to = from === keyboardCursor.peek() || isSelecting ? stepped(from, right, down, isSelecting) : from;
  keyboardCursor.value = pointedCell.value = to;
  if (!shows(camera.peek(), size.peek(), extentOf(lattice.peek(), boxBetween(to, to)))) {
    const { width, height } = size.peek();
    const { x, y } = pixelOf(to);
    const towards = (place: number, length: number): number =>
      (Math.trunc(4 * (place / length - 0.5)) * length) / 4;
    panBy(towards(x, width), towards(y, height));
  }

  anchor = isSelecting ? (anchor ?? from) : undefined;
  const selection = anchor && boxBetween(anchor, to);
  if (selection) act(({ editor }) => editor.select(selection));
  else if (state.peek()?.isStamping) act(({ editor }) => editor.moveTo(to));
}

/** Among hexagons it zigzags straight up and down, unless it is to follow the side of a selection. */
function stepped(from: Point, right: number, down: number, isSelecting: boolean): Point {
  const bits = BigInt(Math.max(0, camera.peek().zoom));
  const y = from.y + (BigInt(down) << bits);
  const zigzag =
    lattice.peek().isHexagonal && !isSelecting ? (y >> (bits + 1n)) - (from.y >> (bits + 1n)) : 0n;
  return { x: from.x + ((BigInt(right) + zigzag) << bits), y };
}

/** The middle of a cell, in CSS pixels. */
function pixelOf(cell: Point): Pixel {
  return spotOf({ ...scene.peek(), ratio: 1 }, cell, 0.5, 0.5);
}

/** A click at the cursor: it draws or erases a cell, or lays down a stamp. */
export function clickAtCursor(button: Button): void {
  const cell = shownCursor();
  keyboardCursor.value = pointedCell.value = cell;
  act(({ editor }) => Promise.all([editor.press(cell, button), editor.release()]));
}

function shownCursor(): Point {
  const cursor = keyboardCursor.peek();
  const { x, y } = cursor ? pixelOf(cursor) : { x: -1, y: -1 };
  if (cursor && x >= 0 && y >= 0 && x <= size.peek().width && y <= size.peek().height) return cursor;
  anchor = pointedCell.value = undefined;
  return focusCell();
}
