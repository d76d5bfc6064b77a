import { LifeError } from '../../util/errors.ts';
import { finish } from '../../util/task.ts';
import { Settler } from '../objects/settler.ts';
import { type Plan, soupAt } from './plan.ts';
import { settleSoup } from './soups.ts';
import { addLifespans, addObjects, addUnsettled, emptyTally, lifespanToBeat, type Tally } from './tally.ts';

/** A longer search is refused if so many soups, from the first, all fail to settle. */
export const TRIAL_SOUPS = 100;

/** A run of a shard's soups. */
export interface Batch {
  /** How many of the shard's soups come before it. */
  readonly position: number;
  readonly size: number;
  /** From any tally of earlier soups. It only saves time, since an exact lifespan costs a second run. */
  readonly toBeat: number;
}

export class Searcher {
  private readonly plan: Plan;
  private readonly settler: Settler;

  constructor(plan: Plan) {
    this.plan = plan;
    this.settler = new Settler(plan.rule);
  }

  /**
   * Throws a LifeError for a rule whose soups do not settle, and until then yields how many have failed to.
   * Every shard tries the same soups, so all agree.
   */
  *tryRule(): Generator<number, void> {
    const { seed, rule, soups } = this.plan;
    if (soups <= TRIAL_SOUPS) return;
    for (let soup = 0; soup < TRIAL_SOUPS; yield ++soup) if (settleSoup(this.settler, seed, soup)) return;
    throw new LifeError(
      `none of the first ${TRIAL_SOUPS} soups settles under ${rule.text}, so a search would find nothing`,
    );
  }

  /** `shouldStop` is asked after each soup, and may cut the batch short. */
  tally({ position, size, toBeat }: Batch, shouldStop?: () => boolean): Tally {
    const tally = emptyTally();
    while (tally.soups < size) {
      this.addSoup(tally, soupAt(this.plan, position + tally.soups), toBeat);
      if (shouldStop?.()) break;
    }
    return tally;
  }

  private addSoup(tally: Tally, soup: number, toBeat: number): void {
    const proof = settleSoup(this.settler, this.plan.seed, soup);
    tally.soups++;
    if (!proof) return addUnsettled(tally, 1, [soup]);
    for (const { apgcode } of proof.objects) addObjects(tally, apgcode, 1, soup);
    tally.squares += proof.objects.length ** 2;
    if (proof.provedAt > Math.max(toBeat, lifespanToBeat(tally)))
      addLifespans(tally, [{ soup, lifespan: finish(this.settler.lifespanOf(proof)) }]);
  }
}
