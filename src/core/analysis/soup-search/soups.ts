import { drawSearchSoup, type SoupShape } from '../../cells/search-soups.ts';
import type { Rule } from '../../rules/rule.ts';
import { finish } from '../../util/task.ts';
import { appendWord, type CellList, packCell } from '../objects/cell-list.ts';
import type { Limits, Plane } from '../objects/run.ts';
import { type Proof, Settler } from '../objects/settler.ts';
import { SoupPlane } from './plane/soup-plane.ts';
import type { UnsettledKind } from './unsettled-kinds.ts';
import { classifyUnsettled } from './unsettled.ts';

/** Puts a soup of the usual size in the middle of a tile. */
const MARGIN = 8;

/** Above the longest-lived soups known in Life, and low enough that an exploding soup is soon set aside. */
const SOUP_LIMITS: Limits = {
  generations: 60_000,
  population: 10_000,
  work: 2 ** 24,
  longPeriodsFrom: 2 ** 14,
};
/** For more cells than this, the limits on population and work grow in step. */
const USUAL_CELLS = 1024;
const SURE_SHARE = 0.8;

export function startOfSoup(seed: string, index: number, shape: SoupShape = {}): CellList {
  const cells: number[] = [];
  drawSearchSoup(shape, seed, index, (x, y, word) =>
    appendWord(cells, packCell(MARGIN + x, MARGIN + y), word),
  );
  return cells;
}

/** Settles soups on a `SoupPlane` where it can. No result depends on the soups before it. */
export class SoupSettler {
  private readonly rule: Rule;
  private readonly settler: Settler;
  private readonly soupPlane: SoupPlane | undefined;
  /** Of the last soup. */
  private plane: Plane;
  private limits = SOUP_LIMITS;

  constructor(rule: Rule) {
    this.rule = rule;
    this.settler = new Settler(rule);
    this.plane = this.settler.plane;
    this.soupPlane = rule.states === 2 ? new SoupPlane(rule, this.settler.cache) : undefined;
  }

  /** Undefined if the soup does not settle within the limits. */
  settle(start: CellList): Proof | undefined {
    const { settler, soupPlane } = this;
    const limits = (this.limits = limitsFor(start));
    if (soupPlane) {
      this.plane = soupPlane;
      const run = (): Proof | undefined => finish(settler.settle(start, limits, undefined, soupPlane));
      soupPlane.keepsShipsUntil = 0;
      const proof = run() ?? (soupPlane.keepsShipsUntil > 0 ? run() : undefined);
      // The planes count work and take samples differently, so near a limit the unbounded one has the last word.
      const isSure = proof
        ? proof.samples.every((each) => each < SURE_SHARE * limits.population)
        : !soupPlane.hasFailed && this.hasOutgrown;
      if (isSure) return proof;
    }
    this.plane = settler.plane;
    return finish(settler.settle(start, limits));
  }

  lifespanOf(proof: Proof): number {
    return finish(this.settler.lifespanOf(proof));
  }

  /** What the last soup is doing, if it did not settle. */
  classify(): UnsettledKind[] {
    const { rule, settler, plane } = this;
    return finish(classifyUnsettled({ rule, plane, settler, hasOutgrown: this.hasOutgrown }));
  }

  private get hasOutgrown(): boolean {
    return (this.settler.samples.at(-1) ?? 0) > this.limits.population;
  }
}

function limitsFor({ length }: CellList): Limits {
  if (length <= USUAL_CELLS) return SOUP_LIMITS;
  const scale = length / USUAL_CELLS;
  return { ...SOUP_LIMITS, population: scale * SOUP_LIMITS.population, work: scale * SOUP_LIMITS.work };
}
