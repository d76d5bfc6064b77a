import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOf, coordinatesOf } from '../../../test/support/pictures.ts';
import { parseRule } from '../rules/parse.ts';
import type { Cell } from './cells.ts';
import { containsPoint } from './geometry.ts';
import { turned } from './orientation.ts';
import { cellsUnder, createPattern } from '../pattern/pattern.ts';
import { cellsAt } from './scatter.ts';
import { clip, difference, sameCells, translate, union } from './transform.ts';

const position = fc.bigInt(-40n, 40n);
const lists = fc.uniqueArray(
  fc.record({
    x: position,
    y: position,
    state: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 255 })),
  }),
  { selector: ({ x, y }) => `${x},${y}`, maxLength: 300, size: 'max' },
);

function listed(cells: Cell[]): string[] {
  return cells
    .toSorted((a, b) => Number(a.y - b.y) || Number(a.x - b.x))
    .map(({ x, y, state }) => (state === 1 ? `${x},${y}` : `${x},${y}=${state}`));
}

test('cells keep their states through every operation', () => {
  const property = fc.property(lists, lists, position, position, (first, second, dx, dy) => {
    const [a, b] = [cellsAt(first), cellsAt(second)];
    const uncovered = first.filter(({ x, y }) => !second.some((cell) => cell.x === x && cell.y === y));
    const [window, frame] = [boxOf(dx, dy, 37, 21), boxOf(-40, -40, 81, 81)];

    expect(first.map(({ x, y }) => a.get(x, y))).toEqual(first.map(({ state }) => state));
    expect([a.population, a.topState]).toEqual([
      BigInt(first.length),
      Math.max(0, ...first.map(({ state }) => state)),
    ]);
    expect(coordinatesOf(translate(a, dx, dy))).toEqual(
      listed(first.map((cell) => ({ ...cell, x: cell.x + dx, y: cell.y + dy }))),
    );
    expect(coordinatesOf(clip(a, window))).toEqual(
      listed(first.filter((cell) => containsPoint(window, cell))),
    );
    expect(coordinatesOf(difference(a, b))).toEqual(listed(uncovered));
    expect(coordinatesOf(union(a, b))).toEqual(listed([...uncovered, ...second]));
    expect(coordinatesOf(turned({ cells: a, frame }, 'clockwise').cells)).toEqual(
      listed(first.map((cell) => ({ ...cell, x: -cell.y, y: cell.x }))),
    );
    expect(sameCells(a, cellsAt(a))).toBe(true);
  });
  fc.assert(property, { numRuns: 25 });
});

const inRow = (...states: number[]) => cellsAt(states.map((state, x) => ({ x: BigInt(x), y: 0n, state })));

test('cells that differ only in their states are not the same', () => {
  expect(sameCells(inRow(1, 3, 3), inRow(3, 1, 3))).toBe(false);
});

test.each([
  ['LifeHistory', 'Life', [1, 0, 1, 0, 1, 0]],
  ['LifeHistory', '/2/9', [1, 0, 1, 0, 1, 0]],
  ['/2/9', 'LifeHistory', [1, 0, 0, 0, 0, 0]],
  ['/2/9', '/2/4', [1, 2, 3, 0, 0, 0]],
])('from %s to %s, live cells stay alive', (from, to, states) => {
  const converted = cellsUnder(inRow(1, 2, 3, 4, 5, 6), parseRule(from), parseRule(to));
  expect(sameCells(converted, inRow(...states))).toBe(true);
});

test('a pattern refuses a state that its rule lacks', () => {
  expect(() => createPattern({ cells: inRow(3), rule: '/2/3' })).toThrow(
    /state 3, but \/2\/3 has only 3 states/,
  );
  expect(() => inRow(256)).toThrow(/0 to 255/);
});
