// The core's messages are phrases in lower case, which may quote users' text.
import { printable } from '../../core/util/text.ts';

/** Errors keep their message, but not their class, on the way from the worker. */
export function messageOf(error: unknown): string {
  return printable(error instanceof Error ? error.message : String(error));
}

export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

export function sentence(phrase: string): string {
  return capitalised(printable(phrase)).replace(/[^.?]$/, '$&.');
}
