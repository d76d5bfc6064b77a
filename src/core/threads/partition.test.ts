import { expect, test } from 'vitest';
import { Partition } from './partition.ts';

/** The size of each part, once they have had time to settle on cores of these speeds. */
function settled(length: number, speeds: number[]): number[] {
  const partition = new Partition(speeds.length);
  const sizeOf = (part: number) => partition.start(part + 1, length) - partition.start(part, length);
  for (let job = 0; job < 500; job++) partition.balance((part) => sizeOf(part) / speeds[part]);
  return speeds.map((_, part) => sizeOf(part));
}

test('parts follow the speeds of the cores', () => {
  expect(settled(600, [1, 3, 2])).toEqual([100, 300, 200]);
});

test('a few large items stay evenly divided', () => {
  expect(settled(2, [1, 2])).toEqual([1, 1]);
});
