import { describe, expect, it } from 'vitest';
import { read, refusal } from '../../../test/support/patterns.ts';
import { cellsOf, coordinatesOf } from '../../../test/support/pictures.ts';
import { looksLikeApgcode } from './apgcode.ts';

describe('apgcodes', () => {
  it.each([
    ['xs4_33', '## ##'],
    ['xp2_7', '# # #'],
    ['xq4_153', '### ..# .#.'],
    ['xs0_0', '.'],
    ['xp15_4r4z4r4', '.#. .#. #.# .#. .#. .#. .#. #.# .#. .#.'],
    ['xs4_1w1x1y01', '#..#...#....#'],
    ['xs2_1yz1', `#${'.'.repeat(39)}#`],
  ])('reads %s', (code, rows) => {
    expect(read(` ${code}\n`)).toMatchObject({ format: 'apgcode', cells: coordinatesOf(cellsOf(rows)) });
  });

  it('refuses a code that is cut short', () => {
    expect(refusal('xs4_3')).toBe('1:1: the apgcode promises 4 cells, but holds 2');
    expect(refusal('xp2_7y')).toBe('1:6: the apgcode is cut short after y');
  });

  it.each(['glider', 'xq4_', 'xq_153', 'xq4_153.rle', 'ov_s23'])('does not take %s for one', (text) => {
    expect(looksLikeApgcode(text)).toBe(false);
  });
});
