import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SOUP_SYMMETRIES } from '../cells/apgsearch-soup.ts';
import type { Cells } from '../cells/cells.ts';
import { ORIENTATIONS } from '../cells/orientation.ts';
import { soupOf } from '../cells/search-soups.ts';
import { readPattern } from './read.ts';
import { soupName } from './soup-name.ts';

/** A JSON list of apgsearch's soups, each with its symmetry, id and RLE. It is not part of the project. */
const SOUPS = process.env.APGSEARCH_SOUPS;

/** The cells in each of the eight orientations, from the corner of their box. */
function imagesOf(cells: Cells): string[] {
  return Object.values(ORIENTATIONS).map((turn) => {
    const places = [...cells].map(({ x, y }) => turn(Number(x), Number(y)));
    const [left, top] = [0, 1].map((axis) => Math.min(...places.map((place) => place[axis])));
    return places
      .map(([x, y]) => `${x - left},${y - top}`)
      .sort()
      .join(' ');
  });
}

test.each([
  ['C1', 16],
  ['8x32', 32],
  ['4x64', 64],
  ['2x128', 128],
  ['1x256', 256],
])('a soup of %s is the SHA-256 of its id, high bit first, in rows of %i', (symmetry, width) => {
  const bits = BigInt(`0x${createHash('sha256').update('k_ž/1').digest('hex')}`)
    .toString(2)
    .padStart(256, '0');
  const cells = [...readPattern(`catagolue:${symmetry}/k_ž/1`).cells];
  expect(cells.map(({ x, y }) => Number(y) * width + Number(x)).sort((a, b) => a - b)).toEqual(
    [...bits.matchAll(/1/g)].map(({ index }) => index),
  );
});

test.each(SOUP_SYMMETRIES.filter((name) => /^[CD]/.test(name)))(
  'a soup of %s has as many symmetries as its name says',
  (name) => {
    expect(new Set(imagesOf(readPattern(`catagolue:${name}/a`).cells)).size).toBe(8 / Number(name[1]));
  },
);

// Without the file these tests are left out rather than skipped, since a skip fails CI.
describe.each(SOUPS ? [SOUPS] : [])("apgsearch's own soups", (path) => {
  const soups: { symmetry: string; id: string; rle: string }[] = JSON.parse(readFileSync(path, 'utf8'));
  test.each(soups)('$symmetry/$id', ({ symmetry, id, rle }) => {
    expect(imagesOf(readPattern(`catagolue:${symmetry}/${id}`).cells)).toContain(
      imagesOf(readPattern(rle).cells)[0],
    );
  });
});

test.each([
  ['https://catagolue.hatsya.com/hashsoup/D2_+1/k_a1/b36s23', 'B36/S23'],
  [' catagolue.appspot.com/hashsoup/D2_%2B1/k_a1/b3s23?x=1\r\n', 'B3/S23'],
  ['http://catagolue.hatsya.com/hashsoup/H2_+1/k_a1', 'B3/S23'],
  ['catagolue:d2_+1/k_a1', 'B3/S23'],
])('%j is a soup', (text, rule) => {
  const pattern = readPattern(text);
  expect([pattern.name, pattern.rule.text]).toEqual(['catagolue:D2_+1/k_a1', rule]);
  expect([...pattern.cells]).toEqual([...soupOf('k_a', 1, { symmetry: 'D2_+1' })]);
});

test.each([{}, { symmetry: 'C4_4' }, { size: '40x9', density: 0.375 }, { size: '16x16', density: 0.000001 }])(
  'the name of a soup of %j opens it',
  (shape) => {
    expect([...readPattern(soupName('a: 1/b', 23, shape)).cells]).toEqual([...soupOf('a: 1/b', 23, shape)]);
  },
);

test('a soup has its size and about its density', () => {
  const { box, population } = soupOf('a', 0, { size: '200x50', density: 0.3 });
  expect(box).toEqual({ x: 0n, y: 0n, width: 200n, height: 50n });
  expect(Number(population) / 10_000).toBeCloseTo(0.3, 1);
});

test.each([
  ['catagolue:C1', 'a symmetry and an id'],
  ['catagolue:C3/a', 'there is no symmetry "C3"'],
  ['catagolue.hatsya.com/hashsoup/C1/%zz/b3s23', 'a % that stands for no character'],
  ['soup:a:1:600x1:50%', 'sides from 1 to 512'],
  ['soup:a:1:16x16:101%', 'at most 100%'],
])('%s is refused', (text, message) => {
  expect(() => readPattern(text)).toThrow(message);
});
