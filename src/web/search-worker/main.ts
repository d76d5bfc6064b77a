// A worker for soup searches. The first leads: it searches, starts more of itself, and reports to the page.
import { resumed } from '../../core/analysis/soup-search/join.ts';
import { planOf, type PlanParts } from '../../core/analysis/soup-search/plan.ts';
import { newSearch, resultOf, type SearchResult } from '../../core/analysis/soup-search/result.ts';
import { searching } from '../../core/analysis/soup-search/run.ts';
import { Searcher } from '../../core/analysis/soup-search/searcher.ts';
import { isShip, speedOfShip } from '../../core/analysis/soup-search/ship-speeds.ts';
import { stateOf } from '../../core/analysis/soup-search/stored.ts';
import type { Tally } from '../../core/analysis/soup-search/tally.ts';
import type { Workers } from '../../core/analysis/soup-search/worker-pool.ts';
import { warnOnConsole } from '../../core/util/host.ts';
import { runInSlices } from '../../core/util/task.ts';
import { browserClock } from '../util/clock.ts';
import { messageOf } from '../util/wording.ts';
import type { SearchNews, SearchRequest } from './messages.ts';

const REPORT_MS = 400;
/** A result that has grown huge is reported less often, so that reporting takes at most this share of the time. */
const MOST_TIME_SHARE = 1 / 20;

const HELPERS: Omit<Workers, 'count'> = {
  onWarning: warnOnConsole,
  start(help, onAnswer, onEnd) {
    const worker = new Worker(location.href, { type: 'module' });
    const send = (request: SearchRequest): void => worker.postMessage(request);
    worker.onmessage = ({ data }: MessageEvent<Tally | null>) => onAnswer(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onEnd('died');
    };
    send({ help });
    return { send: (batch) => send({ batch }), stop: () => worker.terminate() };
  },
};

let searcher: Searcher | undefined;

addEventListener('message', ({ data }: MessageEvent<SearchRequest>) => {
  if ('lead' in data) {
    lead(data.lead, data.earlier, data.threads).catch((error: unknown) =>
      tell({ problem: messageOf(error) }),
    );
  } else if ('help' in data) {
    searcher = new Searcher(planOf(data.help));
    postMessage(null);
  } else {
    postMessage(searcher?.tally(data.batch));
  }
});

function tell(news: SearchNews): void {
  postMessage(news);
}

async function lead(parts: PlanParts, earlier: SearchResult | undefined, threads: number): Promise<void> {
  const state = earlier ? resumed(planOf(parts), stateOf(earlier)) : newSearch(planOf(parts));
  const [began, resumedAt, speeds] = [performance.now(), state.tally.soups, {} as Record<string, string>];
  let due = 0;
  const report = (isDone: boolean): void => {
    const now = performance.now();
    const result = resultOf(state);
    for (const { apgcode } of result.objects.filter(isShip))
      speeds[apgcode] ??= speedOfShip(apgcode, result.rule);
    tell({
      report: { result, speeds },
      soupsPerSecond: (1000 * (result.soups - resumedAt)) / (now - began),
      isDone,
    });
    due = now + Math.max(REPORT_MS, (performance.now() - now) / MOST_TIME_SHARE);
  };
  await runInSlices(searching(state, { workers: { ...HELPERS, count: threads - 1 } }), browserClock, () => {
    if (performance.now() >= due && state.tally.soups > resumedAt) report(false);
  });
  report(true);
}
