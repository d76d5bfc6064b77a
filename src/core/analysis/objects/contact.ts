import { isPauseAt } from '../../util/task.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { ROW, type Spots } from './cell-list.ts';

/** Cells further apart than this have no neighbour in common, so they cannot act on each other. */
export const CONTACT = 2;

/** Puts the indices of cells in one set if a chain of contacts links them. */
export function* linkContacts(spots: Spots): Generator<void, DisjointSets> {
  const sets = new DisjointSets(spots.length);
  for (let rowsUp = 0; rowsUp <= CONTACT; rowsUp++) {
    for (let index = 0, first = 0; index < spots.length; index++) {
      const middle = spots[index] - rowsUp * ROW;
      while (spots[first] < middle - CONTACT) first++;
      for (let near = first; near < index && spots[near] <= middle + CONTACT; near++) sets.join(index, near);
      if (isPauseAt(index)) yield;
    }
  }
  return sets;
}

/**
 * Divides cells into clusters that are out of contact. `envelope` holds them and every cell that they became in
 * some generations, for all of which the clusters therefore run as they would alone.
 */
export function* outOfContact(spots: Spots, envelope: Spots): Generator<void, Spots[]> {
  const sets = yield* linkContacts(envelope);
  const clusters = new Map<number, number[]>();
  for (let index = 0, inEnvelope = 0; index < spots.length; index++) {
    while (envelope[inEnvelope] < spots[index]) inEnvelope++;
    const set = sets.find(inEnvelope);
    const cluster = clusters.get(set);
    if (cluster) cluster.push(spots[index]);
    else clusters.set(set, [spots[index]]);
    if (isPauseAt(index)) yield;
  }
  return [...clusters.values()];
}
