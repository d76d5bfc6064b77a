import type { Pattern } from '../../core/pattern/pattern.ts';
import { Raster } from '../../core/render/raster.ts';
import { Canvas, type Outline } from '../tty/canvas.ts';
import { GOOD, tinted } from '../tty/ink.ts';
import { TerminalView } from './view.ts';

/** Draws cells as large as fits. The outline's right and bottom are just past the room. */
export function drawThumbnail(
  canvas: Canvas,
  { cells, rule }: Pick<Pattern, 'cells' | 'rule'>,
  { left, top, right, bottom }: Outline,
): void {
  const [columns, rows] = [right - left, bottom - top];
  if (columns < 1 || rows < 1) return;
  const thumbnail = new Canvas(columns, rows, canvas.capabilities);
  const view = new TerminalView(null, 'auto', canvas.capabilities.unicode);
  view.update({ board: null, rule: rule.text, box: cells.box });
  view.layOut(columns, rows);
  const raster = new Raster(view.projection.viewport);
  raster.paintTree(cells.tree);
  view.draw(thumbnail, rule, raster);
  for (const [at, glyph] of thumbnail.glyphs.entries()) {
    if (glyph !== ' ')
      canvas.put(
        left + (at % columns),
        top + Math.floor(at / columns),
        glyph,
        tinted(thumbnail.inks[at], GOOD),
      );
  }
}
