import { CellsBuilder } from '../../cells/builder.ts';
import type { Cells } from '../../cells/cells.ts';
import { seededRandom } from '../../util/random.ts';
import type { Rule } from '../../rules/rule.ts';
import { finish } from '../../util/task.ts';
import type { Limits } from '../objects/run.ts';
import { Settler } from '../objects/settler.ts';
import { appendWord, spotAt } from '../objects/cell-list.ts';

const SOUP_SIZE = 16;
/** Puts a soup in the middle of a tile. */
const MARGIN = 8;

/** Above the longest-lived soups known in Life, and low enough that an exploding soup is soon set aside. */
const SOUP_LIMITS: Limits = {
  generations: 60_000,
  population: 10_000,
  work: 2 ** 24,
  firstLongWatch: 2 ** 14,
};

export interface SoupCensus {
  /** The apgcode of each object, with repeats. */
  readonly objects: readonly string[];
  /** The lifespan is no more than this. */
  readonly settledBy: number;
  /** The exact generation at which the soup settled. It costs as much as the census did. */
  lifespan(): number;
}

/** The soup with this index among those of a seed, with its top-left cell at (0, 0). */
export function soupOf(seed: string, index: number): Cells {
  const builder = new CellsBuilder();
  for (const [y, row] of rowsOf(seed, index).entries()) builder.addWord(0, y, row);
  return builder.build();
}

/** Takes the census of one soup after another. No result depends on the soups that came before. */
export class SoupKitchen {
  private readonly settler: Settler;

  /** The rule must have two states. */
  constructor(rule: Rule) {
    this.settler = new Settler(rule);
  }

  /** Undefined if the soup does not settle within `SOUP_LIMITS`. */
  census(seed: string, index: number): SoupCensus | undefined {
    const spots: number[] = [];
    for (const [y, row] of rowsOf(seed, index).entries()) appendWord(spots, spotAt(MARGIN, MARGIN + y), row);
    const ash = finish(this.settler.settle(spots, SOUP_LIMITS));
    if (!ash) return undefined;
    return {
      objects: ash.finds.map(({ part }) => part.apgcode),
      settledBy: ash.provedAt,
      lifespan: () => finish(this.settler.lifespanOf(ash)),
    };
  }
}

function rowsOf(seed: string, index: number): number[] {
  const random = seededRandom(`${seed}:${index}`);
  const rows = [];
  while (rows.length < SOUP_SIZE) rows.push(random() >>> (32 - SOUP_SIZE));
  return rows;
}
