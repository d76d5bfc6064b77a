import { describe, expect, test } from 'vitest';
import { catalogPattern, census, identify, readPattern, Universe, writePattern } from './index.ts';

const GLIDER = 'bo$2bo$3o!';

describe.each([
  ['Universe', (pattern) => new Universe(pattern)],
  ['identify', (pattern) => identify(pattern)],
  ['census', (pattern) => census(pattern)],
  ['writePattern', (pattern) => writePattern(pattern, 'rle')],
] satisfies [string, (pattern: never) => unknown][])('%s', (_, call) => {
  test.each([
    ['text', GLIDER],
    ['a universe', new Universe(readPattern(GLIDER))],
    ['nothing', undefined],
  ])('does not take %s for an empty pattern', (_name, given) => {
    expect(() => call(given as never)).toThrow('that is no pattern');
  });
});

test('what a fetched file gives is read', async () => {
  expect(readPattern(await new Response(GLIDER).arrayBuffer()).cells.population).toBe(5n);
});

test('a budget of generations may be a bigint', () => {
  const acorn = catalogPattern('acorn');
  expect(identify(acorn, { generations: 50n })).toMatchObject({ kind: 'unknown', generation: 50n });
  expect(census(acorn, { generations: 50n })).toEqual({ settled: false, generation: 50n });
});
