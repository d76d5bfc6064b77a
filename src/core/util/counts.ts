import { LifeError } from './errors.ts';
import { checkLimit, LIMITS } from './limits.ts';
import { quote } from './text.ts';

/** Reads a number of generations: `1000`, `1_000`, `1,000`, `1e9`, `2.5e6` or `2^64`. */
export function parseGenerations(text: string): bigint {
  const digits = text.trim().replace(/(?<=\d)(_(?=\d)|[,\s](?=\d{3}(?!\d)))/g, '');
  const count = parsePower(digits) ?? parseDecimal(digits);
  if (count === undefined) {
    throw new LifeError(`${quote(text)} is not a whole number of generations, such as 100, 1e9 or 2^64`);
  }
  checkCount(count);
  return count;
}

function parsePower(text: string): bigint | undefined {
  const [, base, exponent] = /^(\d+)(?:\^|\*\*)(\d+)$/.exec(text) ?? [];
  return base ? times(1n, BigInt(base), BigInt(exponent)) : undefined;
}

function parseDecimal(text: string): bigint | undefined {
  const [, whole, fraction = '', exponent = ''] = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(text) ?? [];
  // Much of the world writes a thousand as 1.000.
  if (!whole || (fraction.length === 3 && exponent === '')) return undefined;
  const shift = BigInt(exponent) - BigInt(fraction.length);
  const digits = BigInt(whole + fraction);
  if (shift >= 0n) return times(digits, 10n, shift);
  return digits % 10n ** -shift === 0n ? digits / 10n ** -shift : undefined;
}

/** factor × base^exponent, refused before it grows long. */
function times(factor: bigint, base: bigint, exponent: bigint): bigint {
  if (base <= 1n) return exponent === 0n ? factor : factor * base;
  for (; exponent > 0n && factor > 0n; exponent--) checkCount((factor *= base));
  return factor;
}

function checkCount(count: bigint): void {
  checkLimit('the number', count, LIMITS.generations);
}
