// What the user is told when the worker, the engine or the store fails, and the ways on.
import { computed, effect } from '@preact/signals';
import { shortCount } from '../core/util/text.ts';
import { COMMANDS } from './commands/commands.ts';
import { derive } from './derived.ts';
import { downloadUnkept, failureText, status } from './keeping/work.ts';
import { notify, RELOAD } from './notices.ts';
import { health, state, thrown } from './session.ts';

const STOPPAGES = {
  unstarted: 'The engine did not start. Your earlier work is still in this browser.',
  silent: 'The engine does not answer. It may be busy with a huge pattern, or have been stopped.',
};

const limitReached = derive(({ error }) => error);
const storeFailure = computed(() => status.value?.failure);
const hasUnkept = computed(() => status.value?.unkept !== undefined);

/** Call once. Each notice goes when its cause does. */
export function reportFaults(): void {
  const { save, earlier, reset } = COMMANDS;

  effect(() => {
    if (health.value === 'well') return undefined;
    const text = STOPPAGES[health.value];
    if (health.value === 'unstarted') return notify(text, 'stoppage', RELOAD);
    if (!hasUnkept.value)
      return notify(`${text} A reload brings back the work last kept.`, 'stoppage', RELOAD);
    const rescue = { label: 'Download', action: downloadUnkept };
    return notify(`${text} Download your work before you reload.`, 'stoppage', rescue, RELOAD);
  });

  effect(() => {
    if (!thrown.value) return undefined;
    const text = `The engine has failed and paused (${thrown.value.message}). File › Earlier work has what was kept before that.`;
    return notify(text, 'problem', save, RELOAD);
  });

  effect(() => {
    if (!limitReached.value) return undefined;
    const generation = shortCount(state.peek()?.generation ?? 0n);
    const text = `The run has stopped at generation ${generation}: ${limitReached.value}. Nothing is lost.`;
    return notify(text, 'problem', save, reset);
  });

  effect(() => {
    if (!failureText.value) return undefined;
    const makeRoom = storeFailure.value === 'full' ? [{ ...earlier, label: 'Make room…' }] : [];
    return notify(failureText.value, 'problem', save, ...makeRoom);
  });
}
