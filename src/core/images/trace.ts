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

/** A pixel's ink runs from 0, which is surely dead, to this. */
const FULL_INK = 255;
const HALF_INK = FULL_INK / 2;
/** Tones that differ by less than this are one tone with noise. */
const LEAST_CONTRAST = 12;
const TRANSPARENT = -1;

/** A cell for each pixel, from (0, 0). Dark is alive, and transparent is always dead. */
export function cellsOfPicture(
  picture: RgbaPicture,
  { dither = false, invert = false }: TraceOptions = {},
): Cells {
  const { width, height, data } = picture;
  if (
    ![width, height].every((side) => Number.isInteger(side) && side >= 0) ||
    data.length !== 4 * width * height
  ) {
    throw new LifeError(`${data.length} bytes are not a ${width}x${height} picture`);
  }
  checkLimit(`a ${width}x${height} picture`, width * height, LIMITS.tracedPixels);

  const inks = inksOf(data, invert);
  const builder = new CellsBuilder();
  if (dither) {
    diffuse(inks, width, height, builder);
  } else {
    const threshold = thresholdOf(inks);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (inks[y * width + x] > threshold) builder.addCell(x, y);
    }
  }
  return builder.build();
}

function inksOf(data: ArrayLike<number>, invert: boolean): Int16Array {
  const inks = new Int16Array(data.length / 4);
  for (let pixel = 0, at = 0; pixel < inks.length; pixel++, at += 4) {
    const luma = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
    const alpha = data[at + 3] / 255;
    inks[pixel] = alpha === 0 ? TRANSPARENT : Math.round((invert ? luma : FULL_INK - luma) * alpha);
  }
  return inks;
}

/**
 * Otsu's method: the split of the inks whose two sides have the greatest variance between them. Transparent
 * pixels count as blank paper, so a logo of one colour keeps its shape.
 */
function thresholdOf(inks: Int16Array): number {
  const counts = new Float64Array(FULL_INK + 1);
  for (const ink of inks) counts[Math.max(0, ink)]++;
  const total = counts.reduce((sum, count, ink) => sum + count * ink, 0);

  let best = { threshold: HALF_INK, variance: 0, contrast: 0 };
  for (let threshold = 0, below = 0, totalBelow = 0; threshold < FULL_INK; threshold++) {
    below += counts[threshold];
    totalBelow += counts[threshold] * threshold;
    const above = inks.length - below;
    if (below === 0 || above === 0) continue;
    const contrast = (total - totalBelow) / above - totalBelow / below;
    const variance = below * above * contrast ** 2;
    if (variance > best.variance) best = { threshold, variance, contrast };
  }
  return best.contrast < LEAST_CONTRAST ? HALF_INK : best.threshold;
}

/** Floyd and Steinberg's error diffusion. Rows alternate in direction, which avoids slanting streaks. */
function diffuse(inks: Int16Array, width: number, height: number, builder: CellsBuilder): void {
  // The errors of column x are at x + 1, with a spare place at each end.
  let [errors, errorsBelow] = [new Float32Array(width + 2), new Float32Array(width + 2)];
  for (let y = 0; y < height; y++) {
    const forward = y % 2 === 0 ? 1 : -1;
    for (let x = forward > 0 ? 0 : width - 1; x >= 0 && x < width; x += forward) {
      if (inks[y * width + x] === TRANSPARENT) continue;
      const at = x + 1;
      const ink = inks[y * width + x] + errors[at];
      if (ink > HALF_INK) builder.addCell(x, y);
      const sixteenth = (ink > HALF_INK ? ink - FULL_INK : ink) / 16;
      errors[at + forward] += 7 * sixteenth;
      errorsBelow[at - forward] += 3 * sixteenth;
      errorsBelow[at] += 5 * sixteenth;
      errorsBelow[at + forward] += sixteenth;
    }
    [errors, errorsBelow] = [errorsBelow, errors.fill(0)];
  }
}
