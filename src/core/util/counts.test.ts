import { expect, test } from 'vitest';
import { parseGenerations } from './counts.ts';

test.each([
  ['0', 0n],
  ['1103', 1103n],
  ['1_000_000', 1_000_000n],
  ['1,000', 1000n],
  ['1\u202f000 000', 1_000_000n],
  ['1^5000', 1n],
  ['0.001e3', 1n],
  ['2^990', 2n ** 990n],
  ['1e9', 10n ** 9n],
  ['1E30', 10n ** 30n],
  ['2.5e6', 2_500_000n],
  ['2^64', 2n ** 64n],
  ['10**3', 1000n],
  ['9007199254740993', 2n ** 53n + 1n],
])('%s is read exactly', (text, count) => {
  expect(parseGenerations(text)).toBe(count);
});

test.each(['', '-1', '1.5', '1,5', '1.000', '1 5', 'ten', '1e', '2^', '0x10', '1e-3'])(
  '%j is refused',
  (text) => {
    expect(() => parseGenerations(text)).toThrow(/not a whole number/);
  },
);

test.each(['2^991', '2^99999999999', '1e999999999999', '9'.repeat(700)])(
  'a count past the limit is refused at once',
  (text) => {
    expect(() => parseGenerations(text)).toThrow(/past the limit of 2\^990/);
  },
);
