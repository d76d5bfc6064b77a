// The search that the browser's tab brings back after a reload. The page reads this without the panel's code.
import type { PlanParts } from '../../../core/analysis/soup-search/plan.ts';

const KEY = 'zivot search 1';

/** This is a stored form, in which an endless number of soups is null. */
interface RememberedSearch {
  readonly key: string | undefined;
  readonly running: PlanParts | undefined;
}

export function rememberedSearch(): RememberedSearch | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as RememberedSearch | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberSearch(search: RememberedSearch | undefined): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(search ?? null));
  } catch {
    // After a reload the search is then in the panel, paused.
  }
}
