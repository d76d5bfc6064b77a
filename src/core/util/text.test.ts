import { expect, test } from 'vitest';
import { closestName, groupDigits, printable, shortCount } from './text.ts';

test('control characters and direction overrides do not survive', () => {
  expect(printable('a\x1b[2J\x9b\u202e\tŽivot\n')).toBe('a?[2J?? Život?');
});

test('counts are grouped, and shortened when huge', () => {
  expect([0, 999, 1000, -1234567].map(groupDigits)).toEqual(['0', '999', '1,000', '-1,234,567']);
  expect([999_999_999_999n, 2n ** 64n].map(shortCount)).toEqual(['999,999,999,999', '1.84e19']);
  expect([-999_999_999_999n, -(2n ** 64n)].map(shortCount)).toEqual(['-999,999,999,999', '-1.84e19']);
});

test('a misspelling finds its name, and a different word finds none', () => {
  const names = ['glider', 'gosper-gun', 'block'];
  expect(['gilder', 'Gosper gnu', 'blok', 'zebra'].map((name) => closestName(name, names))).toEqual([
    ...names,
    undefined,
  ]);
});
