import { lowBits, lowestBit } from '../bits.ts';
import { atPlace, LifeError, type Place } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type Board, boardBox, checkBoard, describeSize, isFiniteBoard } from '../pattern/board.ts';
import { CellsBuilder } from '../pattern/builder.ts';
import type { Cells } from '../pattern/cells.ts';
import { type Box, centredBox } from '../pattern/geometry.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { quote } from '../text.ts';
import type { Draft } from './draft.ts';
import { indentOf, type Lines } from './lines.ts';
import { Alphabet, drawRows, indexOfCell } from './picture.ts';
import { checkFlat, checkFlatCells, type Writer } from './writer.ts';

// The width on one line, the height on the next, then rows in which `#` is alive and a space is dead.

const ALPHABET = new Alphabet('#OoXx*', ' .\u00a0', 'a row has # for a live cell and a space for a dead one');
/** One or two numbers. Signs and fractions match, so that they are refused as sizes and not taken for a title. */
const SIZE_LINE = /^([-+]?\d+(?:\.\d+)?)(?:(?:\s*[x×,;]\s*|\s+)([-+]?\d+(?:\.\d+)?))?$/i;
const LAYOUT = 'a grid file has its width on the first line and its height on the second';

export function isSizeLine(line: string): boolean {
  return SIZE_LINE.test(line.trim());
}

export function readGrid(lines: Lines, draft: Draft): Cells {
  const board = readBoard(lines, draft);
  const builder = new CellsBuilder(boardBox(board));
  let y = 0;
  let line: string | undefined;
  const addWord = (x: number, word: number): void => {
    const outside = y < board.height ? word & ~lowBits(board.width - x) : word;
    if (outside !== 0) throw outsideError(x + lowestBit(outside), y, board, line ?? '', lines);
    builder.addWord(x, y, word);
  };
  for (; (line = lines.next()) !== undefined; y++) ALPHABET.readRow(line, lines, addWord);
  return builder.build();
}

function readBoard(lines: Lines, draft: Draft): Board {
  const sides: number[] = [];
  let titlePlace: Place | undefined;
  while (sides.length < 2) {
    const line = lines.next();
    if (line === undefined) {
      if (sides.length > 0) throw lines.error(`the height is missing; ${LAYOUT}`);
      throw new LifeError(`the width is missing; ${LAYOUT}`, titlePlace);
    }
    const text = line.trim();
    if (text === '') continue;
    const place = lines.place(indentOf(line));
    const [, first, second] = SIZE_LINE.exec(text) ?? [];
    if (sides.length > 0) {
      // Where a number is missing, the title may be a mistyped width.
      const hint = titlePlace && first === undefined ? `; ${LAYOUT}` : '';
      sides.push(parseSide('height', text, place, hint));
    } else if (first === undefined) {
      titlePlace ??= place;
      draft.notes.add('name', text.replace(/^[#!]+/, ''));
    } else {
      sides.push(parseSide('width', first, place));
      if (second) sides.push(parseSide('height', second, lines.place(line.lastIndexOf(second))));
    }
  }
  const board: Board = { width: sides[0], height: sides[1], edges: 'plane' };
  atPlace(lines.place(0), () => checkBoard(board));
  draft.declareBoard(`:P${board.width},${board.height}`, lines.place(0));
  return board;
}

function parseSide(side: string, text: string, place: Place, hint = ''): number {
  if (/^\+?0*[1-9]\d*$/.test(text)) return Math.min(Number(text), Number.MAX_VALUE);
  throw new LifeError(`the ${side} must be a positive whole number, not ${quote(text)}${hint}`, place);
}

function outsideError(x: number, y: number, board: Board, line: string, lines: Lines): LifeError {
  const { width, height } = board;
  const hint = x < height && y < width ? '; are the width and the height swapped? The width comes first' : '';
  const where = y < height ? `column ${x + 1}` : `row ${y + 1}`;
  return lines.error(
    `a live cell in ${where} lies outside the ${describeSize(board)} board${hint}`,
    indexOfCell(line, x),
  );
}

export const GRID_WRITER: Writer = {
  title: 'the grid format',
  holdsStates: false,
  omits(pattern) {
    const { x, y, width, height } = frameOf(pattern);
    const centred = centredBox(width, height);
    const moves = x !== centred.x || y !== centred.y;
    const bounds = pattern.board && !isFiniteBoard(pattern.board) ? 'board' : 'edges';
    return ['rule', bounds, ...(moves ? ['position' as const] : []), 'generation', 'notes'];
  },
  write(pattern) {
    const { cells } = pattern;
    const frame = frameOf(pattern);
    checkFlatCells(cells);
    if (cells.box) {
      const { x, y, width, height } = cells.box;
      const longestRow = x + width - frame.x;
      checkFlat(longestRow, LIMITS.lineLength);
      checkFlat(y + height - frame.y + 2n, LIMITS.lines);
      checkFlat(longestRow * (height < cells.population ? height : cells.population), LIMITS.pictureArea);
    }
    return gridText(cells, frame);
  },
};

/** The board. Where that is unbounded, just enough of it to hold the cells. */
function frameOf({ board, cells }: Pattern): Box {
  const least = cells.box ?? centredBox(1n, 1n);
  if (!board) return least;
  const [across, down] = [board.width, board.height].map((side) =>
    side === Infinity ? least : boardBox(board),
  );
  return { x: across.x, y: down.y, width: across.width, height: down.height };
}

function* gridText(cells: Cells, frame: Box): Generator<string> {
  yield `${frame.width}\n${frame.height}\n`;
  yield* drawRows(cells, frame, { alive: '#', dead: ' ', leastWidth: 0 });
}
