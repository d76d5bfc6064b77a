import { LifeError } from './errors.ts';
import { shown } from './text.ts';

/** A whole number, as the library takes one. What it gives back is always a `bigint`. */
export type Whole = bigint | number;

/** @internal `what` names the value in the refusal. */
export function wholeOf(value: Whole, what: string): bigint {
  if (typeof value === 'bigint') return value;
  if (!Number.isInteger(value)) throw new LifeError(`${what} must be a whole number, not ${shown(value)}`);
  return BigInt(value);
}

/** @internal A span of time. `doing` completes the refusal, "cannot … 1.5 generations". */
export function generationsOf(value: Whole, doing: string): bigint {
  if (value < 0 || !(typeof value === 'bigint' || Number.isInteger(value)))
    throw new LifeError(`cannot ${doing} ${shown(value)} generations`);
  return BigInt(value);
}
