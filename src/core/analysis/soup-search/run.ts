// A search from its start to its end, for the command, the library and the page alike.
import { startSlice } from '../../util/task.ts';
import type { GivenPatterns } from './given.ts';
import { shareOf } from './plan.ts';
import type { SearchState } from './result.ts';
import { Searcher } from './searcher.ts';
import { WorkerPool, type Workers } from './worker-pool.ts';

/** How many soups of the trial have failed to settle, or else whether there was anything to search. */
export type SearchStep = number | 'searched' | 'waiting';

export interface RunOptions {
  readonly workers: Workers;
  readonly given?: GivenPatterns | undefined;
  /** Asked after each soup on this thread. It ends the batch, and it is for the caller to end the search. */
  readonly endsBatch?: (() => boolean) | undefined;
}

/**
 * Adds to the tally until it is complete, or given patterns have an error. The event loop must run between its steps, to bring the workers' results,
 * and ending it stops them.
 */
export function* searching(state: SearchState, options: RunOptions): Generator<SearchStep, void> {
  const { workers, given, endsBatch } = options;
  const { tally } = state;
  const searcher = new Searcher(state.plan);
  const pool = new WorkerPool(state, searcher, workers, given);
  try {
    if (tally.soups === 0 && !given) yield* searcher.tryRule();
    if (!given) searcher.classifyEarlier(tally);
    while (tally.soups < shareOf(state.plan)) {
      const hasRead = given?.read(state, startSlice());
      if (given?.error && given.available(state) === tally.soups) return;
      const hasSearched = pool.searchBatch(endsBatch);
      given?.release(state);
      yield hasRead || hasSearched ? 'searched' : 'waiting';
    }
  } finally {
    pool.close();
    given?.close();
  }
}
