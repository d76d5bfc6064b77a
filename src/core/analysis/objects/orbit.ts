import { type Bounds, boundsOf, isMoved, moved, type Spots, stepped, xOf, yOf } from './cell-list.ts';

/** The tables for steps from even times and from odd: one table, unless a B0 background flips. */
export type Tables = readonly Uint8Array[];

/** What periodic cells do when they are alone. */
export class Orbit {
  /** One period, from time 0. */
  readonly phases: readonly Spots[];
  /** How far it moves in a period, as a spot. */
  readonly shift: number;
  /** Holds every phase, as seen by one who moves steadily along with it. */
  readonly hull: Bounds;

  constructor(phases: readonly Spots[], shift: number) {
    this.phases = phases;
    this.shift = shift;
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

  get speedX(): number {
    return xOf(this.shift) / this.period;
  }

  get speedY(): number {
    return yOf(this.shift) / this.period;
  }

  /** The cells at any time, before 0 too, if the orbit is moved to `place`. */
  at(time: number, place: number): Spots {
    return moved(this.phaseAt(time), place + Math.floor(time / this.period) * this.shift);
  }

  phaseAt(time: number): Spots {
    return this.phases[((time % this.period) + this.period) % this.period];
  }
}

/** Runs cells alone, and gives their orbit if they are back within `longestPeriod`, and never more than `mostCells`. */
export function* findOrbit(
  start: Spots,
  tables: Tables,
  longestPeriod: number,
  mostCells: number,
): Generator<void, Orbit | undefined> {
  const stepFrom = (spots: Spots, time: number): Spots => stepped(spots, tables[time % tables.length]);
  for (let time = 1, spots = start; time <= longestPeriod && spots.length > 0; time++) {
    spots = stepFrom(spots, time - 1);
    if (spots.length > mostCells) return undefined;
    yield;
    const shift = spots[0] - start[0];
    if (time % tables.length !== 0 || !isMoved(start, spots, shift)) continue;
    // The phases are made again, so that cells which never come back cost no memory.
    const phases = [start];
    while (phases.length < time) {
      phases.push(stepFrom(phases[phases.length - 1], phases.length - 1));
      yield;
    }
    return new Orbit(phases, shift);
  }
  return undefined;
}

/** The orbit of phases that repeat with this shift, and may do so sooner. */
export function leastOrbit(phases: readonly Spots[], shift: number, stride: number): Orbit {
  for (let period = stride; period < phases.length; period += stride) {
    const sooner = phases[period][0] - phases[0][0];
    if (isMoved(phases[0], phases[period], sooner)) return new Orbit(phases.slice(0, period), sooner);
  }
  return new Orbit(phases, shift);
}
