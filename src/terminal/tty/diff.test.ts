import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from './canvas.ts';
import { capabilitiesOf } from './capabilities.ts';
import { changesBetween, linesOf } from './diff.ts';
import { background, BOLD, DIM, foreground, INVERSE, PLAIN } from './ink.ts';

const [COLUMNS, ROWS] = [12, 4];
const blank = (unicode = true) => new Canvas(COLUMNS, ROWS, { unicode, colour: true });

const stroke = fc.tuple(
  fc.integer({ min: -2, max: COLUMNS }),
  fc.integer({ min: -1, max: ROWS }),
  fc.constantFrom('a', 'hello', '   ', '▀▄█', '⠬⠆', '生命', 'x生', 'q\u0301', '\x1b[2J\n'),
  fc.constantFrom(PLAIN, BOLD, DIM, INVERSE, foreground(0), foreground(255) | background(32)),
);

/** What an emulator shows, in a canvas's terms. */
function contentsOf(terminal: xterm.Terminal) {
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, at) =>
    terminal.buffer.active.getLine(Math.floor(at / COLUMNS))!.getCell(at % COLUMNS)!,
  );
  return cells.map((cell) => {
    if (cell.getWidth() === 0) return '';
    const attributes = (cell.isBold() && BOLD) | (cell.isDim() && DIM) | (cell.isInverse() && INVERSE);
    const front = cell.isFgDefault() ? PLAIN : foreground(cell.getFgColor());
    const back = cell.isBgDefault() ? PLAIN : background(cell.getBgColor());
    return `${cell.getChars() || ' '} ${attributes | front | back}`;
  });
}

test('a series of changes leaves each canvas on the screen', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(stroke, { minLength: 5, maxLength: 25 }), { minLength: 3 }),
      async (frames) => {
        const terminal = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
        terminal.write('left over\x1b[?7l');
        let shown: Canvas | undefined;
        for (const strokes of frames) {
          const canvas = blank();
          for (const [column, row, text, ink] of strokes) canvas.write(column, row, text, ink);
          await new Promise<void>((resolve) => terminal.write(changesBetween(shown, canvas), resolve));
          expect(contentsOf(terminal)).toEqual(
            canvas.glyphs.map((glyph, at) => glyph && `${glyph} ${canvas.inks[at]}`),
          );
          shown = canvas;
        }
      },
    ),
  );
});

test('only changes are written, between the marks of one update', () => {
  const [before, after] = [blank(), blank()];
  before.write(0, 1, 'gen 10 pop 5');
  after.write(0, 1, 'gen 11 pop 6');
  expect(changesBetween(before, before)).toBe('');
  expect(changesBetween(before, after)).toBe('\x1b[?2026h\x1b[2;6H1\x1b[5C6\x1b[?2026l');
});

test.each([
  ['生命生命生命生命', true, '生命生命生…'],
  ['a\x1b[1m\u202eb', true, 'a?[1m?b'],
  ['Život 生', false, 'Zivot ?'],
  ['a rather long name', false, 'a rather ...'],
])('%j is written as harmless text that fits', (text, unicode, line) => {
  const canvas = blank(unicode);
  canvas.write(0, 0, text);
  expect(linesOf(canvas)[0]).toBe(line);
});

test.each([
  [{}, true, true],
  [{ LANG: 'cs_CZ.utf8', NO_COLOR: '' }, true, true],
  [{ LANG: 'en_US.UTF-8', LC_ALL: 'C' }, false, true],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8', LC_ALL: '' }, true, true],
  [{ LANG: 'cs_CZ.ISO-8859-2', NO_COLOR: '1' }, false, false],
])('the environment %j is understood', (env, unicode, colour) => {
  expect(capabilitiesOf(env)).toEqual({ unicode, colour });
});
