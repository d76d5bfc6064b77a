import { type Whole, wholeOf } from '../util/whole.ts';

/** x grows to the right and y downward. */
export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

/** A rectangle of cells, given by its top-left cell and its size. */
export interface Box extends Point {
  readonly width: bigint;
  readonly height: bigint;
}

/** @internal */
export const ORIGIN: Point = { x: 0n, y: 0n };

/** @internal */
export function pointAt(x: Whole, y: Whole): Point {
  return { x: wholeOf(x, 'x'), y: wholeOf(y, 'y') };
}

/** @internal */
export function containsPoint(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** @internal */
export function containsBox(outer: Box, inner: Box): boolean {
  const lastCell = { x: inner.x + inner.width - 1n, y: inner.y + inner.height - 1n };
  return containsPoint(outer, inner) && containsPoint(outer, lastCell);
}

/** @internal */
export function sameBox(a: Box | null, b: Box | null): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.width === b?.width && a?.height === b?.height;
}

/** @internal */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** @internal A box of this size about the origin, placed as Golly places boards. */
export function centredBox(width: bigint, height: bigint): Box {
  return { x: -(width / 2n), y: -(height / 2n), width, height };
}

/** @internal `box` less a ring of this width. It may have no cell left. */
export function inset({ x, y, width, height }: Box, ring: bigint): Box {
  const shrunk = (side: bigint): bigint => most(0n, side - 2n * ring);
  return { x: x + ring, y: y + ring, width: shrunk(width), height: shrunk(height) };
}

/** @internal */
export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2n, y: box.y + box.height / 2n };
}

/** @internal The smallest box that holds both cells. */
export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [least(a.x, b.x), least(a.y, b.y)];
  return { x, y, width: most(a.x, b.x) - x + 1n, height: most(a.y, b.y) - y + 1n };
}

/** @internal The smallest box that holds both boxes. */
export function boxAround(a: Box, b: Box): Box {
  return boxOfEdges(a, b, least, most);
}

/** @internal */
export function intersection(a: Box, b: Box): Box | null {
  return overlaps(a, b) ? boxOfEdges(a, b, most, least) : null;
}

/** `start` picks the left and top edges from those of the two boxes, and `end` the right and bottom. */
function boxOfEdges(a: Box, b: Box, start: typeof least, end: typeof least): Box {
  const [x, y] = [start(a.x, b.x), start(a.y, b.y)];
  const [right, bottom] = [end(a.x + a.width, b.x + b.width), end(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** @internal `box`, moved as little as will bring it within `bounds`, which must be large enough. */
export function nudgedInto(box: Box, bounds: Box): Box {
  const x = most(bounds.x, least(box.x, bounds.x + bounds.width - box.width));
  const y = most(bounds.y, least(box.y, bounds.y + bounds.height - box.height));
  return { ...box, x, y };
}

/** @internal */
export function least(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

/** @internal Never negative. */
export function modulo(value: bigint, divisor: bigint): bigint {
  return ((value % divisor) + divisor) % divisor;
}

function most(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** @internal The cell of `box` that is nearest to `cell`. */
export function nearestIn(box: Box, cell: Point): Point {
  const { x, y } = nudgedInto({ ...cell, width: 1n, height: 1n }, box);
  return { x, y };
}
