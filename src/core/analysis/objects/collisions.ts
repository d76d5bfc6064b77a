// Whether periodic clusters keep out of contact for ever. Each lies within a box that moves at a steady speed, so
// two of them can touch only in one stretch of time, which is found by division.
import type { Rule } from '../../rules/rule.ts';
import { leastCommonMultiple } from '../../util/arithmetic.ts';
import { xOf, yOf } from './cell-list.ts';
import { contactOf } from './contact.ts';
import type { Frame } from './frame.ts';
import type { LocatedOrbit, Orbit } from './orbit.ts';

/** An orbit, and how far its hull is moved at time 0. */
export interface PlacedOrbit {
  readonly orbit: Pick<Orbit, 'hull' | 'speedX' | 'speedY'>;
  readonly x: number;
  readonly y: number;
}

/** Far more than any error of rounding. */
const TOLERANCE = 1 / 64;

/**
 * The clusters were out of contact for a `span` of generations from time 0. Gives `none` if they always will be,
 * `too short` if the span cannot tell, or else the time by which some two will have met or passed.
 */
export function* predictCollisions(
  clusters: readonly LocatedOrbit[],
  frame: Frame,
  span: number,
  rule: Rule,
): Generator<void, 'none' | 'too short' | number> {
  // What does not move has shown every cell that it will ever have once it has been observed for a period.
  if (clusters.some(({ orbit }) => orbit.shift === 0 && orbit.period > span)) return 'too short';
  if (clusters.every(({ orbit }) => orbit.shift === 0)) return 'none';
  const placed = placedIn(frame, clusters);
  const others = placed.filter(({ orbit }) => orbit.shift === 0);
  const [stationary, ash] = [others.length, around(others)];

  const contact = contactOf(rule);
  let wait = -1;
  for (const ship of placed.filter(({ orbit }) => orbit.shift !== 0)) {
    const isPast = stationary > 0 && lastContact(ship, ash, contact) < -1;
    for (let index = isPast ? stationary : 0; index < others.length; index++) {
      const other = others[index];
      const parting = lastContact(ship, other, contact);
      if (parting < Infinity) wait = Math.max(wait, parting);
      else if (leastCommonMultiple(BigInt(ship.orbit.period), BigInt(other.orbit.period)) > span)
        return 'too short';
    }
    yield;
    others.push(ship);
  }
  return wait < 0 ? 'none' : wait;
}

/** For objects that have settled: the last time, before 0, at which two of different speeds may have been in contact. */
export function* lastParting(
  objects: readonly LocatedOrbit[],
  frame: Frame,
  rule: Rule,
): Generator<void, number> {
  const placed = placedIn(frame, objects);
  let last = -Infinity;
  for (const ship of placed.filter(({ orbit }) => orbit.shift !== 0)) {
    for (const other of placed) {
      const parting = lastContact(ship, other, contactOf(rule));
      if (parting < Infinity) last = Math.max(last, parting);
    }
    yield;
  }
  return last;
}

/** One hull that holds those of orbits which do not move. */
function around(orbits: readonly PlacedOrbit[]): PlacedOrbit {
  const hull = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { orbit, x, y } of orbits) {
    hull.left = Math.min(hull.left, x + orbit.hull.left);
    hull.top = Math.min(hull.top, y + orbit.hull.top);
    hull.right = Math.max(hull.right, x + orbit.hull.right);
    hull.bottom = Math.max(hull.bottom, y + orbit.hull.bottom);
  }
  return { orbit: { hull, speedX: 0, speedY: 0 }, x: 0, y: 0 };
}

function placedIn(
  { columns, rows }: Frame,
  orbits: readonly LocatedOrbit[],
): (PlacedOrbit & { orbit: Orbit })[] {
  return orbits.map(({ orbit, offset }) => ({
    orbit,
    x: columns.widen(xOf(offset)),
    y: rows.widen(yOf(offset)),
  }));
}

/** The last time at which two hulls are in contact: −Infinity if never, Infinity if they travel together. */
export function lastContact(first: PlacedOrbit, second: PlacedOrbit, contact: number): number {
  const a = first.orbit.hull;
  const b = second.orbit.hull;
  const speedX = first.orbit.speedX - second.orbit.speedX;
  const speedY = first.orbit.speedY - second.orbit.speedY;
  const margin = contact + TOLERANCE;
  // They touch while the first has gained on the second by between two distances, along each axis.
  // At speed 0 the quotients are infinite, with the signs that mean always or never.
  const x1 = (second.x - first.x + b.left - a.right - margin) / speedX;
  const x2 = (second.x - first.x + b.right - a.left + margin) / speedX;
  const y1 = (second.y - first.y + b.top - a.bottom - margin) / speedY;
  const y2 = (second.y - first.y + b.bottom - a.top + margin) / speedY;
  const meeting = Math.max(Math.min(x1, x2), Math.min(y1, y2));
  const parting = Math.min(Math.max(x1, x2), Math.max(y1, y2));
  return meeting <= parting && meeting < Infinity ? parting : -Infinity;
}
