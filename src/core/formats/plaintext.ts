import { LIMITS } from '../limits.ts';
import { CellsBuilder } from '../pattern/builder.ts';
import type { Cells } from '../pattern/cells.ts';
import type { Pattern } from '../pattern/pattern.ts';
import type { Draft } from './draft.ts';
import { indentOf, type Lines } from './lines.ts';
import { labelledNotes } from './notes.ts';
import { Alphabet, drawRows } from './picture.ts';
import { checkFlat, checkFlatCells, type Writer } from './writer.ts';

// !Name: Glider
// .O.
// ..O
// OOO

const ALPHABET = new Alphabet('O*oXx', '. \u00a0', 'plaintext has O for a live cell and . for a dead one');

export function readPlaintext(lines: Lines, draft: Draft): Cells {
  const builder = new CellsBuilder();
  let y = 0;
  let hasRows = false;
  const addWord = (x: number, word: number): void => builder.addWord(x, y, word);
  for (let line; (line = lines.next()) !== undefined;) {
    const text = line.trimStart();
    if (text.startsWith('!')) {
      // Blank lines above the comments are not rows.
      if (!hasRows) y = 0;
      draft.notes.addLabelled(text.slice(1));
    } else if (isSpacedOut(text.trimEnd())) {
      throw lines.error(
        'the cells seem to have spaces between them, which would be dead cells; take them out',
        indentOf(line),
      );
    } else {
      ALPHABET.readRow(line, lines, addWord);
      hasRows ||= text !== '';
      y++;
    }
  }
  return builder.build();
}

/** As in `. O . O`, where dots are the dead cells. */
function isSpacedOut(row: string): boolean {
  return /^\S \S \S/.test(row) && row.includes('.') && !/\S\S|\s\s/.test(row);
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
      checkFlat(box.width * box.height, LIMITS.pictureArea);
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
