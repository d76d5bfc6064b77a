// A cell list is a sorted array of cells, each packed into one number as y × ROW + x. So cells sort in reading order,
// and adding a packed offset to a cell moves it. A state above 1 adds a fraction, which `Math.floor` takes off.
import { lowestBit } from '../../util/bits.ts';
import type { Cells } from '../../cells/cells.ts';
import { ORIGIN, type Point } from '../../cells/geometry.ts';
import { partsOfRows } from '../../cells/rows.ts';
import { MAX_PLANES, planesFor } from '../../cells/states.ts';
import type { Rule } from '../../rules/rule.ts';
import type { Symmetry } from '../../rules/symmetries.ts';
import { isPauseAt } from '../../util/task.ts';

export const ROW = 2 ** 26;
const STATES = 2 ** MAX_PLANES;
/** Each byte with its bits in reverse order, so that the fraction of a low state takes few binary places. */
const REVERSED = new Uint8Array(STATES);
for (let byte = 1; byte < STATES; byte++) REVERSED[byte] = ((byte & 1) * STATES + REVERSED[byte >> 1]) >> 1;

/** So many are sorted faster than a typed array is made. */
const FEW_CELLS = 48;

/** Cells in rising order. */
export type CellList = readonly number[];

/** The first and last columns and rows of some cells. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Either coordinate of a packed cell must be smaller than this, or a number has no room for the state. */
export function reachOf({ states }: Rule): number {
  return ROW / 2 ** Math.max(1, planesFor(states - 2) - 1);
}

export function packCell(x: number, y: number): number {
  return y * ROW + x;
}

export function xOf(cell: number): number {
  return Math.floor(cell) - yOf(cell) * ROW;
}

export function yOf(cell: number): number {
  return Math.floor(cell / ROW + 0.5);
}

export function withState(cell: number, state: number): number {
  return cell + REVERSED[state - 1] / STATES;
}

export function stateOf(cell: number): number {
  return 1 + REVERSED[(cell - Math.floor(cell)) * STATES];
}

/** Counted from `origin`, which is by default the top-left of their box. */
export function* cellListOf(
  whole: Cells,
  origin: Point = whole.box ?? ORIGIN,
  pack = packCell,
): Generator<void, CellList> {
  const cells: number[] = [];
  for (const { y, runs, states } of partsOfRows(whole.tree, origin)) {
    for (let run = 0; run < runs.length; run += 2) {
      const first = withState(pack(runs[run], y), states?.[run / 2] ?? 1);
      for (let x = 0; x < runs[run + 1]; x++) cells.push(first + x);
    }
    yield;
  }
  return cells;
}

/** Bit 0 of the word is the cell at `first`. */
export function appendWord(cells: number[], first: number, word: number): void {
  for (; word !== 0; word &= word - 1) cells.push(first + lowestBit(word));
}

export function sorted(cells: readonly number[]): CellList {
  if (cells.length <= FEW_CELLS) return sortedByInsertion([...cells]);
  const inOrder = new Float64Array(cells).sort();
  return cells.map((_, index) => inOrder[index]);
}

function sortedByInsertion(cells: number[]): CellList {
  for (let end = 1; end < cells.length; end++) {
    const cell = cells[end];
    let at = end;
    for (; at > 0 && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
    cells[at] = cell;
  }
  return cells;
}

export function moved(cells: CellList, by: number): CellList {
  return cells.map((cell) => cell + by);
}

/** The cells turned or reflected about (0, 0), with their states. They come out of order. */
export function imageOf(cells: CellList, symmetry: Symmetry): number[] {
  return cells.map((cell) => withState(packCell(...symmetry(xOf(cell), yOf(cell))), stateOf(cell)));
}

/** The offset by which `after` is `before`, moved. Undefined if there is none. */
export function shiftBetween(before: CellList, after: CellList): number | undefined {
  const shift = Math.floor(after[0]) - Math.floor(before[0]);
  if (before.length !== after.length) return undefined;
  for (let index = 0; index < before.length; index++)
    if (before[index] + shift !== after[index]) return undefined;
  return shift;
}

/** The places that either list has, without their states. */
export function* union(a: CellList, b: CellList): Generator<void, CellList> {
  const both = [];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const fromA = i < a.length ? Math.floor(a[i]) : Infinity;
    const fromB = j < b.length ? Math.floor(b[j]) : Infinity;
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
