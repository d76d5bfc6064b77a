// Whether periodic clusters keep out of contact for ever. Each lies within a box that moves at a steady speed, so
// two of them can touch only in one stretch of time, which is found by division.
import { isPauseAt } from '../../util/task.ts';
import { leastCommonMultiple } from '../../util/arithmetic.ts';
import { CONTACT } from './contact.ts';
import { type Bounds, xOf, yOf } from './cell-list.ts';
import type { Orbit } from './orbit.ts';

/** A cluster on the plane. */
export interface Body {
  readonly orbit: Orbit;
  /** The spot of its first cell at time 0. */
  readonly place: number;
}

interface Course extends Bounds {
  readonly speedX: number;
  readonly speedY: number;
  readonly period: number;
}

/** Wider than contact by far more than any error of rounding. */
const MARGIN = CONTACT + 1 / 64;

/**
 * The bodies were out of contact for the `watched` generations from time 0. Gives `clear` if they always will be,
 * `watch longer` if that is too short to tell, or else the time by which some two will have met or passed.
 */
export function* forecast(
  bodies: readonly Body[],
  watched: number,
): Generator<void, 'clear' | 'watch longer' | number> {
  const [ships, ash]: Course[][] = [[], []];
  for (const [index, body] of bodies.entries()) {
    (body.orbit.shift === 0 ? ash : ships).push(courseOf(body));
    if (isPauseAt(index)) yield;
  }
  // What stays in place has shown every cell that it will ever have once it has been watched for a period.
  if (ash.some(({ period }) => period > watched)) return 'watch longer';

  let wait = -1;
  const others = [...ash];
  for (const ship of ships) {
    for (const other of others) {
      const parting = partingOf(ship, other);
      if (parting < Infinity) wait = Math.max(wait, parting);
      else if (leastCommonMultiple(BigInt(ship.period), BigInt(other.period)) > watched)
        return 'watch longer';
    }
    yield;
    others.push(ship);
  }
  return wait < 0 ? 'clear' : wait;
}

function courseOf({ orbit, place }: Body): Course {
  const { hull, speedX, speedY, period } = orbit;
  const [x, y] = [xOf(place), yOf(place)];
  return {
    left: x + hull.left,
    top: y + hull.top,
    right: x + hull.right,
    bottom: y + hull.bottom,
    speedX,
    speedY,
    period,
  };
}

/** The last time at which two boxes touch: negative if never again, and Infinity if they travel together. */
function partingOf(a: Course, b: Course): number {
  const [speedX, speedY] = [a.speedX - b.speedX, a.speedY - b.speedY];
  // They touch while `a` has gained on `b` by between these distances.
  const [leastX, mostX] = [b.left - a.right - MARGIN, b.right - a.left + MARGIN];
  const [leastY, mostY] = [b.top - a.bottom - MARGIN, b.bottom - a.top + MARGIN];
  // At speed 0 the quotients are infinite, with the signs that mean always or never.
  const [x1, x2, y1, y2] = [leastX / speedX, mostX / speedX, leastY / speedY, mostY / speedY];
  const meeting = Math.max(Math.min(x1, x2), Math.min(y1, y2));
  const parting = Math.min(Math.max(x1, x2), Math.max(y1, y2));
  return meeting <= parting && meeting < Infinity ? parting : -1;
}
