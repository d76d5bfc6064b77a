// Says what a soup is doing when it is set aside.
//
// Nearly all of it is ash by then. The clusters that do not repeat alone are its active parts. Each is cut out with
// what lies near it, and is run alone to see whether it is a gun or a puffer. So the engines of a symmetric soup are
// told apart, and a long trail costs nothing.
import { cellsAt } from '../../cells/scatter.ts';
import { createPattern } from '../../pattern/pattern.ts';
import type { Rule } from '../../rules/rule.ts';
import { greatestCommonDivisor } from '../../util/arithmetic.ts';
import { trendOf } from '../cycles/population.ts';
import { findEmitter } from '../identify/emitter.ts';
import type { Emitter } from '../identify/identity.ts';
import { type Bounds, boundsOf, type CellList, sorted, stateOf, xOf, yOf } from '../objects/cell-list.ts';
import type { Plane } from '../objects/run.ts';
import type { Settler } from '../objects/settler.ts';
import { namedKind, type UnsettledKind } from './unsettled-kinds.ts';

interface Run {
  readonly rule: Rule;
  /** As the settler left it. */
  readonly plane: Plane;
  readonly settler: Settler;
  readonly hasOutgrown: boolean;
}

/** Clusters are out of contact for this long, which keeps common oscillators whole, and repeat within the second. */
const [SPAN, LONGEST_PERIOD] = [8, 32];
/** A soup with more active cells than this is exploding. */
const MOST_ACTIVE_CELLS = 2000;
/** Active clusters this near are one part, and take with them the ash that is as near. */
const NEAR = 48;
/** Twice as many as the images of one part under any symmetry. */
const MOST_PARTS = 16;
/** In generations: when a part's population is first looked at, and last. Three periods must fit. */
const [FIRST_TRY, LAST_TRY, TRY_GROWTH] = [256, 8192, 1.25];
const MOST_PART_CELLS = 10_000;
/** The soup's own long run has shown that the source lasts, so a part needs no long trial. */
const CROSSINGS = 1 / 8;

/** A kind for each gun and puffer, and one more if they do not explain the soup. */
export function* classifyUnsettled(run: Run): Generator<unknown, UnsettledKind[]> {
  const { samples } = run.settler;
  // A replicator's population rises and falls, so it is the peak that tells.
  const peaksEarly = samples.indexOf(Math.max(...samples)) < samples.length / 2;
  if (peaksEarly && !run.hasOutgrown) return [{ kind: 'long-lived' }];
  const kinds: UnsettledKind[] = [];
  for (const part of yield* activeParts(run)) {
    const found = yield* emitterIn(part, run);
    if (found === 'unknown') return [...kinds, growthOf(samples, run.plane.sample)];
    if (found !== 'settles') kinds.push(kindOf(found, run.rule));
  }
  return kinds.length > 0 ? kinds : [growthOf(samples, run.plane.sample)];
}

/** None if there is too much. */
function* activeParts({ plane, settler }: Run): Generator<void, CellList[]> {
  const observed = yield* plane.observe(0, SPAN, (generations) => void plane.advance(generations));
  const clusters = observed.clusters.map((each) => ('orbit' in each ? each.orbit.at(0, each.offset) : each));
  let boxes: Bounds[] = [];
  let activeCells = 0;
  for (const cluster of clusters.toSorted((a, b) => b.length - a.length || a[0] - b[0])) {
    if (cluster.length <= MOST_ACTIVE_CELLS && (yield* settler.cache.orbitOf(cluster, LONGEST_PERIOD)))
      continue;
    if ((activeCells += cluster.length) > MOST_ACTIVE_CELLS) return [];
    boxes = withBox(boxes, boundsOf(cluster));
  }
  if (boxes.length > MOST_PARTS) return [];
  return boxes.map((box) => sorted(clusters.filter((cluster) => areNear(box, boundsOf(cluster))).flat()));
}

/** Boxes that are near each other become one. */
function withBox(boxes: readonly Bounds[], box: Bounds): Bounds[] {
  const near = boxes.find((other) => areNear(box, other));
  if (!near) return [...boxes, box];
  return withBox(boxes.toSpliced(boxes.indexOf(near), 1), {
    left: Math.min(box.left, near.left),
    top: Math.min(box.top, near.top),
    right: Math.max(box.right, near.right),
    bottom: Math.max(box.bottom, near.bottom),
  });
}

function areNear(a: Bounds, b: Bounds): boolean {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) <= NEAR;
}

function* emitterIn(
  part: CellList,
  { rule, settler }: Run,
): Generator<unknown, Emitter | 'settles' | 'unknown'> {
  const { plane } = settler;
  yield* plane.load(part);
  const populations = [part.length];
  for (let tryAt = FIRST_TRY; tryAt <= LAST_TRY; tryAt *= TRY_GROWTH) {
    while (plane.time < tryAt) {
      plane.advance(1);
      populations.push(plane.population());
      if (populations[plane.time] > MOST_PART_CELLS) return 'unknown';
    }
    const trend = trendOf(populations);
    if (!trend) continue;
    if (!trend.grows) return 'settles';
    const list = yield* plane.cells();
    const cells = cellsAt(list.map((cell) => ({ x: xOf(cell), y: yOf(cell), state: stateOf(cell) })));
    const pattern = createPattern({ cells, rule, generation: plane.time });
    const found = yield* findEmitter(pattern, trend.period, { engine: 'sparse', threads: 1 }, CROSSINGS);
    if (typeof found === 'object') return found;
  }
  return 'unknown';
}

function kindOf(emitter: Emitter, rule: Rule): UnsettledKind {
  const emits = emitter.emits
    .map(({ apgcode = '', count }) => ({ apgcode, count }))
    .sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
  return namedKind(rule, { ...emitter, emits, name: undefined });
}

function growthOf(samples: readonly number[], interval: number): UnsettledKind {
  const trend = trendOf(samples);
  if (!trend?.grows) return { kind: 'other-growth' };
  const gain = samples[samples.length - 1] - samples[samples.length - 1 - trend.period];
  const divisor = Number(greatestCommonDivisor(BigInt(gain), BigInt(trend.period * interval)));
  return { kind: 'linear-growth', period: (trend.period * interval) / divisor, cells: gain / divisor };
}
