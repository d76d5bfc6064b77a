// Recognises guns and puffers.
//
// In a frame that moves with the source, the source and all its streams look the same after a period, because each
// object is where the one before it was. Only the far ends differ, and whatever the start left behind. So:
//
// 1. The trend of the population suggests a lag, and the clusters that do not multiply suggest how far to move.
// 2. What then fails to match must not grow, and must be objects that repeat alone. The new ones are the output.
// 3. Those objects may yet meet, or come back at the source. So a copy runs on until every two of them have long
//    parted, and its population must keep to the trend all the way.
// 4. By then they have all left a window that travels with the source, and the cells in it must repeat exactly.
// 5. A reflector turns a stream and keeps the trend, so ships are listed again from that later generation.
import type { Box } from '../../cells/geometry.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { clip, sameCells, translate } from '../../cells/transform.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import { advancing } from '../../engines/advancing.ts';
import type { Cycle } from '../cycles/cycle.ts';
import { isMoving, motionOf } from '../cycles/motion.ts';
import type { ObjectCount, Emitter, Motion } from './identity.ts';
import { type CellList, moved, shiftBetween, sorted, xOf, yOf } from '../objects/cell-list.ts';
import { clustersOf, contactOf } from '../objects/contact.ts';
import { Frame } from '../objects/frame.ts';
import { groupBy } from '../objects/group-by.ts';
import { type LocatedObject, ObjectCache } from '../objects/object-cache.ts';
import type { Orbit } from '../objects/orbit.ts';
import { countKinds } from './object-kinds.ts';
import { headingsOf } from '../../pattern/ship-speed.ts';

type Velocity = Pick<Orbit, 'speedX' | 'speedY'>;

/** What the first two steps find. */
interface Candidate {
  /** Its period is a multiple of the least. */
  readonly motion: Motion;
  readonly emits: readonly ObjectCount[];
  /** The least speed at which any two of the source and the objects part. */
  readonly parting: number;
}

/** A source that turns or reflects has the same population before it has the same cells. */
const MULTIPLES = [1, 2, 3, 4, 6];
/** A shape that occurs more often than this says little about how the source moves. */
const RARE = 8;
const MOST_SHIFTS = 8;
const MOST_CELLS = 500_000n;
/** Objects with periods up to this are always looked for. */
const LEAST_PERIOD_LIMIT = 64;
/** How many times over two objects must have crossed the pattern, to have parted for good. */
const CROSSINGS = 4;

/** Gives a generation if the population leaves its trend by then, so that there is no use in trying again sooner. */
export function* findEmitter(
  pattern: Pattern,
  trendPeriod: number,
  options: UniverseOptions,
  crossings = CROSSINGS,
): Generator<unknown, Emitter | bigint | undefined> {
  const { box, population } = pattern.cells;
  if (!box || population > MOST_CELLS) return undefined;
  const cache = new ObjectCache(pattern.rule, pattern.generation);
  for (const multiple of MULTIPLES) {
    const candidate = yield* findCandidate(pattern, cache, trendPeriod * multiple, options);
    const confirmed = candidate && (yield* confirm(pattern, cache, box, candidate, options, crossings));
    if (confirmed) return confirmed;
  }
  return undefined;
}

function* findCandidate(
  pattern: Pattern,
  cache: ObjectCache,
  lag: number,
  options: UniverseOptions,
): Generator<unknown, Candidate | undefined> {
  const { rule } = pattern;
  const longestPeriod = Math.max(lag, LEAST_PERIOD_LIMIT);
  const frame = yield* Frame.around(pattern, 2 * lag);
  if (!frame) return undefined;
  const universe = new Universe(pattern, options);
  const { background } = universe;
  const views: CellList[][] = [];
  for (const lags of [0, 1, 2]) {
    yield* advancing(universe, pattern.generation + BigInt(lags * lag));
    if (universe.background !== background) return undefined;
    const cells = yield* frame.cellListOf(universe.snapshot().cells);
    views.push(yield* clustersOf(cells, contactOf(rule)));
  }
  const [first, second, third] = views;

  for (const shift of yield* likelyShifts(first, second, lag * rule.range)) {
    yield;
    const gone = unmatched(first, shift, second);
    if (gone.length !== unmatched(second, shift, third).length) continue;
    const before = yield* cache.objectsIn(sorted(gone), longestPeriod);
    const after = before && (yield* cache.objectsIn(sorted(unmatched(second, -shift, first)), longestPeriod));
    if (!after) continue;
    const motion = { period: lag, dx: xOf(shift), dy: yOf(shift) };
    const source = { speedX: motion.dx / lag, speedY: motion.dy / lag };
    // The head of a stream matches under its own shift too, but what it seems to emit moves with it.
    const isOutput = ({ orbit }: LocatedObject): boolean => relativeSpeed(orbit, source) > 0;
    const emits = countKinds(after.filter(isOutput), rule, before.filter(isOutput));
    if (emits.length === 0 || emits.some(({ count }) => count < 0)) continue;
    const orbits = [...before, ...after].map(({ orbit }) => orbit);
    return { motion, emits, parting: leastParting([source, ...orbits]) };
  }
  return undefined;
}

/** The cells of those clusters which, moved by `shift`, are not among the others. */
function unmatched(clusters: readonly CellList[], shift: number, others: readonly CellList[]): number[] {
  const byFirstCell = new Map(others.map((other) => [other[0], other]));
  return clusters
    .filter((cells) => shiftBetween(cells, byFirstCell.get(cells[0] + shift) ?? []) !== shift)
    .flat();
}

/** No shift at all, and then those by which the most cells of rare shapes have moved. */
function* likelyShifts(first: CellList[], second: CellList[], furthest: number): Generator<void, number[]> {
  const shapeOf = (cluster: CellList): string => moved(cluster, -Math.floor(cluster[0])).join();
  const [before, after] = [yield* groupBy(first, shapeOf), yield* groupBy(second, shapeOf)];
  const votes = new Map([[0, Infinity]]);
  for (const [shape, earlier] of before) {
    const later = after.get(shape) ?? [];
    if (later.length !== earlier.length || earlier.length > RARE) continue;
    for (const from of earlier) {
      for (const shift of later.map((to) => to[0] - from[0])) {
        if (Math.max(Math.abs(xOf(shift)), Math.abs(yOf(shift))) <= furthest)
          votes.set(shift, (votes.get(shift) ?? 0) + from.length);
      }
    }
  }
  return [...votes]
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, MOST_SHIFTS)
    .map(([shift]) => shift);
}

function relativeSpeed(a: Velocity, b: Velocity): number {
  return Math.max(Math.abs(a.speedX - b.speedX), Math.abs(a.speedY - b.speedY));
}

function leastParting(velocities: readonly Velocity[]): number {
  const distinct = [...new Map(velocities.map((each) => [`${each.speedX},${each.speedY}`, each])).values()];
  return Math.min(...distinct.flatMap((a) => distinct.map((b) => relativeSpeed(a, b) || Infinity)));
}

function* confirm(
  pattern: Pattern,
  cache: ObjectCache,
  box: Box,
  candidate: Candidate,
  options: UniverseOptions,
  crossings: number,
): Generator<unknown, Emitter | bigint | undefined> {
  const { motion, parting } = candidate;
  const [lag, dx, dy] = [motion.period, motion.dx, motion.dy].map(BigInt);
  const horizon = (crossings * Math.max(Number(box.width), Number(box.height))) / parting;
  const universe = new Universe(pattern, options);
  const { population } = universe;
  yield* advancing(universe, pattern.generation + lag);
  const gain = universe.population - population;
  let periods = 1n;
  // By doubling, so that a pattern which explodes is not followed far.
  while (periods * lag < horizon) {
    periods *= 2n;
    yield* advancing(universe, pattern.generation + periods * lag);
    if (universe.population !== population + periods * gain) return universe.generation;
  }

  const window = { ...box, x: box.x + periods * dx, y: box.y + periods * dy };
  const later = universe.snapshot();
  const cycle = yield* cycleInWindow(universe, window, { period: lag, shift: { x: dx, y: dy } });
  if (!cycle) return undefined;
  const mayHaveTurned = candidate.emits.some(({ speed }) => speed) && later.cells.population <= MOST_CELLS;
  const { emits } =
    (mayHaveTurned && (yield* findCandidate(later, cache, motion.period, options))) || candidate;
  const headings = headingsOf(emits);
  return {
    kind: isMoving(cycle) ? 'puffer' : 'gun',
    ...motionOf(cycle),
    emits: emits.map((each) => ({ ...each, count: (each.count * Number(cycle.period)) / motion.period })),
    heading: !isMoving(cycle) && headings.length === 1 ? headings[0] : undefined,
    generation: universe.generation,
  };
}

/** The least part of `whole` after which the cells in a travelling window are the same again. */
function* cycleInWindow(
  universe: Universe,
  window: Box,
  whole: Cycle,
): Generator<unknown, Cycle | undefined> {
  const { generation, background } = universe;
  const seen = clip(universe.snapshot().cells, window);
  for (let divisor = whole.period; divisor >= 1n; divisor--) {
    if ([whole.period, whole.shift.x, whole.shift.y].some((term) => term % divisor !== 0n)) continue;
    const [period, x, y] = [whole.period / divisor, whole.shift.x / divisor, whole.shift.y / divisor];
    yield* advancing(universe, generation + period);
    const now = clip(universe.snapshot().cells, { ...window, x: window.x + x, y: window.y + y });
    if (universe.background === background && sameCells(translate(seen, x, y), now))
      return { period, shift: { x, y } };
  }
  return undefined;
}
