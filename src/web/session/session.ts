import { type ReadonlySignal, signal } from '@preact/signals';
import { proxy, wrap } from 'comlink';
import type { Editor } from '../../core/editor/editor.ts';
import { type Async, asynchronous, type Session, sessionOf } from '../../core/editor/session.ts';
import type { EditorState } from '../../core/editor/state.ts';
import { LIFE } from '../../core/rules/rule.ts';
import type { ChipPattern } from '../worker/chip.ts';
import type { Files } from '../worker/files.ts';
import type { Services } from '../worker/main.ts';
import type { Solving } from '../worker/solving.ts';
import type { Tabs } from '../worker/tabs.ts';
import { Frames } from './frames.ts';
import { type Health, watchHealth } from './health.ts';

/**
 * A session whose editors run in a worker of its own, one for each tab. Calls go to that of the shown tab. A frame
 * follows each call. A `Pattern` cannot cross.
 */
export interface WorkerSession extends Session {
  readonly files: Async<Files>;
  readonly tabs: Async<Tabs>;
  readonly solving: Async<Solving>;
  readonly frames: Frames;
  readonly health: ReadonlySignal<Health>;
  /** The last error that the worker did not catch. */
  readonly thrown: ReadonlySignal<{ readonly message: string } | undefined>;
  /** Aborted by `dispose`. */
  readonly lifetime: AbortSignal;
  chipPattern(): Promise<ChipPattern>;
  /** Later calls wait for this one, which may show another tab, so that they reach that tab. */
  holdCallsFor(call: Promise<unknown>): void;
}

/** Starts a worker. `onError` hears of a frame that failed. */
export function openWorkerSession(onError: (error: unknown) => void): WorkerSession {
  const worker = new Worker(new URL('../worker/entry.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Services>(worker);
  const disposal = new AbortController();
  const frames = new Frames<EditorState>(remote, LIFE, onError);
  const thrown = signal<{ readonly message: string } | undefined>(undefined);
  let awaited: Promise<unknown> | undefined;
  const thenRedraw = async <Result>(call: () => Result): Promise<Awaited<Result>> => {
    if (awaited) await awaited;
    disposal.signal.throwIfAborted();
    const result = call();
    frames.requestUrgently();
    try {
      return await result;
    } finally {
      frames.request();
    }
  };
  remote.watch(proxy(() => frames.request())).catch(onError);

  return sessionOf(remote.editor as unknown as Editor, thenRedraw, {
    files: asynchronous(remote.files as unknown as Files, thenRedraw, {}),
    tabs: asynchronous(remote.tabs as unknown as Tabs, thenRedraw, {}),
    solving: asynchronous(remote.solving as unknown as Solving, thenRedraw, {}),
    frames,
    health: watchHealth(
      worker,
      () => remote.ping(),
      (message) => (thrown.value = { message }),
      disposal.signal,
    ),
    thrown,
    lifetime: disposal.signal,
    chipPattern: () => thenRedraw(() => remote.chipPattern()),
    holdCallsFor(call: Promise<unknown>): void {
      const end = (): void => {
        if (awaited === ended) awaited = undefined;
      };
      const ended: Promise<void> = call.then(end, end);
      awaited = ended;
    },
    dispose(): void {
      disposal.abort();
      worker.terminate();
    },
  });
}
