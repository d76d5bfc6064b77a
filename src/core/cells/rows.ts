import { lowestBit, powerOfTwo } from '../util/bits.ts';
import type { Point } from './geometry.ts';
import { type CellNode, childOf, planeRowOf, planesIn, rowOf } from './nodes.ts';
import { LEAF_LEVEL, LEAF_SIZE, NW, type Quadtree, rootBox, SW } from './quadtree.ts';
import { stateIn } from './states.ts';

/** Non-empty nodes of one level that lie side by side, from the left. */
export interface Band<Coordinate> {
  readonly y: Coordinate;
  readonly nodes: readonly { readonly x: Coordinate; readonly node: CellNode }[];
}

/** The live cells of one row, as `[start, length, start, length, …]` from the left. Runs never touch. */
export interface RowOfRuns {
  readonly y: number;
  readonly runs: readonly number[];
}

/** Runs of one state each, which touch where their states differ. */
export interface RowOfStates extends RowOfRuns {
  /** The state of each run. Left out where all are 1. */
  readonly states?: readonly number[] | undefined;
}

const RUNS_PER_PART = 4096;

/** Every non-empty leaf at its absolute position, from the top. Shared nodes are expanded. */
export function* placedBands(tree: Quadtree<CellNode>): Generator<Band<bigint>> {
  if (!tree.root) return;
  const { x, y } = rootBox(tree.level);
  const pending: [Band<bigint>, number][] = [[{ y, nodes: [{ x, node: tree.root }] }, tree.level]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [band, level] = next;
    if (level === LEAF_LEVEL) {
      yield band;
      continue;
    }
    const half = powerOfTwo(level - 1);
    for (const west of [SW, NW]) {
      const nodes = [];
      for (const parent of band.nodes) {
        const [left, right] = [childOf(parent.node, west), childOf(parent.node, west + 1)];
        if (left) nodes.push({ x: parent.x, node: left });
        if (right) nodes.push({ x: parent.x + half, node: right });
      }
      if (nodes.length > 0) pending.push([{ y: west === SW ? band.y + half : band.y, nodes }, level - 1]);
    }
  }
}

/** As `placedBands`, counted from `origin`. The cells must lie within 2^53 of it. */
export function* bandsFrom(tree: Quadtree<CellNode>, origin: Point): Generator<Band<number>> {
  for (const { y, nodes } of placedBands(tree)) {
    yield { y: Number(y - origin.y), nodes: nodes.map(({ x, node }) => ({ x: Number(x - origin.x), node })) };
  }
}

/** The rows that have live cells, from the top, counted from `origin`. The cells must lie within 2^53 of it. */
export function* rowsOfRuns(tree: Quadtree<CellNode>, origin: Point): Generator<RowOfRuns, undefined> {
  for (const band of bandsFrom(tree, origin)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      const runs: number[] = [];
      for (const { x, node } of band.nodes) appendRuns(runs, x, rowOf(node, row));
      if (runs.length > 0) yield { y: band.y + row, runs };
    }
  }
}

/** As `rowsOfRuns`, with the states. A row of very many runs comes in several parts, which have the same `y`. */
export function* partsOfRows(tree: Quadtree<CellNode>, origin: Point): Generator<RowOfStates> {
  for (const band of bandsFrom(tree, origin)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      const y = band.y + row;
      const runs: number[] = [];
      const states = tree.planes > 1 ? ([] as number[]) : undefined;
      for (const { x, node } of band.nodes) {
        if (states) appendStates(runs, states, x, node, row);
        else appendRuns(runs, x, rowOf(node, row));
        // The last run stays behind, since it may go on in the next leaf.
        if (runs.length > 2 * RUNS_PER_PART)
          yield { y, runs: runs.splice(0, runs.length - 2), states: states?.splice(0, states.length - 1) };
      }
      if (runs.length > 0) yield { y, runs, states };
    }
  }
}

function appendStates(runs: number[], states: number[], x: number, leaf: CellNode, row: number): void {
  const planeWord = (plane: number): number => planeRowOf(leaf, row, plane);
  for (let word = rowOf(leaf, row); word !== 0; word &= word - 1) {
    const column = lowestBit(word);
    const state = stateIn(planeWord, planesIn(leaf), column);
    const last = runs.length - 1;
    if (states.at(-1) === state && runs[last - 1] + runs[last] === x + column) {
      runs[last]++;
    } else {
      runs.push(x + column, 1);
      states.push(state);
    }
  }
}

function appendRuns(runs: number[], x: number, word: number): void {
  while (word !== 0) {
    const start = lowestBit(word);
    // Adding the lowest bit carries through the run, and so clears it and sets the bit just past it.
    const carried = (word + (word & -word)) | 0;
    const length = (carried === 0 ? LEAF_SIZE : lowestBit(carried)) - start;
    const last = runs.length - 1;
    if (last > 0 && runs[last - 1] + runs[last] === x + start) runs[last] += length;
    else runs.push(x + start, length);
    word &= carried;
  }
}
