// What some soups came to. Counts are summed, and wherever a soup is kept the earliest wins a tie, so tallies may
// be cut up and added in any way with the same result. A tally is plain data, and can be sent to another thread.
import type { UnsettledKind } from './unsettled-kinds.ts';

/** How many of the longest-lived soups are kept, and how many unsettled ones. */
export const KEPT_SOUPS = 10;

export interface Occurrence {
  count: number;
  /** The first soup that left one. */
  soup: number;
}

export interface Lifespan {
  readonly soup: number;
  readonly lifespan: number;
}

export interface KindCount {
  readonly kind: UnsettledKind;
  readonly count: number;
  /** The first that had one. */
  readonly soups: readonly number[];
}

export interface Tally {
  /** Unsettled ones included. */
  soups: number;
  /** By apgcode. */
  readonly objects: Map<string, Occurrence>;
  /** The sum of the square of each soup's number of objects, which gives the sampling error. */
  squares: number;
  /** Longest first. */
  longestLived: readonly Lifespan[];
  unsettled: number;
  unsettledSoups: readonly number[];
  /** By `keyOf`. */
  readonly kinds: Map<string, KindCount>;
}

export function emptyTally(): Tally {
  return {
    soups: 0,
    objects: new Map(),
    squares: 0,
    longestLived: [],
    unsettled: 0,
    unsettledSoups: [],
    kinds: new Map(),
  };
}

/** The two must have no soup in common. */
export function addTally(tally: Tally, other: Tally): void {
  tally.soups += other.soups;
  tally.squares += other.squares;
  for (const [apgcode, { count, soup }] of other.objects) addObjects(tally, apgcode, count, soup);
  addLifespans(tally, other.longestLived);
  addUnsettled(tally, other.unsettled, other.unsettledSoups);
  for (const each of other.kinds.values()) addKind(tally, each);
}

export function addObjects({ objects }: Tally, apgcode: string, count: number, soup: number): void {
  const known = objects.get(apgcode);
  if (!known) return void objects.set(apgcode, { count, soup });
  known.count += count;
  known.soup = Math.min(known.soup, soup);
}

export function addLifespans(tally: Tally, lifespans: readonly Lifespan[]): void {
  tally.longestLived = [...tally.longestLived, ...lifespans]
    .sort((a, b) => b.lifespan - a.lifespan || a.soup - b.soup)
    .slice(0, KEPT_SOUPS);
}

export function addUnsettled(tally: Tally, count: number, soups: readonly number[]): void {
  tally.unsettled += count;
  tally.unsettledSoups = firstOf(tally.unsettledSoups, soups);
}

export function addKind({ kinds }: Tally, { kind, count, soups }: KindCount): void {
  const known = kinds.get(keyOf(kind));
  kinds.set(keyOf(kind), {
    kind,
    count: (known?.count ?? 0) + count,
    soups: firstOf(known?.soups ?? [], soups),
  });
}

export function keyOf({ kind, period, cells, speed, direction, emits }: UnsettledKind): string {
  return JSON.stringify([kind, period, cells, speed, direction, emits]);
}

function firstOf(soups: readonly number[], others: readonly number[]): number[] {
  return [...new Set([...soups, ...others])].sort((a, b) => a - b).slice(0, KEPT_SOUPS);
}

/** Every soup that a result can show. */
export function soupsNamedIn({ objects, longestLived, unsettledSoups, kinds }: Tally): Set<number> {
  const firsts = [...objects.values(), ...longestLived].map(({ soup }) => soup);
  return new Set([...firsts, ...unsettledSoups, ...[...kinds.values()].flatMap(({ soups }) => soups)]);
}

/** The lifespan that a later soup must exceed to be kept. */
export function lifespanToBeat({ longestLived }: Tally): number {
  return longestLived.at(KEPT_SOUPS - 1)?.lifespan ?? -1;
}
