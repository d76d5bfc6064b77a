// The page's side of the worker. Calls arrive in the order they were made.
import { batch, signal } from '@preact/signals';
import { proxy, type Remote, wrap } from 'comlink';
import type { EditorState } from '../core/editor/state.ts';
import type { Viewport } from '../core/render/raster.ts';
import type { Picture } from './board/picture.ts';
import { attempt } from './notices.ts';
import { watchHealth } from './worker-health.ts';
import type { Services } from './worker/main.ts';

/** Each service's methods, as promises. */
export type RemoteServices = {
  readonly [Name in Exclude<keyof Services, 'watch' | 'frame' | 'ping'>]: Remote<Services[Name]>;
};

const worker = new Worker(new URL('./worker/entry.ts', import.meta.url), { type: 'module' });
const remote = wrap<Services>(worker);

/** The last error that the worker did not catch. */
export const thrown = signal<{ readonly message: string } | undefined>(undefined);
export const health = watchHealth(
  worker,
  () => remote.ping(),
  (message) => (thrown.value = { message }),
);

/** For questions that change nothing. Use `change` or `act` for the rest, so that the page redraws. */
export const services = remote as unknown as RemoteServices;

/** As of the last frame; undefined before the first. It changes up to 60 times a second. */
export const state = signal<EditorState | undefined>(undefined);
export const picture = signal<Picture | undefined>(undefined);

/** Makes a change in the worker, and redraws. It rejects with the reason if the change is refused. */
export async function change<Result>(call: (services: RemoteServices) => Promise<Result>): Promise<Result> {
  const result = call(services);
  requestFrame();
  isHurried = true;
  hurry?.();
  try {
    return await result;
  } finally {
    requestFrame();
  }
}

/** As `change`, where a refusal need only be shown as a notice. */
export function act(call: (services: RemoteServices) => Promise<unknown>): void {
  attempt(change(call));
}

let viewport: Viewport | undefined;
let isStale = false;
let isFetching = false;
/** Ends the wait for the screen, so that the user's own change is in the very next picture. */
let hurry: (() => void) | undefined;
let isHurried = false;
const awaitingFrame: (() => void)[] = [];

/** Says which cells the board wants to show. */
export function lookAt(wanted: Viewport): void {
  viewport = wanted;
  requestFrame();
}

/** Resolves once a frame that was asked for after this call has arrived. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    awaitingFrame.push(resolve);
    requestFrame();
  });
}

function requestFrame(): void {
  isStale = true;
  if (!isFetching) attempt(fetchFrames());
}

/** One frame at a time, and unless the user acts no faster than the screen, so that a slow one never builds a queue. */
async function fetchFrames(): Promise<void> {
  isFetching = true;
  try {
    while (isStale && viewport) {
      isStale = isHurried = false;
      const awaiting = awaitingFrame.splice(0);
      const frame = await remote.frame(viewport);
      batch(() => {
        state.value = frame.state;
        picture.value = frame.picture;
      });
      for (const resolve of awaiting) resolve();
      isStale ||= frame.state.isFatePending;
      if (isHurried) continue;
      await new Promise<void>((resume) => {
        hurry = resume;
        requestAnimationFrame(() => resume());
      });
    }
  } finally {
    isFetching = false;
  }
}

attempt(remote.watch(proxy(requestFrame)));
