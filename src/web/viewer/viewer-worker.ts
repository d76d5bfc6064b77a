import { proxy, type Remote, wrap } from 'comlink';
import type { Services } from './worker.ts';

/** Workers come as text, since a page may start none from another origin, nor from a file. */
export interface WorkerSources {
  /** Where there is none, the whole one is used from the start. */
  readonly light?: string;
  whole(): Promise<string>;
}

interface Started {
  readonly worker: Worker;
  readonly remote: Remote<Services>;
  readonly isWhole: boolean;
  /** Rejects each call that has yet to be answered. */
  readonly pending: Set<(reason: unknown) => void>;
  failure?: Error;
}

/** The message of an error from the light worker, where it lacks a part. scripts/build-viewer.js gives it. */
const NOT_LOADED = /is not loaded$/;
const REPLACED = new Error('the worker has been replaced');

/** Runs while any viewer is on the page. The first call that the light worker cannot answer has the whole one take its place. */
export class ViewerWorker {
  /** By a viewer's id: called when its pattern has changed. */
  private readonly listeners = new Map<number, () => void>();
  private readonly sources: WorkerSources;
  private wholeSource: string | undefined;
  private started: Started | undefined;
  private lastId = 0;

  constructor(sources: WorkerSources) {
    this.sources = sources;
  }

  join(onChange: () => void): number {
    this.listeners.set(++this.lastId, onChange);
    return this.lastId;
  }

  leave(id: number): void {
    this.listeners.delete(id);
    if (this.listeners.size === 0) this.stop();
    else this.started?.remote.close(id).catch(() => undefined);
  }

  /** `action` is run again if the worker is replaced, and the new one knows no pattern. It rejects once the viewer has left. */
  async call<Result>(id: number, action: (remote: Remote<Services>) => Promise<Result>): Promise<Result> {
    for (;;) {
      if (this.sources.light === undefined) this.wholeSource ??= await this.sources.whole();
      if (!this.listeners.has(id)) throw new Error('the viewer has been removed');
      const started = (this.started ??= this.start());
      try {
        return await answerOf(started, action);
      } catch (error) {
        if (error === REPLACED) continue;
        if (started.isWhole || !(error instanceof Error && NOT_LOADED.test(error.message))) throw error;
        this.wholeSource ??= await this.sources.whole();
        if (this.started !== started) continue;
        this.stop();
        for (const onChange of this.listeners.values()) onChange();
      }
    }
  }

  private start(): Started {
    const url = URL.createObjectURL(
      new Blob([this.wholeSource ?? this.sources.light ?? ''], { type: 'text/javascript' }),
    );
    const worker = new Worker(url);
    const started: Started = {
      worker,
      remote: wrap<Services>(worker),
      isWhole: this.wholeSource !== undefined,
      pending: new Set(),
    };
    let hasStarted = false;
    worker.addEventListener('error', () => {
      if (hasStarted) return;
      started.failure = new Error(
        'the page does not let the viewer start its worker: its Content-Security-Policy needs worker-src blob:',
      );
      for (const reject of started.pending) reject(started.failure);
    });
    const onChange = proxy((id: number) => this.listeners.get(id)?.());
    // Safari reads the address only when the worker starts.
    const release = (): void => {
      hasStarted = true;
      URL.revokeObjectURL(url);
    };
    answerOf(started, (remote) => remote.watch(onChange)).then(release, release);
    return started;
  }

  private stop(): void {
    const { started } = this;
    this.started = undefined;
    started?.worker.terminate();
    for (const reject of started?.pending ?? []) reject(REPLACED);
  }
}

function answerOf<Result>(
  { remote, pending, failure }: Started,
  action: (remote: Remote<Services>) => Promise<Result>,
): Promise<Result> {
  if (failure) return Promise.reject(failure);
  return new Promise((resolve, reject) => {
    pending.add(reject);
    void action(remote)
      .then(resolve, reject)
      .finally(() => pending.delete(reject));
  });
}
