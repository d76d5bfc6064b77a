import { expect, test } from 'vitest';
import { parseRule } from '../rules/parse.ts';
import { foreignRuleOf, withoutFence } from './post.ts';
import { readPattern } from './read.ts';

const RLE = 'x = 3, y = 1, rule = B3/S23\n3o!';

test.each([
  `[code]${RLE}[/code]`,
  `Look at this:\r\n[CODE]\r\n${RLE}\r\n[/CODE]\r\nand [code]x = 1, y = 1\no![/code]`,
  `[code=rle]${RLE}`,
  `A blinker!\n\`\`\`rle\n${RLE}\n\`\`\`\nNice?`,
  `A blinker!\nCode: Select all\n\n${RLE}\n`,
])('finds the pattern in %j', (post) => {
  expect(withoutFence(post).trimEnd()).toBe(RLE);
});

test('leaves other text as it is, with the blanks that a picture needs', () => {
  for (const text of [RLE, '\n  #\n###\n']) expect(withoutFence(text)).toBe(text);
});

test.each([
  ['x = 3, y = 1, rule = B36/S23\n3o!', 'Life', 'B36/S23'],
  ['x = 3, y = 1, rule = B36/S23\n3o!', 'HighLife', undefined],
  [RLE, 'HighLife', 'B3/S23'],
  [RLE, 'LifeHistory', undefined],
  ['!Name: blinker\nOOO', 'HighLife', undefined],
])('%j under %s asks for %s', (text, running, wanted) => {
  expect(foreignRuleOf(readPattern(text), parseRule(running))).toBe(wanted);
});
