import { hasTable, type Rule, rulesAgainstBackground } from '../../rules/rule.ts';
import { isPauseAt } from '../../util/task.ts';
import { apgcodeOf, hasApgcodes, NO_APGCODE, strideOf } from './apgcode.ts';
import { type CellList, moved, ROW, shiftBetween, sorted, union } from './cell-list.ts';
import { clustersOf, contactOf } from './contact.ts';
import { findOrbit, type LocatedOrbit, type Orbit } from './orbit.ts';
import type { Cluster } from './run.ts';
import { split } from './split.ts';
import { TilePlane } from './tile-plane.ts';

/** One object, as Catagolue counts them. */
export interface LocatedObject extends LocatedOrbit {
  readonly apgcode: string;
}

/** The cache is emptied once it holds this many cells. */
const MOST_CELLS = 2 ** 18;
/** The parts of a large ship may lie so many times the distance of contact apart. */
const SPREADS = [1, 2, 4, 8, 16, 32];

/** Recognises objects. Caching changes no answer, and doubles a search's speed. */
export class ObjectCache {
  private readonly rule: Rule;
  /** 1 where a B0 background flips and clusters are seen in odd generations, and otherwise 0. */
  private readonly parity: number;
  /** For steps from even times and from odd: one rule, unless a B0 background flips. */
  private readonly rules: readonly Rule[];
  private readonly plane: TilePlane;
  private readonly orbits = new Map<number, Orbit>();
  private readonly parts = new WeakMap<Orbit, LocatedObject[]>();
  private cells = 0;

  /** Clusters must have the background of this generation. */
  constructor(rule: Rule, generation: bigint) {
    this.rule = rule;
    this.plane = new TilePlane(rule, generation);
    this.parity = Number(generation % BigInt(strideOf(rule)));
    this.rules = rulesAgainstBackground(rule, generation).slice(0, strideOf(rule));
  }

  /** Defined if the cluster repeats alone within these limits. */
  *orbitOf(
    cluster: CellList,
    longestPeriod: number,
    mostCells = Infinity,
  ): Generator<void, LocatedOrbit | undefined> {
    const offset = Math.floor(cluster[0]);
    const known = this.cached(cluster);
    if (known) return known.period <= longestPeriod ? { orbit: known, offset } : undefined;
    const start = moved(cluster, -offset);
    const orbit = yield* findOrbit(start, this.plane, this.rules.length, longestPeriod, mostCells);
    if (!orbit) return undefined;
    if (this.cells > MOST_CELLS) {
      this.orbits.clear();
      this.cells = 0;
    }
    this.cells += orbit.period * cluster.length;
    this.orbits.set(hashOf(cluster), orbit);
    return { orbit, offset };
  }

  /** Defined if each of the clusters repeats alone. */
  *orbitsOf(
    clusters: readonly Cluster[],
    longestPeriod: number,
  ): Generator<void, LocatedOrbit[] | undefined> {
    const orbits = [];
    for (let index = 0; index < clusters.length; index++) {
      const cluster = clusters[index];
      const orbit = 'orbit' in cluster ? cluster : yield* this.orbitOf(cluster, longestPeriod);
      if (!orbit || orbit.orbit.period > longestPeriod) return undefined;
      if (isPauseAt(orbits.push(orbit))) yield;
    }
    return orbits;
  }

  /** The objects that periodic clusters consist of. */
  *objectsOf(clusters: readonly LocatedOrbit[]): Generator<void, LocatedObject[]> {
    const objects: LocatedObject[] = [];
    for (let index = 0; index < clusters.length; index++) {
      const { orbit, offset } = clusters[index];
      addMoved(objects, this.parts.get(orbit) ?? (yield* this.partsOf(orbit)), offset);
      if (isPauseAt(index)) yield;
    }
    return objects;
  }

  /** The objects that some cells are now, whether or not those will meet. Undefined if some cells are part of none. */
  *objectsIn(cells: CellList, longestPeriod: number): Generator<void, LocatedObject[] | undefined> {
    for (const spread of SPREADS) {
      const clusters = yield* clustersOf(cells, spread * contactOf(this.rule));
      const orbits = yield* this.orbitsOf(clusters, longestPeriod);
      if (orbits) return yield* this.objectsOf(orbits);
    }
    return undefined;
  }

  /** The orbit that starts with this cluster, if that is known. */
  cached(cluster: CellList): Orbit | undefined {
    const known = this.orbits.get(hashOf(cluster));
    return known && shiftBetween(known.phases[0], cluster) !== undefined ? known : undefined;
  }

  private *partsOf(whole: Orbit): Generator<void, LocatedObject[]> {
    const islands = yield* this.islandsOf(whole);
    const parts = islands ? yield* this.objectsOf(islands) : [];
    for (const orbit of islands ? [] : yield* split(whole, this.rules))
      parts.push({ orbit, offset: 0, apgcode: yield* this.apgcodeOf(orbit) });
    this.parts.set(whole, parts);
    return parts;
  }

  /**
   * Most new clusters are still lifes and blinkers side by side. Each of those is one island, and if none needs
   * another, `split` would give just them, several times as slowly.
   */
  private *islandsOf({ phases, period, shift }: Orbit): Generator<void, LocatedOrbit[] | undefined> {
    const { rule } = this;
    const isPlain =
      hasTable(rule) && rule.neighbourhood === 'moore' && rule.states === 2 && this.rules.length === 1;
    if (!isPlain || shift !== 0 || period > 2) return undefined;
    const next = phases[period - 1];
    const pieces = yield* clustersOf(phases[0], 1, yield* union(phases[0], next));
    const islands = pieces.length > 1 ? yield* this.orbitsOf(pieces, period) : undefined;
    if (!islands?.every(({ orbit }) => orbit.shift === 0 && (orbit.period === 1 || isBlinker(orbit))))
      return undefined;
    const alone = sorted(islands.flatMap(({ orbit, offset }) => orbit.at(1, offset)));
    return shiftBetween(alone, next) === 0 ? islands : undefined;
  }

  /** A part is often a common object, whose code is known. */
  private *apgcodeOf(orbit: Orbit): Generator<void, string> {
    if (!hasApgcodes(this.rule)) return NO_APGCODE;
    const known = this.cached(orbit.phases[0]);
    const parts = known && this.parts.get(known);
    if (parts?.length === 1) return parts[0].apgcode;
    const evenFirst = orbit.phases.map((_, time) => orbit.phaseAt(time + this.parity));
    return yield* apgcodeOf(evenFirst, orbit.shift !== 0, this.rule);
  }
}

function addMoved(objects: LocatedObject[], parts: readonly LocatedObject[], by: number): void {
  for (const { orbit, offset, apgcode } of parts) objects.push({ orbit, offset: offset + by, apgcode });
}

/** For an orbit of period 2, whose first cell is at 0. */
function isBlinker({ phases: [cells, next] }: Orbit): boolean {
  const isLine = cells.length === 3 && (cells[1] === 1 || cells[1] === ROW) && cells[2] === 2 * cells[1];
  return isLine && next.length === 3 && next[1] === cells[1];
}

function hashOf(cluster: CellList): number {
  let hash = 0;
  for (let index = 1; index < cluster.length; index++) {
    hash = Math.imul(hash ^ (cluster[index] - cluster[0]), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >> 2;
}
