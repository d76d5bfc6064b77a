import { lowBits } from '../util/bits.ts';
import type { Box, Point } from './geometry.ts';

/** A box in plain numbers, counted from some origin. `right` and `bottom` lie just past it. */
export interface Sides {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function sidesOf({ x, y, width, height }: Box, origin: Point): Sides {
  const [left, top] = [x - origin.x, y - origin.y];
  return { left: Number(left), top: Number(top), right: Number(left + width), bottom: Number(top + height) };
}

export function boxOfSides(origin: Point, { left, top, right, bottom }: Sides): Box {
  return {
    x: origin.x + BigInt(left),
    y: origin.y + BigInt(top),
    width: BigInt(right - left),
    height: BigInt(bottom - top),
  };
}

/** Bit n is set where cell (x + n, y) lies outside the sides. */
export function maskOutside({ left, top, right, bottom }: Sides, x: number, y: number): number {
  return y >= top && y < bottom ? ~lowBits(right - x) | lowBits(left - x) : -1;
}
