// Cells and their operations, against plain lists of points.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOf, cellsOf, coordinatesOf, GLIDER } from '../../../test/support/pictures.ts';
import { LIMITS } from '../util/limits.ts';
import { CellsBuilder, NodeCount } from './builder.ts';
import { Cells } from './cells.ts';
import { containsPoint, ORIGIN, type Point } from './geometry.ts';
import { type CellNode, join, leafOf } from './nodes.ts';
import { cellsAt } from './scatter.ts';
import { partsOfRows, rowsOfRuns } from './rows.ts';
import { clip, difference, sameCells, translate, union } from './transform.ts';

const near = fc.bigInt({ min: -80n, max: 80n });
const positions = fc
  .tuple(fc.constantFrom(0n, 0n, 0n, 2n ** 32n, -(2n ** 70n)), near)
  .map(([far, offset]) => far + offset);
const pointLists = fc.array(fc.record({ x: positions, y: positions }), { maxLength: 60, size: 'max' });

function inReadingOrder(points: Point[]): string[] {
  const sorted = points.toSorted((a, b) => Number(a.y - b.y) || Number(a.x - b.x));
  return [...new Set(sorted.map(({ x, y }) => `${x},${y}`))];
}

/** A square of 2^level cells a side, all alive, in a handful of nodes. */
function solidSquare(level: number): Cells {
  let node: CellNode = leafOf(() => -1);
  for (let reached = 5; reached < level; reached++) node = join(node, node, node, node);
  return new Cells(node, level);
}

test('cells hold exactly the points they were given', () => {
  const property = fc.property(pointLists, (points) => {
    const cells = cellsAt(points);
    expect(coordinatesOf(cells)).toEqual(inReadingOrder(points));
    expect(cells.population).toBe(BigInt(inReadingOrder(points).length));
    for (const { x, y } of points) {
      expect(cells.get(x, y)).toBe(1);
      expect(cells.get(x + 1n, y)).toBe(Number(points.some((other) => other.x === x + 1n && other.y === y)));
    }
    const [xs, ys] = (['x', 'y'] as const).map((axis) =>
      points.map((point) => point[axis]).sort((a, b) => Number(a - b)),
    );
    expect(cells.box).toEqual(
      points.length ? boxOf(xs[0], ys[0], xs.at(-1)! - xs[0] + 1n, ys.at(-1)! - ys[0] + 1n) : null,
    );
  });
  fc.assert(property, { numRuns: 50 });
});

test('translate moves every cell', () => {
  const property = fc.property(pointLists, positions, positions, (points, dx, dy) => {
    const moved = points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
    expect(coordinatesOf(translate(cellsAt(points), dx, dy))).toEqual(inReadingOrder(moved));
  });
  fc.assert(property, { numRuns: 50 });
});

test('clip, union and difference agree with sets', () => {
  const sides = fc.bigInt({ min: 1n, max: 120n });
  const property = fc.property(
    pointLists,
    pointLists,
    near,
    near,
    sides,
    sides,
    (a, b, x, y, width, height) => {
      const box = { x, y, width, height };
      expect(coordinatesOf(clip(cellsAt(a), box))).toEqual(
        inReadingOrder(a.filter((point) => containsPoint(box, point))),
      );
      expect(coordinatesOf(union(cellsAt(a), cellsAt(b)))).toEqual(inReadingOrder([...a, ...b]));
      const removed = new Set(inReadingOrder(b));
      const rest = inReadingOrder(a).filter((point) => !removed.has(point));
      expect(coordinatesOf(difference(cellsAt([...a, ...b]), cellsAt(b)))).toEqual(rest);
    },
  );
  fc.assert(property, { numRuns: 50 });
});

test('equality sees a displacement', () => {
  expect(sameCells(cellsOf(GLIDER, 5, 5), translate(cellsOf(GLIDER), 5n, 5n))).toBe(true);
  expect(sameCells(cellsOf(GLIDER, 5, 5), cellsOf(GLIDER, 5, 6))).toBe(false);
});

test('a shared tree is measured, moved and cut without being unfolded', () => {
  const moved = translate(solidSquare(80), 3n, 1n);
  expect(moved.population).toBe(2n ** 160n);
  expect(moved.box).toEqual(boxOf(3n - 2n ** 79n, 1n - 2n ** 79n, 2n ** 80n, 2n ** 80n));
  expect(clip(moved, boxOf(-7, 9, 2n ** 70n + 1n, 2n ** 60n - 1n)).population).toBe(
    (2n ** 70n + 1n) * (2n ** 60n - 1n),
  );
});

test('runs join across leaves', () => {
  const builder = new CellsBuilder();
  builder.addRun(-40, 3, 136);
  builder.addWord(100, 3, 0b1011);
  expect([...rowsOfRuns(builder.build().tree, ORIGIN)]).toEqual([{ y: 3, runs: [-40, 136, 100, 2, 103, 1] }]);
});

test.each([1, 5])('a long row in state %i comes in parts, which split no run', (state) => {
  const runs = Array.from({ length: 10_000 }, (_, run) => [5 * run, 4]);
  const builder = new CellsBuilder();
  for (const [x, length] of runs) builder.addRun(x, 7, length, state);
  const parts = [...partsOfRows(builder.build().tree, ORIGIN)];
  expect(parts.map(({ y }) => y)).toEqual([7, 7, 7]);
  expect(parts.flatMap((part) => part.runs).join()).toBe(runs.join());
  for (const part of parts) expect(part.states?.length).toBe(state === 1 ? undefined : part.runs.length / 2);
});

test('the builders of one pattern share its limits', () => {
  const nodeCount = new NodeCount();
  nodeCount.leaves = LIMITS.leaves.most - 1;
  new CellsBuilder(ORIGIN, nodeCount).addCell(0, 0);
  expect(() => new CellsBuilder(ORIGIN, nodeCount).addCell(0, 0)).toThrow('4,194,304 occupied 32x32 squares');
});

test('a lone cell far away counts its branches', () => {
  const nodeCount = new NodeCount();
  nodeCount.branches = LIMITS.treeNodes.most - 10;
  const builder = new CellsBuilder(ORIGIN, nodeCount);
  builder.addCell(2 ** 20, 0);
  expect(() => builder.build()).toThrow("6,000,000 nodes in a pattern's tree");
});

test('a run too long for memory is refused at once', () => {
  expect(() => new CellsBuilder().addRun(0, 0, 2 ** 40)).toThrow(/limit/);
});
