// The soup searches of this browser: the IndexedDB database `zivot searches`, whose store `searches` has a
// `StoredSearch` for each set of soups and rule. Every release must read it.
import type { SearchResult } from '../../core/analysis/soup-search/result.ts';
import type { SearchReport } from '../search-worker/messages.ts';
import { inDatabase } from './database.ts';

const [DATABASE, STORE] = ['zivot searches', 'searches'];

export interface StoredSearch extends SearchReport {
  readonly savedAt: number;
}

export function keyOfSearch(
  search: Pick<SearchResult, 'seed' | 'rule' | 'symmetry' | 'size' | 'density'>,
): string {
  return JSON.stringify([search.seed, search.rule, search.symmetry, search.size, search.density]);
}

/** The newest first. */
export async function listSearches(): Promise<StoredSearch[]> {
  const all = (await inDatabase(DATABASE, STORE, (database) => database.getAll(STORE))) as StoredSearch[];
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

/** Another window may have taken the same search further, and then that stays. */
export function storeSearch(search: StoredSearch): Promise<void> {
  return inDatabase(DATABASE, STORE, async (database) => {
    const [key, { store, done }] = [keyOfSearch(search.result), database.transaction(STORE, 'readwrite')];
    const write = async (): Promise<void> => {
      const stored = (await store.get(key)) as StoredSearch | undefined;
      if (!stored || stored.result.soups <= search.result.soups) await store.put(search, key);
    };
    await Promise.all([write(), done]);
  });
}

export function deleteSearch(key: string): Promise<void> {
  return inDatabase(DATABASE, STORE, (database) => database.delete(STORE, key));
}
