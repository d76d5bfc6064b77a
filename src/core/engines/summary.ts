import { isFiniteBoard } from '../pattern/board.ts';
import type { Box } from '../cells/geometry.ts';
import { isBornAlone } from '../rules/rule.ts';
import type { Universe } from './universe.ts';

/** A generation's population, box and background. It takes time to find, so it is found once and passed around. */
export interface Summary {
  readonly generation: bigint;
  readonly population: bigint;
  readonly box: Box | null;
  readonly background: number;
}

export function summaryOf({ generation, population, box, background }: Universe): Summary {
  return { generation, population, box, background };
}

/** As `summaryOf`, where the box is seldom wanted. It holds only until the universe goes on. */
export function lazySummaryOf(universe: Universe): Summary {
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

/** Under B0 an empty board gives birth. In an infinite universe only the background does. */
export function hasDied({ rule, board }: Universe, { population }: Summary): boolean {
  return population === 0n && !(isBornAlone(rule) && isFiniteBoard(board));
}
