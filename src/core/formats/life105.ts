import type { Cells } from '../cells/cells.ts';
import { ORIGIN, type Point } from '../cells/geometry.ts';
import { type CellNode, rowOf } from '../cells/nodes.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { LEAF_SIZE } from '../cells/quadtree.ts';
import { placedBands } from '../cells/rows.ts';
import { Scatter } from '../cells/scatter.ts';
import { LIFE } from '../rules/rule.ts';
import type { ReadContext } from './read-context.ts';
import { indentOf, type Lines } from './lines.ts';
import { labelledNotes } from './notes.ts';
import { parseInteger } from './numbers.ts';
import { Alphabet, drawRows, drawWord } from './text-rows.ts';
import { checkFlatCells, type Writer } from './writer.ts';

// #Life 1.05
// #R 23/36
// #P -1 -1
// .*
// ..*
// ***

const ALPHABET = new Alphabet('*Oo', '.', 'Life 1.05 has * for a live cell and . for a dead one');
/** The format allows lines of 80 characters. A larger pattern is written as a block for each leaf. */
const LARGEST_BLOCK = { width: 80, height: 1000 };

export function isBlockLine(line: string): boolean {
  return /^\s*#P(?![a-z])/i.test(line);
}

export function readLife105(lines: Lines, context: ReadContext): Cells {
  const scatter = new Scatter();
  let block = scatter.anchorAt(ORIGIN);
  let row = 0;
  const addWord = (x: number, word: number): void => block.builder.addWord(block.x + x, block.y + row, word);
  for (let line; (line = lines.next()) !== undefined;) {
    const indent = indentOf(line);
    if (indent < 0) continue;
    if (isBlockLine(line)) {
      [block, row] = [scatter.anchorAt(readCorner(line, lines)), 0];
    } else if (line[indent] === '#') {
      readLifeComment(line, lines, context);
    } else {
      ALPHABET.readRow(line, lines, addWord);
      row++;
    }
  }
  return scatter.build();
}

function readCorner(line: string, lines: Lines): Point {
  const corner = /^#P(?:\s*([-+]?\d+)[\s,]+([-+]?\d+))?$/i.exec(line.trim());
  if (!corner) throw lines.error('a block starts with two whole numbers, as in #P -3 10', indentOf(line));
  const [, x = '0', y = '0'] = corner;
  return { x: parseInteger(x, lines.place(0)), y: parseInteger(y, lines.place(0)) };
}

/** Reads a `#` line of Life 1.05 or 1.06. */
export function readLifeComment(line: string, lines: Lines, context: ReadContext): void {
  const text = line.trim();
  if (/^#Life\s*1\.0[56]/i.test(text)) return;
  if (text === '#N') {
    context.declareRule(LIFE.text, lines.place(0));
  } else if (/^#D(\s|$)/.test(text)) {
    context.notes.addLabelled(text.slice(3));
  } else if (context.declareRuleLine(line, lines)) {
    // An unsupported rule is reported first, since it is the likelier cause of unknown cells.
    context.setting();
  } else {
    context.notes.addTagged(text);
  }
}

export const LIFE_105_WRITER: Writer = {
  title: 'Life 1.05',
  holdsStates: false,
  omits: () => ['board', 'generation'],
  write(pattern) {
    checkFlatCells(pattern.cells);
    return life105Text(pattern);
  },
};

function* life105Text(pattern: Pattern): Generator<string> {
  const { cells, rule } = pattern;
  yield '#Life 1.05\n';
  yield* labelledNotes('#D ', pattern);
  yield rule.text === LIFE.text ? '#N\n' : `#R ${rule.text.replace(/^B(\d*)\/S(\d*)$/, '$2/$1')}\n`;
  if (cells.box && cells.box.width <= LARGEST_BLOCK.width && cells.box.height <= LARGEST_BLOCK.height) {
    yield `#P ${cells.box.x} ${cells.box.y}\n`;
    yield* drawRows(cells, cells.box, { alive: '*', dead: '.', leastWidth: 1 });
    return;
  }
  for (const { y, nodes } of placedBands(cells.tree)) {
    for (const { x, node } of nodes) yield leafBlock(node, x, y);
  }
}

function leafBlock(leaf: CellNode, x: bigint, y: bigint): string {
  const words = Array.from({ length: LEAF_SIZE }, (_, row) => rowOf(leaf, row));
  const top = words.findIndex(Boolean);
  const rows = words.slice(top, words.findLastIndex(Boolean) + 1).map((word) => drawWord(word) || '.');
  return `#P ${x} ${y + BigInt(top)}\n${rows.join('\n')}\n`;
}
