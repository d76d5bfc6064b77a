// Recognises guns and puffers.
//
// To one who travels with the source, the source and all its streams look the same after a period, because each
// object has taken the place of the one before. Only the far ends differ, and whatever the start left behind. So:
//
// 1. The law of the population suggests a lag, and the clusters that do not multiply suggest how far to move.
// 2. What then fails to match must not grow, and must consist of free objects. The new ones are the output.
// 3. Those objects may yet meet, or come back at the source. So a copy runs on until every two of them have long
//    parted, and its population must keep to the law all the way.
// 4. By then they have all left a window that travels with the source, and the cells in it must repeat exactly.
import { type Box, centreOf, type Point } from '../../cells/geometry.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { clip, sameCells, translate } from '../../cells/transform.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import { advancing } from '../../engines/advancing.ts';
import { type Cycle, isMoving } from '../cycles/cycle.ts';
import { momentOf } from '../../engines/summary.ts';
import { motionOf } from './periodic.ts';
import type { ObjectCount, Emitter, Motion } from './identity.ts';
import {
  canCluster,
  type Cluster,
  clustersOf,
  groupBy,
  populationOfClusters,
  unmatched,
} from '../objects/clusters.ts';
import { type FreeObject, ObjectFinder, partingTime, relativeSpeed, surplus } from './free-objects.ts';

/** The population did not keep to its law, so there is no use in trying again before this generation. */
export interface Setback {
  readonly kind: 'setback';
  readonly generation: bigint;
}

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

/** `lawPeriod` is that of the population's steady growth. */
export function* findEmitter(
  pattern: Pattern,
  lawPeriod: number,
  options: UniverseOptions,
): Generator<unknown, Emitter | Setback | undefined> {
  const { box } = pattern.cells;
  if (!box || !canCluster(pattern.cells)) return undefined;
  for (const multiple of MULTIPLES) {
    const candidate = yield* findCandidate(pattern, centreOf(box), lawPeriod * multiple, options);
    const verdict = candidate && (yield* confirm(pattern, box, candidate, options));
    if (verdict) return verdict;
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
    views.push(yield* clustersOf(universe.snapshot().cells, origin));
  }
  const [first, second, third] = views;

  const finder = new ObjectFinder(pattern, lag, options);
  for (const [dx, dy] of likelyShifts(first, second, lag)) {
    yield;
    const gone = unmatched(first, dx, dy, second);
    if (populationOfClusters(gone) !== populationOfClusters(unmatched(second, dx, dy, third))) continue;
    const before = yield* finder.objectsIn(gone);
    const after = before && (yield* finder.objectsIn(unmatched(second, -dx, -dy, first)));
    if (!after) continue;
    const motion = { period: lag, dx, dy };
    const motions = [motion, ...[...before, ...after].map((object) => object.motion)];
    // The head of a stream keeps step too, but what it seems to put out stays with it.
    const isOutput = (object: FreeObject): boolean => relativeSpeed(object.motion, motion) > 0;
    const emits = surplus(after.filter(isOutput), before.filter(isOutput));
    if (emits.length > 0 && emits.every(({ count }) => count > 0)) return { motion, emits, motions };
  }
  return undefined;
}

/** No shift at all, and then those by which the most cells of rare shapes have moved. */
function likelyShifts(first: readonly Cluster[], second: readonly Cluster[], lag: number): number[][] {
  const [before, after] = [first, second].map((clusters) => groupBy(clusters, ({ shape }) => shape));
  const votes = new Map([['0,0', Infinity]]);
  for (const [shape, earlier] of before) {
    const later = after.get(shape) ?? [];
    if (later.length !== earlier.length || earlier.length > RARE) continue;
    for (const from of earlier) {
      for (const to of later) {
        const shift = [to.x - from.x, to.y - from.y];
        if (shift.every((distance) => Math.abs(distance) <= lag))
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
): Generator<unknown, Emitter | Setback | undefined> {
  const [lag, dx, dy] = [motion.period, motion.dx, motion.dy].map(BigInt);
  const horizon = partingTime(box, motions);
  const universe = new Universe(pattern, options);
  const { population } = universe;
  yield* advancing(universe, pattern.generation + lag);
  const gain = universe.population - population;
  let laps = 1n;
  // By doubling, so that a pattern which breaks loose is not followed far.
  while (laps * lag < horizon) {
    laps *= 2n;
    yield* advancing(universe, pattern.generation + laps * lag);
    if (universe.population !== population + laps * gain)
      return { kind: 'setback', generation: universe.generation };
  }

  const window = { ...box, x: box.x + laps * dx, y: box.y + laps * dy };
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
  const start = momentOf(universe);
  const seen = clip(start.cells, window);
  for (let laps = whole.period; laps >= 1n; laps--) {
    if ([whole.period, whole.shift.x, whole.shift.y].some((figure) => figure % laps !== 0n)) continue;
    const [period, x, y] = [whole.period / laps, whole.shift.x / laps, whole.shift.y / laps];
    yield* advancing(universe, start.generation + period);
    const now = clip(universe.snapshot().cells, { ...window, x: window.x + x, y: window.y + y });
    if (universe.background === start.background && sameCells(translate(seen, x, y), now))
      return { period, shift: { x, y } };
  }
  return undefined;
}
