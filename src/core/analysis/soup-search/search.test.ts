import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPattern } from '../../formats/read.ts';
import { createPattern } from '../../pattern/pattern.ts';
import { census } from '../objects/census.ts';
import { COUNTING } from './plan.ts';
import type { SearchResult } from './result.ts';
import { mergeSearches, search, type SearchOptions } from './search.ts';
import { soupOf } from '../../cells/search-soups.ts';

const after = (soups: number) => () => --soups <= 0;
const shardsOf = (options: SearchOptions, count: number) =>
  Array.from({ length: count }, (_, at) => search({ ...options, shard: `${at + 1}/${count}` }));

describe('what a search finds', () => {
  // Results of different releases are joined if their `counting` is the same, so it must stand for just this.
  test('is what its way of counting always gave; for a new digest, raise COUNTING', () => {
    const results = Object.entries({ 'B3/S23': 300, 'B37/S23': 8, 'B2/S34H': 100, 'B013/S2': 100 }).map(
      ([rule, soups]) => {
        const { objects, longestLived, unsettled } = search({ seed: 'counting', rule, soups });
        return [
          objects.map(({ apgcode, count }) => [apgcode, count]),
          longestLived.map(({ soup, lifespan }) => [soup, lifespan]),
          unsettled.count,
        ];
      },
    );
    const digest = createHash('sha256').update(JSON.stringify(results)).digest('hex').slice(0, 16);
    expect([COUNTING, digest]).toEqual([1, 'dc3a7db280fa3a4f']);
  });

  test('is the sum of the censuses of its soups', () => {
    const [seed, soups] = ['one by one', 60];
    const each = Array.from({ length: soups }, (_, soup) => {
      const taken = census(createPattern({ cells: soupOf(seed, soup) }));
      if (!taken.settled) throw new Error(`soup ${soup} did not settle`);
      return { soup, lifespan: Number(taken.generation), objects: taken.objects };
    });
    const expected: Record<string, { count: number; soup: number }> = {};
    for (const { soup, objects } of each)
      for (const { apgcode, count } of objects) (expected[apgcode] ??= { count: 0, soup }).count += count;
    const sizes = each.map(({ objects }) => objects.reduce((sum, { count }) => sum + count, 0));
    const mean = sizes.reduce((sum, size) => sum + size) / soups;
    const variance = sizes.reduce((sum, size) => sum + (size - mean) ** 2, 0) / (soups - 1);
    const longest = each.toSorted((a, b) => b.lifespan - a.lifespan).slice(0, 10);

    const { objects, objectsPerSoup, longestLived } = search({ seed, soups });
    const found = objects.map(({ apgcode, count, soup }) => [apgcode, { count, soup }]);
    expect(Object.fromEntries(found)).toEqual(expected);
    expect(objectsPerSoup).toEqual({ mean, error: expect.closeTo(Math.sqrt(variance / soups), 9) });
    expect(longestLived).toMatchObject(longest.map(({ soup, lifespan }) => ({ soup, lifespan })));
  });

  test('gives each rare find an RLE that leaves it', () => {
    const { rare } = search({ seed: 'rare', soups: 200, rule: 'B38/S23' });
    expect(rare.length).toBeGreaterThan(1);
    for (const { apgcode, rle } of rare) {
      expect(rle).toContain('B38/S23');
      expect(census(readPattern(rle))).toMatchObject({
        objects: expect.arrayContaining([expect.objectContaining({ apgcode })]),
      });
    }
  });

  test('sets aside the soups that do not settle', () => {
    const { soups, objects, unsettled } = search({ seed: 'a', soups: 12, rule: 'Seeds' });
    expect([soups, objects, unsettled.count]).toEqual([12, [], 12]);
    expect(unsettled.samples.map(({ soup }) => soup)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test.each([
    [{ seed: '' }, 'a seed is some text'],
    [{ seed: '\x1b[2J' }, 'without control characters'],
    [{ soups: 1.5 }, 'a whole number from 1'],
    [{ soups: undefined }, 'needs a number of soups, or shouldStop'],
    [{ shard: '0/2' }, 'I from 1 to N'],
    [{ shard: '3/2' }, 'I from 1 to N'],
    [{ rule: 'B3/S23:T20' }, 'cannot have a board'],
    [{ rule: 'WireWorld' }, 'two states'],
  ])('refuses %j', (options, message) => {
    expect(() => search({ seed: 'a', soups: 1, ...options })).toThrow(message);
  });
});

// Under B/S23 lifespans tie all the time, and under B37/S23 some soups settle and some do not.
test.each([
  ['B3/S23', 40],
  ['B/S23', 40],
  ['B37/S23', 20],
])('under %s, shards and resumptions change no byte', (rule, soups) => {
  const options = { seed: 'cuts', soups, rule };
  const whole = JSON.stringify(search(options));
  const stops = fc.array(fc.integer({ min: 1, max: 15 }), { minLength: 1, maxLength: 45, size: 'max' });
  const property = fc.property(stops, (stopsOfShards) => {
    const shards = stopsOfShards.map((stop, at) => {
      const shard = `${at + 1}/${stopsOfShards.length}`;
      const stored = JSON.stringify(search({ ...options, shard, shouldStop: after(stop) }));
      return search({ ...options, shard, resume: JSON.parse(stored) });
    });
    expect(JSON.stringify(mergeSearches(shards.toReversed()))).toBe(whole);
  });
  fc.assert(property, { numRuns: 3, examples: [[[7, 3]], [Array(soups + 3).fill(1)]] });
});

describe('joining', () => {
  const options = { seed: 'a', soups: 12 };
  const [first, second, third] = shardsOf(options, 3);
  const secondWith = (change: Partial<SearchOptions>) => search({ ...options, shard: '2/3', ...change });

  test.each<[SearchResult[], string]>([
    [[], 'there are no results to merge'],
    [[first, third], 'shard 2/3 is missing'],
    [[second], '2 shards are missing: 1/3, 3/3'],
    [[first, second, third, second], 'result 4: shard 2/3 is repeated: it is also in result 2'],
    [[first, secondWith({ seed: 'b' })], 'result 2: it has the seed "b", not "a" as in result 1'],
    [[first, secondWith({ rule: 'B38/S23' })], 'it has the rule B38/S23, not B3/S23'],
    [[first, secondWith({ soups: 13 })], 'it has a plan of 13 soups, not 12'],
    [[first, secondWith({ shard: '2/4' })], 'it has the shard 2/4, not one of 3'],
    [[first, secondWith({ shouldStop: after(1) }), third], 'shard 2/3 is unfinished, at 1 of 4 soups'],
  ])('a merge is refused (%#)', (shards, message) => {
    expect(() => mergeSearches(shards)).toThrow(message);
  });

  test.each([
    [{ seed: 'b' }, 'the seed "a", not "b"'],
    [{ rule: 'HighLife' }, 'the rule B3/S23, not B36/S23'],
    [{ shard: '1/3' }, 'the shard 2/3, not 1/3'],
    [{ soups: 6 }, 'done 4 soups, more than the 2 asked of this shard'],
  ])('resuming with %j is refused', (change, message) => {
    expect(() => secondWith({ ...change, resume: second })).toThrow(message);
  });

  test('a finished search can be lengthened', () => {
    expect(secondWith({ soups: 30, resume: second })).toEqual(secondWith({ soups: 30 }));
  });

  const [commonest, ...others] = second.objects;
  test.each<[object, string]>([
    [{ format: undefined }, 'not the result of a search'],
    [{ version: 3 }, 'has version 3, and needs a later release'],
    [{ seed: 7 }, 'seed should be text'],
    [{ planned: undefined }, 'planned should be a whole number'],
    [{ soups: 5 }, 'soups should be a whole number from 0 to 4'],
    [{ objects: null }, 'objects should be a list'],
    [{ objects: others }, 'the sum of the counts'],
    [{ objects: [null] }, 'objects[0].apgcode should be text'],
    [{ objects: [commonest, commonest] }, 'objects[1].apgcode should be listed only once'],
    [{ objects: [{ ...commonest, apgcode: '\x1b[2J' }] }, 'objects[0].apgcode should be an apgcode'],
    [{ objects: [{ ...commonest, count: -1 }] }, 'objects[0].count should be a whole number from 1 up'],
    [{ objects: [{ ...commonest, soup: 0 }] }, 'objects[0].soup should be one of the soups searched'],
    [{ objects: [{ ...commonest, soup: 13 }] }, 'objects[0].soup should be one of the soups searched'],
    [{ longestLived: second.longestLived.slice(1) }, 'longestLived should be a list of 4 different soups'],
    [{ unsettled: { count: 1, samples: [] } }, 'unsettled.samples should be a list of 1'],
  ])('a damaged result is refused (%#)', (damage, message) => {
    expect(() => secondWith({ resume: { ...second, ...damage } })).toThrow(message);
  });
});
