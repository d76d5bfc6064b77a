import { lowBits } from '../bits.ts';
import { checkLimit, LIMITS } from '../limits.ts';
import { Cells } from './cells.ts';
import { ORIGIN, type Point } from './geometry.ts';
import { branchOf, type CellNode, childOf, join, leafAt, leafOf, LEAVES_PER_CHUNK, rowOf } from './nodes.ts';
import { checkLevel, LEAF_LEVEL, LEAF_SIZE } from './quadtree.ts';

/** Values by row, then by column. */
type Layer<Value> = Map<number, Map<number, Value>>;

/**
 * Collects cells in any order. Coordinates count from `origin`, and stay within 2^52 of it. A cell that is
 * added twice gets the bits of both states.
 */
export class CellsBuilder {
  private readonly origin: Point;
  /** The origin, split into whole leaves and the cells left over. */
  private readonly leafOrigin: Point;
  private readonly offsetX: number;
  private readonly offsetY: number;

  private readonly leafIndexes: Layer<number> = new Map();
  private readonly chunks: Int32Array[] = [];
  /** This builder holds plane 0 of the states, and these hold planes 1 and up. */
  private readonly higherPlanes: CellsBuilder[] = [];
  private leafCount = 0;
  private bandY = NaN;
  private band = new Map<number, number>();

  constructor(origin: Point = ORIGIN) {
    this.origin = origin;
    this.leafOrigin = { x: origin.x >> 5n, y: origin.y >> 5n };
    this.offsetX = Number(origin.x & 31n);
    this.offsetY = Number(origin.y & 31n);
  }

  addCell(x: number, y: number, state = 1): void {
    this.addWord(x, y, 1, state);
  }

  /** Adds `length` cells from (x, y) rightward. */
  addRun(x: number, y: number, length: number, state = 1): void {
    checkLimit('the pattern', length / LEAF_SIZE, LIMITS.leaves);
    for (let done = 0; done < length; done += LEAF_SIZE)
      this.addWord(x + done, y, lowBits(length - done), state);
  }

  /** Adds cell (x + n, y) for each set bit n. This is the fast way to add many cells. */
  addWord(x: number, y: number, word: number, state = 1): void {
    for (let plane = 0; state >> plane !== 0; plane++) {
      if ((state >> plane) & 1) this.addToPlane(x, y, word, plane);
    }
  }

  /** Sets one bit of the state of cell (x + n, y), for each set bit n. */
  addToPlane(x: number, y: number, word: number, plane: number): void {
    if (plane > 0) {
      while (this.higherPlanes.length < plane) this.higherPlanes.push(new CellsBuilder(this.origin));
      this.higherPlanes[plane - 1].addToPlane(x, y, word, 0);
      return;
    }
    const [column, row] = [x + this.offsetX, y + this.offsetY];
    const leafX = Math.floor(column / LEAF_SIZE);
    const shift = column - leafX * LEAF_SIZE;
    this.addAligned(leafX, row, word << shift);
    if (shift > 0) this.addAligned(leafX + 1, row, word >>> (LEAF_SIZE - shift));
  }

  /** Ends the builder's use: the cells take over its memory. */
  build(): Cells {
    const planes = [this.buildPlane(), ...this.higherPlanes.map((builder) => builder.build())];
    if (planes.length === 1) return planes[0];
    const level = Math.max(...planes.map(({ tree }) => tree.level));
    return new Cells(
      stacked(
        planes.map((plane) => plane.rootAt(level)),
        level,
      ),
      level,
    );
  }

  private buildPlane(): Cells {
    let layer: Layer<CellNode> = new Map();
    for (const [y, indexes] of this.leafIndexes) {
      const band = bandOf(layer, y);
      for (const [x, index] of indexes) band.set(x, leafAt(this.chunkOf(index), startOf(index)));
      this.leafIndexes.delete(y);
    }
    let origin = this.leafOrigin;
    let level = LEAF_LEVEL;
    let branchCount = 0;
    for (; !touchesOrigin(layer, origin); checkLevel(++level)) {
      layer = parentsOf(layer, Number(origin.x & 1n), Number(origin.y & 1n));
      for (const band of layer.values()) branchCount += band.size;
      checkLimit('the pattern', branchCount, LIMITS.branches);
      origin = { x: origin.x >> 1n, y: origin.y >> 1n };
    }
    const [left, top] = [Number(-1n - origin.x), Number(-1n - origin.y)];
    const root = branchOf((quadrant) => layer.get(top + (quadrant >> 1))?.get(left + (quadrant & 1)) ?? null);
    return new Cells(root, level + 1);
  }

  private addAligned(leafX: number, y: number, word: number): void {
    if (word === 0) return;
    const leafY = Math.floor(y / LEAF_SIZE);
    if (leafY !== this.bandY) [this.bandY, this.band] = [leafY, bandOf(this.leafIndexes, leafY)];
    const index = this.band.get(leafX) ?? this.addLeaf(leafX);
    this.chunkOf(index)[startOf(index) + (y - leafY * LEAF_SIZE)] |= word;
  }

  private addLeaf(leafX: number): number {
    checkLimit('the pattern', this.leafCount + 1, LIMITS.leaves);
    if (this.leafCount % LEAVES_PER_CHUNK === 0)
      this.chunks.push(new Int32Array(LEAVES_PER_CHUNK * LEAF_SIZE));
    this.band.set(leafX, this.leafCount);
    return this.leafCount++;
  }

  private chunkOf(index: number): Int32Array {
    return this.chunks[Math.floor(index / LEAVES_PER_CHUNK)];
  }
}

/** One node from a node for each plane. */
function stacked(planes: readonly CellNode[], level: number): CellNode {
  if (!planes.some((node, plane) => node && plane > 0)) return planes[0];
  if (level === LEAF_LEVEL) return leafOf((y, plane) => rowOf(planes[plane], y), planes.length);
  return branchOf((quadrant) =>
    stacked(
      planes.map((node) => childOf(node, quadrant)),
      level - 1,
    ),
  );
}

function startOf(index: number): number {
  return (index % LEAVES_PER_CHUNK) * LEAF_SIZE;
}

function bandOf<Value>(layer: Layer<Value>, y: number): Map<number, Value> {
  let band = layer.get(y);
  if (!band) layer.set(y, (band = new Map<number, Value>()));
  return band;
}

/** Whether every node is one of the four that meet at the absolute origin. */
function touchesOrigin(layer: Layer<CellNode>, origin: Point): boolean {
  const isNear = (position: bigint): boolean => position === 0n || position === -1n;
  for (const [y, band] of layer) {
    if (!isNear(origin.y + BigInt(y))) return false;
    for (const x of band.keys()) if (!isNear(origin.x + BigInt(x))) return false;
  }
  return true;
}

/** The next level up. `oddX` and `oddY` are 1 where the layer's origin lies in the middle of a parent. */
function parentsOf(layer: Layer<CellNode>, oddX: number, oddY: number): Layer<CellNode> {
  const parents: Layer<CellNode> = new Map();
  for (const [y, band] of layer) {
    const parentY = Math.floor((y + oddY) / 2);
    const parentBand = bandOf(parents, parentY);
    const [north, south] = [layer.get(2 * parentY - oddY), layer.get(2 * parentY - oddY + 1)];
    for (const x of band.keys()) {
      const parentX = Math.floor((x + oddX) / 2);
      if (parentBand.has(parentX)) continue;
      const [west, east] = [2 * parentX - oddX, 2 * parentX - oddX + 1];
      parentBand.set(
        parentX,
        join(
          north?.get(west) ?? null,
          north?.get(east) ?? null,
          south?.get(west) ?? null,
          south?.get(east) ?? null,
        ),
      );
    }
  }
  return parents;
}
