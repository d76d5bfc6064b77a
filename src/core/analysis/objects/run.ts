import type { Spots } from './cell-list.ts';

/** Where a run is given up. */
export interface Limits {
  readonly generations: number;
  readonly population: number;
  /** A unit of work is the stepping of one tile, or the handling of one cell. */
  readonly work: number;
  /** From this generation on, long periods are looked for whenever the run has doubled. That is slow. */
  readonly firstLongWatch: number;
}

/** A run keeps this at the number of generations that it has looked through. */
export interface Progress {
  time: number;
}

/** An object, and its cells in any order. */
export interface Sighting {
  readonly apgcode: string;
  readonly spots: Spots;
}

/** What some cells settled into, as it lies after `lifespan` generations. */
export interface Outcome {
  readonly lifespan: number;
  readonly sightings: readonly Sighting[];
}
