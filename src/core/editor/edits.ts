// Whole-pattern edits. Each is one undo step, and changes nothing if it throws.
import { LifeError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { type Board, boardBox, checkBoard, describeSize } from '../pattern/board.ts';
import { Cells } from '../cells/cells.ts';
import { type Box, centredBox, containsBox, intersection } from '../cells/geometry.ts';
import { movedTo, type Piece, type Turn } from '../cells/orientation.ts';
import { cellsUnder, createPattern, type Pattern } from '../pattern/pattern.ts';
import { soupIn } from '../cells/soup.ts';
import { parseRuleAndBoard } from '../pattern/suffix.ts';
import { clip, difference, union } from '../cells/transform.ts';
import type { Sheet } from './sheet.ts';
import { turnedOnLattice } from './turns.ts';

/** The selection, or else all the live cells. Null if there is neither. */
function chosenPiece({ pattern, selection }: Sheet): Piece | null {
  const frame = selection ?? pattern.cells.box;
  return frame && { cells: clip(pattern.cells, frame), frame };
}

/** The selection, or else everything, as a pattern of its own on the unbounded plane. */
export function excerpt(sheet: Sheet): Pattern {
  const { rule, name, author, comments } = sheet.pattern;
  const piece = chosenPiece(sheet);
  const cells = piece
    ? movedTo({ ...piece, frame: piece.cells.box ?? piece.frame }, 0n, 0n).cells
    : Cells.EMPTY;
  return createPattern({ cells, rule, ...(sheet.selection ? {} : { name, author, comments }) });
}

/** Empties the selection, or else starts afresh under the same rule and board. */
export function clear(sheet: Sheet): void {
  const { pattern, selection } = sheet;
  if (selection) sheet.change({ cells: without(pattern.cells, selection) });
  else sheet.open(createPattern({ rule: pattern.rule, board: pattern.board }));
}

export function turnChosen(sheet: Sheet, turn: Turn): void {
  replaceChosen(sheet, (piece) => turnedOnLattice(piece, turn, sheet.isHexagonal));
}

export function moveChosen(sheet: Sheet, dx: bigint, dy: bigint): void {
  replaceChosen(sheet, (piece) => movedTo(piece, piece.frame.x + dx, piece.frame.y + dy));
}

function replaceChosen(sheet: Sheet, transform: (piece: Piece) => Piece): void {
  const before = chosenPiece(sheet);
  if (!before) return;
  const wanted = transform(before);
  const { x, y } = sheet.placeFor(wanted.frame);
  const after = movedTo(wanted, x, y);
  sheet.change(
    { cells: union(difference(sheet.pattern.cells, before.cells), after.cells) },
    sheet.selection && after.frame,
  );
}

/** The cells of a board that is small enough to be selected or filled whole. Otherwise null. */
export function wholeOf(board: Board | null): Box | null {
  return board && board.width * board.height <= LIMITS.soupCells.most ? boardBox(board) : null;
}

/** Replaces the selection, or else the whole board if it is small enough, or else `fallback`, with random cells. */
export function fillRandomly(sheet: Sheet, density: number, seed: string, fallback: Box): void {
  const { selection, bounds } = sheet;
  const area = wholeOf(sheet.board) ?? (bounds && intersection(bounds, fallback));
  const box = selection ?? area ?? sheet.placeFor(fallback);
  sheet.change({ cells: union(without(sheet.pattern.cells, box), soupIn(box, seed, density)) });
}

/** The cells as they would lie on `board`: where they are, else centred if that saves them all, else cut. */
export function fittedTo(cells: Cells, board: Board | null): Cells {
  if (board) checkBoard(board);
  const { box } = cells;
  if (!board || !box || containsBox(boardBox(board), box)) return cells;
  if (box.width > board.width || box.height > board.height) return clip(cells, boardBox(board));
  const { x, y } = centredBox(box.width, box.height);
  return movedTo({ cells, frame: box }, x, y).cells;
}

/** It refuses a board that would drop cells, since nobody has been asked. */
export function setRule(sheet: Sheet, text: string): void {
  const { rule, board = sheet.board } = parseRuleAndBoard(text);
  const converted = cellsUnder(sheet.pattern.cells, sheet.rule, rule);
  const cells = fittedTo(converted, board);
  if (board && cells.population < converted.population)
    throw new LifeError(`the cells do not fit on a ${describeSize(board)} board`);
  sheet.change({ rule, board, cells });
}

function without(cells: Cells, box: Box): Cells {
  return difference(cells, clip(cells, box));
}
