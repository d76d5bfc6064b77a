// What the editor draws over the cells.
import type { Editor } from '../../core/editor/editor.ts';
import type { EditorState } from '../../core/editor/state.ts';
import { boardBox } from '../../core/pattern/board.ts';
import { type Box, inset, intersection, type Point } from '../../core/cells/geometry.ts';
import { Raster } from '../../core/render/raster.ts';
import { type Cursor, stateAt } from '../cursor.ts';
import { Canvas } from '../tty/canvas.ts';
import {
  asBackground,
  background,
  backgroundOf,
  BOLD,
  DIM,
  foreground,
  foregroundOf,
  GOOD,
  type Ink,
  INVERSE,
  PLAIN,
  tinted,
} from '../tty/ink.ts';
import { HALVES, LOWER, UPPER } from './looks.ts';
import { paletteOf } from './palette.ts';
import type { View } from './view.ts';

// Middle tones, against which both light and dark cells show.
const SELECTION_COLOUR = 67;
const FOUND_COLOUR = 172;
const CURSOR_COLOURS = { dead: 32, alive: 208 };
const GUIDE_SPACING = 5n;

export function drawMarks(
  canvas: Canvas,
  view: View,
  editor: Editor,
  state: EditorState,
  cursor: Cursor,
): void {
  if (cursor.cell)
    drawGuides(canvas, view, state.board ? intersection(view.visible, boardBox(state.board)) : view.visible);
  for (const box of editor.analyst?.report()?.found?.boxes ?? [])
    drawTint(canvas, view, inset(box, -1n), FOUND_COLOUR);
  if (!cursor.cell) return;
  if (state.selection) drawTint(canvas, view, state.selection, SELECTION_COLOUR);
  if (state.ghost) drawGhost(canvas, view, editor);
  else if (cursor.isMarked) drawCursor(canvas, view, editor, cursor.cell);
}

/** Dots to count by, which also show an empty plane moving. Only blocks have room for them. */
function drawGuides(canvas: Canvas, view: View, box: Box | null): void {
  if (!box || view.cellSize.width < 2) return;
  const first = (start: bigint): bigint =>
    start + (((-start % GUIDE_SPACING) + GUIDE_SPACING) % GUIDE_SPACING);
  for (let y = first(box.y); y < box.y + box.height; y += GUIDE_SPACING) {
    for (let x = first(box.x); x < box.x + box.width; x += GUIDE_SPACING) {
      const { left, top } = view.placeOf({ x, y, width: 1n, height: 1n });
      if (canvas.glyphs[top * canvas.columns + left] === ' ') canvas.put(left, top, '·', DIM);
    }
  }
}

/** Visits the characters that show a part of `box`, with the halves of each that do. */
function forEachCharacter(
  canvas: Canvas,
  view: View,
  box: Box,
  visit: (column: number, row: number, glyph: string, ink: Ink, halves: number) => void,
): void {
  const { left, top, right, bottom } = view.placeOf(box);
  const isHalved = view.cellSize.height === 0.5 && view.detail === 0;
  for (let row = Math.max(0, Math.floor(top)); row < Math.min(canvas.rows, bottom); row++) {
    const halves = isHalved ? (top <= row ? UPPER : 0) | (bottom >= row + 1 ? LOWER : 0) : UPPER | LOWER;
    for (let column = Math.max(0, Math.floor(left)); column < Math.min(canvas.columns, right); column++) {
      const at = row * canvas.columns + column;
      // Shades give way to the marks, and states keep their colours.
      visit(column, row, canvas.glyphs[at], view.detail > 0 ? PLAIN : canvas.inks[at], halves);
    }
  }
}

function drawTint(canvas: Canvas, view: View, box: Box, tone: number): void {
  const { colour, unicode } = canvas.capabilities;
  forEachCharacter(canvas, view, box, (column, row, glyph, ink, halves) => {
    const isEmpty = glyph === ' ' || glyph === '·';
    if (!colour) {
      if (isEmpty) canvas.put(column, row, unicode ? '░' : '.', DIM);
    } else if (isEmpty && halves !== (UPPER | LOWER)) {
      canvas.put(column, row, HALVES[halves], foreground(tone));
    } else if (!backgroundOf(ink) && (halves === (UPPER | LOWER) || glyph !== HALVES[halves])) {
      canvas.put(column, row, glyph, foregroundOf(ink) | background(tone));
    }
  });
}

function drawCursor(canvas: Canvas, view: View, editor: Editor, cell: Point): void {
  const state = stateAt(editor, cell);
  const colour = foreground(CURSOR_COLOURS[state === 0 ? 'dead' : 'alive']);
  const box = { ...cell, width: 1n, height: 1n };
  const { left } = view.placeOf(box);
  forEachCharacter(canvas, view, box, (column, row, glyph, ink, halves) => {
    const otherHalf = (UPPER | LOWER) ^ halves;
    if (view.cellSize.width === 2 && state > 1) {
      const palette = paletteOf(editor.playback.universe.rule, canvas.capabilities.colour);
      canvas.put(column, row, '[]'[column - left], palette[state].ink | INVERSE);
    } else if (view.cellSize.width === 2) {
      canvas.put(column, row, state === 1 ? '▓' : '[]'[column - left], colour | BOLD);
    } else if (!otherHalf || !canvas.capabilities.colour) {
      canvas.put(column, row, glyph, colour | INVERSE);
    } else if (HALVES.indexOf(glyph) & otherHalf) {
      canvas.put(column, row, HALVES[otherHalf], foregroundOf(ink) | asBackground(colour));
    } else {
      canvas.put(column, row, HALVES[halves], colour | asBackground(backgroundOf(ink)));
    }
  });
}

/** Each character that the held cells touch is drawn, in their ink, as it will be once they are laid down. */
function drawGhost(canvas: Canvas, view: View, editor: Editor): void {
  const [bare, alone, laid] = [0, 1, 2].map(
    () => new Canvas(canvas.columns, canvas.rows, canvas.capabilities),
  );
  const { rule } = editor.playback.universe;
  view.draw(bare, rule, (viewport) => new Raster(viewport));
  view.draw(alone, rule, (viewport) => editor.ghostView(viewport) ?? new Raster(viewport));
  view.draw(laid, rule, (viewport) => {
    const raster = editor.ghostView(viewport) ?? new Raster(viewport);
    for (const [pixel, state] of editor.view(viewport).states.entries()) raster.states[pixel] ||= state;
    return raster;
  });
  const colour = canvas.capabilities.colour ? GOOD : DIM;
  for (const [at, glyph] of alone.glyphs.entries()) {
    if (glyph === bare.glyphs[at]) continue;
    const ink = view.detail > 0 ? colour : tinted(laid.inks[at], colour);
    canvas.put(at % canvas.columns, Math.floor(at / canvas.columns), laid.glyphs[at], ink);
  }
}
