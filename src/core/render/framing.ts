import { type Board, boardBox } from '../pattern/board.ts';
import { type Box, intersection } from '../cells/geometry.ts';
import type { Viewport } from './raster.ts';

/** On a longer board, a small pattern would be a speck. */
const LONGEST_WHOLE_SIDE = 4096;
/** A strip or a tube this narrow is shown from edge to edge. */
const NARROW_SIDE = 64;

/** Whether a board is too long to show whole, as strips and tubes always are. */
export function isVast({ width, height }: Board, longestSide = LONGEST_WHOLE_SIDE): boolean {
  return Math.max(width, height) > longestSide;
}

/** The part of a vast board to show, in order to show `wanted`. */
export function partAround(board: Board, wanted: Box): Box {
  const whole = boardBox(board);
  const part = intersection(wanted, whole) ?? wanted;
  const { x, width } = board.width <= NARROW_SIDE ? whole : part;
  const { y, height } = board.height <= NARROW_SIDE ? whole : part;
  return { x, y, width, height };
}

/** The viewport, or one like it round the box where that has left it and would fit. A fast ship outruns any camera that follows frames. */
export function holding(viewport: Viewport, box: Box | null): Viewport {
  if (!box) return viewport;
  const zoom = BigInt(viewport.zoom);
  const startOf = (start: bigint, room: number, from: bigint, length: bigint): bigint | undefined => {
    const [first, last] = [from >> zoom, (from + length - 1n) >> zoom];
    const spare = BigInt(room) - (last - first + 1n);
    if (spare < 0n) return undefined;
    return first >= start && first - start <= spare ? start : first - spare / 2n;
  };
  const [left, top] = [
    startOf(viewport.left, viewport.width, box.x, box.width),
    startOf(viewport.top, viewport.height, box.y, box.height),
  ];
  return left === undefined || top === undefined ? viewport : { ...viewport, left, top };
}
