import { checkLimit, LIMITS } from '../util/limits.ts';
import { CellsBuilder } from '../cells/builder.ts';
import type { Cells } from '../cells/cells.ts';
import type { Point } from '../cells/geometry.ts';
import type { Pattern } from '../pattern/pattern.ts';
import type { ReadContext } from './read-context.ts';
import type { Lines } from './lines.ts';
import { labelledNotes } from './notes.ts';
import { parseInteger } from './numbers.ts';
import { Alphabet, checkNotSpacedOut, drawRows } from './text-rows.ts';
import { checkFlat, checkFlatCells, type Writer } from './writer.ts';

// !Name: Glider
// .O.
// ..O
// OOO
//
// David Bell's dblife adds a count before a mark (`2.O`), and a line that moves the first cell from (0, 0):
// `3k2h@!` is three up and two left.

const ADVICE = 'plaintext has O for a live cell and . for a dead one';
const ALPHABET = new Alphabet('O*oXx', '. \u00a0', ADVICE);
const MOVES: Readonly<Record<string, readonly [bigint, bigint]>> = {
  h: [-1n, 0n],
  j: [0n, 1n],
  k: [0n, -1n],
  l: [1n, 0n],
};

export function isDblifeLine(line: string): boolean {
  return isPositionLine(line) || (/^[.O*]*[1-9]\d*[.O*][\d.O*]*$/.test(line) && /[O*]/.test(line));
}

function isPositionLine(line: string): boolean {
  return /^(\d*[hjkl]){0,4}@!?$/.test(line);
}

export function readPlaintext(lines: Lines, context: ReadContext): Cells {
  let builder = new CellsBuilder();
  let y = 0;
  let hasRows = false;
  const addWord = (x: number, word: number): void => builder.addWord(x, y, word);
  for (let line; (line = lines.next()) !== undefined;) {
    const text = line.trimStart();
    if (text.startsWith('!')) {
      // Blank lines above the comments are not rows.
      if (!hasRows) y = 0;
      context.notes.addLabelled(text.slice(1));
    } else if (!hasRows && isPositionLine(text.trimEnd())) {
      [builder, y] = [new CellsBuilder(readPosition(text, lines)), 0];
    } else {
      checkNotSpacedOut(line, lines);
      if (/\d[.O*]/.test(line)) readCountedRow(line, y, builder, lines);
      else ALPHABET.readRow(line, lines, addWord);
      hasRows ||= text !== '';
      y++;
    }
  }
  context.isComplete = hasRows;
  return builder.build();
}

function readPosition(line: string, lines: Lines): Point {
  let [x, y] = [0n, 0n];
  for (const [, digits, letter] of line.matchAll(/(\d*)([hjkl])/g)) {
    const count = parseInteger(digits || '1', lines.place(0));
    [x, y] = [x + count * MOVES[letter][0], y + count * MOVES[letter][1]];
  }
  return { x, y };
}

function readCountedRow(line: string, y: number, builder: CellsBuilder, lines: Lines): void {
  let [x, end] = [0, 0];
  for (const [run, count = '1', mark] of line.matchAll(/([1-9]\d*)?([.O*])/gy)) {
    checkLimit('the row', x + Number(count), LIMITS.span);
    if (mark !== '.') builder.addRun(x, y, Number(count));
    [x, end] = [x + Number(count), end + run.length];
  }
  if (end < line.trimEnd().length) throw lines.unexpected(line, end, `${ADVICE}, each after any count`);
}

export const PLAINTEXT_WRITER: Writer = {
  title: 'plaintext',
  holdsStates: false,
  omits({ cells: { box } }) {
    const moves = box !== null && (box.x !== 0n || box.y !== 0n);
    return ['rule', 'board', ...(moves ? ['position' as const] : []), 'generation'];
  },
  write(pattern) {
    const { box } = pattern.cells;
    if (box) {
      checkFlat(box.width * box.height, LIMITS.flatArea);
      checkFlat(box.width, LIMITS.lineLength);
      checkFlat(box.height, LIMITS.lines);
    }
    checkFlatCells(pattern.cells);
    return plaintext(pattern);
  },
};

function* plaintext(pattern: Pattern): Generator<string> {
  const { cells } = pattern;
  yield* labelledNotes('!', pattern);
  if (cells.box)
    yield* drawRows(cells, cells.box, { alive: 'O', dead: '.', leastWidth: Number(cells.box.width) });
  else yield '.\n';
}
