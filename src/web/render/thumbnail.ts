import { ruleColours } from '../../core/render/colours.ts';
import type { Size } from '../../core/editor/view/camera.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { createCanvasPainter } from './canvas-painter.ts';
import { latticeOf } from './lattice.ts';
import { readPalette } from './palette.ts';
import type { Bitmap } from './bitmap.ts';
import { LEAST_HEXAGON_ROW } from './scene.ts';

/** In CSS pixels. */
const LARGEST_CELL = 10;

/** Sizes the canvas to the bitmap, as large as fits, and paints it as the board would. */
export function paintThumbnail(canvas: HTMLCanvasElement, bitmap: Bitmap, rule: Rule, room: Size): void {
  const { width: columns, height: rows, zoom } = bitmap.viewport;
  const lattice = latticeOf(rule);
  // The tips of hexagons reach past their rows.
  const margin = lattice.isHexagonal ? 0.5 : 0;
  const [width, height] = [columns * lattice.cellWidth + rows * lattice.slip, rows + 2 * margin];
  const fitting = Math.min(LARGEST_CELL, room.width / width, room.height / height);
  const side = Math.floor(fitting) || fitting;
  const rowHeight = Math.ceil(side * devicePixelRatio);
  Object.assign(canvas, { width: Math.ceil(width * rowHeight), height: Math.ceil(height * rowHeight) });
  canvas.style.width = `${width * side}px`;

  const corner = { x: rows * lattice.slip * rowHeight, y: margin * rowHeight };
  const showsHexagons = lattice.isHexagonal && zoom === 0 && side >= LEAST_HEXAGON_ROW;
  createCanvasPainter(canvas)?.(
    bitmap,
    { ...corner, rowHeight, lattice, showsHexagons },
    readPalette(ruleColours(rule)),
  );
}
