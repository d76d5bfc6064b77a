// Which columns may follow two others in a strip of a still life.
//
// Beyond each end of a column are two cells that are fixed. The columns that may come next are the intersection of
// three sets: those that keep the cells at the top end still, those in the middle, and those at the bottom end.
import { CENTRE } from '../../rules/neighbourhood.ts';
import { COLUMNS, type Direction, HEIGHT, SET_WORDS, setsOf, squaresAlong } from '../columns.ts';

export interface Successors {
  /** By the two earlier columns, the later in the low bits. */
  readonly middle: Int32Array;
  /** By `endIndex`. */
  readonly top: Int32Array;
  readonly bottom: Int32Array;
}

/** Of the four cells at one end of each earlier column, and the two fixed ones of the next. */
export function endIndex(first: number, second: number, fixed: number): number {
  return (first << 6) | (second << 2) | fixed;
}

export function successorsFor(table: Uint8Array, direction: Direction): Successors {
  const isStill = squaresAlong(direction).map((square) =>
    Number(table[square] === Number((square & CENTRE) !== 0)),
  );
  const isStillAt = (row: number, a: number, b: number, c: number): boolean =>
    isStill[(((a >> row) & 7) << 6) | (((b >> row) & 7) << 3) | ((c >> row) & 7)] === 1;
  const atEnd = (cellsOf: (column: number, fixed: number) => number): Int32Array =>
    setsOf(1024, (index, column) =>
      [0, 1].every((row) => isStillAt(row, index >> 6, (index >> 2) & 15, cellsOf(column, index & 3))),
    );

  const middle = new Int32Array(COLUMNS ** 2 * SET_WORDS).fill(-1);
  for (let row = 0; row < HEIGHT - 2; row++) {
    const sets = setsOf(64, (index, column) => isStillAt(0, index >> 3, index & 7, column >> row));
    for (let pair = 0; pair < COLUMNS ** 2; pair++) {
      const index = (((pair >> (HEIGHT + row)) & 7) << 3) | ((pair >> row) & 7);
      for (let word = 0; word < SET_WORDS; word++)
        middle[pair * SET_WORDS + word] &= sets[index * SET_WORDS + word];
    }
  }
  return {
    middle,
    top: atEnd((column, fixed) => (column << 2) | fixed),
    bottom: atEnd((column, fixed) => (column >> (HEIGHT - 2)) | (fixed << 2)),
  };
}
