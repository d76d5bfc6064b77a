import { DisjointSets } from '../disjoint-sets.ts';
import { ROW, type Spots } from '../spots.ts';

/** Cells further apart than this have no neighbour in common, so they cannot act on each other. */
export const CONTACT = 2;

/**
 * Divides cells into clusters that are out of contact. `envelope` holds them and every cell that they became in
 * some generations, for all of which the clusters therefore run as they would alone.
 */
export function clustersOf(spots: Spots, envelope: Spots): Spots[] {
  const sets = new DisjointSets(envelope.length);
  for (let rowsUp = 0; rowsUp <= CONTACT; rowsUp++) {
    for (let index = 0, first = 0; index < envelope.length; index++) {
      const middle = envelope[index] - rowsUp * ROW;
      while (envelope[first] < middle - CONTACT) first++;
      for (let near = first; near < index && envelope[near] <= middle + CONTACT; near++)
        sets.join(index, near);
    }
  }
  const clusters = new Map<number, number[]>();
  let index = 0;
  for (const spot of spots) {
    while (envelope[index] < spot) index++;
    const cluster = clusters.get(sets.find(index));
    if (cluster) cluster.push(spot);
    else clusters.set(sets.find(index), [spot]);
  }
  return [...clusters.values()];
}
