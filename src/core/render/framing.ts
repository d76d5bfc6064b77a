import { type Board, boardBox } from '../pattern/board.ts';
import { type Box, intersection } from '../cells/geometry.ts';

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
