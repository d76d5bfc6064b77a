import { expect, test } from 'vitest';
import { coordinatesOf } from '../../../../test/support/pictures.ts';
import { randomSpelling } from '../../../../test/support/rules.ts';
import { Universe } from '../../engines/universe.ts';
import { patternFromText } from '../../lettering/from-text.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { stillLife } from './still-life.ts';

function pictureOf(width: number, height: number, darkness: (x: number, y: number) => number) {
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++)
    data.fill(255 * (1 - darkness(at % width, Math.floor(at / width))), 4 * at, 4 * at + 3);
  return { width, height, data };
}

function expectStill(pattern: Pattern) {
  const universe = new Universe(pattern, { engine: 'reference' });
  universe.advance(1);
  expect(coordinatesOf(universe.snapshot().cells)).toEqual(coordinatesOf(pattern.cells));
  expect(pattern.cells.population).toBeGreaterThan(0n);
}

const BLACK = pictureOf(20, 20, () => 1);

test('greys get their densities, from none up to nearly a half', async () => {
  const still = await stillLife(
    pictureOf(96, 30, (x) => Math.floor(x / 24) / 3),
    { width: 96 },
  );
  expectStill(still);
  const densities = [0, 1, 2, 3].map(
    (band) =>
      [...still.cells].filter(({ x, y }) => x >= 24 * band + 3 && x < 24 * band + 21 && y >= 3 && y < 27)
        .length /
      (18 * 24),
  );
  for (const [band, density] of densities.entries()) expect(Math.abs(density - band / 6)).toBeLessThan(0.04);
  // Blocks reach only four ninths.
  expect(densities[3]).toBeGreaterThan(0.46);
});

test('a pale picture gets the whole range too, and a plain grey stays grey', async () => {
  const countOf = async (darkness: (x: number) => number) =>
    (await stillLife(pictureOf(32, 16, darkness), { width: 32 })).cells.population;
  expect(await countOf((x) => (x < 16 ? 0.1 : 0.4))).toBe(await countOf((x) => (x < 16 ? 0 : 1)));
  expect(Number(await countOf(() => 0.5)) / 512).toBeCloseTo(0.25, 1);
});

test('a word keeps to its strokes, and depends only on its seed', async () => {
  const [first, again, other] = await Promise.all(['a', 'a', 'b'].map((seed) => stillLife('H', { seed })));
  expectStill(first);
  expect(coordinatesOf(again.cells)).toEqual(coordinatesOf(first.cells));
  expect(coordinatesOf(other.cells)).not.toEqual(coordinatesOf(first.cells));
  const strokes = patternFromText('H', { scale: 6 }).cells;
  const inside = [...first.cells].filter(({ x, y }) => strokes.get(x, y)).length;
  expect(inside / Number(first.cells.population)).toBeGreaterThan(0.9);
  expect(inside / Number(strokes.population)).toBeGreaterThan(0.42);
});

test.each(['B3/S23:P42,24', 'B3/S23:T42,24', 'B3/S23:K20*,21', 'B3/S23:T0,12'])(
  'fits the board of %s',
  async (rule) => {
    expectStill(await stillLife(BLACK, { rule }));
  },
);

test('is still under any rule, or says that it finds none', async () => {
  const random = [0, 1].map((seed) => randomSpelling('Hensel', seed).replace(/^B[^3-8/]*/, 'B'));
  for (const rule of ['Day & Night', 'B2-a/S12', 'B3/S23H', 'B5678/S45678', 'B0123478/S01234678', ...random])
    expectStill(await stillLife(BLACK, { rule, width: 20 }));
  for (const rule of ['B2/S', 'B1/S012345678', 'B017/S1'])
    await expect(stillLife(BLACK, { rule }), rule).rejects.toThrow(`no still life is found under ${rule}`);
  await expect(stillLife(BLACK, { rule: '345/2/4' })).rejects.toThrow('two states');
});

test('refuses what it cannot draw', async () => {
  await expect(stillLife(BLACK, { width: 20, invert: true })).rejects.toThrow('too light');
  await expect(stillLife(BLACK, { width: 1025 })).rejects.toThrow('1,048,576');
  await expect(stillLife(BLACK, { height: 0.5 })).rejects.toThrow('a height is a positive whole number');
  await expect(stillLife(' ')).rejects.toThrow('nothing to draw');
  await expect(stillLife('Hello', { width: 42 })).rejects.toThrow('to be readable');
});
