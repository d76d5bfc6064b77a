import { LifeError } from '../util/errors.ts';
import { LIMITS, pastLimit } from '../util/limits.ts';
import { CellsBuilder } from '../cells/builder.ts';
import { Cells } from '../cells/cells.ts';
import { branchOf, type CellNode, leafOf, planeRowOf, planesIn } from '../cells/nodes.ts';
import { checkLevel, LEAF_LEVEL, rootBox } from '../cells/quadtree.ts';
import { planesFor } from '../cells/states.ts';

/** The numbered nodes of a macrocell file. Node 0 is empty at every level. */
export class NodeTable {
  private readonly levels = [0];
  /** A node smaller than a leaf is an index into `rows`, where its count of planes precedes their rows. */
  private readonly nodes: (CellNode | number)[] = [null];
  private readonly used = [true];
  private rows = new Uint16Array(1024);
  private rowCount = 0;

  get isEmpty(): boolean {
    return this.nodes.length === 1;
  }

  /** Whether a node other than the last has no parent. */
  get hasUnusedNodes(): boolean {
    return this.used.slice(0, -1).includes(false);
  }

  /** Adds a node smaller than a leaf, from a word for each row of each plane. */
  addRows(level: number, rows: readonly number[]): void {
    if (this.rowCount + 1 + rows.length > this.rows.length) {
      const larger = new Uint16Array(2 * this.rows.length);
      larger.set(this.rows);
      this.rows = larger;
    }
    this.add(level, this.rowCount);
    this.rows[this.rowCount++] = rows.length >> level;
    this.rows.set(rows, this.rowCount);
    this.rowCount += rows.length;
  }

  /** Adds a node of level 1. */
  addStates([nw, ne, sw, se]: readonly number[]): void {
    const rows = [];
    for (let plane = 0; plane < planesFor(nw | ne | sw | se); plane++) {
      const bit = (state: number): number => (state >> plane) & 1;
      rows.push(bit(nw) | (bit(ne) << 1), bit(sw) | (bit(se) << 1));
    }
    this.addRows(1, rows);
  }

  addParent(level: number, quadrants: readonly number[]): void {
    checkLevel(level);
    if (level === 0) throw new LifeError("a node's level is 1 or more");
    for (const number of quadrants) this.use(number, level - 1);
    if (level > LEAF_LEVEL) {
      this.add(
        level,
        branchOf((quadrant) => this.nodes[quadrants[quadrant]] as CellNode),
      );
      return;
    }
    const half = 1 << (level - 1);
    const planes = Math.max(...quadrants.map((number) => this.planesIn(number)));
    const row = (y: number, plane: number): number => {
      const west = y < half ? 0 : 2;
      const left = this.rowOf(quadrants[west], y % half, plane);
      return left | (this.rowOf(quadrants[west + 1], y % half, plane) << half);
    };
    if (level === LEAF_LEVEL) {
      this.add(level, leafOf(row, planes));
      return;
    }
    const rows = [];
    for (let plane = 0; plane < planes; plane++) for (let y = 0; y < 2 * half; y++) rows.push(row(y, plane));
    this.addRows(level, rows);
  }

  /** The cells of the last node, centred on the origin. */
  root(): Cells {
    if (this.isEmpty) return Cells.EMPTY;
    const last = this.nodes.length - 1;
    const level = this.levels[last];
    if (level > LEAF_LEVEL) return new Cells(this.nodes[last] as CellNode, level);
    const builder = new CellsBuilder(rootBox(level));
    for (let plane = 0; plane < this.planesIn(last); plane++) {
      for (let y = 0; y < 1 << level; y++) builder.addToPlane(0, y, this.rowOf(last, y, plane), plane);
    }
    return builder.build();
  }

  private add(level: number, node: CellNode | number): void {
    if (this.nodes.length > LIMITS.nodes.most) throw pastLimit('the file', LIMITS.nodes);
    this.levels.push(level);
    this.nodes.push(node);
    this.used.push(false);
  }

  private use(number: number, level: number): void {
    if (number >= this.nodes.length) {
      throw new LifeError(
        `node ${this.nodes.length} refers to node ${number}, which does not come before it`,
      );
    }
    if (number > 0 && this.levels[number] !== level) {
      throw new LifeError(
        `a node of level ${level + 1} cannot hold node ${number}, of level ${this.levels[number]}`,
      );
    }
    this.used[number] = true;
  }

  private planesIn(number: number): number {
    const node = this.nodes[number];
    return typeof node === 'number' ? this.rows[node] : planesIn(node);
  }

  private rowOf(number: number, y: number, plane: number): number {
    const node = this.nodes[number];
    if (typeof node !== 'number') return planeRowOf(node, y, plane);
    return plane < this.rows[node] ? this.rows[node + 1 + (plane << this.levels[number]) + y] : 0;
  }
}
