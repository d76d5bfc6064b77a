import { LifeError } from '../../core/util/errors.ts';
import { Cells } from '../../core/cells/cells.ts';
import { branchOf, type CellNode, childOf, leafAt, planeRowOf } from '../../core/cells/nodes.ts';
import { checkLevel, LEAF_LEVEL, LEAF_SIZE, QUADRANTS } from '../../core/cells/quadtree.ts';
import { MAX_PLANES } from '../../core/cells/states.ts';

/**
 * A tree of cells, centred on the origin, in arrays that a browser stores as fast as it copies. Packing takes
 * one visit to each distinct node, where a file format would take far longer.
 */
export interface PackedCells {
  /**
   * One array a level, from the root down. A node is four numbers: the places of its quadrants NW, NE, SW and SE
   * in the next level, counted from 1, with 0 for an empty one.
   */
  readonly branches: readonly Int32Array[];
  /** The last level. A leaf is 32 rows of each plane in turn, with the leftmost cell in bit 0. */
  readonly leaves: Int32Array;
  /** The bits of a state, lowest first. 1 where it is left out. */
  readonly planes?: number;
}

const NODES_A_SLICE = 1024;

/** Yields often, so that a huge pattern can be packed in slices. */
export function* packCells({ tree }: Cells): Generator<undefined, PackedCells> {
  const branches: Int32Array[] = [];
  let nodes = [tree.root];
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const quadrants = new Int32Array(nodes.length * QUADRANTS.length);
    const places = new Map<CellNode, number>([[null, 0]]);
    for (let at = 0; at < quadrants.length; at++) {
      const child = childOf(nodes[at >> 2], at & 3);
      let place = places.get(child);
      if (place === undefined) places.set(child, (place = places.size));
      quadrants[at] = place;
      if (at % NODES_A_SLICE === 0) yield;
    }
    branches.push(quadrants);
    nodes = [...places.keys()].slice(1);
  }

  const { planes } = tree;
  const leaves = new Int32Array(nodes.length * planes * LEAF_SIZE);
  for (let at = 0, word = 0; at < nodes.length; at++) {
    for (let plane = 0; plane < planes; plane++) {
      for (let y = 0; y < LEAF_SIZE; y++) leaves[word++] = planeRowOf(nodes[at], y, plane);
    }
    if (at % NODES_A_SLICE === 0) yield;
  }
  return { branches, leaves, planes };
}

export function unpackCells({ branches, leaves, planes = 1 }: PackedCells): Cells {
  checkLevel(LEAF_LEVEL + branches.length);
  if (!Number.isInteger(planes) || planes < 1 || planes > MAX_PLANES)
    throw new LifeError('the states are of no known size');
  let nodes = nodesIn(leaves, planes * LEAF_SIZE, (at) => leafAt(leaves, at, planes));
  for (const quadrants of branches.toReversed()) {
    const below = [null, ...nodes];
    nodes = nodesIn(quadrants, QUADRANTS.length, (at) =>
      branchOf((quadrant) => {
        const child: CellNode | undefined = below[quadrants[at + quadrant]];
        if (child === undefined) throw new LifeError('a part of the pattern is missing');
        return child;
      }),
    );
  }
  if (nodes.length !== 1 || branches.length === 0) throw new LifeError('the pattern has no single root');
  return new Cells(nodes[0], LEAF_LEVEL + branches.length);
}

function nodesIn(words: Int32Array, wordsEach: number, nodeAt: (at: number) => CellNode): CellNode[] {
  if (!(words instanceof Int32Array) || words.length % wordsEach !== 0) {
    throw new LifeError('a part of the pattern is cut short');
  }
  return Array.from({ length: words.length / wordsEach }, (_, index) => nodeAt(index * wordsEach));
}
