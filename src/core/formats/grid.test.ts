import { describe, expect, it } from 'vitest';
import { read, refusal } from '../../../test/support/patterns.ts';
import { cellsOf, coordinatesOf, GLIDER } from '../../../test/support/pictures.ts';
import { readPattern } from './read.ts';
import { writePattern } from './write.ts';

const FILE = '40\n50\n #\n  #\n###\n';
const GLIDER_ON_BOARD = {
  format: 'grid',
  cells: coordinatesOf(cellsOf(GLIDER, -20, -25)),
  board: { width: 40, height: 50, edges: 'plane' },
  rule: 'B3/S23',
  warnings: [],
};

describe('reading a grid', () => {
  it.each([
    ['the plain form', FILE],
    ['blank lines above the width', `\n  \n${FILE}`],
    ['a title', `Glider\n\n${FILE}`],
    ['a title like a comment', `# Glider\n${FILE}`],
    ['a title like RLE', `boo!\n${FILE}`],
    ['a banner', `********\n* 1970 *\n********\n${FILE}`],
    ['spaces around the numbers', ' 40 \n\t50 \n #\n  #\n###'],
    ...['40 50', '40x50', '40,50', '40 X 50', '40, 50', '40×50', '40\t50'].map((size) => [
      size,
      `${size}\n #\n  #\n###`,
    ]),
    ['dots', '40\n50\n.#.\n..#\n###'],
    ['no-break spaces', '40\n50\n\u00a0#\n\u00a0\u00a0#\n###'],
    ...['O', 'o', 'X', 'x', '*'].map((alive) => [`${alive} for alive`, FILE.replaceAll('#', alive)]),
    ['blank space past the board', `40\n50\n #${' '.repeat(70)}\n  #\t\n###${'\n'.repeat(70)}...`],
  ])('accepts %s', (_, text) => {
    expect(read(text)).toMatchObject(GLIDER_ON_BOARD);
  });

  it('keeps a title as the name', () => {
    expect(read(`# Glider\nfrom 1970\n${FILE}`)).toMatchObject({ name: 'Glider', comments: ['from 1970'] });
  });

  it('takes empty rows, leading spaces and a leading # for cells', () => {
    expect(read('5\n5\n\n# #\n\n    #').cells).toEqual(['-2,-1', '0,-1', '2,1']);
  });

  it('takes missing rows for dead', () => {
    expect(read('1\n1')).toMatchObject({ cells: [], board: { width: 1, height: 1 } });
  });

  it.each([
    ['3\n3\n#  #', '3:4: a live cell in column 4 lies outside the 3x3 board'],
    ['3\n1\n#\n\n #', '5:2: a live cell in row 3 lies outside the 3x1 board'],
    [`33\n1\n${'#'.repeat(34)}`, '3:34: a live cell in column 34 lies outside the 33x1 board'],
    ['2\n4\n####', expect.stringMatching(/^3:3: .* 2x4 board; are the width and the height swapped\?/)],
    ['9\n9\n#\t#', expect.stringMatching(/^3:2: a tab before a cell/)],
    ['9\n9\n #q', expect.stringMatching(/^3:3: unexpected "q"/)],
    ['9\n9\n#\x1b[2J', expect.stringMatching(/^3:2: unexpected character U\+001B/)],
    ['9\n9\n# a comment', expect.stringMatching(/^3:3: unexpected "a"/)],
    ['0\n5\n', '1:1: the width must be a positive whole number, not "0"'],
    ['5\n-5\n', '2:1: the height must be a positive whole number, not "-5"'],
    ['4.5 5\n', '1:1: the width must be a positive whole number, not "4.5"'],
    ['5 x 0\n', '1:5: the height must be a positive whole number, not "0"'],
    ['5\n###', '2:1: the height must be a positive whole number, not "###"'],
    ['4O\n50\n #', expect.stringMatching(/^3:2: the height must .* its width on the first line/)],
    ['5\n', expect.stringMatching(/^1:1: the height is missing/)],
    ['5\n3000000000\n', expect.stringMatching(/^2:1: .* limit of 2,000,000,000 cells a side/)],
  ])('refuses %j', (text, message) => {
    expect(refusal(text)).toEqual(message);
  });

  it.each(['10\n10\n #\n  #\n###', '100\n100\n.O\n..O\nOOO', `10\n10\n${'0100000000\n'.repeat(5)}`])(
    'keeps a size in 0 and 1: %j',
    (text) => {
      expect(read(text)).toMatchObject({ format: 'grid', cells: { length: 5 }, warnings: [] });
    },
  );

  it.each(['010\n001\n111', '0 1 0\n0 0 1\n1 1 1', ',1,\n,,1\n1,1,1'])('takes rows like %j', (rows) => {
    expect(read(`40 50\n${rows}`)).toMatchObject(GLIDER_ON_BOARD);
  });

  it.each([
    [
      `5 8\n${'.#......\n'.repeat(5)}`,
      /^1:1: the board is 5 wide and 8 high, but there are 5 rows of 8 cells/,
    ],
    [`3\n2\n#.\n.#\n..\n`, /^1:1: .* 3 rows of 2 cells; are the width and the height swapped/],
    ['3 4\n0 1 0 0\n0 0 1 0\n1 1 1 0\n', /3 rows of 4 cells/],
  ])('warns of a size that counts rows first: %j', (text, warning) => {
    expect(read(text).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it('warns of one line of marks above the size', () => {
    expect(read(`#####\n${FILE}`)).toMatchObject({
      ...GLIDER_ON_BOARD,
      warnings: [expect.stringMatching(/^1:1: .*title/)],
    });
  });

  it.each([' #\n  #\n###\n1 1', '.*.\n..*\n***\n1 1', 'Glider\n.#.\n..#\n###\n3 3\n', '010\n001\n111\n5 5'])(
    'never takes rows for a title: %j',
    (text) => expect(refusal(text)).toMatch(/^[1-4]:\d: .*(row of cells|0 for a dead one)/),
  );
});

describe('writing a grid', () => {
  it('gives back a plain file', () => {
    expect(writePattern(readPattern(FILE), 'grid')).toBe(FILE);
  });

  it('puts an unbounded pattern on the smallest board', () => {
    expect(writePattern(readPattern('o2$2bo!'), 'grid')).toBe('3\n3\n#\n\n  #\n');
    expect(writePattern(readPattern('x = 0, y = 0\n!'), 'grid')).toBe('1\n1\n');
  });
});
