// Recognises guns and puffers.
//
// In a frame that moves with the source, the source and all its streams look the same after a period, because each
// object is where the one before it was. Only the far ends differ, and whatever the start left behind. So:
//
// 1. The trend of the population suggests a lag, and the clusters that do not multiply suggest how far to move.
// 2. What then fails to match must not grow, and must consist of free objects. The new ones are the output.
// 3. Those objects may yet meet, or come back at the source. So a copy runs on until every two of them have long
//    parted, and its population must keep to the trend all the way.
// 4. By then they have all left a window that travels with the source, and the cells in it must repeat exactly.
import { type Box, centreOf, type Point } from '../../cells/geometry.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { clip, sameCells, translate } from '../../cells/transform.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import { advancing } from '../../engines/advancing.ts';
import { type Cycle, isMoving } from '../cycles/cycle.ts';
import { motionOf } from './periodic.ts';
import type { ObjectCount, Emitter, Motion } from './identity.ts';
import { canCluster, type Cluster, clustersOf, unmatched } from '../objects/clusters.ts';
import { groupBy } from '../objects/group-by.ts';
import { type FreeObject, freeObjectFinder, partingTime, relativeSpeed, surplus } from './free-objects.ts';

/** What the first two steps find. */
interface Candidate {
  /** Its period is a multiple of the least. */
  readonly motion: Motion;
  readonly emits: readonly ObjectCount[];
  /** Of the source and of all the free objects. */
  readonly motions: readonly Motion[];
}

/** A source that turns or reflects has the same population before it has the same cells. */
const MULTIPLES = [1, 2, 3, 4, 6];
/** A shape that occurs more often than this says little about how the source moves. */
const RARE = 8;
const MOST_SHIFTS = 8;

/** Gives a generation if the population leaves its trend by then, so that there is no use in trying again sooner. */
export function* findEmitter(
  pattern: Pattern,
  trendPeriod: number,
  options: UniverseOptions,
): Generator<unknown, Emitter | bigint | undefined> {
  const { box } = pattern.cells;
  if (!box || !canCluster(pattern.cells)) return undefined;
  for (const multiple of MULTIPLES) {
    const candidate = yield* findCandidate(pattern, centreOf(box), trendPeriod * multiple, options);
    const confirmed = candidate && (yield* confirm(pattern, box, candidate, options));
    if (confirmed) return confirmed;
  }
  return undefined;
}

function* findCandidate(
  pattern: Pattern,
  origin: Point,
  lag: number,
  options: UniverseOptions,
): Generator<unknown, Candidate | undefined> {
  const universe = new Universe(pattern, options);
  const { background } = universe;
  const views: Cluster[][] = [];
  for (const lags of [0, 1, 2]) {
    yield* advancing(universe, pattern.generation + BigInt(lags * lag));
    if (universe.background !== background) return undefined;
    views.push(yield* clustersOf(universe.snapshot(), origin));
  }
  const [first, second, third] = views;

  const freeObjectsIn = freeObjectFinder(pattern, lag, options);
  for (const [dx, dy] of yield* likelyShifts(first, second, lag * pattern.rule.range)) {
    yield;
    const gone = unmatched(first, dx, dy, second);
    if (populationOf(gone) !== populationOf(unmatched(second, dx, dy, third))) continue;
    const before = yield* freeObjectsIn(gone);
    const after = before && (yield* freeObjectsIn(unmatched(second, -dx, -dy, first)));
    if (!after) continue;
    const motion = { period: lag, dx, dy };
    const motions = [motion, ...[...before, ...after].map((object) => object.motion)];
    // The head of a stream matches under its own shift too, but what it seems to emit moves with it.
    const isOutput = (object: FreeObject): boolean => relativeSpeed(object.motion, motion) > 0;
    const emits = surplus(after.filter(isOutput), before.filter(isOutput));
    if (emits.length > 0 && emits.every(({ count }) => count > 0)) return { motion, emits, motions };
  }
  return undefined;
}

function populationOf(clusters: readonly Cluster[]): number {
  return clusters.reduce((sum, { cells }) => sum + cells.length / 3, 0);
}

/** No shift at all, and then those by which the most cells of rare shapes have moved. */
function* likelyShifts(first: Cluster[], second: Cluster[], furthest: number): Generator<void, number[][]> {
  const before = yield* groupBy(first, ({ shape }) => shape);
  const after = yield* groupBy(second, ({ shape }) => shape);
  const votes = new Map([['0,0', Infinity]]);
  for (const [shape, earlier] of before) {
    const later = after.get(shape) ?? [];
    if (later.length !== earlier.length || earlier.length > RARE) continue;
    for (const from of earlier) {
      for (const to of later) {
        const shift = [to.x - from.x, to.y - from.y];
        if (shift.every((distance) => Math.abs(distance) <= furthest))
          votes.set(shift.join(), (votes.get(shift.join()) ?? 0) + from.cells.length);
      }
    }
  }
  return [...votes]
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, MOST_SHIFTS)
    .map(([shift]) => shift.split(',').map(Number));
}

function* confirm(
  pattern: Pattern,
  box: Box,
  { motion, emits, motions }: Candidate,
  options: UniverseOptions,
): Generator<unknown, Emitter | bigint | undefined> {
  const [lag, dx, dy] = [motion.period, motion.dx, motion.dy].map(BigInt);
  const horizon = partingTime(box, motions);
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
  const cycle = yield* cycleInWindow(universe, window, { period: lag, shift: { x: dx, y: dy } });
  if (!cycle) return undefined;
  return {
    kind: isMoving(cycle) ? 'puffer' : 'gun',
    ...motionOf(cycle),
    emits: emits.map((each) => ({ ...each, count: (each.count * Number(cycle.period)) / motion.period })),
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
