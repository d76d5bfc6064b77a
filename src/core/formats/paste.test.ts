import { expect, test } from 'vitest';
import { parseRule } from '../rules/parse.ts';
import { foreignRuleOf } from './paste.ts';
import { readPattern } from './read.ts';

const RLE = 'x = 3, y = 1, rule = B3/S23\n3o!';

test.each([
  ['x = 3, y = 1, rule = B36/S23\n3o!', 'Life', 'B36/S23'],
  ['x = 3, y = 1, rule = B36/S23\n3o!', 'HighLife', undefined],
  [RLE, 'HighLife', 'B3/S23'],
  [RLE, 'LifeHistory', undefined],
  ['!Name: blinker\nOOO', 'HighLife', undefined],
])('%j under %s asks for %s', (text, running, wanted) => {
  expect(foreignRuleOf(readPattern(text), parseRule(running))).toBe(wanted);
});
