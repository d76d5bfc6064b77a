// Grey pictures of several kinds, each as its darkness from 0 to 1 at a point of the unit square.
import { encode } from 'fast-png';

export type Picture = (x: number, y: number) => number;

const GLIDER = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
];

export const PICTURES = {
  ramp: (x) => x,
  /** A glider of five balls, lit from the top left. */
  balls(x, y) {
    for (const [column, row] of GLIDER) {
      const [right, down] = [(3 * x - column - 0.5) / 0.48, (3 * y - row - 0.5) / 0.48];
      if (Math.hypot(right, down) > 1) continue;
      const light = -0.45 * right - 0.5 * down + 0.74 * Math.sqrt(Math.max(0, 1 - right ** 2 - down ** 2));
      return Math.min(1, 1.08 - Math.max(0, light) ** 4);
    }
    return 0;
  },
  rings: (x, y) => (1 + Math.cos(140 * ((x - 0.5) ** 2 + (y - 0.5) ** 2))) / 2,
  spokes: (x, y) => Number(Math.sin(9 * Math.atan2(y - 0.5, x - 0.5)) > 0),
  clouds: (x, y) =>
    0.5 + (Math.sin(11 * x + 5 * Math.sin(7 * y)) + Math.sin(17 * y + 4 * Math.cos(13 * x))) / 4,
} satisfies Record<string, Picture>;

/** Row by row. */
export function darknessOf(picture: Picture, side: number): number[] {
  return Array.from({ length: side ** 2 }, (_, at) =>
    picture(((at % side) + 0.5) / side, (Math.floor(at / side) + 0.5) / side),
  );
}

export function pngOf(picture: Picture, side: number): Uint8Array {
  const data = Uint8Array.from(darknessOf(picture, side), (darkness) => Math.round(255 * (1 - darkness)));
  return encode({ width: side, height: side, channels: 1, data });
}
