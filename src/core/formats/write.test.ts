import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyPattern, factsOf, read } from '../../../test/support/patterns.ts';
import { boxOf, cellsOf, coordinatesOf, GLIDER, soupIn } from '../../../test/support/pictures.ts';
import type { Cells } from '../cells/cells.ts';
import { cellsUnder, createPattern, type Pattern } from '../pattern/pattern.ts';
import { translate } from '../cells/transform.ts';
import { LIFE } from '../rules/rule.ts';
import { WRITABLE_FORMATS, type WritableFormat } from './format.ts';
import { readPattern } from './read.ts';
import { patternBytes, writePattern } from './write.ts';

function write(pattern: Pattern, format: WritableFormat) {
  const warnings: string[] = [];
  return {
    text: writePattern(pattern, format, { onWarning: (message) => warnings.push(message) }),
    warnings,
  };
}

function shapeOf(cells: Cells): string[] {
  return coordinatesOf(cells.box ? translate(cells, -cells.box.x, -cells.box.y) : cells);
}

const WORD_FOR_LOSS = {
  cells: /position/,
  rule: /rule/,
  board: /board|edges|unbounded/,
  generation: /generation/,
  name: /name/,
  author: /author/,
  comments: /comments/,
};

describe.each(WRITABLE_FORMATS)('writing %s', (format) => {
  it('keeps the shape, and names exactly the parts that do not come back', () => {
    const property = fc.property(anyPattern(2n ** 100n), (pattern) => {
      const { text, warnings } = write(pattern, format);
      const copy = readPattern(text);
      const holdsAll = format === 'rle' || format === 'mc';
      const cells = holdsAll ? pattern.cells : cellsUnder(pattern.cells, pattern.rule, LIFE);
      expect([copy.format, shapeOf(copy.cells).join(' ')]).toEqual([format, shapeOf(cells).join(' ')]);

      const losses = warnings.filter((warning) => warning.includes('cannot hold'));
      expect(losses.length).toBeLessThanOrEqual(holdsAll ? 0 : 1);
      expect(losses.join().includes('states')).toBe(copy.cells.topState < pattern.cells.topState);
      const [before, after] = [factsOf({ ...pattern, cells }), factsOf(copy)];
      for (const [part, word] of Object.entries(WORD_FOR_LOSS) as [keyof typeof before, RegExp][]) {
        const isLost =
          part === 'board'
            ? JSON.stringify(before.board) !== JSON.stringify(after.board)
            : String(before[part]) !== String(after[part]);
        expect(word.test(losses.join()), part).toBe(isLost);
      }
    });
    fc.assert(property, { numRuns: 60 });
  });

  it('lets no note change how the file is read', () => {
    const odd = fc.oneof(
      fc.constantFrom('\n', '\r', '\r\n', '\u2028', '\0', '\x1a', '\x1b[2J', '\ud800', ' ', '#', '!'),
      fc.constantFrom('o!', 'OO', '5 5', '**', 'x = 9, y = 9, rule = B2/S', 'XRLE Pos=5,5', '[M2]'),
      fc.constantFrom('#R 2/2', '#P 5 5', '#G 5', '#Life 1.06', 'Name: a', 'Author: b'),
    );
    const note = fc.array(odd, { maxLength: 5 }).map((parts) => parts.join(''));
    const plain = createPattern({ cells: cellsOf(GLIDER), rule: 'B36/S23:T9,9' });
    const { name, author, comments: _, ...expected } = read(writePattern(plain, format));
    const property = fc.property(note, note, fc.array(note), (oddName, oddAuthor, comments) => {
      expect(read(writePattern({ ...plain, comments }, format))).toMatchObject({ name, author });
      const text = writePattern({ ...plain, name: oddName, author: oddAuthor, comments }, format);
      expect(read(Buffer.from(text))).toMatchObject(expected);
      expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    });
    fc.assert(property);
  });

  it('streams the same text, with or without gzip', () => {
    const pattern = createPattern({ cells: soupIn(boxOf(0, 0, 340, 340), 1), name: 'Žlutý 🙂' });
    const text = writePattern(pattern, format);
    const chunks = [...patternBytes(pattern, format)];
    expect(chunks.length).toBeGreaterThan(1);
    expect(Buffer.concat(chunks).toString()).toBe(text);
    const packed = Buffer.concat([...patternBytes(pattern, format, { gzip: true })]);
    expect(gunzipSync(packed).toString()).toBe(text);
    expect(writePattern(readPattern(packed), format)).toBe(text);
  });
});

describe('writing', () => {
  it('warns of all losses in one line', () => {
    const pattern = createPattern({ rule: 'B36/S23:T8,8', generation: 3n, name: 'a' });
    expect(write(pattern, 'grid').warnings).toEqual([
      'the grid format cannot hold the rule B36/S23, the torus edges, the generation or the name; RLE and macrocell can',
    ]);
  });

  it('says what a grid makes of the plane', () => {
    expect(write(readPattern('#CXRLE Pos=-1,0\nx = 3, y = 1\n3o!'), 'grid').warnings).toEqual([
      'the grid format cannot hold the unbounded plane (it will open between walls, on a 3x1 board); RLE and macrocell can',
    ]);
  });

  it('is in RLE unless told', () => {
    expect(writePattern(readPattern('OOO'))).toMatch(/^x = 3, y = 1, rule = B3\/S23\n3o!$/m);
  });

  it('gives the live cells to a format without states', () => {
    expect(
      write(readPattern('#CXRLE Pos=0,0\nx = 6, y = 1, rule = LifeHistory:T0,5\nABCDEF!'), 'cells'),
    ).toEqual({
      text: 'O.O.O\n',
      warnings: [
        'plaintext cannot hold the states past 1 (only the live cells are written), the rule LifeHistory or the board (infinite x 5 torus); RLE and macrocell can',
      ],
    });
  });

  it('cuts an infinite side of a grid to the cells', () => {
    expect(write(createPattern({ cells: cellsOf('#.#', 70, 0), rule: 'Life:P0,5' }), 'grid').text).toBe(
      '3\n5\n\n\n# #\n',
    );
  });

  it.each(['grid', 'rle', 'cells'] as const)('refuses %s for far-flung cells before any chunk', (format) => {
    const pattern = createPattern({ cells: [0n, 2n ** 60n].map((x) => ({ x, y: x })) });
    expect(() => patternBytes(pattern, format, { gzip: true })).toThrow(/past the limit/);
  });

  it('refuses a format that it only reads', () => {
    expect(() => writePattern(createPattern(), 'mcell' as WritableFormat)).toThrow(/not as "mcell"/);
  });
});
