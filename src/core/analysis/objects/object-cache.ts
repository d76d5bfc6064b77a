import { type Rule, rulesAgainstBackground } from '../../rules/rule.ts';
import { apgcodeOf, strideOf } from './apgcode.ts';
import { type CellList, isMoved, moved } from './cell-list.ts';
import { findOrbit, type LocatedOrbit, type Orbit, type Tables } from './orbit.ts';
import { split } from './split.ts';
import { TilePlane } from './tile-plane.ts';

/** One object, as Catagolue counts them. */
export interface LocatedObject extends LocatedOrbit {
  readonly apgcode: string;
}

/** The cache is emptied once it holds this many cells. */
const MOST_CELLS = 2 ** 17;

/** Recognises objects under a rule that has apgcodes. Caching changes no answer, and doubles a search's speed. */
export class ObjectCache {
  private readonly rule: Rule;
  /** 1 where a B0 background flips and clusters are seen in odd generations, and otherwise 0. */
  private readonly parity: number;
  private readonly tables: Tables;
  private readonly plane: TilePlane;
  private readonly orbits = new Map<number, Orbit>();
  private readonly parts = new WeakMap<Orbit, { readonly orbit: Orbit; readonly apgcode: string }[]>();
  private cells = 0;

  /** Clusters must have the background of this generation. */
  constructor(rule: Rule, generation: bigint) {
    this.rule = rule;
    this.plane = new TilePlane(rule, generation);
    this.parity = Number(generation % BigInt(strideOf(rule)));
    this.tables = rulesAgainstBackground(rule, generation)
      .slice(0, strideOf(rule))
      .map(({ table }) => table);
  }

  /** Defined if the cluster repeats alone within these limits. */
  *orbitOf(
    cluster: CellList,
    longestPeriod: number,
    mostCells = Infinity,
  ): Generator<void, LocatedOrbit | undefined> {
    const offset = cluster[0];
    const known = this.cached(cluster);
    if (known) return known.period <= longestPeriod ? { orbit: known, offset } : undefined;
    const orbit = yield* findOrbit(
      moved(cluster, -offset),
      this.plane,
      this.tables.length,
      longestPeriod,
      mostCells,
    );
    if (!orbit) return undefined;
    if (this.cells > MOST_CELLS) {
      this.orbits.clear();
      this.cells = 0;
    }
    this.cells += orbit.period * cluster.length;
    this.orbits.set(hashOf(cluster), orbit);
    return { orbit, offset };
  }

  /** The objects that a periodic cluster consists of. */
  *objectsOf({ orbit: whole, offset }: LocatedOrbit): Generator<void, LocatedObject[]> {
    let parts = this.parts.get(whole);
    if (!parts) {
      parts = [];
      for (const orbit of yield* split(whole, this.tables, this.rule.neighbourhood))
        parts.push({ orbit, apgcode: yield* this.apgcodeOf(orbit) });
      this.parts.set(whole, parts);
    }
    return parts.map(({ orbit, apgcode }) => ({ orbit, offset, apgcode }));
  }

  private cached(cluster: CellList): Orbit | undefined {
    const known = this.orbits.get(hashOf(cluster));
    return known && isMoved(known.phases[0], cluster, cluster[0]) ? known : undefined;
  }

  /** Most new clusters are common objects side by side. Reusing their codes makes a search 1.1 times as fast. */
  private *apgcodeOf(orbit: Orbit): Generator<void, string> {
    const known = this.cached(orbit.phases[0]);
    const parts = known && this.parts.get(known);
    if (parts?.length === 1) return parts[0].apgcode;
    const evenFirst = orbit.phases.map((_, time) => orbit.phaseAt(time + this.parity));
    return yield* apgcodeOf(evenFirst, orbit.shift !== 0, this.rule);
  }
}

function hashOf(cluster: CellList): number {
  let hash = 0;
  for (const cell of cluster) {
    hash = Math.imul(hash ^ (cell - cluster[0]), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >> 2;
}
