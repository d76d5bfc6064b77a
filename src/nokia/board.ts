import { LifeError } from '../core/util/errors.ts';
import { boardBox } from '../core/pattern/board.ts';
import type { Cells } from '../core/cells/cells.ts';
import { centredBox } from '../core/cells/geometry.ts';
import { movedTo } from '../core/cells/orientation.ts';
import type { Pattern } from '../core/pattern/pattern.ts';

/** The display's 84×48 pixels, at 2×2 a cell. */
export const NOKIA_BOARD = { width: 42, height: 24 } as const;
const BOX = boardBox({ ...NOKIA_BOARD, edges: 'plane' });

/**
 * The pattern's cells as they lie on the chip's board. A board that fits is centred whole, and otherwise the
 * live cells are. Throws if they do not fit.
 */
export function placeOnChip({ cells, board }: Pattern): Cells {
  const frame = cells.box;
  if (!frame || (board && board.width <= NOKIA_BOARD.width && board.height <= NOKIA_BOARD.height))
    return cells;
  if (frame.width > BOX.width || frame.height > BOX.height) {
    throw new LifeError(
      `the pattern is ${frame.width}x${frame.height} cells, and the display holds ${BOX.width}x${BOX.height}`,
    );
  }
  const { x, y } = centredBox(frame.width, frame.height);
  return movedTo({ cells, frame }, x, y).cells;
}

/** Each column of the chip's board as a 24-bit number, with the top cell in bit 0. */
export function columnsOf(cells: Cells): number[] {
  const columns = Array.from({ length: NOKIA_BOARD.width }, () => 0);
  for (const { x, y } of cells) columns[Number(x - BOX.x)] |= 1 << Number(y - BOX.y);
  return columns;
}

/** The columns as the firmware's source writes them. */
export function columnLiterals(cells: Cells): string[] {
  return columnsOf(cells).map(
    (column) => `COLUMN(0b${column.toString(2).padStart(NOKIA_BOARD.height, '0')})`,
  );
}
