// What a census on the plane and one on a board have in common.
import type { CellList } from './cell-list.ts';

/** Generations between samples of the population: a multiple of the commonest periods. */
export const SAMPLE = 24;
/** Periods up to this are looked for however few generations were observed. */
export const SHORT_PERIOD = 8;

/** Where a run is given up. */
export interface Limits {
  readonly generations: number;
  readonly population: number;
  /** A unit of work is the stepping of one tile, or the handling of one cell. */
  readonly work: number;
  /** From this generation on, long periods are looked for whenever the run has doubled. That is slow. */
  readonly longPeriodsFrom: number;
}

/** A run keeps this at the number of generations that it has looked through. */
export interface Progress {
  time: number;
}

/** What some cells settled into, as it lies after `lifespan` generations. An object's cells may be out of order. */
export interface Ash {
  readonly lifespan: number;
  readonly objects: { readonly apgcode: string; readonly cells: CellList }[];
}
