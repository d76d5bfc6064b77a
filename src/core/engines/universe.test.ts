import { expect, test } from 'vitest';
import { cellsOf, coordinatesOf, GLIDER } from '../../../test/support/pictures.ts';
import { createPattern } from '../pattern/pattern.ts';
import { Universe } from './universe.ts';

test('a snapshot keeps its moment and the words of its file', () => {
  const universe = new Universe(
    createPattern({ cells: cellsOf(GLIDER), generation: 10n, name: 'glider', comments: ['hi'] }),
  );
  universe.advance(4);
  const snapshot = universe.snapshot();
  universe.advance(1);
  expect(snapshot).toMatchObject({ generation: 14n, name: 'glider', comments: ['hi'] });
  expect(coordinatesOf(snapshot.cells)).toEqual(coordinatesOf(cellsOf(GLIDER, 1, 1)));
});

test.each([
  ['B0/S', [0, 1, 0]],
  ['B0/S8', [1, 1, 1]],
  ['B0/S:T4', [0, 0, 0]],
])('the background of %s', (rule, expected) => {
  const backgrounds = [0n, 1n, 2n].map(
    (generation) => new Universe(createPattern({ rule, generation })).background,
  );
  expect(backgrounds).toEqual(expected);
});

test('on a board, B0 shows true states', () => {
  const universe = new Universe(createPattern({ rule: 'B0/S:P5,4' }));
  universe.advance();
  expect(universe.population).toBe(20n);
});

test('a dead border counts in the first step, and is dead after it', () => {
  const board = { width: 5, height: 5, edges: 'dead-border' } as const;
  const universe = new Universe(createPattern({ cells: cellsOf('.###.', -2, -2), board }));
  universe.advance();
  expect(coordinatesOf(universe.snapshot().cells)).toEqual(['0,-1']);
});

test('misuse is refused with the reason', () => {
  const universe = new Universe(createPattern({ rule: 'Life:T4' }));
  expect(() => universe.advance(-1)).toThrow('cannot advance by -1 generations');
  expect(() => universe.advance(0.5)).toThrow('cannot advance by 0.5 generations');
  expect(() => universe.set(2n, 0n, 1)).toThrow('(2, 0) lies outside the 4x4 board');
  expect(() => universe.set(0n, 0n, 2)).toThrow('B3/S23 has no state 2');
  expect(() => createPattern({ rule: 'Life:T4', cells: [{ x: 2n, y: 0n }] })).toThrow(
    'outside the 4x4 board',
  );
});

test('whole numbers serve for bigints, and others are refused', () => {
  const universe = new Universe(createPattern({ cells: [{ x: -40, y: 3 }], generation: 7 }));
  universe.set(2 ** 20, -1);
  const { cells, generation } = universe.snapshot();
  expect([generation, ...cells]).toEqual([7n, { x: 1048576n, y: -1n }, { x: -40n, y: 3n }]);
  expect([cells.get(-40, 3), cells.get(-41, 3)]).toEqual([1, 0]);
  expect(() => universe.advance('10' as never)).toThrow('cannot advance by "10" generations');
  expect(() => createPattern({ board: { width: 9, height: 9 } as never })).toThrow('sphere, not undefined');
  expect(() => universe.set(0.5, 0, 1)).toThrow('x must be a whole number, not 0.5');
  expect(() => createPattern({ cells: [{ x: 0, y: NaN }] })).toThrow('y must be a whole number, not NaN');
});
