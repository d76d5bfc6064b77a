import { CellsBuilder } from '../../cells/builder.ts';
import type { Cells } from '../../cells/cells.ts';
import { seededRandom } from '../../util/random.ts';
import { finish } from '../../util/task.ts';
import type { Limits } from '../objects/run.ts';
import type { Proof, Settler } from '../objects/settler.ts';
import { appendWord, packCell } from '../objects/cell-list.ts';

const SOUP_SIZE = 16;
/** Puts a soup in the middle of a tile. */
const MARGIN = 8;

/** Above the longest-lived soups known in Life, and low enough that an exploding soup is soon set aside. */
const SOUP_LIMITS: Limits = {
  generations: 60_000,
  population: 10_000,
  work: 2 ** 24,
  longPeriodsFrom: 2 ** 14,
};

/** The soup with this index among those of a seed, with its top-left cell at (0, 0). */
export function soupOf(seed: string, index: number): Cells {
  const builder = new CellsBuilder();
  for (const [y, row] of rowsOf(seed, index).entries()) builder.addWord(0, y, row);
  return builder.build();
}

/** Undefined if the soup does not settle within `SOUP_LIMITS`. No result depends on what the settler ran before. */
export function settleSoup(settler: Settler, seed: string, index: number): Proof | undefined {
  const cells: number[] = [];
  for (const [y, row] of rowsOf(seed, index).entries()) appendWord(cells, packCell(MARGIN, MARGIN + y), row);
  return finish(settler.settle(cells, SOUP_LIMITS));
}

function rowsOf(seed: string, index: number): number[] {
  const random = seededRandom(`${seed}:${index}`);
  const rows = [];
  while (rows.length < SOUP_SIZE) rows.push(random() >>> (32 - SOUP_SIZE));
  return rows;
}
