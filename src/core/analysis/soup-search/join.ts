// Joins a search to its own past, and shards to each other.
import { LifeError } from '../../util/errors.ts';
import { groupDigits } from '../../util/text.ts';
import { differenceBetween, type Plan, printShard, shareOf } from './plan.ts';
import type { SearchState } from './result.ts';
import { addTally, emptyTally } from './tally.ts';

const MISSING_SHOWN = 20;

/** The state from which `plan` goes on. It may ask for more soups than the earlier plan did. */
export function resumed(plan: Plan, earlier: SearchState): SearchState {
  const [shard, earlierShard] = [plan.shard, earlier.plan.shard].map(printShard);
  const difference =
    differenceBetween(earlier.plan, plan) ??
    (shard === earlierShard ? undefined : `the shard ${earlierShard}, not ${shard}`);
  if (difference) throw new LifeError(`cannot resume: that search has ${difference}`);
  const { tally } = earlier;
  if (tally.soups > shareOf(plan)) {
    const [done, asked] = [tally.soups, shareOf(plan)].map(groupDigits);
    throw new LifeError(
      `cannot resume: that search has done ${done} soups, more than the ${asked} asked ${shareOf(plan) === plan.soups ? 'for' : 'of this shard'}`,
    );
  }
  return { ...earlier, plan };
}

/** Takes shards one at a time, so that only their sum is held. */
export class Merger {
  private first: { readonly plan: Plan; readonly name: string } | undefined;
  /** By shard number. */
  private readonly names = new Map<number, string>();
  private readonly tally = emptyTally();
  private readonly patterns = new Map<number, string>();

  /** `name` is what later errors call this shard. */
  add({ plan, tally, patterns }: SearchState, name: string): void {
    const first = (this.first ??= { plan, name });
    const difference = differenceBetween(plan, first.plan) ?? differenceInSize(plan, first.plan);
    if (difference) throw new LifeError(`it has ${difference} as in ${first.name}`);
    const shard = `shard ${printShard(plan.shard)}`;
    const earlier = this.names.get(plan.shard.number);
    if (earlier !== undefined) throw new LifeError(`${shard} is repeated: it is also in ${earlier}`);
    if (plan.soups === Infinity && plan.shard.count > 1) throw new LifeError(`${shard} is unfinished`);
    if (plan.soups !== Infinity && tally.soups < shareOf(plan)) {
      const [done, share] = [tally.soups, shareOf(plan)].map(groupDigits);
      throw new LifeError(`${shard} is unfinished, at ${done} of ${share} soups`);
    }
    this.names.set(plan.shard.number, name);
    addTally(this.tally, tally);
    for (const [soup, rle] of patterns) this.patterns.set(soup, rle);
  }

  /** What one search without shards would have come to. */
  whole(): SearchState {
    if (!this.first) throw new LifeError('there are no results to merge');
    const { plan } = this.first;
    const { count } = plan.shard;
    const missing = Array.from({ length: count }, (_, at) => at + 1).filter((each) => !this.names.has(each));
    if (missing.length === 1) throw new LifeError(`shard ${missing[0]}/${count} is missing`);
    if (missing.length > 1) {
      const shown = missing.slice(0, MISSING_SHOWN).map((number) => printShard({ number, count }));
      const rest = missing.length > shown.length ? ', ...' : '';
      throw new LifeError(`${groupDigits(missing.length)} shards are missing: ${shown.join(', ')}${rest}`);
    }
    return { plan: { ...plan, shard: { number: 1, count: 1 } }, tally: this.tally, patterns: this.patterns };
  }
}

function differenceInSize(plan: Plan, other: Plan): string | undefined {
  const soupsOf = ({ soups }: Plan): string => (soups === Infinity ? 'endless' : groupDigits(soups));
  if (plan.soups !== other.soups) return `a plan of ${soupsOf(plan)} soups, not ${soupsOf(other)}`;
  if (plan.shard.count !== other.shard.count)
    return `the shard ${printShard(plan.shard)}, not one of ${other.shard.count}`;
  return undefined;
}
