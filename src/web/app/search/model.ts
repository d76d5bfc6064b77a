import { effect, signal } from '@preact/signals';
import { partsOf, planOf, type PlanParts } from '../../../core/analysis/soup-search/plan.ts';
import type { SearchResult } from '../../../core/analysis/soup-search/result.ts';
import { withMoreRules } from '../../../core/more-rules/loading.ts';
import type { SearchNews, SearchRequest } from '../../search-worker/messages.ts';
import {
  deleteSearch,
  keyOfSearch,
  listSearches,
  type StoredSearch,
  storeSearch,
} from '../../storage/searches.ts';
import { NOT_FETCHED } from '../../util/lazy.ts';
import type { App } from '../model/app.ts';
import { rememberedSearch, rememberSearch } from './remembered.ts';

const models = new WeakMap<App, PageSearch>();

/** It outlives its panel, so that a search goes on behind another. */
export function searchOf(app: App): PageSearch {
  const model = models.get(app) ?? new PageSearch(app);
  models.set(app, model);
  return model;
}

export class PageSearch {
  /** The newest first. Undefined until they have been read. */
  readonly all = signal<readonly StoredSearch[] | undefined>(undefined);
  /** The key of the search that is shown. Without one, the panel asks for a new search. */
  readonly chosen = signal<string | undefined>(undefined);
  /** The plan of the search that is running. */
  readonly running = signal<PlanParts | undefined>(undefined);
  readonly soupsPerSecond = signal(0);
  readonly problem = signal<string | undefined>(undefined);
  readonly isKept = signal(true);
  private worker: Worker | undefined;
  private withdrawNotice: (() => void) | undefined;

  constructor(app: App) {
    app.attempt(this.restore(app));
    app.session.lifetime.addEventListener('abort', () => this.worker?.terminate());
    effect(() => {
      this.withdrawNotice?.();
      if (!this.running.value || app.panels.side.value !== undefined) return;
      const pause = { label: 'Pause it', action: () => this.pause() };
      queueMicrotask(
        () => (this.withdrawNotice = app.notices.show('The soup search goes on.', 'news', pause)),
      );
    });
  }

  get shown(): StoredSearch | undefined {
    return this.all.value?.find(({ result }) => keyOfSearch(result) === this.chosen.value);
  }

  /** Throws for a bad plan. A search of the same soups is taken further. */
  async start(asked: PlanParts): Promise<void> {
    const plan = await withMoreRules(() => planOf(asked));
    this.pause();
    this.problem.value = undefined;
    this.chosen.value = keyOfSearch({ seed: plan.seed, rule: plan.rule.text, ...plan.shape });
    const { hardwareConcurrency: cores } = navigator;
    // Of several cores, one is left to the editor.
    const threads = cores > 2 ? cores - 1 : cores;
    const request: SearchRequest = { lead: partsOf(plan), earlier: this.shown?.result, threads };
    const worker = new Worker(new URL('../../search-worker/main.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<SearchNews>) => worker === this.worker && this.hear(data);
    worker.onerror = (event) =>
      worker === this.worker && this.hear({ problem: event.message || NOT_FETCHED });
    worker.postMessage(request);
    this.worker = worker;
    this.running.value = request.lead;
  }

  /** A finished search goes on without end. */
  resume({ seed, rule, symmetry, size, density, planned, soups }: SearchResult): Promise<void> {
    return this.start({
      seed,
      rule,
      symmetry,
      size,
      density,
      soups: planned && planned > soups ? planned : undefined,
    });
  }

  /** What is shown stays as it is. The soups since the last report are searched again later. */
  pause(): void {
    this.worker?.terminate();
    this.worker = this.running.value = undefined;
    this.soupsPerSecond.value = 0;
  }

  choose(key: string | undefined): void {
    this.pause();
    this.problem.value = undefined;
    this.chosen.value = key;
  }

  async delete(key: string): Promise<void> {
    this.choose(undefined);
    this.all.value = this.all.value?.filter(({ result }) => keyOfSearch(result) !== key);
    await deleteSearch(key);
  }

  keep(search: StoredSearch): void {
    const key = keyOfSearch(search.result);
    this.all.value = [search, ...(this.all.value ?? []).filter(({ result }) => keyOfSearch(result) !== key)];
    storeSearch(search).then(
      () => (this.isKept.value = true),
      () => (this.isKept.value = false),
    );
  }

  private hear(news: SearchNews): void {
    if ('problem' in news) {
      this.choose(this.shown && this.chosen.value);
      this.problem.value = news.problem;
      return;
    }
    this.keep({ ...news.report, savedAt: Date.now() });
    this.soupsPerSecond.value = news.soupsPerSecond;
    if (news.isDone) this.pause();
  }

  private async restore(app: App): Promise<void> {
    const before = rememberedSearch();
    const all = await listSearches().catch(() => []);
    this.chosen.value = before ? before.key : all[0] && keyOfSearch(all[0].result);
    this.all.value = all;
    if (before?.running) await this.start({ ...before.running, soups: before.running.soups ?? undefined });
    effect(() => {
      const [key, running] = [this.chosen.value, this.running.value];
      rememberSearch(running || app.panels.side.value === 'search' ? { key, running } : undefined);
    });
  }
}
