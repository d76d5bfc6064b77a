import assert from 'node:assert/strict';
import { LifeError } from '../src/core/util/errors.ts';
import { seededRandom } from '../src/core/util/random.ts';

/** A parser, and a judge of what it makes of any bytes. */
export interface Target {
  /** Sound inputs, from which the others are mutated. */
  readonly seeds: readonly (string | Uint8Array)[];
  /** Words of the syntax. Coverage gives no hint of what a regular expression wants. */
  readonly words: readonly string[];
  /** Throws unless the parser gives a right result or a proper refusal. Returns whether it took the input. */
  readonly check: (input: Buffer) => boolean;
}

/** The result, or our own error, which must be one short and printable line. Any other error is a finding. */
export function attempt<Result>(action: () => Result): Result | LifeError {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    assertPrintable(error.message);
    return error;
  }
}

export function assertPrintable(message: string): void {
  assert.match(message, /^[^\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]{1,600}$/u);
}

/** The bytes in chunks of up to eight, cut at offsets that depend only on the input. */
export function cutUp(input: Buffer): Buffer[] {
  const random = seededRandom(`${input.length} ${input.at(-1)}`);
  const chunks = [];
  for (let at = 0; at < input.length;) chunks.push(input.subarray(at, (at += random() % 9)));
  return chunks;
}
