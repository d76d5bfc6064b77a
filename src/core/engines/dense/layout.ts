// How a board lies in memory.
//
// A row is n = ⌈width / 128⌉ vectors, and is cut into 128 strips of n cells, one for each bit. Cell x is in
// strip ⌊x / n⌋ of vector x mod n. So a cell's left and right neighbours are the same bit of the vectors on
// either side: stepping needs no shifts. A halo vector at each end holds the neighbouring strips' cells.
// Strip s is bit ⌊s / 4⌋ of lane s mod 4, so that filling a halo moves whole words.
//
//     | halo −1 | vector 0 | vector 1 | … | vector n − 1 | halo n |
//
// Bits past the width hold rubbish, which readers mask.
import { lowBits, transposeBits } from '../../util/bits.ts';
import { VECTOR_BYTES } from '../../wasm/routine.ts';

export const VECTOR_BITS = 128;
export const LANES = 4;

/** A bit's place, in bytes from the start of its row's left halo, and within the word there. */
export interface BitPlace {
  readonly offset: number;
  readonly bit: number;
}

export class RowLayout {
  readonly width: number;
  readonly vectors: number;
  /** From one row to the next, halos included. */
  readonly strideBytes: number;
  /** The bits that are cells, for each word of a row without its halos. */
  readonly mask: Int32Array;
  private readonly square = new Int32Array(32);

  constructor(width: number) {
    this.width = width;
    this.vectors = Math.ceil(width / VECTOR_BITS);
    this.strideBytes = strideBytesFor(width);
    this.mask = Int32Array.from({ length: this.vectors * LANES }, (_, word) => {
      const strips = Math.ceil((width - Math.floor(word / LANES)) / this.vectors);
      return lowBits(Math.ceil((strips - (word % LANES)) / LANES));
    });
  }

  /** Where cell x lies, or with `side` ±1, where the kernel looks for that cell's neighbour. */
  placeOf(x: number, side = 0): BitPlace {
    const strip = Math.floor(x / this.vectors);
    return {
      offset: ((x % this.vectors) + side + 1) * VECTOR_BYTES + (strip % LANES) * 4,
      bit: Math.floor(strip / LANES),
    };
  }

  /** Calls `visit` with each cell x + n that is alive as bit n of a word. `row` has no halos. */
  unpack(row: Int32Array, visit: (x: number, word: number) => void): void {
    const { square, vectors, mask } = this;
    for (let lane = 0; lane < LANES; lane++) {
      for (let first = 0; first < vectors; first += 32) {
        let any = 0;
        for (let index = 0; index < 32; index++) {
          const word = (first + index) * LANES + lane;
          any |= square[index] = first + index < vectors ? row[word] & mask[word] : 0;
        }
        if (any === 0) continue;
        transposeBits(square);
        for (let bit = 0; bit < 32; bit++) {
          if (square[bit] !== 0) visit((LANES * bit + lane) * vectors + first, square[bit]);
        }
      }
    }
  }

  /** Fills `row`, which has no halos. `wordAt(x)` has cell x + n as its bit n. */
  pack(row: Int32Array, wordAt: (x: number) => number): void {
    const { square, vectors } = this;
    for (let lane = 0; lane < LANES; lane++) {
      for (let first = 0; first < vectors; first += 32) {
        for (let bit = 0; bit < 32; bit++) square[bit] = wordAt((LANES * bit + lane) * vectors + first);
        transposeBits(square);
        const count = Math.min(32, vectors - first);
        for (let index = 0; index < count; index++) row[(first + index) * LANES + lane] = square[index];
      }
    }
  }
}

export function strideBytesFor(width: number): number {
  return (Math.ceil(width / VECTOR_BITS) + 2) * VECTOR_BYTES;
}
