import { lowBits, lowestBit } from '../util/bits.ts';
import { atPlace, LifeError, type Place } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { type Board, boardBox, checkBoard, describeSize, isFiniteBoard } from '../pattern/board.ts';
import { CellsBuilder } from '../cells/builder.ts';
import type { Cells } from '../cells/cells.ts';
import { type Box, centredBox } from '../cells/geometry.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { counted, quote } from '../util/text.ts';
import { indexOfField, isDigitRow, readDigitRow } from './digit-rows.ts';
import type { ReadContext } from './read-context.ts';
import { indentOf, type Lines } from './lines.ts';
import { Alphabet, drawRows, indexOfCell } from './text-rows.ts';
import { checkFlat, checkFlatCells, type Writer } from './writer.ts';

// The width on one line, the height on the next, then rows in which `#` is alive and a space is dead.

const ALPHABET = new Alphabet('#OoXx*', ' .\u00a0', 'a row has # for a live cell and a space for a dead one');
/** One or two numbers. Signs and fractions match, so that they are refused as sizes and not taken for a title. */
const SIZE_LINE = /^([-+]?\d+(?:\.\d+)?)(?:(?:\s*[x×,;]\s*|\s+)([-+]?\d+(?:\.\d+)?))?$/i;
const LAYOUT = 'a grid file has its width on the first line and its height on the second';
const SWAPPED = 'are the width and the height swapped? The width comes first';
const TITLE_LINES_CHECKED = 100;

interface TextAt {
  readonly text: string;
  readonly place: Place;
}

export function isSizeLine(line: string): boolean {
  return SIZE_LINE.test(line.trim());
}

export function readGrid(lines: Lines, context: ReadContext): Cells {
  const { board, doubt, place } = readHeading(lines, context);
  const builder = new CellsBuilder(boardBox(board));
  let y = 0;
  let line = '';
  let hasDigits: boolean | undefined;
  /** How many rows are as long as the height, while every row that has a mark is. */
  let rowsLikeHeight = 0;
  const addWord = (x: number, word: number): void => {
    const outside = y < board.height ? word & ~lowBits(board.width - x) : word;
    if (outside !== 0) {
      const column = x + lowestBit(outside);
      const index = (hasDigits ? indexOfField : indexOfCell)(line, column);
      throw lines.error(describeOutside(column, y, board), index);
    }
    builder.addWord(x, y, word);
  };
  for (let next; (next = lines.next()) !== undefined; y++) {
    line = next;
    const isBlank = line.trim() === '';
    if (!isBlank) hasDigits ??= isDigitRow(line);
    const row = hasDigits && !isBlank ? readDigitRow(line, lines) : line;
    if (row.length === board.height) rowsLikeHeight++;
    else if (!isBlank) rowsLikeHeight = -Infinity;
    ALPHABET.readRow(row, lines, addWord);
  }

  const { width, height } = board;
  if (rowsLikeHeight === width && width !== height) {
    const rows = `${counted(width, 'row')} of ${counted(height, 'cell')}`;
    context.warn(`the board is ${width} wide and ${height} high, but there are ${rows}; ${SWAPPED}`, place);
  }
  const cells = builder.build();
  if (doubt !== undefined && !cells.tree.root) context.warnOfEmptiness(doubt, place);
  context.isComplete = true;
  return cells;
}

interface Heading {
  readonly board: Board;
  /** Where the size starts. */
  readonly place: Place;
  /** Why the heading may have been meant as cells, should there be none below it. */
  readonly doubt: string | undefined;
}

function readHeading(lines: Lines, context: ReadContext): Heading {
  const sides: number[] = [];
  const sizeLines: TextAt[] = [];
  const title: TextAt[] = [];
  while (sides.length < 2) {
    const line = lines.next();
    if (line === undefined) {
      if (sides.length > 0) throw lines.error(`the height is missing; ${LAYOUT}`);
      throw new LifeError(`the width is missing; ${LAYOUT}`, title.at(0)?.place);
    }
    const text = line.trim();
    if (text === '') continue;
    const place = lines.place(indentOf(line));
    const [, first, second] = SIZE_LINE.exec(text) ?? [];
    if (sides.length > 0) {
      // Where a number is missing, the title may be a mistyped width.
      const hint = title.length > 0 && first === undefined ? `; ${LAYOUT}` : '';
      sides.push(parseSide('height', text, place, hint));
    } else if (first === undefined) {
      context.notes.add('name', text.replace(/^[#!]+/, ''));
      if (title.length < TITLE_LINES_CHECKED) title.push({ text, place });
      continue;
    } else {
      checkTitle(title, context);
      sides.push(parseSide('width', first, place));
      if (second) sides.push(parseSide('height', second, lines.place(line.lastIndexOf(second))));
    }
    sizeLines.push({ text, place });
  }
  const board: Board = { width: sides[0], height: sides[1], edges: 'plane' };
  atPlace(lines.place(0), () => checkBoard(board));
  context.declareBoard(`:P${board.width},${board.height}`, lines.place(0));
  const size = `the size of a ${describeSize(board)} board`;
  const doubt =
    title.length > 0
      ? `the text above this line is taken for a title, and this for ${size}`
      : mayBeRows(sizeLines.map(({ text }) => text))
        ? `these numbers are taken for ${size}; if they are cells, add a row of 0 above them`
        : undefined;
  return { board, doubt, place: sizeLines[0].place };
}

/** Whether a size looks more like rows of cells than 10 and 10 do. */
function mayBeRows(sizeLines: readonly string[]): boolean {
  if (sizeLines.some((text) => text.startsWith('0'))) return true;
  const [width, height = width] = sizeLines;
  const isRound = sizeLines.every((text) => /^10*$/.test(text));
  return sizeLines.every(isDigitRow) && width.length === height.length && !isRound;
}

/** Lines of marks may frame a title. Without words, or with dead cells spelt out, they are cells. */
function checkTitle(title: readonly TextAt[], context: ReadContext): void {
  const isRow = ({ text }: TextAt): boolean => isDigitRow(text) || /^[#*OoXx.…\s]+$/.test(text);
  const hasWords = !title.every(isRow);
  const row = title.find((line) => isRow(line) && (!hasWords || /\d|\.[^.\s]|[^.\s]\./.test(line.text)));
  if (!row) return;
  const doubt = 'this looks like a row of cells, but a size follows it';
  // One such line is as likely an empty comment, or a ruled line.
  if (title.length > 1) throw new LifeError(`${doubt}; ${LAYOUT}`, row.place);
  context.warn(`${doubt}, so it is taken for a title`, row.place);
}

function parseSide(side: string, text: string, place: Place, hint = ''): number {
  if (/^\+?0*[1-9]\d*$/.test(text)) return Math.min(Number(text), Number.MAX_VALUE);
  throw new LifeError(`the ${side} must be a positive whole number, not ${quote(text)}${hint}`, place);
}

function describeOutside(x: number, y: number, board: Board): string {
  const { width, height } = board;
  const hint = x < height && y < width ? `; ${SWAPPED}` : '';
  const where = y < height ? `column ${x + 1}` : `row ${y + 1}`;
  return `a live cell in ${where} lies outside the ${describeSize(board)} board${hint}`;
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
      checkFlat(longestRow * (height < cells.population ? height : cells.population), LIMITS.flatArea);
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
