import { atPlace, LifeError } from '../../util/errors.ts';
import { ASYNC_OPTIONS, type AsyncOptions, inBackground } from '../../util/background.ts';
import { warnOnConsole } from '../../util/host.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { finish } from '../../util/task.ts';
import { warnOfUnknownOptions } from '../../util/options.ts';
import { checkThreads } from '../../threads/thread-pool.ts';
import { givenIn, GivenPatterns } from './given.ts';
import { Merger, resumed } from './join.ts';
import { nodeWorkers } from './node-workers.ts';
import { planOf, SEED_OF_GIVEN } from './plan.ts';
import { newSearch, resultOf, type SearchResult } from './result.ts';
import { searching } from './run.ts';
import { stateOf } from './stored.ts';
import { NO_WORKERS, type Workers } from './worker-pool.ts';

export interface SearchOptions {
  /** Any text. The result depends on nothing but this and the options down to `shard`. */
  readonly seed: string;
  /** Of all shards together. Without it, the search runs until `shouldStop` says so. */
  readonly soups?: number | undefined;
  /** Life by default. */
  readonly rule?: string | undefined;
  /** One of apgsearch's, such as `C1`, `D8_1` or `8x32`. Soup I then has the id made of the seed and I. */
  readonly symmetry?: string | undefined;
  /** Without a symmetry: a side, or such as `32x20`. 16 by default. */
  readonly size?: number | string | undefined;
  /** Without a symmetry: the chance that a cell is alive. 0.5 by default. */
  readonly density?: number | undefined;
  /** `I/N` takes the Ith of every N soups. */
  readonly shard?: string | undefined;
  /** An earlier result with the same soups, rule and shard, to go on from. */
  readonly resume?: SearchResult | undefined;
  /** Asked after each soup. A search that is stopped gives its result so far. */
  readonly shouldStop?: (() => boolean) | undefined;
}

/** Patterns, or text in any format, in place of soups. `rule` overrides theirs, and `soups` is a ceiling. */
export interface PatternSearchOptions extends Omit<SearchOptions, 'seed' | 'symmetry' | 'size' | 'density'> {
  readonly patterns: Iterable<Pattern | string>;
}

type Input = Partial<SearchOptions & PatternSearchOptions>;
type InBackground = AsyncOptions<number> & { readonly threads?: number | undefined };

const SEARCH_OPTIONS = [
  'seed',
  'soups',
  'rule',
  'symmetry',
  'size',
  'density',
  'patterns',
  'shard',
  'resume',
  'shouldStop',
];

/** Takes the census of seeded random soups, or of the patterns that are given, on the calling thread. */
export function search(input: SearchOptions | PatternSearchOptions): SearchResult {
  warnOfUnknownOptions('search', input, SEARCH_OPTIONS);
  return finish(searchTask(input, NO_WORKERS));
}

/** As `search`, without blocking and on every core, up to `threads`. Its progress is the number of soups done. */
export async function searchAsync(
  input: (SearchOptions | PatternSearchOptions) & InBackground,
): Promise<SearchResult> {
  warnOfUnknownOptions('searchAsync', input, [...SEARCH_OPTIONS, ...ASYNC_OPTIONS, 'threads']);
  const { threads = Infinity } = input;
  checkThreads(threads);
  return inBackground(searchTask(input, nodeWorkers(threads, warnOnConsole)), input);
}

function* searchTask(input: Input, workers: Workers): Generator<number, SearchResult> {
  const { patterns, resume, shouldStop } = input;
  const given = patterns === undefined ? undefined : new GivenPatterns(givenIn(patterns, input.rule));
  const plan = planOf(
    given
      ? { ...input, seed: SEED_OF_GIVEN, rule: given.firstRule()?.text, isGiven: true }
      : { ...input, seed: input.seed ?? '' },
  );
  if (plan.soups === Infinity && !shouldStop && !given)
    throw new LifeError('a search needs a number of soups, or shouldStop');
  const state = resume ? resumed(plan, stateOf(resume)) : newSearch(plan);
  // The trial is not stopped, or a search in short slices would begin it again for ever.
  let isStopped = false;
  const endsBatch = (): boolean => (isStopped ||= shouldStop?.() ?? false);
  for (const _ of searching(state, { workers, given, endsBatch })) {
    if (isStopped) break;
    yield state.tally.soups;
  }
  if (given?.error) throw given.error;
  return resultOf(state);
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
