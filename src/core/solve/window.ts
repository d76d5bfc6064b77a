// Finds the best cells for a long, narrow window, with all round it fixed. It goes along a column at a time. Only the
// last two columns bear on what may follow, so it keeps one way for each such pair: dynamic programming.
import { CENTRE } from '../rules/neighbourhood.ts';
import { lowestBit } from '../util/bits.ts';
import { COLUMNS, type Direction, HEIGHT, SET_WORDS, setsOf, squaresAlong } from './columns.ts';

/** What a cell's next state must be. */
export const NEXT = { dead: 0, alive: 1, same: 2, any: 3 } as const;
/** A column has two fixed cells beyond each end of the free ones, and a window two fixed columns at each end. */
export const FRAME = 2;
export const ROWS = HEIGHT + 2 * FRAME;

export interface Column {
  /** A bit for each of the `ROWS`, the first in bit 0. */
  readonly cells: number;
  /** Likewise, those that may change. */
  readonly free: number;
  /** By row: what a live cell costs, more or less than a dead one. */
  readonly costs: readonly number[];
  /** By row, one of `NEXT`. */
  readonly next: readonly number[];
}

const LAST = COLUMNS - 1;
const PAIRS = COLUMNS ** 2;
/** A way that costs this much more than the best is dropped. */
const HOPELESS = 7;

export class WindowSearch {
  /** The columns that suit one cell of the column before them, by `indexOf`. */
  private readonly successors: Int32Array;
  private readonly reached = new Float32Array(PAIRS).fill(Infinity);
  private readonly costs = new Float32Array(COLUMNS);
  private readonly set = new Int32Array(SET_WORDS);

  constructor(table: Uint8Array, direction: Direction) {
    const squares = squaresAlong(direction);
    this.successors = setsOf(indexOf(ROWS - 2, 0, 0), (index, column) => {
      const [row, next, fixed] = [index >> 10, (index >> 8) & 3, (index >> 6) & 3];
      const cells = (column << FRAME) | (row < FRAME ? fixed : fixed << (HEIGHT + FRAME));
      const square = squares[((index & 63) << 3) | ((cells >> row) & 7)];
      return (
        next === NEXT.any || table[square] === (next === NEXT.same ? Number((square & CENTRE) !== 0) : next)
      );
    });
  }

  /** The cells of each column, at no greater cost. Those given must be right. */
  improve(window: readonly Column[]): number[] {
    const old = window.map(({ cells }) => (cells >> FRAME) & LAST);
    /** By column and then pair: the column before the pair. */
    const earlier = new Uint8Array(window.length * PAIRS);
    let ways: Way[] = [{ pair: (old[0] << HEIGHT) | old[1], cost: 0 }];
    for (let at = FRAME; at < window.length; at++) {
      const all = this.extend(ways, window, at, earlier.subarray(at * PAIRS));
      const most = all.reduce((least, { cost }) => Math.min(least, cost), Infinity) + HOPELESS;
      // The way that ends as the old cells do can always go on.
      const oldPair = (old[at - 1] << HEIGHT) | old[at];
      ways = all.filter(({ pair, cost }) => cost <= most || pair === oldPair);
    }
    const best = [...old];
    for (let at = window.length - 1; at >= FRAME; at--)
      best[at - 2] = earlier[at * PAIRS + ((best[at - 1] << HEIGHT) | best[at])];
    return window.map(({ cells }, at) => (cells & ~(LAST << FRAME)) | (best[at] << FRAME));
  }

  private extend(ways: readonly Way[], window: readonly Column[], at: number, earlier: Uint8Array): Way[] {
    const { successors, reached, costs, set } = this;
    const { cells, free } = window[at];
    const possible = setsOf(1, (_, column) => (((column << FRAME) ^ cells) & ~free & (LAST << FRAME)) === 0);
    for (let column = 1; column < COLUMNS; column++)
      costs[column] = costs[column & (column - 1)] + window[at].costs[FRAME + lowestBit(column)];
    const starts = Array.from({ length: ROWS - 2 }, (_, row) =>
      indexOf(row, window[at - 1].next[row + 1], row < FRAME ? cells & 3 : cells >> (HEIGHT + FRAME)),
    );
    const [firstFrame, secondFrame] = [at - 2, at - 1].map((each) => window[each].cells & ~(LAST << FRAME));
    const pairs: number[] = [];
    for (const way of ways) {
      const [first, second] = [
        firstFrame | ((way.pair >> HEIGHT) << FRAME),
        secondFrame | ((way.pair & LAST) << FRAME),
      ];
      for (let word = 0; word < SET_WORDS; word++) set[word] = possible[word];
      for (let row = 0; row < ROWS - 2; row++) {
        const index = starts[row] | (((first >> row) & 7) << 3) | ((second >> row) & 7);
        for (let word = 0; word < SET_WORDS; word++) set[word] &= successors[index * SET_WORDS + word];
      }
      for (let word = 0; word < SET_WORDS; word++) {
        for (let bits = set[word]; bits !== 0; bits &= bits - 1) {
          const column = 32 * word + lowestBit(bits);
          const [pair, cost] = [((way.pair & LAST) << HEIGHT) | column, way.cost + costs[column]];
          if (cost >= reached[pair]) continue;
          if (reached[pair] === Infinity) pairs.push(pair);
          reached[pair] = cost;
          earlier[pair] = way.pair >> HEIGHT;
        }
      }
    }
    const all = pairs.map((pair) => ({ pair, cost: reached[pair] }));
    reached.fill(Infinity);
    return all;
  }
}

interface Way {
  /** Its last two columns' free rows, the later in the low bits. */
  readonly pair: number;
  readonly cost: number;
}

/** For the cell in `row + 1`, with the new column's two fixed cells at the nearer end. Six bits are left for the cells before. */
function indexOf(row: number, next: number, fixed: number): number {
  return (row << 10) | (next << 8) | (fixed << 6);
}
