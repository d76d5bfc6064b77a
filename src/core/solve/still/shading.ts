// What a still life is to look like.
import type { Cells } from '../../cells/cells.ts';
import { darknessOf, type RgbaPicture, type Size } from '../../images/trace.ts';
import type { Board } from '../../pattern/board.ts';
import { checkLimit, LIMITS } from '../../util/limits.ts';

export interface Shading extends Size {
  /** From 0 to 1 for each cell, row by row. */
  readonly darkness: Float32Array;
}

/** Of text. Strokes that are thinner than the least are hard to read. */
export const TEXT_SCALE = { least: 3, usual: 6 };
/** At each end of a picture's tones, so many pixels do not count towards its range. */
const STRAY_SHARE = 0.005;
/** A picture with less is one grey, and stays so. */
const LEAST_RANGE = 0.15;

/** Its lightest tone becomes white and its darkest black, so that it has the whole range of densities. */
export function shadingOfPicture(picture: RgbaPicture, invert = false): Shading {
  checkSize(picture);
  const darkness = darknessOf(picture, invert);
  const [sorted, stray] = [darkness.slice().sort(), Math.floor(STRAY_SHARE * darkness.length)];
  const [lightest, range] = [sorted[stray], sorted[sorted.length - 1 - stray] - sorted[stray]];
  const stretch = (share: number): number => Math.min(1, Math.max(0, (share - lightest) / range));
  return {
    width: picture.width,
    height: picture.height,
    darkness: range < LEAST_RANGE ? darkness : darkness.map(stretch),
  };
}

/** Dark at the live cells, within their box. */
export function shadingOfCells(cells: Cells): Shading {
  const { x: left, y: top, ...size } = cells.box ?? { width: 0n, height: 0n, x: 0n, y: 0n };
  const [width, height] = [Number(size.width), Number(size.height)];
  checkSize({ width, height });
  const darkness = new Float32Array(width * height);
  for (const { x, y } of cells) darkness[Number(y - top) * width + Number(x - left)] = 1;
  return { width, height, darkness };
}

/** Where a still life is safe from the edges. Only a wall treats the cells beside it as any others. */
export function roomOn(board: Board | null): Size {
  const ring = board?.edges === 'plane' ? 0 : 2;
  return { width: (board?.width ?? Infinity) - ring, height: (board?.height ?? Infinity) - ring };
}

/** The greatest width at which the picture keeps its shape within the room. */
export function widthWithin({ width, height }: Size, room: Size): number {
  // A height is rounded to the nearest.
  return Math.max(1, Math.min(room.width, Math.ceil(((room.height + 0.5) * width) / height) - 1));
}

function checkSize({ width, height }: Size): void {
  checkLimit(`a ${width}x${height} picture`, width * height, LIMITS.stillCells);
}
