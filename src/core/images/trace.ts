import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { CellsBuilder } from '../cells/builder.ts';
import type { Cells } from '../cells/cells.ts';

export interface RgbaPicture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, from 0 to 255, row by row. */
  readonly data: ArrayLike<number>;
}

export interface TraceOptions {
  /** Shows greys as the density of cells, which suits photographs. */
  readonly dither?: boolean | undefined;
  /** Makes the light pixels alive. */
  readonly invert?: boolean | undefined;
}

/** A pixel's tone runs from 0, which is surely dead, to this. */
const DARKEST = 255;
const MIDDLE_TONE = DARKEST / 2;
/** Tones that differ by less than this are one tone with noise. */
const LEAST_CONTRAST = 12;
const TRANSPARENT = -1;

/** @internal */
export type Size = Pick<RgbaPicture, 'width' | 'height'>;

/** @internal The picture's shape with its longer side this long. No side is shorter than 1. */
export function scaledSize({ width, height }: Size, longerSide: number): Size {
  const scaled = (side: number): number =>
    Math.max(1, Math.round((side * longerSide) / Math.max(width, height)));
  return { width: scaled(width), height: scaled(height) };
}

/** @internal The greatest longer side, up to `most` and the picture's own, at which it fits in `room`. */
export function fittingSide(picture: Size, room: Size, most: number): number {
  for (let side = Math.min(most, Math.max(picture.width, picture.height)); side > 1; side--) {
    const { width, height } = scaledSize(picture, side);
    if (width <= room.width && height <= room.height) return side;
  }
  return 1;
}

/** @internal */
export function checkPicture({ width, height, data }: RgbaPicture): void {
  if (!data)
    throw new LifeError('a picture is a Uint8Array with a PNG or a JPEG, or pixels such as an ImageData');
  if (
    ![width, height].every((side) => Number.isInteger(side) && side >= 0) ||
    data.length !== 4 * width * height
  ) {
    throw new LifeError(`${data.length} bytes are not a ${width}x${height} picture`);
  }
  checkLimit(`a ${width}x${height} picture`, width * height, LIMITS.tracedPixels);
}

/** @internal A cell for each pixel, from (0, 0). Dark is alive, and transparent is always dead. */
export function cellsOfPicture(
  picture: RgbaPicture,
  { dither = false, invert = false }: TraceOptions = {},
): Cells {
  const { width, height, data } = picture;
  checkPicture(picture);

  const tones = tonesOf(data, invert);
  const builder = new CellsBuilder();
  if (dither) {
    diffuse(tones, width, height, builder);
  } else {
    const threshold = thresholdOf(tones);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (tones[y * width + x] > threshold) builder.addCell(x, y);
    }
  }
  return builder.build();
}

/** @internal From 0 to 1 for each pixel. Transparent is 0. */
export function darknessOf({ data }: RgbaPicture, invert: boolean): Float32Array {
  return Float32Array.from(tonesOf(data, invert), (tone) => Math.max(0, tone) / DARKEST);
}

function tonesOf(data: ArrayLike<number>, invert: boolean): Int16Array {
  const tones = new Int16Array(data.length / 4);
  for (let pixel = 0, at = 0; pixel < tones.length; pixel++, at += 4) {
    const luma = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
    const alpha = data[at + 3] / 255;
    tones[pixel] = alpha === 0 ? TRANSPARENT : Math.round((invert ? luma : DARKEST - luma) * alpha);
  }
  return tones;
}

/**
 * Otsu's method: the split of the tones whose two sides have the greatest variance between them. Transparent
 * pixels count as tone 0, so a logo of one colour keeps its shape.
 */
function thresholdOf(tones: Int16Array): number {
  const counts = new Float64Array(DARKEST + 1);
  for (const tone of tones) counts[Math.max(0, tone)]++;
  const total = counts.reduce((sum, count, tone) => sum + count * tone, 0);

  let best = { threshold: MIDDLE_TONE, variance: 0, contrast: 0 };
  for (let threshold = 0, below = 0, totalBelow = 0; threshold < DARKEST; threshold++) {
    below += counts[threshold];
    totalBelow += counts[threshold] * threshold;
    const above = tones.length - below;
    if (below === 0 || above === 0) continue;
    const contrast = (total - totalBelow) / above - totalBelow / below;
    const variance = below * above * contrast ** 2;
    if (variance > best.variance) best = { threshold, variance, contrast };
  }
  return best.contrast < LEAST_CONTRAST ? MIDDLE_TONE : best.threshold;
}

/** Floyd and Steinberg's error diffusion. Rows alternate in direction, which avoids slanting streaks. */
function diffuse(tones: Int16Array, width: number, height: number, builder: CellsBuilder): void {
  // The errors of column x are at x + 1, with a spare entry at each end.
  let [errors, errorsBelow] = [new Float32Array(width + 2), new Float32Array(width + 2)];
  for (let y = 0; y < height; y++) {
    const forward = y % 2 === 0 ? 1 : -1;
    for (let x = forward > 0 ? 0 : width - 1; x >= 0 && x < width; x += forward) {
      if (tones[y * width + x] === TRANSPARENT) continue;
      const at = x + 1;
      const tone = tones[y * width + x] + errors[at];
      if (tone > MIDDLE_TONE) builder.addCell(x, y);
      const sixteenth = (tone > MIDDLE_TONE ? tone - DARKEST : tone) / 16;
      errors[at + forward] += 7 * sixteenth;
      errorsBelow[at - forward] += 3 * sixteenth;
      errorsBelow[at] += 5 * sixteenth;
      errorsBelow[at + forward] += sixteenth;
    }
    [errors, errorsBelow] = [errorsBelow, errors.fill(0)];
  }
}
