import { describe, expect, it } from 'vitest';
import { read, refusal } from '../../../test/support/patterns.ts';

describe('Life 1.06', () => {
  it('keeps signed coordinates of any size, and ignores duplicates', () => {
    expect(read(`#Life 1.06\n20 -7\n\n 20\t-7 \n-999999999999999 +1\n${2n ** 53n + 1n} 3`)).toMatchObject({
      format: 'life106',
      cells: ['20,-7', '-999999999999999,1', `${2n ** 53n + 1n},3`],
    });
  });

  it('is known without its first line by two cells, or by one and the extension', () => {
    expect(read('1 2\n3 4\n').cells).toEqual(['1,2', '3,4']);
    expect(read('1 2\n', { fileName: 'a.lif' }).cells).toEqual(['1,2']);
    expect(read('1 2\n').format).toBe('grid');
  });

  it.each(['1', '1 2 3', '1.5 2', '#P 1 2'])('refuses the line %j', (line) => {
    expect(refusal(`#Life 1.06\n0 0\n${line}`)).toMatch(/^3:1: a cell of Life 1.06 is two whole numbers/);
  });

  it('limits how widely cells are scattered', () => {
    const cells = Array.from({ length: 4097 }, (_, index) => `${BigInt(index) << 52n} 0`);
    expect(refusal(`#Life 1.06\n${cells.join('\n')}`)).toMatch(/limit of 4,096 groups/);
  });
});
