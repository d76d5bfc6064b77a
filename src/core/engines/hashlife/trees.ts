// Whole-tree operations on a store. Those that make nodes throw PoolFull, and can simply be run again.
import { Cells } from '../../cells/cells.ts';
import { branchOf, type CellNode, childOf, Leaf, leafOf, planeRowOf } from '../../cells/nodes.ts';
import {
  LEAF_LEVEL,
  MIN_ROOT_LEVEL,
  NE,
  NW,
  quadrantOf,
  QUADRANTS,
  rootBox,
  SE,
  SW,
} from '../../cells/quadtree.ts';
import { withState } from '../../cells/states.ts';
import { levelAround } from '../../cells/transform.ts';
import { EMPTY } from './layout.ts';
import type { NodeStore } from './store.ts';

/** A node that is centred on the origin. */
export interface Root {
  readonly node: number;
  readonly level: number;
}

export function importCells(store: NodeStore, { tree }: Cells): Root {
  const known = new Map<CellNode, number>();
  const copy = (node: CellNode): number => {
    if (!node) return EMPTY;
    if (node instanceof Leaf) return store.leaves.of((y, plane) => planeRowOf(node, y, plane));
    const id = known.get(node) ?? joinEach(store, (quadrant) => copy(childOf(node, quadrant)));
    known.set(node, id);
    return id;
  };
  return { node: copy(tree.root), level: tree.level };
}

export function exportCells(store: NodeStore, root: Root): Cells {
  const known = new Map<number, CellNode>();
  const copy = (id: number): CellNode => {
    if (id === EMPTY) return null;
    const node =
      known.get(id) ??
      (id < 0
        ? leafOf((y, plane) => store.leaves.planeRow(id, y, plane), store.leaves.planes)
        : branchOf((quadrant) => copy(store.child(id, quadrant))));
    known.set(id, node);
    return node;
  };
  return new Cells(copy(root.node), root.level);
}

/** The same cells, surrounded by empty space up to `level`. */
export function padded(store: NodeStore, root: Root, level: number): Root {
  let { node } = root;
  for (let reached = root.level; reached < level; reached++) {
    node = store.join(
      store.join(EMPTY, EMPTY, EMPTY, store.child(node, NW)),
      store.join(EMPTY, EMPTY, store.child(node, NE), EMPTY),
      store.join(EMPTY, store.child(node, SW), EMPTY, EMPTY),
      store.join(store.child(node, SE), EMPTY, EMPTY, EMPTY),
    );
  }
  return { node, level: Math.max(level, root.level) };
}

/** The same cells under the smallest root. */
export function trimmed(store: NodeStore, root: Root): Root {
  let { node, level } = root;
  const part = (outer: number, inner: number): number => store.child(store.child(node, outer), inner);
  const hasEmptyRim = (): boolean =>
    QUADRANTS.every((outer) =>
      QUADRANTS.every((inner) => inner === SE - outer || part(outer, inner) === EMPTY),
    );
  for (; level > MIN_ROOT_LEVEL && hasEmptyRim(); level--)
    node = joinEach(store, (outer) => part(outer, SE - outer));
  return { node, level };
}

export function withCell(store: NodeStore, root: Root, x: bigint, y: bigint, state: number): Root {
  const { node: top, level: topLevel } = padded(store, root, levelAround({ x, y }));
  const corner = rootBox(topLevel);
  const [column, row] = [Number(x & 31n), Number(y & 31n)];
  const replace = (node: number, level: number): number => {
    if (level === LEAF_LEVEL) {
      return store.leaves.of((each, plane) => {
        const word = store.leaves.planeRow(node, each, plane);
        return each === row ? withState(word, plane, column, state) : word;
      });
    }
    const target = quadrantOf(x - corner.x, y - corner.y, level);
    const replaced = replace(store.child(node, target), level - 1);
    return joinEach(store, (quadrant) => (quadrant === target ? replaced : store.child(node, quadrant)));
  };
  return { node: replace(top, topLevel), level: topLevel };
}

function joinEach(store: NodeStore, quadrant: (which: number) => number): number {
  return store.join(quadrant(NW), quadrant(NE), quadrant(SW), quadrant(SE));
}
