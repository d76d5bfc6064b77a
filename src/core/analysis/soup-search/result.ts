// The one form in which a search is shown, stored, resumed and merged.
import { soupOf } from '../../cells/search-soups.ts';
import { writePattern } from '../../formats/write.ts';
import { createPattern } from '../../pattern/pattern.ts';
import { nameOf } from '../objects/names.ts';
import { mostCommonFirst, totalOf } from '../objects/object-counts.ts';
import { type Plan, printShard } from './plan.ts';
import { emptyTally, keyOf, soupsNamedIn, type Tally } from './tally.ts';
import type { UnsettledKind } from './unsettled-kinds.ts';

/** @internal */
export const FORMAT = 'zivot-search';
/**
 * @internal Of the form. A search of the usual soups has version 1, so that every release can read it. How soups are
 * counted has a number of its own, `COUNTING`.
 */
export const VERSION = 2;

export interface SearchObject {
  readonly apgcode: string;
  /** The common name, where one is known. */
  readonly name?: string;
  readonly count: number;
  /** The index of the first soup that left one. */
  readonly soup: number;
}

export interface SearchSoup {
  /** Its index among the seed's soups, from 0. */
  readonly soup: number;
  readonly rle: string;
}

/** One kind of gun, puffer or other growth, with the first soup that had one. */
export interface SearchGrowth extends UnsettledKind, SearchSoup {
  /** Each gun and puffer counts. Of the other kinds, a soup has one at most. */
  readonly count: number;
  /** The first ten that had one. */
  readonly soups: readonly number[];
}

/** Plain JSON. It covers the first `soups` soups of its shard. */
export interface SearchResult {
  readonly format: string;
  readonly version: number;
  /** The way in which soups were counted, unless it is the first. Results that differ in it cannot be joined. */
  readonly counting?: number;
  readonly seed: string;
  /** Of apgsearch's soups. */
  readonly symmetry?: string;
  /** Such as `32x20` and 0.4, for other random soups than the usual. */
  readonly size?: string;
  readonly density?: number;
  readonly rule: string;
  /** `1/1` for a whole search. */
  readonly shard: string;
  /** The soups asked of all shards together; null for a search that runs until it is stopped. */
  readonly planned: number | null;
  /** Unsettled ones included. */
  readonly soups: number;
  readonly objectCount: number;
  /** The sum of the square of each soup's number of objects. */
  readonly sumOfSquares: number;
  /** The mean over the settled soups, with its standard error; null for fewer than two. */
  readonly objectsPerSoup: { readonly mean: number; readonly error: number } | null;
  /** Most common first. */
  readonly objects: readonly SearchObject[];
  /** The rarest spaceships and oscillators, and then the rarest still lifes. */
  readonly rare: readonly (SearchObject & SearchSoup)[];
  readonly longestLived: readonly (SearchSoup & { readonly lifespan: number })[];
  readonly unsettled: {
    readonly count: number;
    readonly samples: readonly SearchSoup[];
    /** What they were doing, most common first. Left out if none was classified. */
    readonly kinds?: readonly SearchGrowth[];
  };
  /** Where patterns were given: each one that is named above. */
  readonly patterns?: readonly SearchSoup[];
}

/** @internal A search, as far as it has come. */
export interface SearchState {
  /** It gets its number of soups when given patterns end. */
  plan: Plan;
  readonly tally: Tally;
  /** The RLE of each given pattern that the tally names. */
  readonly patterns: Map<number, string>;
}

/** @internal */
export function newSearch(plan: Plan): SearchState {
  return { plan, tally: emptyTally(), patterns: new Map() };
}

/** An object is rare if it was seen once, or is no more than this share of all. */
const RARE_SHARE = 1 / 1000;
const RAREST_OF_A_SORT = 10;

/** @internal */
export function resultOf({ plan, tally, patterns }: SearchState): SearchResult {
  const { seed, rule, shape, isGiven } = plan;
  const withRle = <Entry extends { soup: number }>(entry: Entry): Entry & SearchSoup => ({
    ...entry,
    rle:
      patterns.get(entry.soup) ??
      writePattern(createPattern({ cells: soupOf(seed, entry.soup, shape), rule }), 'rle'),
  });
  const objects = Array.from(tally.objects, ([apgcode, { count, soup }]): SearchObject => {
    const name = nameOf(apgcode, rule);
    return { apgcode, ...(name !== undefined && { name }), count, soup };
  }).sort(mostCommonFirst);
  const objectCount = totalOf(objects);
  const kinds = [...tally.kinds.values()]
    .sort((a, b) => b.count - a.count || a.soups[0] - b.soups[0] || (keyOf(a.kind) < keyOf(b.kind) ? -1 : 1))
    .map(({ kind, count, soups }) => withRle({ ...kind, count, soup: soups[0], soups }));
  const given = [...soupsNamedIn(tally)].sort((a, b) => a - b);
  return {
    format: FORMAT,
    version: isGiven || shape.symmetry || shape.size ? VERSION : 1,
    ...(plan.counting > 1 && { counting: plan.counting }),
    seed,
    ...shape,
    rule: rule.text,
    shard: printShard(plan.shard),
    planned: plan.soups === Infinity ? null : plan.soups,
    soups: tally.soups,
    objectCount,
    sumOfSquares: tally.squares,
    objectsPerSoup: meanOf(tally.soups - tally.unsettled, objectCount, tally.squares),
    objects,
    rare: rarestOf(objects, objectCount).map(withRle),
    longestLived: tally.longestLived.map(withRle),
    unsettled: {
      count: tally.unsettled,
      samples: tally.unsettledSoups.map((soup) => withRle({ soup })),
      ...(kinds.some(({ kind }) => kind !== 'unclassified') && { kinds }),
    },
    ...(isGiven && { patterns: given.map((soup) => withRle({ soup })) }),
  };
}

/** @internal As a file has it. */
export function printResult(result: SearchResult): string {
  return `${JSON.stringify(result)}\n`;
}

function meanOf(samples: number, sum: number, squares: number): SearchResult['objectsPerSoup'] {
  if (samples < 2) return null;
  const mean = sum / samples;
  return { mean, error: Math.sqrt(Math.max(0, squares / samples - mean * mean) / (samples - 1)) };
}

function rarestOf(objects: readonly SearchObject[], objectCount: number): SearchObject[] {
  /** A period, or a still life's population. */
  const sizeOf = ({ apgcode }: SearchObject): number => parseInt(apgcode.slice(2), 10);
  const rare = objects
    .filter(({ count }) => count <= Math.max(1, objectCount * RARE_SHARE))
    .sort((a, b) => a.count - b.count || sizeOf(b) - sizeOf(a));
  return [/^x[pq]/, /^xs/].flatMap((sort) =>
    rare.filter(({ apgcode }) => sort.test(apgcode)).slice(0, RAREST_OF_A_SORT),
  );
}
