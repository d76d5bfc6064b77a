import { CellsBuilder } from '../cells/builder.ts';
import type { Cells } from '../cells/cells.ts';
import { counted } from '../util/text.ts';
import { isDigitRow, isMostlyDigits, readDigitRow } from './digit-rows.ts';
import type { ReadContext } from './read-context.ts';
import { isCellLine } from './life106.ts';
import { indentOf, type Lines } from './lines.ts';
import { Alphabet, checkNotSpacedOut } from './text-rows.ts';

// Rows with no size, on the unbounded plane. A title or comments may stand above them.
//
//     0,1,0    .#.
//     0,0,1    ..#
//     1,1,1    ###

const ALPHABET = new Alphabet('#', '. \u00a0', 'these rows have # for a live cell and . for a dead one');

export function isHashRow(line: string): boolean {
  return /^[#.…\s]*$/.test(line);
}

/** Whether the line is a title or a comment, as against a row of any format. */
export function isWorded(line: string): boolean {
  if (/^\s*(!|#\s.*\d)/.test(line)) return true;
  if (isMostlyDigits(line)) return false;
  return /^\s*#.*\d/.test(line) || (/(?![oxe])\p{L}/iu.test(line) && !/^\s*[\d.]+[,;.]/.test(line));
}

export function readMatrix(lines: Lines, context: ReadContext): Cells {
  let line = lines.next();
  let isBelowComment = false;
  for (; line !== undefined && (line.trim() === '' || isWorded(line)); line = lines.next()) {
    isBelowComment = /^\s*#/.test(line);
    if (isBelowComment) context.notes.addTagged(line.trim());
    else if (/^\s*!/.test(line)) context.notes.addLabelled(line.trim().slice(1));
    else if (!/^sep=.$/.test(line)) context.notes.add('name', line.replace(/(?<![,;\s])[,;\s]+$/, ''));
  }
  if (isBelowComment && line?.trim() === '#')
    throw lines.error('this # may be an empty comment or a live cell; remove it, or write the row as #.');

  const builder = new CellsBuilder();
  const rows =
    isDigitRow(line ?? '') || isMostlyDigits(line ?? '')
      ? digitRows(line, lines, context)
      : hashRows(line, lines);
  let y = 0;
  const addWord = (x: number, word: number): void => builder.addWord(x, y, word);
  for (const row of rows) {
    ALPHABET.readRow(row, lines, addWord);
    y++;
  }
  context.isComplete = true;
  return builder.build();
}

function* hashRows(line: string | undefined, lines: Lines): Generator<string> {
  for (; line !== undefined; line = lines.next()) {
    checkNotSpacedOut(line, lines);
    yield line;
  }
}

function* digitRows(line: string | undefined, lines: Lines, context: ReadContext): Generator<string> {
  let width: number | undefined;
  let [isAfterGap, hasWarned] = [false, false];
  for (; line !== undefined; line = lines.next()) {
    if (/^ *$/.test(line)) isAfterGap = true;
    else if (/^\s*#/.test(line) && isWorded(line)) context.notes.addTagged(line.trim());
    else {
      const row = readDigitRow(line, lines);
      if (width === undefined && isCellLine(line))
        context.warn(
          'these pairs of numbers are read as rows; add #Life 1.06 above them if they are coordinates',
          lines.place(),
        );
      width ??= row.length;
      const doubt = isAfterGap
        ? 'empty lines between the rows are passed over; a dead row is a row of 0'
        : row.length !== width && `this row has ${counted(row.length, 'cell')}, but the first has ${width}`;
      if (doubt && !hasWarned && line.trim() !== '') {
        context.warn(doubt, lines.place(indentOf(line)));
        hasWarned = true;
      }
      yield row;
    }
  }
}
