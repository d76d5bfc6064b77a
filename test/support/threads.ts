import { createRequire } from 'node:module';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import { onTestFinished, vi } from 'vitest';

const load = createRequire(import.meta.url);

/**
 * For the rest of the test the machine has three cores, and the list that is returned collects the engines' helper
 * threads. Each runs `prelude` before its own code.
 */
export function watchHelpers(prelude = ''): Worker[] {
  const threads = load('node:worker_threads');
  const Real: typeof Worker = threads.Worker;
  const started: Worker[] = [];
  const cores = vi.spyOn(load('node:os'), 'availableParallelism').mockReturnValue(3);
  threads.Worker = function (source: string, options: WorkerOptions) {
    started.push(new Real(`${prelude};\n${source}`, options));
    return started.at(-1);
  };
  onTestFinished(async () => {
    threads.Worker = Real;
    cores.mockRestore();
    await Promise.all(started.map((helper) => helper.terminate()));
  });
  return started;
}
