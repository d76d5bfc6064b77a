import { expect, test } from 'vitest';
import { formatListing } from './table.ts';

const ROWS = [
  ['a', 'gun', 'one two three four'],
  ['bcd', 'ship', 'five'],
];

test('a listing keeps a line to a row while all fit, and otherwise wraps its prose below', () => {
  expect(formatListing(ROWS, 29)).toEqual(['a    gun   one two three four', 'bcd  ship  five']);
  expect(formatListing(ROWS, 17)).toEqual(['a    gun\n    one two three\n    four', 'bcd  ship\n    five']);
});
