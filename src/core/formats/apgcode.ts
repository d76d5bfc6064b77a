import { CellsBuilder } from '../cells/builder.ts';
import { Cells } from '../cells/cells.ts';
import type { ReadContext } from './read-context.ts';
import { indentOf, type Lines } from './lines.ts';

// xq4_153: a kind and a number, then strips five rows high, with a character for each column.

const APGCODE = /^x([spq])(\d+)_([0-9a-z]+)$/;
const STRIP_HEIGHT = 5;
/** `y` and a digit of base 36 stand for this many blank columns, plus the digit. */
const LEAST_Y_GAP = 4;

/** @internal Whether this is the code of a still life, an oscillator or a spaceship. */
export function looksLikeApgcode(text: string): boolean {
  return APGCODE.test(text.trim());
}

/** @internal */
export function readApgcode(lines: Lines, context: ReadContext): Cells {
  let cells: Cells | undefined;
  for (let line; (line = lines.next()) !== undefined;) {
    if (line.trim() === '') continue;
    if (cells || !looksLikeApgcode(line)) throw lines.error('an apgcode must stand alone', indentOf(line));
    cells = readCode(line.trimEnd(), lines);
  }
  context.isComplete = true;
  return cells ?? Cells.EMPTY;
}

function readCode(line: string, lines: Lines): Cells {
  const builder = new CellsBuilder();
  for (let at = line.indexOf('_') + 1, x = 0, top = 0; at < line.length; at++) {
    if (line[at] === 'z') {
      [x, top] = [0, top + STRIP_HEIGHT];
    } else if (line[at] === 'y') {
      if (at + 1 === line.length) throw lines.error('the apgcode is cut short after y', at);
      x += LEAST_Y_GAP + parseInt(line[++at], 36);
    } else if (line[at] === 'w' || line[at] === 'x') {
      x += line[at] === 'w' ? 2 : 3;
    } else {
      const column = parseInt(line[at], 32);
      for (let y = 0; y < STRIP_HEIGHT; y++) if ((column >> y) & 1) builder.addCell(x, top + y);
      x++;
    }
  }
  const cells = builder.build();
  const [, kind, number] = APGCODE.exec(line.trim()) ?? [];
  if (kind === 's' && Number(number) !== Number(cells.population)) {
    throw lines.error(
      `the apgcode promises ${Number(number)} cells, but holds ${cells.population}`,
      indentOf(line),
    );
  }
  return cells;
}
