import type { Board } from '../../pattern/board.ts';
import { isPauseAt } from '../../util/task.ts';
import { CONTACT } from './contact.ts';
import { sorted, spotAt, type Spots, xOf, yOf } from './cell-list.ts';

type Crossing = (x: number, y: number) => number;

interface CoveredCluster {
  readonly cluster: Spots;
  /** How many cells of the envelope are its own. */
  readonly envelopeSize: number;
}

const AROUND = Array.from({ length: 2 * CONTACT + 1 }, (_, index) => index - CONTACT);
const NEARBY = AROUND.flatMap((y) =>
  AROUND.map((x) => ({ offset: spotAt(x, y), touches: x * x + y * y <= 2 })),
);

/**
 * The plane, paved with copies of a finite board that meet as its edges do. An object that lies across a seam is
 * whole there. The board itself has its top-left cell at spot 0.
 */
export class Cover {
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  /** The cell of the board that a spot is a copy of. A spot past a wall stays where it is. */
  fold(spot: number): number {
    for (let crossing; (crossing = this.crossingFrom(spot));) spot = crossing(xOf(spot), yOf(spot));
    return spot;
  }

  /** The copy of some cells that has the first of them on the board. They may come out of order. */
  homeward(spots: Spots): Spots {
    for (let crossing: Crossing | undefined; (crossing = this.crossingFrom(spots[0]));) {
      const cross = crossing;
      spots = spots.map((spot) => cross(xOf(spot), yOf(spot)));
    }
    return spots;
  }

  /** As `outOfContact` on the plane, with each cluster unfolded. One that goes right round is cut somewhere. */
  *outOfContact(spots: Spots, envelope: Iterable<number>): Generator<void, CoveredCluster[]> {
    const [alive, left] = [new Set(spots), new Set(envelope)];
    const clusters = [];
    for (const first of spots) {
      if (!left.has(first)) continue;
      const [cluster, leftBefore] = [[] as number[], left.size];
      // Cells that touch are taken first, so that a cut falls in a gap if there is one.
      const [touching, near]: number[][] = [[first], []];
      for (let spot; (spot = touching.pop() ?? near.pop()) !== undefined;) {
        const cell = this.fold(spot);
        if (!left.delete(cell)) continue;
        if (alive.has(cell)) cluster.push(spot);
        for (const { offset, touches } of NEARBY)
          if (left.has(this.fold(spot + offset))) (touches ? touching : near).push(spot + offset);
        if (isPauseAt(left.size)) yield;
      }
      clusters.push({ cluster: sorted(cluster), envelopeSize: leftBefore - left.size });
    }
    return clusters;
  }

  /** The move that takes a spot one copy nearer to the board. */
  private crossingFrom(spot: number): Crossing | undefined {
    const { width, height, edges } = this.board;
    const east = sideOf(xOf(spot), width);
    const south = sideOf(yOf(spot), height);
    const isWalled = edges === 'plane' || edges === 'dead-border';
    return isWalled || (east === 0 && south === 0) ? undefined : this.crossing(east, south);
  }

  private crossing(east: number, south: number): Crossing {
    const { width, height, edges, seam, shift = 0 } = this.board;
    if (edges === 'sphere') {
      // A quarter turn about the top-left corner, or the bottom-right.
      const mirror = (south || east) < 0 ? -1 : 2 * width - 1;
      return south === 0 ? (x, y) => spotAt(y, mirror - x) : (x, y) => spotAt(mirror - y, x);
    }
    const along = (position: number, length: number, side: number, isSeam: boolean): number => {
      if (edges === 'torus') return position + (isSeam ? side * (shift % length) : 0);
      return isSeam || edges === 'cross-surface' ? length - 1 - position - shift : position;
    };
    const isVertical = seam === 'vertical';
    return south === 0 || (east !== 0 && isVertical)
      ? (x, y) => spotAt(x - east * width, along(y, height, east, isVertical))
      : (x, y) => spotAt(along(x, width, south, !isVertical), y - south * height);
  }
}

/** −1 before the board, 0 on it, and 1 past it. */
function sideOf(position: number, length: number): number {
  return position < 0 ? -1 : position >= length ? 1 : 0;
}
