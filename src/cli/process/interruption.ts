import { constants } from 'node:os';
import { eraseInterruptMark } from './messages.ts';

/** Ctrl-C, `kill`, a closed terminal, and Ctrl-Break on Windows. */
export const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Until it is closed, these signals do not end the process. The first one is noted instead. */
export class Interruption {
  signal: NodeJS.Signals | undefined;
  /** Hears of every signal. */
  onSignal: (() => void) | undefined;
  private readonly signals: readonly NodeJS.Signals[];
  private readonly note = (signal: NodeJS.Signals): void => {
    this.signal ??= signal;
    if (signal === 'SIGINT') eraseInterruptMark();
    this.onSignal?.();
  };

  constructor(signals: readonly NodeJS.Signals[] = ['SIGINT']) {
    this.signals = signals;
    for (const signal of signals) process.on(signal, this.note);
  }

  close(): void {
    for (const signal of this.signals) process.off(signal, this.note);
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
