import { evolve } from '../algebra/evolve.ts';
import type { Cells } from '../cells/cells.ts';
import { sameCells } from '../cells/transform.ts';
import type { Pattern } from '../pattern/pattern.ts';

/** By running it, which owes nothing to the way in which it was found. */
export function becomes(pattern: Pattern, generations: number, cells: Cells): boolean {
  return sameCells(evolve(pattern, generations).cells, cells);
}
