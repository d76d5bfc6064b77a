// How unlike a picture some cells are: the sum of the squares of their difference, once that is blurred.

/** A blur along one axis. Its peak keeps edges sharp, and its long tails keep light greys from being left empty. */
const BLUR = [2, 3, 6, 14, 26, 14, 6, 3, 2];
/** Differences further apart than this do not add to each other's error. */
export const REACH = BLUR.length - 1;
/** By their distance along one axis, how much two differences do. */
export const OVERLAP = Float64Array.from(BLUR, (_, distance) => overlapAt(distance) / overlapAt(0));

function overlapAt(distance: number): number {
  return BLUR.reduce((sum, weight, at) => sum + weight * (BLUR[at + distance] ?? 0), 0);
}

/** The empty cells round the picture, as far as any strip or blur reaches. */
const PADDING = 16;

/** Cells, and how their error would change with each. Both arrays have `PADDING` on every side. */
export class Likeness {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly cells: Uint8Array;
  /** Half the derivative of the error by each cell. */
  readonly slope: Float64Array;

  /** `densities` has the wanted share of live cells at each cell, row by row. */
  constructor(width: number, height: number, densities: ArrayLike<number>) {
    [this.width, this.height, this.stride] = [width, height, width + 2 * PADDING];
    this.cells = new Uint8Array(this.stride * (height + 2 * PADDING));
    this.slope = new Float64Array(this.cells.length);
    for (let at = 0; at < width * height; at++)
      this.spread(this.indexOf(at % width, Math.floor(at / width)), -densities[at]);
  }

  indexOf(x: number, y: number): number {
    return (y + PADDING) * this.stride + x + PADDING;
  }

  set(index: number, state: number): void {
    this.spread(index, state - this.cells[index]);
    this.cells[index] = state;
  }

  private spread(index: number, difference: number): void {
    const { slope, stride } = this;
    if (difference === 0) return;
    for (let y = -REACH; y <= REACH; y++) {
      const weight = difference * OVERLAP[Math.abs(y)];
      for (let x = -REACH; x <= REACH; x++) slope[index + y * stride + x] += weight * OVERLAP[Math.abs(x)];
    }
  }
}
