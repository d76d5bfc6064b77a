// How a board lies in memory.
//
// With vectors of b bits, a row is n = ⌈width / b⌉ vectors, cut into b strips of n cells, one for each bit.
// Cell x is in strip ⌊x / n⌋ of vector x mod n. So a cell's left and right neighbours are the same bit of the vectors
// on either side: stepping needs no shifts. A halo vector at each end holds the neighbouring strips' cells.
// Strip s is bit ⌊s / lanes⌋ of lane s mod lanes, so that filling a halo moves whole words.
//
//     | halo −1 | vector 0 | vector 1 | … | vector n − 1 | halo n |
//
// Bits past the width are undefined, and readers mask them.
import { lowBits, transposeBits } from '../../util/bits.ts';

/** A bit's position, in bytes from the start of its row's left halo, and within the word there. */
export interface BitPosition {
  readonly offset: number;
  readonly bit: number;
}

export class RowLayout {
  readonly width: number;
  readonly lanes: number;
  readonly vectorBytes: number;
  readonly vectors: number;
  /** From one row to the next, halos included. */
  readonly strideBytes: number;
  /** The bits that are cells, for each word of a row without its halos. */
  readonly mask: Int32Array;
  private readonly square = new Int32Array(32);

  constructor(width: number, lanes: number) {
    this.width = width;
    this.lanes = lanes;
    this.vectorBytes = 4 * lanes;
    this.vectors = Math.ceil(width / (32 * lanes));
    this.strideBytes = strideBytesFor(width, lanes);
    this.mask = Int32Array.from({ length: this.vectors * lanes }, (_, word) => {
      const strips = Math.ceil((width - Math.floor(word / lanes)) / this.vectors);
      return lowBits(Math.ceil((strips - (word % lanes)) / lanes));
    });
  }

  /** Where cell x lies, or with `side` ±1, where the kernel looks for that cell's neighbour. */
  positionOf(x: number, side = 0): BitPosition {
    const { lanes, vectors, vectorBytes } = this;
    const strip = Math.floor(x / vectors);
    return {
      offset: ((x % vectors) + side + 1) * vectorBytes + (strip % lanes) * 4,
      bit: Math.floor(strip / lanes),
    };
  }

  /** Calls `visit` with each cell x + n that is alive as bit n of a word. `row` has no halos. */
  unpack(row: Int32Array, visit: (x: number, word: number) => void): void {
    const { square, lanes, vectors, mask } = this;
    for (let lane = 0; lane < lanes; lane++) {
      for (let first = 0; first < vectors; first += 32) {
        let any = 0;
        for (let index = 0; index < 32; index++) {
          const word = (first + index) * lanes + lane;
          any |= square[index] = first + index < vectors ? row[word] & mask[word] : 0;
        }
        if (any === 0) continue;
        transposeBits(square);
        for (let bit = 0; bit < 32; bit++) {
          if (square[bit] !== 0) visit((lanes * bit + lane) * vectors + first, square[bit]);
        }
      }
    }
  }

  /** Fills `row`, which has no halos. `wordAt(x)` has cell x + n as its bit n. */
  pack(row: Int32Array, wordAt: (x: number) => number): void {
    const { square, lanes, vectors } = this;
    for (let lane = 0; lane < lanes; lane++) {
      for (let first = 0; first < vectors; first += 32) {
        for (let bit = 0; bit < 32; bit++) square[bit] = wordAt((lanes * bit + lane) * vectors + first);
        transposeBits(square);
        const count = Math.min(32, vectors - first);
        for (let index = 0; index < count; index++) row[(first + index) * lanes + lane] = square[index];
      }
    }
  }
}

export function strideBytesFor(width: number, lanes: number): number {
  return (Math.ceil(width / (32 * lanes)) + 2) * 4 * lanes;
}
