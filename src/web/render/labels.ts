import type { Label, Script } from '../../core/playback/script.ts';
import type { Palette } from './palette.ts';
import { positionOf, type Scene } from './scene.ts';

/** A label shows from so many times further out than its own zoom, to so many times closer. */
const ZOOM_RANGE = 4;
/** In CSS pixels. The camera's zoom is a power of two, which may be half of what the author chose. */
const LEAST_SIZE = 10;
const LINE_HEIGHT = 1.2;

export function labelsAt({ labels }: Script, generation: bigint): Label[] {
  return labels.filter(({ during: [first, last] }) => generation >= first && generation <= last);
}

export function drawLabels(
  context: CanvasRenderingContext2D,
  scene: Scene,
  { origin, labels }: Pick<Script, 'origin' | 'labels'>,
  palette: Palette,
): void {
  context.save();
  context.setLineDash([]);
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', globalAlpha: 1 });
  for (const { lines, x, y, zoom, size } of labels) {
    const scale = 2 ** -scene.zoom / zoom;
    if (scale < 1 / ZOOM_RANGE || scale > ZOOM_RANGE) continue;
    const [middle, height] = [
      positionOf(scene, origin, x + 0.5, y + 0.5),
      Math.max(LEAST_SIZE, size * scale) * scene.ratio,
    ];
    Object.assign(context, {
      font: `${height}px system-ui, sans-serif`,
      lineWidth: height / 4,
      strokeStyle: palette.ground,
      fillStyle: palette.accent,
    });
    for (const [row, line] of lines.entries()) {
      const down = middle.y + (row - (lines.length - 1) / 2) * LINE_HEIGHT * height;
      context.strokeText(line, middle.x, down);
      context.fillText(line, middle.x, down);
    }
  }
  context.restore();
}
