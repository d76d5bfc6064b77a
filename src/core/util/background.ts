import type { Clock } from './clock.ts';
import { runInSlices } from './task.ts';

export interface AsyncOptions<Progress> {
  /** An `AbortSignal`. Once it is aborted, the work stops and the promise is rejected with its reason. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown } | undefined;
  /** Called every few milliseconds. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** @internal */
export const ASYNC_OPTIONS = ['signal', 'onProgress'] as const;

const timers = globalThis as unknown as {
  readonly performance: { now(): number };
  setImmediate?(callback: () => void): void;
  setTimeout(callback: () => void, ms: number): unknown;
  clearTimeout(timer: unknown): void;
};

/** @internal Browsers have no `setImmediate`, and Node's timers wait a millisecond. */
export const ASYNC_CLOCK: Clock = {
  now: () => timers.performance.now(),
  after(ms, callback) {
    if (ms === 0 && timers.setImmediate) {
      timers.setImmediate(callback);
      return () => undefined;
    }
    const timer = timers.setTimeout(callback, ms);
    return () => timers.clearTimeout(timer);
  },
};

/** @internal Runs a task for the library's caller, and lets the event loop turn between its slices. */
export async function inBackground<Progress, Result>(
  task: Generator<Progress, Result>,
  { signal, onProgress }: AsyncOptions<Progress>,
): Promise<Result> {
  const checkSignal = (): undefined => {
    if (signal?.aborted) throw signal.reason;
  };
  try {
    checkSignal();
    return await runInSlices(task, ASYNC_CLOCK, (progress) => {
      checkSignal();
      onProgress?.(progress);
      return checkSignal();
    });
  } finally {
    // Ending the task frees what it holds, such as threads.
    task.return(undefined as Result);
  }
}
