import { lowestBit } from '../util/bits.ts';
import type { Cell } from './cells.ts';
import { type Box, containsBox, type Point } from './geometry.ts';
import { LEAF_LEVEL, LEAF_SIZE, quadrantBox, QUADRANTS, type Quadtree, rootBox } from './quadtree.ts';
import { maskOutside, sidesOf } from './sides.ts';
import { stateIn } from './states.ts';

/** The cells of a tree that lie outside `box`, in no particular order. Nodes within it are not visited. */
export function* cellsOutside<Node>(tree: Quadtree<Node>, box: Box): Generator<Cell> {
  const pending = [{ node: tree.root, level: tree.level, square: rootBox(tree.level) }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, level, square } = next;
    if (level === LEAF_LEVEL) {
      yield* leafCellsOutside(tree, node, square, box);
      continue;
    }
    for (const quadrant of QUADRANTS) {
      const child = tree.child(node, quadrant);
      if (child === tree.empty) continue;
      const part = quadrantBox(square, quadrant);
      if (!containsBox(box, part)) pending.push({ node: child, level: level - 1, square: part });
    }
  }
}

function* leafCellsOutside<Node>(tree: Quadtree<Node>, leaf: Node, corner: Point, box: Box): Generator<Cell> {
  const sides = sidesOf(box, corner);
  for (let row = 0; row < LEAF_SIZE; row++) {
    for (let rest = tree.row(leaf, row) & maskOutside(sides, 0, row); rest !== 0; rest &= rest - 1) {
      const state = stateIn((plane) => tree.planeRow(leaf, row, plane), tree.planes, lowestBit(rest));
      yield { x: corner.x + BigInt(lowestBit(rest)), y: corner.y + BigInt(row), state };
    }
  }
}
