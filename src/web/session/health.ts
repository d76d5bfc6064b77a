// A browser tells of a worker that does not load or that throws, but not of one that is killed or never returns.
import { type ReadonlySignal, signal } from '@preact/signals';

/** A silent worker may only be busy, and counts as `well` once it answers. */
export type Health = 'well' | 'silent' | 'unstarted';

const BEAT_MS = 1000;
/** Beats are counted, and not time, which also passes while the computer sleeps. */
const MOST_MISSED_BEATS = 5;

/** `onThrow` hears of what a running worker did not catch. */
export function watchHealth(
  worker: Worker,
  ping: () => Promise<unknown>,
  onThrow: (message: string) => void,
  lifetime: AbortSignal,
): ReadonlySignal<Health> {
  const health = signal<Health>('well');
  let [missedBeats, hasAnswered] = [0, false];
  const answered = (): void => {
    [missedBeats, hasAnswered] = [0, true];
    health.value = 'well';
  };
  const beat = (): void => {
    if (missedBeats++ === 0) ping().then(answered, answered);
    else if (missedBeats > MOST_MISSED_BEATS && health.peek() === 'well') health.value = 'silent';
  };
  beat();
  const timer = setInterval(beat, BEAT_MS);
  lifetime.addEventListener('abort', () => clearInterval(timer));
  worker.addEventListener('error', ({ message }) => {
    if (hasAnswered) onThrow(message.replace(/^Uncaught /, ''));
    else health.value = 'unstarted';
  });
  return health;
}
