import { LifeError } from '../../util/errors.ts';
import type { CellList } from '../objects/cell-list.ts';
import { type Plan, soupAt } from './plan.ts';
import { SoupSettler, startOfSoup } from './soups.ts';
import {
  addKind,
  addLifespans,
  addObjects,
  addUnsettled,
  emptyTally,
  keyOf,
  lifespanToBeat,
  type Tally,
} from './tally.ts';

/** A longer search is refused if so many soups, from the first, all fail to settle. */
export const TRIAL_SOUPS = 100;

/** A run of a shard's soups. */
export interface Batch {
  /** How many of the shard's soups come before it. */
  readonly position: number;
  readonly size: number;
  /** From any tally of earlier soups. It only saves time, since an exact lifespan costs a second run. */
  readonly toBeat: number;
  /** One for each soup, where patterns are given. */
  readonly starts?: readonly CellList[] | undefined;
}

export class Searcher {
  private readonly plan: Plan;
  private readonly settler: SoupSettler;

  constructor(plan: Plan) {
    this.plan = plan;
    this.settler = new SoupSettler(plan.rule);
  }

  /**
   * Throws a LifeError for a rule whose soups do not settle, and until then yields how many have failed to.
   * Every shard tries the same soups, so all agree.
   */
  *tryRule(): Generator<number, void> {
    const { rule, soups } = this.plan;
    if (soups <= TRIAL_SOUPS) return;
    for (let soup = 0; soup < TRIAL_SOUPS; yield ++soup) if (this.settler.settle(this.startOf(soup))) return;
    throw new LifeError(
      `none of the first ${TRIAL_SOUPS} soups settles under ${rule.text}, so a search would find nothing`,
    );
  }

  /** Classifies the soups that an earlier release set aside, if it named them all. */
  classifyEarlier(tally: Tally): void {
    const key = keyOf({ kind: 'unclassified' });
    const { count, soups = [] } = tally.kinds.get(key) ?? {};
    if (count !== soups.length) return;
    tally.kinds.delete(key);
    for (const soup of soups) if (!this.settler.settle(this.startOf(soup))) this.addKinds(tally, soup);
  }

  /** `shouldStop` is asked after each soup, and may cut the batch short. */
  tally({ position, size, toBeat, starts }: Batch, shouldStop?: () => boolean): Tally {
    const tally = emptyTally();
    while (tally.soups < size) {
      const soup = soupAt(this.plan, position + tally.soups);
      this.addSoup(tally, soup, starts?.[tally.soups] ?? this.startOf(soup), toBeat);
      if (shouldStop?.()) break;
    }
    return tally;
  }

  private startOf(soup: number): CellList {
    return startOfSoup(this.plan.seed, soup, this.plan.shape);
  }

  private addSoup(tally: Tally, soup: number, start: CellList, toBeat: number): void {
    const proof = this.settler.settle(start);
    tally.soups++;
    if (!proof) {
      addUnsettled(tally, 1, [soup]);
      return this.addKinds(tally, soup);
    }
    for (const { apgcode } of proof.objects) addObjects(tally, apgcode, 1, soup);
    tally.squares += proof.objects.length ** 2;
    if (proof.provedAt > Math.max(toBeat, lifespanToBeat(tally)))
      addLifespans(tally, [{ soup, lifespan: this.settler.lifespanOf(proof) }]);
  }

  private addKinds(tally: Tally, soup: number): void {
    for (const kind of this.settler.classify()) addKind(tally, { kind, count: 1, soups: [soup] });
  }
}
