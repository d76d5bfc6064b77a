import { describe, expect, it } from 'vitest';
import { read, refusal } from '../../../test/support/patterns.ts';
import { cellsOf, coordinatesOf, GLIDER } from '../../../test/support/pictures.ts';
import { readPattern } from './read.ts';
import { writePattern } from './write.ts';

describe('plaintext', () => {
  it.each([
    '!Name: Glider\n.O.\n..O\nOOO\n',
    '.O\n..O\nOOO',
    '.*\n..*\n***',
    '\n!\n.O  \n!mid\n..O\nOOO\n\n',
  ])('reads %j', (text) => {
    expect(read(text)).toMatchObject({ format: 'cells', cells: coordinatesOf(cellsOf(GLIDER)) });
  });

  it('takes an empty line for a row', () => {
    expect(read('!\n\nO\n\nO').cells).toEqual(['0,1', '0,3']);
  });

  it('keeps the name, the author and comments', () => {
    const text = '!Name: Dots\n!Author: Guy\n!two cells\nO.\n..\n.O\n';
    expect(read(text)).toMatchObject({ name: 'Dots', author: 'Guy', comments: ['two cells'] });
    expect(writePattern(readPattern(text), 'cells')).toBe(text);
  });

  it('refuses other text', () => {
    expect(refusal('!Name: a\n.O.\n.0.')).toMatch(/^3:2: unexpected "0"/);
    expect(refusal('.O.\n40 50\n')).toMatch(/^2:1: unexpected "4"/);
  });
});

describe('dblife', () => {
  it.each(['! glider\n.O\n2.O\n3O\n', '1.O\n2.O\n3O', '.*\n2.*\n3*'])('reads counts in %j', (text) => {
    expect(read(text)).toMatchObject({
      format: 'cells',
      cells: coordinatesOf(cellsOf(GLIDER)),
      warnings: [],
    });
  });

  it('reads a long count, and a position', () => {
    expect(read('! "far"\n3k2h@!\n40.2O\n\nO').cells).toEqual(['38,-3', '39,-3', '-2,-1']);
    expect(read('j10l@!\nO').cells).toEqual(['10,1']);
  });

  it('refuses a count without its mark', () => {
    expect(refusal('!\n2.O3')).toMatch(/^2:4: unexpected "3"/);
  });
});
