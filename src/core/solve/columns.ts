// Strips of cells, which are searched a column at a time. A column is a number, with its first free cell in bit 0.
import { bitAt } from '../rules/neighbourhood.ts';

/** The free cells of a column. Seven take three times as long, and gain little. */
export const HEIGHT = 6;
export const COLUMNS = 2 ** HEIGHT;
/** A set of columns has a bit for each. */
export const SET_WORDS = COLUMNS / 32;

/** One cell along a strip, and one across it. */
export interface Direction {
  readonly along: readonly [x: number, y: number];
  readonly across: readonly [x: number, y: number];
}

export const DIRECTIONS: readonly Direction[] = [
  { along: [1, 0], across: [0, 1] },
  { along: [0, 1], across: [1, 0] },
  { along: [-1, 0], across: [0, 1] },
  { along: [0, -1], across: [1, 0] },
];

/** Indices of a rule's table, by three cells of each of three columns, the first column in the high bits. */
export function squaresAlong({ along, across }: Direction): Uint16Array {
  return Uint16Array.from({ length: 512 }, (_, cells) => {
    let square = 0;
    for (let bit = 0; bit < 9; bit++) {
      const [ahead, down] = [1 - Math.floor(bit / 3), (bit % 3) - 1];
      if ((cells >> bit) & 1)
        square |= bitAt(ahead * along[0] + down * across[0], ahead * along[1] + down * across[1]);
    }
    return square;
  });
}

export function setsOf(count: number, has: (index: number, column: number) => boolean): Int32Array {
  const sets = new Int32Array(count * SET_WORDS);
  for (let index = 0; index < count; index++) {
    for (let column = 0; column < COLUMNS; column++)
      if (has(index, column)) sets[index * SET_WORDS + (column >> 5)] |= 1 << column;
  }
  return sets;
}
