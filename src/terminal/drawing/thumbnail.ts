import type { Pattern } from '../../core/pattern/pattern.ts';
import { Raster } from '../../core/render/raster.ts';
import { Canvas, type Outline } from '../tty/canvas.ts';
import { GOOD, tinted } from '../tty/ink.ts';
import { View } from './view.ts';

/** Draws cells as large as fits. The outline's right and bottom are just past the room. */
export function drawThumbnail(
  canvas: Canvas,
  { cells, rule }: Pick<Pattern, 'cells' | 'rule'>,
  { left, top, right, bottom }: Outline,
): void {
  const [columns, rows] = [right - left, bottom - top];
  if (columns < 1 || rows < 1) return;
  const picture = new Canvas(columns, rows, canvas.capabilities);
  const view = new View(null, 'auto', canvas.capabilities.unicode);
  view.update(columns, rows, cells.box);
  view.draw(picture, rule, (viewport) => {
    const raster = new Raster(viewport);
    raster.paintTree(cells.tree);
    return raster;
  });
  for (const [at, glyph] of picture.glyphs.entries()) {
    if (glyph !== ' ')
      canvas.put(
        left + (at % columns),
        top + Math.floor(at / columns),
        glyph,
        tinted(picture.inks[at], GOOD),
      );
  }
}
