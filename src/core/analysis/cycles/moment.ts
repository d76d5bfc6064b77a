import { isFiniteBoard } from '../../pattern/board.ts';
import type { Cells } from '../../pattern/cells.ts';
import type { Box } from '../../pattern/geometry.ts';
import { isBornAlone } from '../../rules/rule.ts';
import type { Universe } from '../../universe.ts';

/** The figures of one generation. They take time to find, so they are found once and passed around. */
export interface Figures {
  readonly generation: bigint;
  readonly population: bigint;
  readonly box: Box | null;
  readonly background: number;
}

/** A generation with its cells. */
export interface Moment extends Figures {
  readonly cells: Cells;
}

export function figuresOf({ generation, population, box, background }: Universe): Figures {
  return { generation, population, box, background };
}

/** As `figuresOf`, where the box is seldom wanted. They hold only until the universe goes on. */
export function lazyFiguresOf(universe: Universe): Figures {
  const { generation, population, background } = universe;
  let box: Box | null | undefined;
  return {
    generation,
    population,
    background,
    get box() {
      return (box ??= universe.box);
    },
  };
}

export function momentOf(universe: Universe): Moment {
  const { cells, generation } = universe.snapshot();
  return { generation, population: cells.population, box: cells.box, background: universe.background, cells };
}

/** Under B0 an empty board gives birth. In an infinite universe only the background does. */
export function hasDied({ rule, board }: Universe, { population }: Figures): boolean {
  return population === 0n && !(isBornAlone(rule) && isFiniteBoard(board));
}
