import type { Cells } from '../../core/cells/cells.ts';
import { fit, type Size } from '../../core/editor/view/camera.ts';
import { Raster, type Viewport } from '../../core/render/raster.ts';

/** Cells as they are to be seen. */
export interface Bitmap {
  readonly viewport: Viewport;
  /** Row by row, each pixel's state times SHADES, plus its shade: up to MAX_SHADE, which is solid, or GHOST. */
  readonly tints: Uint16Array;
}

export const SHADES = 256;
export const MAX_SHADE = 254;
/** Of a floating cell. */
export const GHOST = 255;

/** The shade of a pixel with a single live cell in it, however many cells it covers. */
const FAINTEST = 0.3;

/** Life is mostly thin, so densities are spread out by a square root, and full shade comes well before solid. */
export function bitmapOf({ viewport, states, density }: Raster, ghost: Raster | null = null): Bitmap {
  const tints = new Uint16Array(states.length);
  for (let pixel = 0; pixel < states.length; pixel++) {
    if (states[pixel] === 0) continue;
    const strength = Math.min(1, FAINTEST + (1 - FAINTEST) * Math.sqrt(density[pixel] * 1.25));
    tints[pixel] = states[pixel] * SHADES + MAX_SHADE * strength;
  }
  const held = ghost?.states ?? [];
  for (let pixel = 0; pixel < held.length; pixel++) {
    if (held[pixel] !== 0) tints[pixel] = held[pixel] * SHADES + GHOST;
  }
  return { viewport, tints };
}

/** All of the cells, in about as many pixels as there is room for, or fewer. Undefined if there is none. */
export function bitmapOfAll({ box, tree }: Cells, room: Size): Bitmap | undefined {
  if (!box) return undefined;
  const zoom = BigInt(Math.max(0, fit(box, room).zoom));
  const [left, top] = [box.x >> zoom, box.y >> zoom];
  const width = Number(((box.x + box.width - 1n) >> zoom) - left) + 1;
  const height = Number(((box.y + box.height - 1n) >> zoom) - top) + 1;
  const raster = new Raster({ left, top, width, height, zoom: Number(zoom) });
  raster.paintTree(tree);
  return bitmapOf(raster);
}
