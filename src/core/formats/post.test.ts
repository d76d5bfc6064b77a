import { expect, test } from 'vitest';
import { read, refusal } from '../../../test/support/patterns.ts';
import { cellsOf, coordinatesOf, GLIDER } from '../../../test/support/pictures.ts';

const RLE = 'x = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!';
const FLAT = RLE.replaceAll('\n', ' ');
const CELLS = coordinatesOf(cellsOf(GLIDER));
const quoted = (text: string, mark = '> ') => text.replace(/^/gm, mark);

test.each([
  `[code]${RLE}[/code]`,
  `Look at this:\r\n[CODE]\r\n${RLE}\r\n[/CODE]\r\nand tell me`,
  `[code=rle]${RLE}`,
  `A glider!\n\`\`\`rle\n${RLE}\n\`\`\`\nNice?`,
  `Run\n\`\`\`sh\nlife play\n\`\`\`\non\n\`\`\`\n${RLE}\n\`\`\``,
  `\`\`\`${RLE}\`\`\``,
  `A glider!\nCode: Select all\n\n${RLE}\n`,
  `CODE: SELECT ALL${RLE}`,
  `Posts: 12\n3\n4\nIt starts at x = 1, y = 2 here:\n${RLE}\nRegards, Bob`,
  `Try \`${FLAT}\` now!`,
  `Try ${FLAT} now`,
  quoted(RLE),
  `Ann wrote:\n${quoted(`Bob wrote:\n${RLE}`, '>> ')}\n\nThanks!`,
  quoted(`[code]\n${RLE}\n[/code]`),
  `#r B36/S23\na comment that was wrapped\nx = 3, y = 3\nbo$2bo$3o!`,
])('finds the RLE in %j, under any name', (post) => {
  for (const fileName of [undefined, 'post.txt', 'post.rle'])
    expect(read(Buffer.from(post), { fileName })).toMatchObject({
      cells: CELLS,
      rule: 'B36/S23',
      warnings: [],
    });
});

test.each([
  'Try `bo$2bo$3o!` now',
  'The glider is bo$2bo$3o! Nice.',
  'Here it is:\nbo$2bo$\n3o!\nBye',
  '[code]\n.O.\n..O\nOOO\n[/code]',
  'So:\n```\n.#.\n..#\n###\n```',
  quoted('!Name: Glider\n.O.\n..O\nOOO'),
  quoted('bo$2bo$3o!'),
])('finds a pattern without a header in %j', (post) => {
  expect(read(post)).toMatchObject({ cells: CELLS, warnings: [] });
});

test('keeps the comments and the position, and none of the words', () => {
  expect(read(`Hello\n${quoted('#CXRLE Pos=5,6\n#N Dot\nx = 1, y = 1\no!\n#C after')}\nBye`)).toMatchObject({
    cells: ['5,6'],
    name: 'Dot',
    comments: ['after'],
  });
});

test('warns of a second pattern', () => {
  expect(read(`[code]${RLE}[/code]\nand\n[code]x = 1, y = 1\no![/code]`)).toMatchObject({
    cells: CELLS,
    warnings: ['5: a second pattern starts here; only the first is read'],
  });
});

test('gives the place of a fault in the post', () => {
  expect(refusal('Hello\n\n> x = 3, y = 1\n> 2o?!')).toMatch(/^4:5: unexpected "\?"/);
  expect(refusal('Hello\nsee [code]x = 3, y = 1, rule = B9\no!')).toMatch(/^2:32: the rule "B9"/);
});

test.each([
  ['#C paste it in [code] tags\nx = 1, y = 1\no!', 'rle'],
  ['x = 1, y = 1\no!\nCode: Select all\n3o!', 'rle'],
  ['> A title <\n1\n1\n#', 'grid'],
  ['!as RLE: x = 3, y = 1 3o!\nO', 'cells'],
])('leaves a file as it is: %j', (text, format) => {
  expect(read(text)).toMatchObject({ cells: ['0,0'], format });
});

test('never passes over the first runs', () => {
  expect(refusal('See this:\n2b3o4b2o\nbo$3o!')).toMatch(/does not start a pattern/);
});
