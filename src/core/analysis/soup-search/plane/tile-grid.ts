import { Arena } from '../../../codegen/arena.ts';
import type { Backend } from '../../../codegen/backend.ts';
import type { Callable } from '../../../codegen/ir/routine.ts';
import type { Program } from '../../../codegen/program.ts';
import { tileStepMs } from '../../../engines/sparse/stepper.ts';
import { cellsWord, rowOrderFor, TILE_SIZE } from '../../../engines/sparse/tiles.ts';
import { type Rule, rulesAgainstBackground } from '../../../rules/rule.ts';
import { lowBits } from '../../../util/bits.ts';
import { type CellList, packCell, ROW, yOf } from '../../objects/cell-list.ts';
import { gridProgram, type GridRoutines } from './kernel.ts';
import {
  CHANGED,
  columnOf,
  envelopeWord,
  FIELD,
  CLUSTERS,
  MIDDLE,
  ROW_BYTES,
  USED,
  GRID_SIDE,
  listAddress,
  LISTS,
  rowOf,
  TILE_BYTES,
  tileAt,
  TOTAL,
} from './layout.ts';

/** In tiles. In an `INTERVAL` the kernel then reads nothing past the edge. */
const BORDER = 5;

/** A fixed square of tiles, under a rule with two states. It sleeps and wakes as the sparse engine does. */
export class TileGrid {
  phase = 0;
  /** The box of the tiles in use, and how many of them it takes in. */
  private readonly extent = { left: 0, top: 0, right: 0, bottom: 0, tiles: 0 };
  private readonly arena = new Arena();
  private words: Int32Array;
  private readonly program: Program<GridRoutines>;
  private readonly tileMs: number;
  private backend!: Backend;
  private routines!: Record<GridRoutines, Callable>;
  private rowOrder!: Uint8Array;
  private stepped = 0;

  constructor(rule: Rule) {
    this.arena.reserve(CLUSTERS);
    this.words = this.arena.words;
    this.program = gridProgram(rulesAgainstBackground(rule));
    this.tileMs = tileStepMs(rule, 0);
    for (const list of LISTS) this.words[list] = listAddress(list);
    this.link();
  }

  /** Whether the cells have kept far enough from the edge for another step. */
  get hasRoom(): boolean {
    const { left, top, right, bottom } = this.extent;
    return Math.min(left, top) >= BORDER && Math.max(right, bottom) < GRID_SIDE - BORDER;
  }

  /** In phase 0. */
  get population(): number {
    return this.words[TOTAL.population];
  }

  /** Of the tiles that have changed since the envelope was forgotten. */
  get changedCount(): number {
    return (this.words[CHANGED] - listAddress(CHANGED)) >> 2;
  }

  changedTile(index: number): number {
    return this.words[(listAddress(CHANGED) >> 2) + index];
  }

  field(tile: number, word: number): number {
    return this.words[(tile >> 2) + word];
  }

  /** Row y of the cells, or the envelope, that start at this word. Those of phase 1 lie one right and down. */
  row(tile: number, first: number, y: number): number {
    return this.words[(tile >> 2) + first + this.rowOrder[y]];
  }

  /** Adds cells in phase 0, and says whether there was room for them all. */
  add(cells: CellList): boolean {
    const { words } = this;
    let isInside = true;
    for (let index = 0, previous = 0, y = 0, rowStart = -Infinity; index < cells.length; index++) {
      if (cells[index] > rowStart + ROW / 2) {
        y = (yOf(cells[index]) + MIDDLE) | 0;
        rowStart = packCell(-MIDDLE, y - MIDDLE);
      }
      const x = (cells[index] - rowStart) | 0;
      isInside = Math.min(x, y) >= BORDER * TILE_SIZE && Math.max(x, y) < (GRID_SIDE - BORDER) * TILE_SIZE;
      if (!isInside) break;
      const tile = tileAt(x >> 5, y >> 5);
      words[(tile >> 2) + cellsWord(0, 0) + this.rowOrder[y & 31]] |= 1 << (x & 31);
      if (tile === previous) continue;
      previous = tile;
      for (let list = 0; list <= CHANGED; list++) this.append(tile, list);
      for (const back of [1, GRID_SIDE, GRID_SIDE + 1]) this.append(tile - back * TILE_BYTES, 0);
    }
    this.step(0, false);
    return isInside;
  }

  /** Takes up to an `INTERVAL` of generations, and returns how many tiles it stepped. */
  step(generations: number, forgetsEnvelope: boolean): number {
    const { words, extent } = this;
    this.routines.step(this.phase, generations, Number(forgetsEnvelope));
    this.phase ^= generations & 1;
    for (; listAddress(USED) + 4 * extent.tiles < words[USED]; extent.tiles++) {
      const tile = words[(listAddress(USED) >> 2) + extent.tiles];
      words[(tile >> 2) + FIELD.corner] = rowOf(tile) * TILE_SIZE * ROW_BYTES + 4 * columnOf(tile);
      extent.left = Math.min(extent.left, columnOf(tile));
      extent.right = Math.max(extent.right, columnOf(tile));
      extent.top = Math.min(extent.top, rowOf(tile));
      extent.bottom = Math.max(extent.bottom, rowOf(tile));
    }
    this.stepped += words[TOTAL.stepped];
    return words[TOTAL.stepped];
  }

  /** Keeps the present cells, for `listClusters`. */
  keepCells(): void {
    this.routines.keep(this.phase);
  }

  /** The kept cells, divided by the present envelope, in the form that layout.ts gives, and the envelope's size. */
  listClusters(): { list: Int32Array; envelopeCells: number } {
    // Either list has less than two words for each place.
    const listBytes = 8 * (TILE_SIZE + 1) ** 2 * (this.extent.tiles + 1);
    this.arena.reserve(CLUSTERS + 2 * listBytes);
    const words = (this.words = this.arena.words);
    this.routines.listClusters(CLUSTERS + listBytes);
    return {
      list: words.subarray(CLUSTERS >> 2, words[TOTAL.clustersEnd] >> 2),
      envelopeCells: words[TOTAL.envelopeCells],
    };
  }

  /** Empties a tile whose cells, in both phases, are out of contact with those of every other. */
  erase(tile: number): void {
    const { words } = this;
    words[TOTAL.population] -= this.field(tile, FIELD.population);
    words[(tile >> 2) + FIELD.population] = words[(tile >> 2) + FIELD.hasEnvelope] = 0;
    words.fill(0, (tile >> 2) + cellsWord(0, 0), (tile + TILE_BYTES) >> 2);
  }

  /** How far a place lies outside the tiles that have been used. Negative within them. */
  distanceTo(x: number, y: number): number {
    const { left, top, right, bottom } = this.extent;
    const across = Math.max(left * TILE_SIZE - x, x - (right + 1) * TILE_SIZE);
    return Math.max(across, top * TILE_SIZE - y, y - (bottom + 1) * TILE_SIZE);
  }

  /** Whether the envelope has no cell within these bounds, nor perhaps one cell further up or left. Given tiles, it
   * looks only at the last two generations of the others. */
  isClear(left: number, top: number, right: number, bottom: number, exceptIn?: readonly number[]): boolean {
    const { extent } = this;
    const first = exceptIn ? cellsWord(0, 0) : envelopeWord(0);
    // The rows of phase 1 are read as if they did not lie one cell further on.
    const firstRow = Math.max(extent.top, --top >> 5);
    const firstColumn = Math.max(extent.left, --left >> 5);
    for (let row = firstRow; row <= Math.min(extent.bottom, bottom >> 5); row++) {
      for (let column = firstColumn; column <= Math.min(extent.right, right >> 5); column++) {
        const tile = tileAt(column, row);
        if (!this.field(tile, FIELD.hasEnvelope) || exceptIn?.includes(tile)) continue;
        const columns = lowBits(right + 1 - column * TILE_SIZE) & ~lowBits(left - column * TILE_SIZE);
        const last = Math.min(TILE_SIZE - 1, bottom - row * TILE_SIZE);
        for (let y = Math.max(0, top - row * TILE_SIZE); y <= last; y++)
          if ((this.row(tile, first, y) | this.row(tile, first + TILE_SIZE, y)) & columns) return false;
      }
    }
    return true;
  }

  private append(tile: number, list: number): void {
    const { words } = this;
    if (this.field(tile, list)) return;
    words[(tile >> 2) + list] = 4;
    words[words[list] >> 2] = tile;
    words[list] += 4;
  }

  clear(): void {
    const { extent } = this;
    this.routines.clear();
    this.phase = extent.tiles = 0;
    extent.left = extent.top = extent.right = extent.bottom = GRID_SIDE >> 1;
    this.link();
  }

  /** Moves to native code once that is worth loading. The grid must be empty, since its rows change their order. */
  private link(): void {
    const backend = this.arena.backendFor(this.stepped * this.tileMs);
    if (backend === this.backend) return;
    this.backend = backend;
    this.routines = this.arena.link(this.program, backend).routines;
    this.rowOrder = rowOrderFor(backend.lanes);
  }
}
