// Ash under the rules that have no census. A generation is taken to have settled if it consists of free objects, and
// the whole is still just those objects once every two of them have long parted. That is a heuristic, not a proof.
import { centreOf } from '../../cells/geometry.ts';
import { sameCells } from '../../cells/transform.ts';
import { advancing } from '../../engines/advancing.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { leastCommonMultiple } from '../../util/arithmetic.ts';
import { firstGeneration } from '../cycles/cycle.ts';
import { canCluster, cellsOfClusters, clustersOf, movedClusters } from '../objects/clusters.ts';
import { type FreeObject, freeObjectFinder, partingTime, surplus } from './free-objects.ts';
import type { Settling } from './identity.ts';

/** Objects whose common period is longer are not followed. */
const LONGEST_PERIOD = 2n ** 16n;

/** Defined if `later`, to which the pattern comes, is objects that move apart for good. */
export function* findDispersal(
  pattern: Pattern,
  later: Pattern,
  trendPeriod: number,
  options: UniverseOptions,
): Generator<unknown, Settling | undefined> {
  const freeObjectsIn = freeObjectFinder(later, trendPeriod, options);
  /** Of the earliest generation so far that disperses. */
  let ash: FreeObject[] = [];

  function* disperses(snapshot: Pattern, copy?: Universe): Generator<unknown, boolean> {
    const { box } = snapshot.cells;
    if (!box || !canCluster(snapshot.cells)) return false;
    const origin = centreOf(box);
    const objects = yield* freeObjectsIn(yield* clustersOf(snapshot, origin));
    if (!objects) return false;
    const motions = objects.map(({ motion }) => motion);
    const common = motions.map(({ period }) => BigInt(period)).reduce(leastCommonMultiple);
    const horizon = partingTime(box, motions);
    // Objects that keep together come back as a whole, which is a cycle.
    if (horizon === 0 || common > LONGEST_PERIOD) return false;

    copy ??= new Universe(snapshot, options);
    for (let time = Number(common); time < 2 * Math.max(horizon, Number(common)); time *= 2) {
      yield* advancing(copy, snapshot.generation + BigInt(time));
      const expected = objects.flatMap(({ clusters, motion: { period, dx, dy } }) =>
        movedClusters(clusters, (dx * time) / period, (dy * time) / period),
      );
      if (!sameCells(copy.snapshot().cells, cellsOfClusters(expected, origin))) return false;
    }
    ash = objects;
    return true;
  }

  if (!(yield* disperses(later))) return undefined;
  const { generation, cells } = yield* firstGeneration(pattern, later.generation, options, disperses);
  return { kind: 'settles', generation, population: cells.population, objects: surplus(ash, []) };
}
