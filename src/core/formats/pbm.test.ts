import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { read, refusal } from '../../../test/support/patterns.ts';
import { cellsOf, coordinatesOf, GLIDER } from '../../../test/support/pictures.ts';
import { slices } from './bytes.ts';

const raw = (header: string, ...bytes: number[]) => Buffer.concat([Buffer.from(header), Buffer.from(bytes)]);

test.each([
  'P1\n3 3\n0 1 0\n0 0 1\n1 1 1\n',
  'P1 3 3 010001111',
  'P1\n# by GIMP\n3\n3 # the size\n01000\n1111\n',
  raw('P4\n# by GIMP\n3 3\n', 0b010_11111, 0b001_00000, 0b111_00000),
])('reads %j', (file) => {
  expect(read(file)).toMatchObject({ format: 'pbm', cells: coordinatesOf(cellsOf(GLIDER)), warnings: [] });
});

test('takes any byte for pixels, a line end too, in any chunks', () => {
  const file = raw('P4 12 2\n', 0x0a, 0x10, 0x0d, 0x80);
  const cells = ['4,0', '6,0', '11,0', '4,1', '5,1', '7,1', '8,1'];
  for (const input of [file, gzipSync(file), slices([file], 1)]) expect(read(input).cells).toEqual(cells);
});

test.each([
  ['P1\n3 3\n010\n00', '4:1: the bitmap is cut short after 1 of 3 rows'],
  ['P1\n1 1\n1 0', '3:3: there are more pixels than a 1x1 bitmap has'],
  ['P1\n2 1\n1 2', '3:3: unexpected "2"; PBM has 1 for black and 0 for white'],
  ['P1\n0 1\n', '2:1: a bitmap cannot be 0x1'],
  [raw('P4\n9 2\n', 1, 2, 3), 'the bitmap is cut short after 1 of 2 rows'],
  [raw('P4\n8 1\n', 1, 2), 'there are more pixels than a 8x1 bitmap has'],
])('refuses %j', (file, message) => {
  expect(refusal(file)).toBe(message);
});
