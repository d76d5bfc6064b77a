// A cell list is a sorted array of live cells, each packed into one number as y × ROW + x. So cells sort in reading
// order, and adding a packed offset to a cell moves it.
import { lowestBit } from '../../util/bits.ts';
import type { Cells } from '../../cells/cells.ts';
import { ORIGIN, type Point } from '../../cells/geometry.ts';
import { rowOf } from '../../cells/nodes.ts';
import { LEAF_SIZE } from '../../cells/quadtree.ts';
import { bandsFrom } from '../../cells/rows.ts';
import { isPauseAt } from '../../util/task.ts';

export const ROW = 2 ** 26;
/** Either coordinate of a packed cell must be smaller than this. */
export const REACH = ROW / 2;

/** Live cells, in rising order. */
export type CellList = readonly number[];

/** The first and last columns and rows of some cells. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function packCell(x: number, y: number): number {
  return y * ROW + x;
}

export function xOf(cell: number): number {
  return cell - yOf(cell) * ROW;
}

export function yOf(cell: number): number {
  return Math.floor(cell / ROW + 0.5);
}

/** Counted from `origin`, which is by default the top-left of their box. */
export function* cellListOf(whole: Cells, origin: Point = whole.box ?? ORIGIN): Generator<void, CellList> {
  const cells: number[] = [];
  for (const { y, nodes } of bandsFrom(whole.tree, origin)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (const { x, node } of nodes) appendWord(cells, packCell(x, y + row), rowOf(node, row));
      yield;
    }
  }
  return cells;
}

/** Bit 0 of the word is the cell at `first`. */
export function appendWord(cells: number[], first: number, word: number): void {
  for (; word !== 0; word &= word - 1) cells.push(first + lowestBit(word));
}

export function sorted(cells: readonly number[]): CellList {
  const inOrder = new Float64Array(cells).sort();
  return cells.map((_, index) => inOrder[index]);
}

export function moved(cells: CellList, by: number): CellList {
  return cells.map((cell) => cell + by);
}

/** Whether `after` is `before`, moved by this much. */
export function isMoved(before: CellList, after: CellList, by: number): boolean {
  if (before.length !== after.length) return false;
  for (let index = 0; index < before.length; index++) if (before[index] + by !== after[index]) return false;
  return true;
}

export function* union(a: CellList, b: CellList): Generator<void, CellList> {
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

/** −1 if the cell is not among them. */
export function indexOfCell(cells: CellList, cell: number): number {
  let [low, high] = [0, cells.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (cells[middle] < cell) low = middle + 1;
    else high = middle;
  }
  return cells[low] === cell ? low : -1;
}

export function boundsOf(cells: CellList): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const cell of cells) {
    bounds.left = Math.min(bounds.left, xOf(cell));
    bounds.top = Math.min(bounds.top, yOf(cell));
    bounds.right = Math.max(bounds.right, xOf(cell));
    bounds.bottom = Math.max(bounds.bottom, yOf(cell));
  }
  return bounds;
}
