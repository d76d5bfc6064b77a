import { type Rule, rulesAgainstBackground } from '../../rules/rule.ts';
import { apgcodeOfSpots, strideOf } from './apgcode.ts';
import { isMoved, moved, type Spots } from './cell-list.ts';
import { findOrbit, type Orbit, type Tables } from './orbit.ts';
import { split } from './split.ts';

/** One object, as Catagolue counts them. */
export interface Part {
  readonly apgcode: string;
  readonly orbit: Orbit;
}

/** The guide begins again once it holds this many cells, so that its memory is bounded. */
const MOST_CELLS = 2 ** 17;

/** Tells what clusters are under one rule. It remembers them by their cells, which changes no answer. */
export class FieldGuide {
  private readonly rule: Rule;
  /** 1 where a B0 background flips and clusters are seen in odd generations, and otherwise 0. */
  private readonly parity: number;
  private readonly tables: Tables;
  private readonly byHash = new Map<number, Orbit>();
  private readonly parts = new WeakMap<Orbit, readonly Part[]>();
  private cells = 0;

  /** Clusters must have the background of this generation. */
  constructor(rule: Rule, generation: bigint) {
    this.rule = rule;
    this.parity = Number(generation % BigInt(strideOf(rule)));
    this.tables = rulesAgainstBackground(rule, generation)
      .slice(0, strideOf(rule))
      .map(({ table }) => table);
  }

  /** What `study` would give, if the guide has met the cluster. Most it has, and this spares them a generator. */
  recall(cluster: Spots, longestPeriod: number): Orbit | undefined {
    const known = this.byHash.get(hashOf(cluster));
    return known && known.period <= longestPeriod && isMoved(known.phases[0], cluster, cluster[0])
      ? known
      : undefined;
  }

  /** The cluster's orbit with its first cell at spot 0, if it repeats alone within these limits. */
  *study(cluster: Spots, longestPeriod: number, mostCells = Infinity): Generator<void, Orbit | undefined> {
    const orbit = yield* findOrbit(moved(cluster, -cluster[0]), this.tables, longestPeriod, mostCells);
    if (!orbit) return undefined;
    if (this.cells > MOST_CELLS) {
      this.byHash.clear();
      this.cells = 0;
    }
    this.cells += orbit.period * cluster.length;
    this.byHash.set(hashOf(cluster), orbit);
    return orbit;
  }

  recallParts(whole: Orbit): readonly Part[] | undefined {
    return this.parts.get(whole);
  }

  *studyParts(whole: Orbit): Generator<void, readonly Part[]> {
    const parts = [];
    for (const orbit of yield* split(whole, this.tables, this.rule.neighbourhood))
      parts.push({ orbit, apgcode: yield* this.apgcodeOf(orbit) });
    this.parts.set(whole, parts);
    return parts;
  }

  /** Most new clusters are common objects side by side. */
  private *apgcodeOf(orbit: Orbit): Generator<void, string> {
    const known = this.recall(orbit.phases[0], orbit.period);
    const parts = known && this.parts.get(known);
    if (parts?.length === 1) return parts[0].apgcode;
    const evenFirst = orbit.phases.map((_, time) => orbit.phaseAt(time + this.parity));
    return yield* apgcodeOfSpots(evenFirst, orbit.shift !== 0, this.rule);
  }
}

function hashOf(cluster: Spots): number {
  let hash = 0;
  for (const spot of cluster) {
    hash = Math.imul(hash ^ (spot - cluster[0]), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >> 2;
}
