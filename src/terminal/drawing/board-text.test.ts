import { expect, test } from 'vitest';
import { parseSuffix } from '../../core/pattern/suffix.ts';
import { parseBoard, spellBoard } from './board-text.ts';

test.each([
  ['40x30', ':T40,30'],
  ['40 30 plane', ':P40,30'],
  ['40x30 Klein bottle', ':K40*,30'],
  ['40×30 cross', ':C40,30'],
  ['30 sphere', ':S30'],
  ['inf x 20', ':T0,20'],
  ['20xinfinite plane', ':P20,0'],
  ['0x20', ':T0,20'],
  ['k30,20*', ':K30,20*'],
  [':T30+5,20', ':T30+5,20'],
  ['0', ':P0,0'],
  ['Unbounded', ':P0,0'],
])('on a torus, %j is %s', (text, suffix) => {
  expect(parseBoard(text, parseSuffix(':T9+1,9'))).toEqual(parseSuffix(suffix));
});

test.each([
  ['40x', 'is not a board'],
  ['40x30 donut', 'edges are plane, torus'],
  ['40x30 sphere', 'a sphere is square'],
  ['inf x 20 klein', 'cannot have an infinite side'],
  ['3000000000', 'past the limit'],
  [':X3', 'is not a board'],
])('%j is refused', (text, reason) => {
  expect(() => parseBoard(text, null)).toThrow(reason);
});

test.each([':P4,3', ':T0,3', ':P4,0', ':T4,3-1', ':K4*,3', ':K4,3*', ':K4*+1,3', ':C4,3', ':S4'])(
  'the suggestion for %s leaves it as it is',
  (suffix) => {
    const board = parseSuffix(suffix)!;
    expect(parseBoard(spellBoard(board), null)).toEqual(board);
  },
);
