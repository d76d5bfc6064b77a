import { type Box, inset } from '../../core/cells/geometry.ts';
import type { Palette } from './palette.ts';
import { cornersOf, partInSight, type Scene } from './scene.ts';

/** In CSS pixels. A mark stays this large however far out the view is. */
const LEAST_SIDE = 12;

/** Rings the objects that a census has found. */
export function drawFinds(
  context: CanvasRenderingContext2D,
  scene: Scene,
  boxes: readonly Box[],
  palette: Palette,
): void {
  const path = new Path2D();
  const least = LEAST_SIDE * scene.ratio;
  for (const box of boxes) {
    const part = partInSight(scene, inset(box, -1n));
    if (!part) continue;
    const corners = cornersOf(scene, part);
    const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
      const places = corners.map((corner) => corner[axis]);
      const [first, last] = [Math.min(...places), Math.max(...places)];
      const side = Math.max(least, last - first);
      return [(first + last - side) / 2, side];
    });
    path.roundRect(left, top, width, height, least / 3);
  }
  context.setLineDash([]);
  Object.assign(context, { fillStyle: palette.found, globalAlpha: 0.16 });
  context.fill(path);
  Object.assign(context, { strokeStyle: palette.found, globalAlpha: 1, lineWidth: 1.5 * scene.ratio });
  context.stroke(path);
}
