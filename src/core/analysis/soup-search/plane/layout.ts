// The memory of a `TileGrid`. A tile is known by the address of its record, which has the sparse engine's form, and
// its neighbours lie at fixed distances.
//
// Where the sparse engine would have a second plane, a tile has its envelope: for each phase, every cell that has been
// alive since the envelope was last forgotten.
//
// In order: some totals, four lists of tiles, the tiles, two bitmaps of the whole grid, and room to find clusters in.
import { cellsWord, TILE_SIZE, tileWordsFor } from '../../../engines/sparse/tiles.ts';
import { SAMPLE } from '../../objects/run.ts';

/** In tiles. Hardly a soup leaves anything so far from its start. It is odd, so that rows do not compete for the cache. */
export const GRID_SIDE = 127;
/** The grid's own coordinates start at its corner, and the cell (0, 0) is at this x and y. */
export const MIDDLE = (GRID_SIDE >> 1) * TILE_SIZE;
const TILES = GRID_SIDE ** 2;
export const TILE_BYTES = 4 * tileWordsFor(2);
/** The most generations in one call of the kernel, and those between samples. */
export const INTERVAL = 2 * SAMPLE;
/** As `contactOf` gives for every rule that has tiles. */
export const CONTACT = 2;

/**
 * Lists 0 and 1 have the tiles to step from each phase. The others have those that have changed since the envelope was
 * forgotten, and since the grid was cleared.
 */
export const [CHANGED, USED] = [2, 3];
export const LISTS = [0, 1, CHANGED, USED];

/** A tile's first words. Word n is 4, the size of an entry, while it is on list n, and otherwise 0. */
export const FIELD = {
  /** These two are of phase 0: its cells, and a bit for each column that has any. */
  population: 4,
  columns: 5,
  /** 0 only if its envelope is empty. */
  hasEnvelope: 6,
  /** Of a tile in use: where its first row is in a bitmap. */
  corner: 7,
};

export function envelopeWord(phase: number): number {
  return cellsWord(phase, 1);
}

/** The first words of the memory. Word n is the address at which list n ends. */
export const TOTAL = { population: 4, stepped: 5, clustersEnd: 6, envelopeCells: 7 };

/** Each list has room for a further entry, which the kernel writes and does not count. */
export function listAddress(list: number): number {
  return 64 * (1 + list * Math.ceil((TILES + 1) / 16));
}

const FIRST_TILE = listAddress(LISTS.length);

/** The bitmaps are empty except while clusters are found. A place is the index of a bit in them. */
export const ROW_BYTES = 4 * GRID_SIDE;
const BITMAP_BYTES = ROW_BYTES * GRID_SIDE * TILE_SIZE;
export const KEPT_BITMAP = FIRST_TILE + TILES * TILE_BYTES;
export const ENVELOPE_BITMAP = KEPT_BITMAP + BITMAP_BYTES;
/** Each cluster is its number of cells, a hash of their places, and those places. */
export const CLUSTERS = ENVELOPE_BITMAP + BITMAP_BYTES;

export function tileAt(column: number, row: number): number {
  return FIRST_TILE + (row * GRID_SIDE + column) * TILE_BYTES;
}

export function columnOf(tile: number): number {
  return (((tile - FIRST_TILE) / TILE_BYTES) | 0) % GRID_SIDE;
}

export function rowOf(tile: number): number {
  return ((tile - FIRST_TILE) / (TILE_BYTES * GRID_SIDE)) | 0;
}
