// Few cells are quickest as a sorted list of plain numbers. A spot is y × ROW + x, so spots sort in reading order,
// and adding one spot to another moves it.
import { lowestBit } from '../../util/bits.ts';
import type { Cells } from '../../cells/cells.ts';
import type { Point } from '../../cells/geometry.ts';
import { rowOf } from '../../cells/nodes.ts';
import { LEAF_SIZE } from '../../cells/quadtree.ts';
import { bandsFrom } from '../../cells/rows.ts';
import { bitAt } from '../../rules/neighbourhood.ts';
import { isPauseAt } from '../../util/task.ts';

export const ROW = 2 ** 26;
/** Either coordinate of a spot must be smaller than this. */
export const REACH = ROW / 2;

/** Live cells, in rising order. */
export type Spots = readonly number[];

/** The first and last columns and rows of some cells. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function spotAt(x: number, y: number): number {
  return y * ROW + x;
}

export function xOf(spot: number): number {
  return spot - yOf(spot) * ROW;
}

export function yOf(spot: number): number {
  return Math.floor(spot / ROW + 0.5);
}

export function* spotsOf(cells: Cells, origin: Point): Generator<void, Spots> {
  const spots: number[] = [];
  for (const { y, nodes } of bandsFrom(cells.tree, origin)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (const { x, node } of nodes) appendWord(spots, spotAt(x, y + row), rowOf(node, row));
      yield;
    }
  }
  return spots;
}

/** Bit 0 of the word is the cell at `first`. */
export function appendWord(spots: number[], first: number, word: number): void {
  for (; word !== 0; word &= word - 1) spots.push(first + lowestBit(word));
}

export function sorted(spots: readonly number[]): Spots {
  const inOrder = new Float64Array(spots).sort();
  return spots.map((_, index) => inOrder[index]);
}

export function moved(spots: Spots, by: number): Spots {
  return spots.map((spot) => spot + by);
}

/** Whether `after` is `before`, moved by this much. */
export function isMoved(before: Spots, after: Spots, by: number): boolean {
  if (before.length !== after.length) return false;
  for (let index = 0; index < before.length; index++) if (before[index] + by !== after[index]) return false;
  return true;
}

export function* union(a: Spots, b: Spots): Generator<void, Spots> {
  const both = [];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const fromA = i < a.length ? a[i] : Infinity;
    const fromB = j < b.length ? b[j] : Infinity;
    if (fromA <= fromB) i++;
    if (fromB <= fromA) j++;
    if (isPauseAt(both.push(Math.min(fromA, fromB)))) yield;
  }
  return both;
}

/** −1 if the spot is not among them. */
export function indexOfSpot(spots: Spots, spot: number): number {
  let [low, high] = [0, spots.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (spots[middle] < spot) low = middle + 1;
    else high = middle;
  }
  return spots[low] === spot ? low : -1;
}

export function boundsOf(spots: Spots): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const spot of spots) {
    bounds.left = Math.min(bounds.left, xOf(spot));
    bounds.top = Math.min(bounds.top, yOf(spot));
    bounds.right = Math.max(bounds.right, xOf(spot));
    bounds.bottom = Math.max(bounds.bottom, yOf(spot));
  }
  return bounds;
}

const [NORTH_EAST, EAST, SOUTH_EAST] = [-1, 0, 1].map((y) => bitAt(1, y));

/** The next generation under a rule's table, which must not have B0. A 3×3 square slides along the rows. */
export function stepped(spots: Spots, table: Uint8Array): Spots {
  const next = [];
  const at = (index: number): number => (index < spots.length ? spots[index] : Infinity);
  // The first cell that each of the square's three rows has yet to reach.
  let above = 0;
  let level = 0;
  let below = 0;
  for (let square = 0, centre = 0; above < spots.length || square !== 0;) {
    square = (square << 1) & 0b110_110_110;
    centre = square === 0 ? Math.min(at(above) + ROW, at(level), at(below) - ROW) - 1 : centre + 1;
    if (centre === Infinity) break;
    if (at(above) === centre + 1 - ROW) {
      square |= NORTH_EAST;
      above++;
    }
    if (at(level) === centre + 1) {
      square |= EAST;
      level++;
    }
    if (at(below) === centre + 1 + ROW) {
      square |= SOUTH_EAST;
      below++;
    }
    if (table[square] === 1) next.push(centre);
  }
  return next;
}
