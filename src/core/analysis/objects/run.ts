// What a census on the plane and one on a board have in common.
import type { Pattern } from '../../pattern/pattern.ts';
import { LIMITS } from '../../util/limits.ts';
import { type CellList, reachOf } from './cell-list.ts';
import type { Frame } from './frame.ts';
import type { LocatedOrbit, Orbit } from './orbit.ts';

/** Generations between samples of the population: a multiple of the commonest periods. */
export const SAMPLE = 24;
/** Periods up to this are looked for however few generations were observed. */
export const SHORT_PERIOD = 8;

/** The open plane, as a settler runs it. */
export interface Plane {
  /** Generations since the load. */
  readonly time: number;
  /** The generations between samples of its population: `SAMPLE`, or a multiple. */
  readonly sample: number;
  load(cells: CellList): Generator<void, void>;
  /** Returns the work done. It stops short, after at least one generation, if that is much. */
  advance(generations: number): number;
  population(): number;
  /**
   * Watches `lead` + `span` generations, of which this is the first, and moves on only through `advance`. Gives the
   * cells after the lead, as clusters that were out of contact throughout, and the work of finding them.
   */
  observe(lead: number, span: number, advance: (generations: number) => void): Generator<void, Observation>;
}

/** Its cells, or its orbit where the plane has recognised it. */
export type Cluster = CellList | LocatedOrbit;

export interface Observation {
  readonly clusters: readonly Cluster[];
  readonly work: number;
}

/** Where a run is given up. */
export interface Limits {
  readonly generations: number;
  readonly population: number;
  /** A unit of work is the stepping of one tile, or the handling of one cell. */
  readonly work: number;
  /** From this generation on, long periods are looked for whenever the run has doubled. That is slow. */
  readonly longPeriodsFrom: number;
}

const MOST_CELLS = LIMITS.censusCells.most;
/** By default, a pattern is taken to explode once it has gained this many cells and grown this many times. */
const [EXPLOSION_CELLS, EXPLOSION_FACTOR] = [2 ** 18, 8];

/** For a run of so many generations, whatever they take, or else the default. */
export function limitsOf({ cells, rule }: Pattern, generations?: number): Limits {
  const longPeriodsFrom = 2 ** 12;
  if (generations === undefined) {
    const population = Math.min(MOST_CELLS, EXPLOSION_CELLS + EXPLOSION_FACTOR * Number(cells.population));
    return { generations: 100_000, population, work: 2 ** 28, longPeriodsFrom };
  }
  // Cells that travel for this long still fit in a cell list.
  const possible = Math.min(generations, reachOf(rule) / (2 * rule.range));
  return { generations: possible, population: MOST_CELLS, work: Infinity, longPeriodsFrom };
}

/** A run keeps this at the number of generations that it has looked through. */
export interface Progress {
  time: number;
}

/**
 * What some cells settled into, as it lies in that generation. An object's cells may be out of order, and are
 * those of its orbit at `time`.
 */
export interface Ash<Kind = { readonly apgcode: string }> {
  readonly generation: bigint;
  readonly population: bigint;
  readonly frame: Frame;
  readonly objects: (Kind & { readonly cells: CellList; readonly orbit?: Orbit; readonly time?: number })[];
}
