import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkLimit, describeLimit, LIMITS } from './limits.ts';

test('docs/limits.md lists every limit, in the words of its refusal, and no other', () => {
  const page = readFileSync(new URL('../../../docs/limits.md', import.meta.url), 'utf8');
  const listed = Array.from(page.matchAll(/^\| (\d.*?) +\|/gm), ([, limit]) => limit);
  expect(new Set(listed)).toEqual(new Set(Object.values(LIMITS).map(describeLimit)));
});

test('the limit itself is allowed, and one more is refused by name', () => {
  expect(() => checkLimit('the count', 2n ** 990n, LIMITS.generations)).not.toThrow();
  expect(() => checkLimit('the count', 2n ** 990n + 1n, LIMITS.generations)).toThrow(
    /^the count is past the limit of 2\^990 generations$/,
  );
  expect(() => checkLimit('the film', 10_001, LIMITS.gifFrames, 'take larger steps')).toThrow(
    /^the film is past the limit of 10,000 frames in a GIF; take larger steps$/,
  );
});
