import type { Rule } from '../../rules/rule.ts';
import { groupBy } from './group-by.ts';
import { isPauseAt } from '../../util/task.ts';
import { type CellList, ROW } from './cell-list.ts';
import { DisjointSets } from './disjoint-sets.ts';

/** Cells further apart than this have no neighbour in common, so they cannot act on each other. */
export function contactOf({ range }: Rule): number {
  return 2 * range;
}

/** Puts the indices of cells in one set if a chain links them whose steps are no longer than `distance` each way. */
export function* linkCells(cells: CellList, distance: number): Generator<void, DisjointSets> {
  const sets = new DisjointSets(cells.length);
  for (let rowsUp = 0; rowsUp <= distance; rowsUp++) {
    for (let index = 0, first = 0; index < cells.length; index++) {
      const middle = cells[index] - rowsUp * ROW;
      while (cells[first] < middle - distance) first++;
      for (let near = first; near < index && cells[near] <= middle + distance; near++) sets.join(index, near);
      if (isPauseAt(index)) yield;
    }
  }
  return sets;
}

/**
 * Divides cells into clusters that are out of contact. `envelope` holds them and every cell that they became in
 * some generations, for all of which the clusters therefore run as they would alone.
 */
export function* outOfContact(cells: CellList, envelope: CellList, rule: Rule): Generator<void, CellList[]> {
  const sets = yield* linkCells(envelope, contactOf(rule));
  let inEnvelope = 0;
  const clusters = yield* groupBy(cells, (cell) => {
    while (envelope[inEnvelope] < cell) inEnvelope++;
    return sets.find(inEnvelope);
  });
  return [...clusters.values()];
}
