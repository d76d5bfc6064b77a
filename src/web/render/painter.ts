import type { Pixel } from '../../core/editor/view/camera.ts';
import type { Lattice } from './lattice.ts';
import type { Palette } from './palette.ts';
import type { Bitmap } from './bitmap.ts';

/** Where a bitmap's top-left corner lies, and how its pixels are laid out from there, in a canvas's own pixels. */
export interface Placement extends Pixel {
  readonly rowHeight: number;
  readonly lattice: Lattice;
  readonly showsHexagons: boolean;
}

/** Fills a canvas with the ground, and lays the bitmap on it with hard edges. */
export type Painter = (bitmap: Bitmap, placement: Placement, palette: Palette) => void;
