import { type CellList, packCell, sorted } from '../../objects/cell-list.ts';
import type { ObjectCache } from '../../objects/object-cache.ts';
import type { Orbit } from '../../objects/orbit.ts';
import type { Cluster } from '../../objects/run.ts';
import { MIDDLE, ROW_BYTES } from './layout.ts';

/** A cluster as the kernel lists it, and what it is. Both are counted from its first place. */
interface Known {
  readonly places: readonly number[];
  readonly orbit: Orbit;
  readonly offset: number;
}

const ROW_BITS = 8 * ROW_BYTES;
const [MOST_KNOWN, MOST_CELLS] = [2 ** 14, 64];

/** Reads the clusters that the kernel has listed, and recognises common ash without making lists of its cells. */
export class GridClusters {
  private readonly cache: ObjectCache;
  /** By the kernel's hash. */
  private readonly known = new Map<number, Known>();

  constructor(cache: ObjectCache) {
    this.cache = cache;
  }

  read(list: Int32Array): Cluster[] {
    const clusters = [];
    for (let at = 0; at < list.length; at += 2 + list[at]) {
      if (list[at] === 0) continue;
      const known = this.known.get(list[at + 1]);
      clusters.push(
        known && matches(known, list, at)
          ? { orbit: known.orbit, offset: cellAt(list[at + 2]) + known.offset }
          : this.learn(list, at),
      );
    }
    return clusters;
  }

  private learn(list: Int32Array, at: number): CellList {
    const places = [];
    for (let index = 0; index < list[at]; index++) places.push(list[at + 2 + index]);
    const [first] = places;
    const cells = sorted(places.map(cellAt));
    const orbit = cells.length <= MOST_CELLS && this.cache.cached(cells);
    if (!orbit) return cells;
    if (this.known.size === MOST_KNOWN) this.known.clear();
    this.known.set(list[at + 1], {
      places: places.map((place) => place - first),
      orbit,
      offset: cells[0] - cellAt(first),
    });
    return cells;
  }
}

function matches({ places }: Known, list: Int32Array, at: number): boolean {
  if (places.length !== list[at]) return false;
  for (let index = 1; index < places.length; index++)
    if (list[at + 2 + index] - list[at + 2] !== places[index]) return false;
  return true;
}

function cellAt(place: number): number {
  return packCell((place % ROW_BITS) - MIDDLE, ((place / ROW_BITS) | 0) - MIDDLE);
}
