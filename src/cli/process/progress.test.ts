import { expect, test } from 'vitest';
import { describeProgress } from './progress.ts';

test('the estimate follows the speed so far', () => {
  expect(describeProgress(250_000n, 1_000_000n, 60)).toBe(
    '250,000 of 1,000,000 generations (25%) in 60 s, about 3 min left',
  );
});

test('there is none while too little is done', () => {
  expect(describeProgress(4096n, 2n ** 64n, 2)).toBe('4,096 of 1.84e19 generations (0%) in 2 s');
});
