// A large board is cut into slabs of rows, each of which fits in the cache. Threads share them out.
//
//     | room to move | ghost rows | the slab's own rows | ghost rows | room for a last band |
//
// Ghost rows are copies of the rows on either side. With d of them, a slab can go d generations on its own, while
// it is in the cache: each generation invalidates only the outermost valid row.
import { type Board, isTwistedOrShifted } from '../../pattern/board.ts';
import { threadsFor } from '../../threads/thread-pool.ts';
import { MOVE_ROWS, ROWS_PER_BAND } from './kernel.ts';

const SLAB_BYTES = 2 ** 19;
/** A board of up to this many slabs' size gains nothing by being cut, except for threads. */
const CACHED_SLABS = 4;
/** With less than this, a thread's share takes less time than handing it over. */
const LEAST_PART_BYTES = 2 ** 16;
/** More would save little more, and a slab steps its ghost rows too. */
const GHOST_ROWS = 8;
const LEAST_ROWS = 32 * GHOST_ROWS;

export class Slabs {
  readonly count: number;
  /** A slab's own rows, on average. */
  readonly rows: number;
  readonly ghostRows: number;
  /** How many threads they are shared between. */
  readonly parts: number;
  private readonly height: number;

  constructor(board: Board, rowBytes: number, threads: number) {
    const { height } = board;
    const [bytes, most] = [height * rowBytes, Math.max(1, Math.floor(height / LEAST_ROWS))];
    const parts = threadsFor(Math.min(threads, most, bytes / LEAST_PART_BYTES));
    const forCache = bytes > CACHED_SLABS * SLAB_BYTES ? Math.min(most, bytes / SLAB_BYTES) : 1;
    this.height = height;
    this.count = parts * Math.ceil(forCache / parts);
    this.rows = height / this.count;
    this.parts = parts;
    // A twisted edge is joined cell by cell, to the depth of one.
    this.ghostRows = this.count > 1 && !isTwistedOrShifted(board) ? GHOST_ROWS : 1;
  }

  /** The rows that memory must hold. */
  get allRows(): number {
    return this.height + this.count * this.spareRows;
  }

  topOf(slab: number): number {
    return Math.ceil((slab * this.height) / this.count);
  }

  /** The slab that owns row y, or that is nearest to it. */
  slabOf(y: number): number {
    return Math.min(this.count - 1, Math.floor((Math.max(0, y) * this.count) / this.height));
  }

  /** Where a slab keeps row y, its own or a ghost, while it is not moved down. */
  indexOf(y: number, slab: number): number {
    return y + this.ghostRows + slab * this.spareRows;
  }

  private get spareRows(): number {
    return MOVE_ROWS + 2 * this.ghostRows + ROWS_PER_BAND;
  }
}
