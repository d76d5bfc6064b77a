// Searches of symmetric soups, other sizes, and patterns that are given.
import { describe, expect, test } from 'vitest';
import { catalogPattern } from '../../catalog/catalog.ts';
import { soupOf } from '../../cells/search-soups.ts';
import { readPattern } from '../../formats/read.ts';
import { createPattern } from '../../pattern/pattern.ts';
import { census } from '../objects/census.ts';
import type { SearchResult } from './result.ts';
import { mergeSearches, search } from './search.ts';

const countsOf = ({ objects }: SearchResult) =>
  Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));
const after = (soups: number) => () => --soups <= 0;
const soups = (count: number) =>
  Array.from({ length: count }, (_, soup) => createPattern({ cells: soupOf('given', soup) }));

test('soup I of a symmetry has the id made of the seed and I', () => {
  const expected: Record<string, number> = {};
  for (let soup = 0; soup < 12; soup++) {
    const ash = census(readPattern(`catagolue:C2_2/k_a${soup}`));
    for (const { apgcode, count } of ash.settled ? ash.objects : [])
      expected[apgcode] = (expected[apgcode] ?? 0) + count;
  }
  const result = search({ seed: 'k_a', soups: 12, symmetry: 'C2_2' });
  expect([result.version, result.symmetry, countsOf(result)]).toEqual([2, 'C2_2', expected]);
});

test('D8_1 soups leave pulsars far more often than C1 soups', () => {
  const [plain, symmetric] = ['C1', 'D8_1'].map(
    (symmetry) =>
      search({ seed: 'a', soups: 2000, symmetry }).objects.find(({ name }) => name === 'pulsar')?.count ?? 0,
  );
  expect(symmetric).toBeGreaterThan(4 * plain);
  expect(plain).toBeGreaterThan(0);
});

test('the usual size and density, spelt out, are the usual soups', () => {
  expect(search({ seed: 'a', soups: 5, size: 16, density: 0.5 })).toEqual(search({ seed: 'a', soups: 5 }));
});

test.each([
  ['a symmetry', { seed: 'a', soups: 100, symmetry: 'C2_4', rule: 'B368/S245' }],
  ['a size', { seed: 'a', soups: 20, size: '40x9', density: 0.3 }],
  ['given patterns', { patterns: [...soups(20), catalogPattern('gosper-gun')] }],
])('with %s, shards and resumptions change no byte', (_, options) => {
  const shards = ['1/3', '2/3', '3/3'].map((shard) => {
    const stored = JSON.stringify(search({ ...options, shard, shouldStop: after(3) }));
    return search({ ...options, shard, resume: JSON.parse(stored) });
  });
  expect(JSON.stringify(mergeSearches(shards))).toBe(JSON.stringify(search(options)));
});

test.each([
  [{ symmetry: 'C1' }, 'that search has the usual soups, not C1 soups'],
  [{ size: 20 }, 'the usual soups, not 20x20 soups at 50%'],
  [{ symmetry: 'C1', density: 0.3 }, 'have their own size and density'],
  [{ density: 0 }, 'above 0%'],
  [{ size: '3x' }, 'such as 32 or 32x20'],
])('%j is refused', (change, message) => {
  const resume = search({ seed: 'a', soups: 2 });
  expect(() => search({ seed: 'a', soups: 4, resume, ...change })).toThrow(message);
});

describe('given patterns', () => {
  test('come to what the same soups do, and the result has those that it names', () => {
    const [given, seeded] = [search({ patterns: soups(40) }), search({ seed: 'given', soups: 40 })];
    expect(given).toMatchObject({ ...seeded, version: 2, seed: 'patterns' });
    const named = new Set([...given.objects, ...given.longestLived].map(({ soup }) => soup));
    expect(given.patterns?.map(({ soup }) => soup)).toEqual([...named].sort((a, b) => a - b));
    expect(named.size).toBeLessThan(30);
  });

  test('may be text, take the rule of the first, and are read only as far as they are needed', () => {
    let isClosed = false;
    function* endless() {
      try {
        for (;;) yield 'x = 3, y = 1, rule = B36/S23\n3o!';
      } finally {
        isClosed = true;
      }
    }
    const result = search({ patterns: endless(), soups: 7 });
    expect([result.rule, countsOf(result), isClosed]).toEqual(['B36/S23', { xp2_7: 7 }, true]);
  });

  test.each([
    [[], 'there are no patterns'],
    ['3o!', 'an array or another iterable'],
    [['3o!', '3?!'], 'pattern 1:1:'],
    [['3o!', 'x = 3, y = 1, rule = B36/S23\n3o!'], 'pattern 1: the rule is B36/S23, not B3/S23'],
    [['x = 3, y = 1, rule = B3/S23:T9\n3o!'], 'cannot have a board'],
    [['o70000bo!'], 'past the limit of 65,536 cells a side'],
  ])('%j is refused', (patterns, message) => {
    expect(() => search({ patterns })).toThrow(message);
  });

  test('are not resumed from a search of others', () => {
    const resume = search({ patterns: ['3o!', '2o$2o!'] });
    expect(() => search({ patterns: ['3o!', '4o!', '3o!'], resume })).toThrow('pattern 1: cannot resume');
    expect(() => search({ patterns: ['3o!'], resume })).toThrow('had more than these 1 pattern');
    expect(search({ patterns: ['3o!', '2o$2o!', '3o!'], resume }).objectCount).toBe(3);
  });
});
