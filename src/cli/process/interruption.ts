import { constants } from 'node:os';
import { eraseInterruptMark } from './messages.ts';

/** Ctrl-C, `kill`, a closed terminal, and Ctrl-Break on Windows. */
export const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

export interface Interruption {
  /** The first signal that came. */
  signal?: NodeJS.Signals;
  /** Called for every signal. */
  onSignal?: () => void;
}

/** While `action` runs, these signals do not end the process. They are noted instead. */
export async function catchingSignals<Result>(
  signals: readonly NodeJS.Signals[],
  action: (interruption: Interruption) => Promise<Result>,
): Promise<Result> {
  const interruption: Interruption = {};
  const note = (signal: NodeJS.Signals): void => {
    interruption.signal ??= signal;
    if (signal === 'SIGINT') eraseInterruptMark();
    interruption.onSignal?.();
  };
  for (const signal of signals) process.on(signal, note);
  try {
    return await action(interruption);
  } finally {
    for (const signal of signals) process.off(signal, note);
  }
}

/** As shells report it. */
export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Ends as if nobody had listened for the signal, so that a shell's loop stops too. Windows cannot send one. */
export function dieBy(signal: NodeJS.Signals): void {
  if (process.platform === 'win32') process.exit(statusAfter(signal));
  else process.kill(process.pid, signal);
}
