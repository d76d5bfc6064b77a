import { LifeError, type Place } from '../util/errors.ts';
import { LIMITS, pastLimit } from '../util/limits.ts';
import { quote } from '../util/text.ts';

/** Reads digits with an optional sign. */
export function parseInteger(digits: string, place: Place): bigint {
  if (digits.length > LIMITS.digits.most) throw pastLimit('the number', LIMITS.digits, place);
  return BigInt(digits);
}

/** Reads a file's generation, in which Golly allows commas. */
export function parseGeneration(text: string, place: Place): bigint {
  if (!/^\+?\d[\d,]*$/.test(text)) {
    throw new LifeError(`a generation is a whole number from 0 up, not ${quote(text)}`, place);
  }
  return parseInteger(text.replaceAll(',', ''), place);
}
