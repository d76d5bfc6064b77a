import { type Bounds, boundsOf, moved, type CellList, shiftBetween, xOf, yOf } from './cell-list.ts';
import type { TilePlane } from './tile-plane.ts';

/** An orbit, and the packed offset by which it is moved. */
export interface LocatedOrbit {
  readonly orbit: Orbit;
  readonly offset: number;
}

/** The phases of cells that repeat when they are alone. */
export class Orbit {
  /** One period, from time 0. */
  readonly phases: readonly CellList[];
  /** How far it moves in a period, as a packed offset. */
  readonly shift: number;
  readonly speedX: number;
  readonly speedY: number;
  /** Holds every phase, in a frame that moves at its mean speed. */
  readonly hull: Bounds;

  constructor(phases: readonly CellList[], shift: number) {
    this.phases = phases;
    this.shift = shift;
    this.speedX = xOf(shift) / phases.length;
    this.speedY = yOf(shift) / phases.length;
    const hull = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const [time, phase] of phases.entries()) {
      const { left, top, right, bottom } = boundsOf(phase);
      hull.left = Math.min(hull.left, left - time * this.speedX);
      hull.right = Math.max(hull.right, right - time * this.speedX);
      hull.top = Math.min(hull.top, top - time * this.speedY);
      hull.bottom = Math.max(hull.bottom, bottom - time * this.speedY);
    }
    this.hull = hull;
  }

  get period(): number {
    return this.phases.length;
  }

  /** The cells at any time, before 0 too, if the orbit is moved by `offset`. */
  at(time: number, offset: number): CellList {
    return moved(this.phaseAt(time), offset + Math.floor(time / this.period) * this.shift);
  }

  phaseAt(time: number): CellList {
    return this.phases[((time % this.period) + this.period) % this.period];
  }
}

/**
 * Runs cells alone, and gives their orbit if they are back within `longestPeriod`, and never more than `mostCells`.
 * The period is a multiple of `stride`. For a small cluster this is 20 times as fast as `cycleWithin`, which makes a
 * Universe.
 */
export function* findOrbit(
  start: CellList,
  plane: TilePlane,
  stride: number,
  longestPeriod: number,
  mostCells: number,
): Generator<void, Orbit | undefined> {
  for (yield* plane.load(start); plane.time < longestPeriod; yield) {
    plane.advance(1);
    const [period, population] = [plane.time, plane.population()];
    if (population === 0 || population > mostCells) break;
    if (period % stride !== 0 || population !== start.length) continue;
    const shift = shiftBetween(start, yield* plane.cells());
    if (shift === undefined) continue;
    // The phases come from a second period, so that cells which never come back cost no memory.
    const phases = [start];
    while (phases.length < period) {
      plane.advance(1);
      phases.push(moved(yield* plane.cells(), -shift));
    }
    return new Orbit(phases, shift);
  }
  return undefined;
}

/** The orbit of phases that repeat with this shift, and may do so sooner. */
export function leastOrbit(phases: readonly CellList[], shift: number, stride: number): Orbit {
  for (let period = stride; period < phases.length; period += stride) {
    const sooner = shiftBetween(phases[0], phases[period]);
    if (sooner !== undefined) return new Orbit(phases.slice(0, period), sooner);
  }
  return new Orbit(phases, shift);
}
