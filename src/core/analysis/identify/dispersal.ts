// Ash under the rules that have no census. A generation has settled if it consists of free objects, and the whole is
// still just those objects once every two of them have long parted.
import { centreOf } from '../../cells/geometry.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { sameCells } from '../../cells/transform.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import { advancing } from '../../engines/advancing.ts';
import { leastCommonMultiple } from '../../util/arithmetic.ts';
import type { Settling } from './identity.ts';
import { cellsOfClusters, clustersOf, canCluster } from '../objects/clusters.ts';
import { type FreeObject, ObjectFinder, partingTime, surplus } from './free-objects.ts';

/** Objects whose common period is longer are not followed. */
const LONGEST_PERIOD = 2n ** 16n;

/** Defined if `later`, to which the pattern comes, is objects that move apart for good. */
export function* findDispersal(
  pattern: Pattern,
  later: Pattern,
  lawPeriod: number,
  options: UniverseOptions,
): Generator<unknown, Settling | undefined> {
  const finder = new ObjectFinder(later, lawPeriod, options);
  let objects = yield* ashOf(later, finder, options);
  if (!objects) return undefined;
  let [low, high] = [pattern.generation, later];
  while (low < high.generation) {
    const universe = new Universe(pattern, options);
    yield* advancing(universe, (low + high.generation) / 2n);
    const middle = universe.snapshot();
    const found: FreeObject[] | undefined = yield* ashOf(middle, finder, options);
    if (found) [high, objects] = [middle, found];
    else low = middle.generation + 1n;
  }
  return {
    kind: 'settles',
    generation: high.generation,
    population: high.cells.population,
    objects: surplus(objects, []),
  };
}

function* ashOf(
  pattern: Pattern,
  finder: ObjectFinder,
  options: UniverseOptions,
): Generator<unknown, FreeObject[] | undefined> {
  const { box } = pattern.cells;
  if (!box || !canCluster(pattern.cells)) return undefined;
  const origin = centreOf(box);
  const objects = yield* finder.objectsIn(yield* clustersOf(pattern.cells, origin));
  if (!objects) return undefined;
  const motions = objects.map(({ motion }) => motion);
  const period = motions.map((motion) => BigInt(motion.period)).reduce(leastCommonMultiple);
  const horizon = partingTime(box, motions);
  // Objects that keep together come back as a whole, which is a cycle.
  if (horizon === 0 || period > LONGEST_PERIOD) return undefined;

  const universe = new Universe(pattern, options);
  for (let time = Number(period); time < 2 * Math.max(horizon, Number(period)); time *= 2) {
    yield* advancing(universe, pattern.generation + BigInt(time));
    const flown = objects.flatMap(({ clusters, motion: { period, dx, dy } }) =>
      clusters.map((cluster) => ({
        ...cluster,
        x: cluster.x + (dx * time) / period,
        y: cluster.y + (dy * time) / period,
      })),
    );
    if (!sameCells(universe.snapshot().cells, cellsOfClusters(flown, origin))) return undefined;
  }
  return objects;
}
