import { expect, test } from 'vitest';
import { read, refusal } from '../../../test/support/patterns.ts';
import { cellsOf, coordinatesOf, GLIDER } from '../../../test/support/pictures.ts';

const ROWS = ['010', '001', '111'];
const joined = (separator: string, spell = (digit: string) => digit) =>
  ROWS.map((row) => Array.from(row, spell).join(separator)).join('\n');

test.each([
  ...['', ' ', '\t', ',', ';', ', ', '   '].map((separator) => joined(separator)),
  ...[',', '\t'].map((separator) => joined(separator, (digit) => digit.replace('0', ''))),
  joined(',', (digit) => `"${digit}"`),
  `# from NumPy\n${joined(' ', (digit) => `${digit}.000000000000000000e+00`)}\n`,
  `sep=;\n${joined(';')}`,
  `Glider,,\n\n${joined(',')}\n\n`,
  '.#.\n..#\n###\n',
  ' #\n  #\n###\n',
  '# Glider\n.#\n..#\n###',
  '!Name: Glider\n.#.\n..#\n###',
  'Glider\n\n.#.\n..#\n###',
])('reads %j', (text) => {
  for (const fileName of [undefined, 'a.txt', 'a.csv'])
    expect(read(text, { fileName })).toMatchObject({
      format: 'matrix',
      cells: coordinatesOf(cellsOf(GLIDER)),
      board: null,
      warnings: [],
    });
});

test.each([
  ['0111\n1110', '1,0 2,0 3,0 0,1 1,1 2,1'],
  ['10\n01', '0,0 1,1'],
  ['111', '0,0 1,0 2,0'],
  ['1\n1\n1', '0,0 0,1 0,2'],
  ['10\n10\n10', '0,0 0,1 0,2'],
  ['##\n##', '0,0 1,0 0,1 1,1'],
  [`${'...\n'.repeat(30)}.#.`, '1,30'],
])('takes %j for rows, and not for a size or coordinates', (text, cells) => {
  expect(read(text)).toMatchObject({ format: 'matrix', cells: cells.split(' '), warnings: [] });
});

test.each([
  ['0 1 0\n0 0 1\n1 1', /^3:1: this row has 2 cells, but the first has 3$/],
  ['010\n\n010', /^3:1: empty lines between the rows are passed over/],
  ['1 1\n1 1', /^1: these pairs of numbers are read as rows/],
  ['0 1\n1 0\n', /^1: these pairs of numbers are read as coordinates; add #Life 1.06/],
])('names the doubt in %j', (text, warning) => {
  expect(read(text).warnings).toEqual([expect.stringMatching(warning)]);
});

test('RLE is not taken for the title of a matrix', () => {
  expect(read('bo$2bo$3o!\nsoup\n0').format).toBe('rle');
});

test.each([
  ['0,1,0\n0, 2,1', /^2:3: a matrix has 1 for a live cell and 0 for a dead one, not "2"/],
  ['NaN,1,0\n0,0,1\n1,1,1', /^1:1: .* not "NaN"/],
  ['#N/A,1,0\n0,0,1\n1,1,1', /^1:1: .* not "#N\/A"/],
  ['0,0,1\n#REF!,1,0\n1,1,1', /^2:1: .* not "#REF!"/],
  ['# Glider\n#\n.#.', /^2:1: this # may be an empty comment or a live cell/],
  ['. # .\n. . #', /^1:1: the cells seem to have spaces between them/],
  ['.#.\n.?#', /^2:2: unexpected "\?"/],
])('refuses %j', (text, message) => {
  expect(refusal(text)).toMatch(message);
});
