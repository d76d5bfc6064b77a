import type { Cells } from '../cells/cells.ts';
import { sameCells } from '../cells/transform.ts';
import { Universe } from '../engines/universe.ts';
import type { Pattern } from '../pattern/pattern.ts';

/** By running it, which owes nothing to the way in which it was found. */
export function becomes(pattern: Pattern, generations: number, cells: Cells): boolean {
  const universe = new Universe(pattern, { threads: 1 });
  universe.advance(generations);
  return sameCells(universe.snapshot().cells, cells);
}
