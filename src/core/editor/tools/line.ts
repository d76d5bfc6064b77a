import type { Point } from '../../cells/geometry.ts';

/** Far more than a screen is wide. Only a drag across a zoomed-out view is longer, and it is drawn dotted. */
const MAX_STEPS = 8192n;

/** The cells from `from` to `to`, both included, each touching the last. Hexagons do not touch to the NE or SW. */
export function* lineBetween(from: Point, to: Point, isHexagonal = false): Generator<Point> {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const isStaircase = isHexagonal && dx * dy < 0n;
  const length = (isStaircase ? [dx - dy, dy - dx] : [dx, -dx, dy, -dy]).reduce((a, b) => (b > a ? b : a));
  const steps = length < MAX_STEPS ? length : MAX_STEPS;
  yield from;
  for (let step = 1n; step <= steps; step++) {
    const along = (distance: bigint): bigint =>
      (2n * distance * step + (distance < 0n ? -steps : steps)) / (2n * steps);
    yield { x: from.x + along(dx), y: from.y + (isStaircase ? along(dx) - along(dx - dy) : along(dy)) };
  }
}
