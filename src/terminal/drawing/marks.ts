// What the editor draws over the cells.
import type { EditorState } from '../../core/editor/state.ts';
import { boardBox } from '../../core/pattern/board.ts';
import { type Box, inset, intersection, type Point } from '../../core/cells/geometry.ts';
import { Raster } from '../../core/render/raster.ts';
import type { Rule } from '../../core/rules/rule.ts';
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
import type { TerminalView } from './view.ts';

// Middle tones, against which both light and dark cells show.
const SELECTION_COLOUR = 67;
const FOUND_COLOUR = 172;
const CURSOR_COLOURS = { dead: 32, alive: 208 };
const GUIDE_SPACING = 5n;

/** What the session gave for one frame. The rasters are of the view's projection. */
export interface Frame {
  readonly state: EditorState;
  readonly rule: Rule;
  readonly cells: Raster;
  readonly ghost: Raster | null;
  /** The objects that a census has found. */
  readonly found: readonly Box[];
  /** Undefined in the player. */
  readonly cursor: { readonly cell: Point; readonly state: number; readonly isMarked: boolean } | undefined;
}

export function drawMarks(canvas: Canvas, view: TerminalView, frame: Frame): void {
  const { state, rule, ghost, found, cursor } = frame;
  if (cursor)
    drawGuides(canvas, view, state.board ? intersection(view.visible, boardBox(state.board)) : view.visible);
  for (const box of found) drawTint(canvas, view, inset(box, -1n), FOUND_COLOUR);
  if (!cursor) return;
  if (state.selection) drawTint(canvas, view, state.selection, SELECTION_COLOUR);
  if (ghost) drawGhost(canvas, view, frame, ghost);
  else if (cursor.isMarked) drawCursor(canvas, view, rule, cursor.cell, cursor.state);
}

/** Dots to count by, which also show an empty plane moving. Only blocks have room for them. */
function drawGuides(canvas: Canvas, view: TerminalView, box: Box | null): void {
  if (!box || view.cellSize.width < 2) return;
  const first = (start: bigint): bigint =>
    start + (((-start % GUIDE_SPACING) + GUIDE_SPACING) % GUIDE_SPACING);
  for (let y = first(box.y); y < box.y + box.height; y += GUIDE_SPACING) {
    for (let x = first(box.x); x < box.x + box.width; x += GUIDE_SPACING) {
      const { left, top } = view.outlineOf({ x, y, width: 1n, height: 1n });
      if (canvas.glyphs[top * canvas.columns + left] === ' ') canvas.put(left, top, '·', DIM);
    }
  }
}

/** Visits the characters that show a part of `box`, with the halves of each that do. */
function forEachCharacter(
  canvas: Canvas,
  view: TerminalView,
  box: Box,
  visit: (column: number, row: number, glyph: string, ink: Ink, halves: number) => void,
): void {
  const { left, top, right, bottom } = view.outlineOf(box);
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

function drawTint(canvas: Canvas, view: TerminalView, box: Box, tone: number): void {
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

function drawCursor(canvas: Canvas, view: TerminalView, rule: Rule, cell: Point, state: number): void {
  const colour = foreground(CURSOR_COLOURS[state === 0 ? 'dead' : 'alive']);
  const box = { ...cell, width: 1n, height: 1n };
  const { left } = view.outlineOf(box);
  forEachCharacter(canvas, view, box, (column, row, glyph, ink, halves) => {
    const otherHalf = (UPPER | LOWER) ^ halves;
    if (view.cellSize.width === 2 && state > 1) {
      const palette = paletteOf(rule, canvas.capabilities.colour);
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
function drawGhost(canvas: Canvas, view: TerminalView, { rule, cells }: Frame, ghost: Raster): void {
  const [bare, alone, laid] = [0, 1, 2].map(
    () => new Canvas(canvas.columns, canvas.rows, canvas.capabilities),
  );
  const raster = new Raster(ghost.viewport);
  view.draw(bare, rule, raster);
  view.draw(alone, rule, ghost);
  raster.states.set(ghost.states.map((state, pixel) => state || cells.states[pixel]));
  raster.density.set(ghost.density);
  view.draw(laid, rule, raster);
  const colour = canvas.capabilities.colour ? GOOD : DIM;
  for (const [at, glyph] of alone.glyphs.entries()) {
    if (glyph === bare.glyphs[at]) continue;
    const ink = view.detail > 0 ? colour : tinted(laid.inks[at], colour);
    canvas.put(at % canvas.columns, Math.floor(at / canvas.columns), laid.glyphs[at], ink);
  }
}
