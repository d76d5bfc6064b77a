// Finds the free objects among some clusters: those that repeat when they are run alone. Unlike a census it takes
// any rule and patterns that have not settled, and does not prove that the objects keep apart. Where the rule has
// apgcodes, the census's object cache splits and encodes them.
import { type Box, ORIGIN } from '../../cells/geometry.ts';
import type { UniverseOptions } from '../../engines/universe.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { cycleWithin } from '../cycles/cycle.ts';
import { cellListOf } from '../objects/cell-list.ts';
import { cellsOfClusters, type Cluster, groupsOf, movedClusters } from '../objects/clusters.ts';
import { groupBy } from '../objects/group-by.ts';
import { nameOf } from '../objects/names.ts';
import { ObjectCache } from '../objects/object-cache.ts';
import { mostCommonFirst } from '../objects/object-counts.ts';
import type { Motion, ObjectCount } from './identity.ts';
import { canEncode, motionOf } from './periodic.ts';

interface Kind {
  readonly motion: Motion;
  /** The objects that it consists of, as a census counts them. */
  readonly parts: readonly ObjectCount[];
}

export interface FreeObject extends Kind {
  readonly clusters: readonly Cluster[];
}

/** A cluster that does not repeat alone is joined with all that lies within each of these distances in turn. */
const REACHES = [0, 4, 8, 16, 32, 64];
const UNNAMED: ObjectCount = { apgcode: undefined, name: undefined, count: 1 };
/** Periods up to this are always looked for. */
const LEAST_PERIOD_LIMIT = 64;
/** How many times over two objects must have crossed a box, to have parted for good. */
const CROSSINGS = 4;

/**
 * Gives a task that is undefined if some cluster is part of no free object. It remembers each shape that it has run.
 * `setting` gives the rule, and a generation with the clusters' background.
 */
export function freeObjectFinder(
  setting: Pattern,
  longestPeriod: number,
  options: UniverseOptions,
): (clusters: readonly Cluster[]) => Generator<unknown, FreeObject[] | undefined> {
  const known = new Map<string, Kind | undefined>();
  let cache: ObjectCache | undefined;

  function* kindOf(group: readonly Cluster[]): Generator<unknown, Kind | undefined> {
    const pattern = { ...setting, cells: cellsOfClusters(group, ORIGIN) };
    const cycle = yield* cycleWithin(pattern, Math.max(longestPeriod, LEAST_PERIOD_LIMIT), options);
    if (!cycle) return undefined;
    const { speed, direction, ...motion } = motionOf(cycle);
    const parts = canEncode(pattern, cycle) ? yield* partsOf(pattern, motion.period) : [UNNAMED];
    return { motion, parts: parts.map((part) => ({ ...part, speed, direction })) };
  }

  function* partsOf({ cells, rule, generation }: Pattern, period: number): Generator<void, ObjectCount[]> {
    cache ??= new ObjectCache(rule, generation);
    const orbit = yield* cache.orbitOf(yield* cellListOf(cells), period);
    if (!orbit) return [UNNAMED];
    const kinds = yield* groupBy(yield* cache.objectsOf(orbit), ({ apgcode }) => apgcode);
    return Array.from(kinds, ([apgcode, { length }]) => ({
      apgcode,
      name: nameOf(apgcode, rule),
      count: length,
    })).sort(mostCommonFirst);
  }

  return function* (clusters) {
    const owners = new Map<Cluster, FreeObject | undefined>();
    for (const reach of REACHES) {
      const groups = reach
        ? yield* groupsOf(clusters, reach * setting.rule.range)
        : clusters.map((each) => [each]);
      for (const group of groups) {
        if (group.every((cluster) => owners.get(cluster))) continue;
        const atOrigin = movedClusters(group, -group[0].x, -group[0].y);
        const key = atOrigin.map(({ x, y, shape }) => `${x},${y}:${shape}`).join(' ');
        if (!known.has(key)) known.set(key, yield* kindOf(atOrigin));
        const kind = known.get(key);
        const owner = kind && { ...kind, clusters: group };
        for (const cluster of group) owners.set(cluster, owner);
      }
      const found = [...new Set(owners.values())];
      if (found.every((owner) => owner !== undefined)) return found;
    }
    return undefined;
  };
}

/** How many more there are of each kind, most first. Kinds that are level are left out. */
export function surplus(after: readonly FreeObject[], before: readonly FreeObject[]): ObjectCount[] {
  const kinds = new Map<string, ObjectCount>();
  for (const [objects, sign] of [
    [after, 1],
    [before, -1],
  ] as const) {
    for (const part of objects.flatMap(({ parts }) => parts)) {
      const key = [part.apgcode, part.speed, part.direction].join();
      kinds.set(key, { ...part, count: (kinds.get(key)?.count ?? 0) + sign * part.count });
    }
  }
  return [...kinds.values()].filter(({ count }) => count !== 0).toSorted((a, b) => b.count - a.count);
}

export function relativeSpeed(a: Motion, b: Motion): number {
  return Math.max(Math.abs(a.dx / a.period - b.dx / b.period), Math.abs(a.dy / a.period - b.dy / b.period));
}

/** The generations after which objects in a box with these motions have all parted. 0 if they keep together. */
export function partingTime({ width, height }: Box, motions: readonly Motion[]): number {
  const distinct = [
    ...new Map(motions.map((each) => [`${each.dx / each.period},${each.dy / each.period}`, each])).values(),
  ];
  const speeds = distinct.flatMap((a, index) => distinct.slice(index + 1).map((b) => relativeSpeed(a, b)));
  return (CROSSINGS * Math.max(Number(width), Number(height))) / Math.min(...speeds);
}
