import { orOutOfMemory } from '../../util/errors.ts';
import { type Board, isTwistedOrShifted } from '../../pattern/board.ts';
import { Surface } from '../../pattern/surface.ts';
import type { RowLayout } from './layout.ts';

/** A copy is the word and bit that it writes, and the word and bit that it reads. */
const COPY_WORDS = 4;

/** Fills the ring around a board cell by cell, from a list, and so can join the edges in any way. */
export class Halo {
  private readonly copies: Record<'rows' | 'columns', Int32Array>;

  static bytesFor(board: Board): number {
    return isTwistedOrShifted(board) ? 2 * (board.width + board.height + 2) * COPY_WORDS * 4 : 0;
  }

  /** `offsetOf` gives the bytes from the row above the board to row y. */
  constructor(board: Board, layout: RowLayout, offsetOf: (y: number) => number) {
    const { width, height } = board;
    const surface = new Surface(board);
    const { box } = surface;
    const wordAndBit = (x: number, y: number): number[] => {
      const nearest = Math.max(0, Math.min(width - 1, x));
      const { offset, bit } = layout.positionOf(nearest, x - nearest);
      return [(offsetOf(y) + offset) / 4, bit];
    };
    const list = (count: number, positionOf: (index: number) => [number, number]): Int32Array => {
      const copies = orOutOfMemory(() => new Int32Array(count * COPY_WORDS));
      for (let index = 0; index < count; index++) {
        const [x, y] = positionOf(index);
        const source = surface.cellAt({ x: box.x + BigInt(x), y: box.y + BigInt(y) });
        if (!source) throw new Error('every edge of this board is joined');
        copies.set(wordAndBit(x, y), index * COPY_WORDS);
        copies.set(wordAndBit(Number(source.x - box.x), Number(source.y - box.y)), index * COPY_WORDS + 2);
      }
      return copies;
    };
    const rows = list(2 * width, (index) => [index >> 1, index & 1 ? height : -1]);
    const columns = list(2 * (height + 2), (index) => [index & 1 ? width : -1, (index >> 1) - 1]);
    this.copies = { rows, columns };
  }

  /**
   * Fills the rows above and below the board, which must be empty, or both ends of every row, which sealing has
   * emptied. `above` is one plane's address in the row above.
   */
  fill(part: 'rows' | 'columns', words: Int32Array, above: number): void {
    const [copies, first] = [this.copies[part], above / 4];
    for (let at = 0; at < copies.length; at += COPY_WORDS)
      words[first + copies[at]] |= ((words[first + copies[at + 2]] >>> copies[at + 3]) & 1) << copies[at + 1];
  }
}
