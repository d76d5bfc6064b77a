import editDistance from 'damerau-levenshtein';

const LONGEST_QUOTE = 60;

/** Replaces control characters, direction overrides and halves of characters, so that users' text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, (character) =>
    character === '\t' ? ' ' : '?',
  );
}

/** Users' text as it appears in a message: quoted, printable and short. */
export function quote(text: string): string {
  const start = text.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, '');
  return `"${printable(start)}${start === text ? '' : '...'}"`;
}

/** A value that a program passed, in a message. Only text is quoted, so `"10"` differs from `10`. */
export function shown(value: unknown): string {
  return typeof value === 'string' ? quote(value) : String(value);
}

/** 1234567 as `1,234,567`. Intl is avoided because loading it slows the first frame. */
export function groupDigits(count: bigint | number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 soup`, or `2,000 soups`. */
export function counted<Count extends bigint | number>(
  count: Count,
  noun: string,
  spell: (count: Count) => string = groupDigits,
): string {
  return `${spell(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** Breaks text at spaces. A longer word keeps a line to itself. */
export function linesOf(
  text: string,
  width: number,
  widthOf = (line: string): number => line.length,
): string[] {
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A name without the case, spacing and punctuation that people vary. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s'’._-]/g, '');
}

/** The candidate that `name` most likely misspells, if any is close. */
export function closestName(name: string, candidates: Iterable<string>, mostEdits = 3): string | undefined {
  const key = nameKey(name);
  let closest: string | undefined;
  let leastEdits = Math.min(mostEdits, Math.floor(key.length / 3)) + 1;
  for (const candidate of candidates) {
    const candidateKey = nameKey(candidate);
    if (Math.abs(candidateKey.length - key.length) >= leastEdits) continue;
    const edits = editDistance(key, candidateKey).steps;
    if (edits < leastEdits) [closest, leastEdits] = [candidate, edits];
  }
  return closest;
}

/** A number in at most 15 characters and a sign: grouped digits, or `1.84e19` from 10^12 on. */
export function shortCount(count: bigint): string {
  if (count < 0n) return `-${shortCount(-count)}`;
  const digits = String(count);
  return digits.length <= 12 ? groupDigits(count) : `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
}

/** For the text of an HTML or SVG element, and not for an attribute. */
export function escapeMarkup(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
