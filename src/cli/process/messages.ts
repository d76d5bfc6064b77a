// All that goes to standard error. The text may quote a file, so it is made harmless first.
import { printable } from '../../core/util/text.ts';

const ERASE_LINE = '\r\x1b[K';

let transientLine = '';

export function report(message: string): void {
  showTransient('');
  process.stderr.write(`life: ${printable(message)}\n`);
}

export function warn(message: string): void {
  report(`warning: ${message}`);
}

/** On a terminal, shows a line until the next message or the next such line. Elsewhere it shows nothing. */
export function showTransient(text: string): void {
  const line = printable(text).slice(0, (process.stderr.columns || 80) - 1);
  if (line !== transientLine) rewriteLine(line);
}

/** Takes away the `^C` that a terminal shows for Ctrl-C, so that what follows begins a line. */
export function eraseInterruptMark(): void {
  rewriteLine('');
}

function rewriteLine(line: string): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write(ERASE_LINE + line);
  transientLine = line;
}
