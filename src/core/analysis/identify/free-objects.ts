// Objects under any rule and at any distance, as guns, puffers and ash of many states need them. A census is far
// faster, but takes only two states, and only what has settled.
import { type Box, ORIGIN } from '../../cells/geometry.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import type { UniverseOptions } from '../../engines/universe.ts';
import { takeCensus } from '../objects/census.ts';
import { cycleWithin } from '../cycles/cycle.ts';
import { studyCycle } from './periodic.ts';
import type { ObjectCount, Motion } from './identity.ts';
import { cellsOfClusters, type Cluster, groupsOf } from '../objects/clusters.ts';

/** Cells that repeat when they are run alone. */
interface Kind {
  readonly motion: Motion;
  /** The objects that it consists of, as a census counts them. */
  readonly parts: readonly ObjectCount[];
}

export interface FreeObject extends Kind {
  readonly clusters: readonly Cluster[];
}

/** A cluster that does not repeat alone is joined with all that lies within each of these distances in turn. */
const REACHES = [4, 8, 16, 32, 64];
const SHORT_PERIOD = 64;
/** How many times over two objects must have crossed a box, to have parted for good. */
const CROSSINGS = 4;

/** Tells clusters apart into free objects, under any rule. It remembers each shape that it has run. */
export class ObjectFinder {
  private readonly known = new Map<string, Kind | undefined>();
  private readonly longestPeriod: number;
  private readonly setting: Pattern;
  private readonly options: UniverseOptions;

  /** `setting` gives the rule, and a generation with the clusters' background. */
  constructor(setting: Pattern, longestPeriod: number, options: UniverseOptions) {
    this.setting = { ...setting, board: null };
    this.longestPeriod = Math.max(longestPeriod, SHORT_PERIOD);
    this.options = options;
  }

  /** Undefined if some cluster is part of no free object. Whether the objects will meet is not looked into. */
  *objectsIn(clusters: readonly Cluster[]): Generator<unknown, FreeObject[] | undefined> {
    const owners = new Map<Cluster, FreeObject | undefined>();
    for (const reach of [0, ...REACHES]) {
      for (const group of groupsOf(clusters, reach)) {
        if (group.every((cluster) => owners.get(cluster))) continue;
        const kind = yield* this.study(group);
        const owner = kind && { ...kind, clusters: group };
        for (const cluster of group) owners.set(cluster, owner);
      }
      const found = [...new Set(owners.values())];
      if (found.every((owner) => owner !== undefined)) return found;
    }
    return undefined;
  }

  private *study(group: readonly Cluster[]): Generator<unknown, Kind | undefined> {
    const placed = group.map((cluster) => ({
      ...cluster,
      x: cluster.x - group[0].x,
      y: cluster.y - group[0].y,
    }));
    const key = placed.map(({ x, y, shape }) => `${x},${y}:${shape}`).join(' ');
    if (!this.known.has(key))
      this.known.set(key, yield* this.run({ ...this.setting, cells: cellsOfClusters(placed, ORIGIN) }));
    return this.known.get(key);
  }

  private *run(pattern: Pattern): Generator<unknown, Kind | undefined> {
    const cycle = yield* cycleWithin(pattern, this.longestPeriod, this.options);
    if (!cycle) return undefined;
    const { apgcode, name, period, dx, dy, speed, direction } = yield* studyCycle(
      pattern,
      cycle,
      this.options,
    );
    const census =
      apgcode === undefined ? undefined : yield* takeCensus(pattern, { generations: 8 * period });
    const parts = census?.settled ? census.objects : [{ apgcode, name, count: 1 }];
    return {
      motion: { period, dx, dy },
      parts: parts.map((part) => ({
        apgcode: part.apgcode,
        name: part.name,
        count: part.count,
        speed,
        direction,
      })),
    };
  }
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

/** The generations after which things in a box that move so have all parted. 0 if they keep together. */
export function partingTime({ width, height }: Box, motions: readonly Motion[]): number {
  const distinct = [
    ...new Map(motions.map((each) => [`${each.dx / each.period},${each.dy / each.period}`, each])).values(),
  ];
  const speeds = distinct.flatMap((a, index) => distinct.slice(index + 1).map((b) => relativeSpeed(a, b)));
  return (CROSSINGS * Math.max(Number(width), Number(height))) / Math.min(...speeds);
}
