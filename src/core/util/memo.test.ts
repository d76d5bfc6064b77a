import { expect, test } from 'vitest';
import { Memo } from './memo.ts';

test('a value is made again only once others have pushed it out', () => {
  const memo = new Memo<number>(2);
  let made = 0;
  const serials = ['a', 'b', 'a', 'c', 'a', 'b'].map((key) => memo.obtain(key, () => ++made));
  expect(serials).toEqual([1, 2, 1, 3, 1, 4]);
});
