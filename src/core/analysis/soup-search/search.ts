import { atPlace, LifeError } from '../../util/errors.ts';
import { warnOfUnknownOptions } from '../../util/options.ts';
import { Merger, resumed } from './join.ts';
import { planOf, shareOf } from './plan.ts';
import { resultOf, type SearchResult } from './result.ts';
import { Searcher } from './searcher.ts';
import { stateOf } from './stored.ts';
import { addTally, emptyTally, lifespanToBeat } from './tally.ts';

export interface SearchOptions {
  /** Any text. The result depends on nothing but this and the next three. */
  readonly seed: string;
  /** Of all shards together. Without it, the search runs until `shouldStop` says so. */
  readonly soups?: number | undefined;
  /** Life by default. */
  readonly rule?: string | undefined;
  /** `I/N` takes the Ith of every N soups. */
  readonly shard?: string | undefined;
  /** An earlier result with the same seed, rule and shard, to go on from. */
  readonly resume?: SearchResult | undefined;
  /** Asked after each soup. A search that is stopped gives its result so far. */
  readonly shouldStop?: (() => boolean) | undefined;
}

/** Takes the census of seeded random 16×16 soups, on the calling thread. */
export function search(input: SearchOptions): SearchResult {
  warnOfUnknownOptions('search', input, ['seed', 'soups', 'rule', 'shard', 'resume', 'shouldStop']);
  const { resume, shouldStop, ...parts } = input;
  const plan = planOf(parts);
  if (plan.soups === Infinity && !shouldStop)
    throw new LifeError('a search needs a number of soups, or shouldStop');
  const { tally } = resume ? resumed(plan, stateOf(resume)) : { tally: emptyTally() };
  const searcher = new Searcher(plan);
  // The trial is not stopped, or a search in short slices would begin it again for ever.
  if (tally.soups === 0) Array.from(searcher.tryRule());
  const rest = { position: tally.soups, size: shareOf(plan) - tally.soups, toBeat: lifespanToBeat(tally) };
  addTally(tally, searcher.tally(rest, shouldStop));
  return resultOf({ plan, tally });
}

/** Joins the shards of a search. Throws a LifeError if any is mismatched, repeated, unfinished or missing. */
export function mergeSearches(shards: Iterable<SearchResult>): SearchResult {
  const merger = new Merger();
  let count = 0;
  for (const shard of shards) {
    const name = `result ${++count}`;
    atPlace({ fileName: name }, () => merger.add(stateOf(shard), name));
  }
  return resultOf(merger.whole());
}
