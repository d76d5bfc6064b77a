import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard } from '../../../test/support/rules.ts';
import { isFiniteBoard } from '../../core/pattern/board.ts';
import type { Point } from '../../core/cells/geometry.ts';
import { Surface } from '../../core/pattern/surface.ts';
import { type Arrow, arrowsOf } from './joins.ts';

/** Clockwise along the top, right, bottom and left edges. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The cell that the arrow points along, on one side of its edge. */
function cellAhead({ edge, isClockwise, at }: Arrow, side: 'inside' | 'outside'): Point {
  const along = WAYS[(edge + (isClockwise ? 0 : 2)) % 4];
  const aside = WAYS[(edge + (side === 'inside' ? 1 : 3)) % 4];
  const [right, down] = [0, 1].map((axis) => BigInt(Math.min(0, along[axis] + aside[axis])));
  return { x: at.x + right, y: at.y + down };
}

test('to leave a board by one arrow is to come back by its twin', () => {
  const side = fc.integer({ min: 5, max: 40 });
  const property = fc.property(anyBoard(fc.tuple(side, side)).filter(isFiniteBoard), (board) => {
    const arrows = arrowsOf(board);
    expect(arrows).toHaveLength(['plane', 'dead-border'].includes(board.edges) ? 0 : 4);
    for (const arrow of arrows) {
      const [twin] = arrows.filter((other) => other !== arrow && other.heads === arrow.heads);
      expect(new Surface(board).cellAt(cellAhead(arrow, 'outside'))).toEqual(cellAhead(twin, 'inside'));
    }
  });
  fc.assert(property, { numRuns: 300 });
});
