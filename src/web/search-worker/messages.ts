import type { PlanParts } from '../../core/analysis/soup-search/plan.ts';
import type { SearchResult } from '../../core/analysis/soup-search/result.ts';
import type { Batch } from '../../core/analysis/soup-search/searcher.ts';

/** The page sends the first, and the worker that leads a search sends the others to those that help it. */
export type SearchRequest =
  | { readonly lead: PlanParts; readonly earlier: SearchResult | undefined; readonly threads: number }
  | { readonly help: PlanParts }
  | { readonly batch: Batch };

/** A search as the page shows and stores it. */
export interface SearchReport {
  readonly result: SearchResult;
  /** Of the ships, by apgcode. */
  readonly speeds: Readonly<Record<string, string>>;
}

export type SearchNews =
  | { readonly report: SearchReport; readonly soupsPerSecond: number; readonly isDone: boolean }
  | { readonly problem: string };
