// Tiles of 32×32 cells in flat memory. A tile is known by its number, and its record is:
//
//     words 0, 1     its column and row among the tiles
//     word 2         1 while it is in use
//     word 3         the next tile in a list of those that lack a neighbour
//     words 4–6      the tiles to the east, south and south-east: what a step from phase 0 reads
//     words 8–10     the tiles to the west, north and north-west: what a step from phase 1 reads
//     word 12        in that list, a bit for each direction in which it lacks one
//     words 16–47    its cells in phase 0
//     words 48–79    its cells in phase 1, which lie one cell further right and down
//     words 80–      the same again for each further plane of the states
//
// Cells are a word a row, with the leftmost in bit 0. Of n vectors, vector k holds rows k, k + n, k + 2n and so
// on, so the rows above and below are whole vectors too. A missing neighbour is tile 0, which is always empty.
//
// After the records come two arrays of marks, a byte a tile: which tiles the next step from each phase computes.
import { overlaidRow } from '../../util/bits.ts';
import { orOutOfMemory } from '../../util/errors.ts';
import { Arena } from '../../codegen/arena.ts';
import { BASE_LANES } from '../../codegen/ir/routine.ts';
import { MAX_THREADS } from '../../threads/thread-pool.ts';

export const TILE_SIZE = 32;
export const NO_TILE = 0;
const [COLUMN, ROW, IS_USED] = [0, 1, 2];
export const [NEXT_LACKING, LACKED] = [3, 12];

/** A mark. The kernel reads them in groups. */
export const AWAKE = 0x80;
export const GROUP_SIZE = 32;

/** Bit 0 of a direction is a move across, and bit 1 a move up or down. */
export const ACROSS = 1;
export const ALONG = 2;
export const DIAGONAL = 3;
export const DIRECTIONS = [ACROSS, ALONG, DIAGONAL];

/** The word that names the neighbour which a step from `phase` reads in this direction. */
export function neighbourWord(phase: number, direction: number): number {
  return 3 + 4 * phase + direction;
}

export function cellsWord(phase: number, plane: number): number {
  return 16 + TILE_SIZE * (2 * plane + phase);
}

export function tileWordsFor(planes: number): number {
  return cellsWord(0, planes);
}

/** A tile, its entry in the index, and its marks. */
export function bytesPerTile(planes: number): number {
  return 4 * tileWordsFor(planes) + 24;
}

/** Each thread has the record of an unused tile to report in, so no two write to one cache line. */
export const FIRST_SCRATCH_TILE = 1;
const FIRST_TILE = FIRST_SCRATCH_TILE + MAX_THREADS;
const FIRST_CAPACITY = 4 * GROUP_SIZE;

export class TileMap {
  readonly arena = new Arena();
  /** How many tiles are in use. */
  size = 0;
  /** The largest distance of any tile so far from tile (0, 0), along either axis. */
  reach = 0;
  /** No tile from this one on is in use. */
  end = FIRST_TILE;
  private readonly planes: number;
  private readonly tileWords: number;
  /** Tiles by their position, with open addressing. It is at most half full. */
  private index = new Int32Array(FIRST_CAPACITY);
  private readonly freed: number[] = [];
  private capacity = 0;
  private rowOrder = rowOrderFor(BASE_LANES);

  constructor(planes: number) {
    this.planes = planes;
    this.tileWords = tileWordsFor(planes);
    this.grow(FIRST_CAPACITY);
  }

  /** The groups of marks that may be set. */
  get groups(): number {
    return Math.ceil(this.end / GROUP_SIZE);
  }

  /** The address of the marks for the next step from `phase`. It changes when a tile is made. */
  marks(phase: number): number {
    return this.capacity * (4 * this.tileWords + phase);
  }

  /** The first word of a record that this thread may use as it likes. */
  scratchWord(thread: number): number {
    return (FIRST_SCRATCH_TILE + thread) * this.tileWords;
  }

  /** The next tile in use. The first comes after NO_TILE, and NO_TILE after the last. */
  after(tile: number): number {
    for (tile = Math.max(tile + 1, FIRST_TILE); tile < this.end; tile++)
      if (this.field(tile, IS_USED)) return tile;
    return NO_TILE;
  }

  field(tile: number, word: number): number {
    return this.arena.words[tile * this.tileWords + word];
  }

  columnOf(tile: number): number {
    return this.field(tile, COLUMN);
  }

  rowOf(tile: number): number {
    return this.field(tile, ROW);
  }

  /** Row y of a tile's cells. */
  read(tile: number, phase: number, plane: number, y: number): number {
    return this.field(tile, cellsWord(phase, plane) + this.rowOrder[y]);
  }

  write(tile: number, phase: number, plane: number, y: number, word: number): void {
    this.arena.words[tile * this.tileWords + cellsWord(phase, plane) + this.rowOrder[y]] = word;
  }

  /** The cells of row y whose state is not 0. */
  occupied(tile: number, phase: number, y: number): number {
    const at = tile * this.tileWords + cellsWord(phase, 0) + this.rowOrder[y];
    return overlaidRow(this.arena.words, at, this.planes, cellsWord(0, 1) - cellsWord(0, 0));
  }

  /** Orders every tile's rows for vectors of this width. */
  arrangeFor(lanes: number): void {
    const [{ words }, before, after] = [this.arena, this.rowOrder, rowOrderFor(lanes)];
    const rows = new Int32Array(TILE_SIZE);
    for (let tile = this.after(NO_TILE); tile !== NO_TILE; tile = this.after(tile)) {
      for (
        let at = tile * this.tileWords + cellsWord(0, 0);
        at < (tile + 1) * this.tileWords;
        at += TILE_SIZE
      ) {
        for (let y = 0; y < TILE_SIZE; y++) rows[after[y]] = words[at + before[y]];
        words.set(rows, at);
      }
    }
    this.rowOrder = after;
  }

  /** The tile at this position, made empty if there was none. This may replace the arena's views. */
  obtain(column: number, row: number): number {
    return this.find(column, row) || this.create(column, row);
  }

  /** The neighbour that a step from `phase` reads in this direction, made if there was none. */
  obtainNeighbour(tile: number, phase: number, direction: number): number {
    const dx = offset(ACROSS, phase, direction);
    const dy = offset(ALONG, phase, direction);
    const known = this.field(tile, neighbourWord(phase, direction));
    return known || this.create(this.columnOf(tile) + dx, this.rowOf(tile) + dy);
  }

  /** Frees the tiles that are empty in both phases and not marked. To a step they are the same as none. */
  freeEmpty(): void {
    const { words, bytes } = this.arena;
    this.freed.length = 0;
    for (let tile = this.end - 1; tile >= FIRST_TILE; tile--) {
      const at = tile * this.tileWords;
      let any = bytes[this.marks(0) + tile] | bytes[this.marks(1) + tile];
      for (let word = cellsWord(0, 0); word < this.tileWords && any === 0; word++) any = words[at + word];
      if (any !== 0) continue;
      if (words[at + IS_USED]) this.release(tile);
      // The lowest numbers are used again first, which keeps the marks to look through few.
      if (tile === this.end - 1) this.end--;
      else this.freed.push(tile);
    }
    this.rebuildIndex();
  }

  /** Frees every tile. */
  clear(): void {
    for (const phase of [0, 1]) this.arena.bytes.fill(0, this.marks(phase), this.marks(phase) + this.end);
    this.arena.words.fill(0, FIRST_TILE * this.tileWords, this.end * this.tileWords);
    this.end = FIRST_TILE;
    this.size = this.reach = this.freed.length = 0;
    this.rebuildIndex();
  }

  private release(tile: number): void {
    for (let phase = 0; phase < 2; phase++) {
      for (const direction of DIRECTIONS) {
        this.link(this.field(tile, neighbourWord(phase, direction)), 1 - phase, direction, NO_TILE);
      }
    }
    this.arena.words[tile * this.tileWords + IS_USED] = 0;
    this.size--;
  }

  private create(column: number, row: number): number {
    if (this.end === this.capacity && this.freed.length === 0) this.grow(1.25 * this.capacity);
    const tile = this.freed.pop() ?? this.end++;
    const [{ words }, at] = [this.arena, tile * this.tileWords];
    words[at + COLUMN] = column;
    words[at + ROW] = row;
    words[at + IS_USED] = 1;
    for (let phase = 0; phase < 2; phase++) {
      for (let direction = ACROSS; direction <= DIAGONAL; direction++) {
        const x = column + offset(ACROSS, phase, direction);
        const neighbour = this.find(x, row + offset(ALONG, phase, direction));
        this.link(tile, phase, direction, neighbour);
        this.link(neighbour, 1 - phase, direction, tile);
      }
    }
    this.index[this.slotOf(column, row)] = tile;
    if (2 * ++this.size > this.index.length) this.rebuildIndex();
    this.reach = Math.max(this.reach, Math.abs(column), Math.abs(row));
    return tile;
  }

  private link(tile: number, phase: number, direction: number, neighbour: number): void {
    if (tile !== NO_TILE)
      this.arena.words[tile * this.tileWords + neighbourWord(phase, direction)] = neighbour;
  }

  /** The tile at this position, or NO_TILE. */
  private find(column: number, row: number): number {
    return this.index[this.slotOf(column, row)];
  }

  /** Where this position is in the index, or would be. */
  private slotOf(column: number, row: number): number {
    const { index } = this;
    const mask = index.length - 1;
    let slot = Math.imul(Math.imul(row, 0x85ebca6b) + column, 0x9e3779b1) >>> Math.clz32(mask);
    for (let tile = index[slot]; tile !== NO_TILE; tile = index[(slot = (slot + 1) & mask)]) {
      if (this.columnOf(tile) === column && this.rowOf(tile) === row) break;
    }
    return slot;
  }

  private rebuildIndex(): void {
    const length = Math.max(FIRST_CAPACITY, 2 ** Math.ceil(Math.log2(2.5 * this.size)));
    this.index =
      length === this.index.length ? this.index.fill(0) : orOutOfMemory(() => new Int32Array(length));
    for (let tile = this.after(NO_TILE); tile !== NO_TILE; tile = this.after(tile))
      this.index[this.slotOf(this.columnOf(tile), this.rowOf(tile))] = tile;
  }

  private grow(least: number): void {
    const capacity = Math.ceil(least / GROUP_SIZE) * GROUP_SIZE;
    this.arena.reserve(capacity * (4 * this.tileWords + 2));
    const { bytes } = this.arena;
    const before = [0, 1].map((phase) => bytes.subarray(this.marks(phase), this.marks(phase + 1)));
    this.capacity = capacity;
    for (const [phase, marks] of before.entries()) {
      bytes.set(marks, this.marks(phase));
      marks.fill(0);
    }
  }
}

/** Where each row lies among a plane's words. */
export function rowOrderFor(lanes: number): Uint8Array {
  const vectors = TILE_SIZE / lanes;
  return Uint8Array.from({ length: TILE_SIZE }, (_, y) => lanes * (y % vectors) + Math.floor(y / vectors));
}

/** How far along one axis, ACROSS or ALONG, the neighbour lies. */
export function offset(axis: number, phase: number, direction: number): number {
  return direction & axis ? 1 - 2 * phase : 0;
}
