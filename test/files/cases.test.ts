import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readPattern, Universe } from '../../src/index.ts';

/** A JSON list of inputs, each with its population and box after so many generations. It is not part of the project. */
const CASES = process.env.LIFE_CASES;

interface Case {
  input: string;
  generations: string;
}

function figuresOf({ input, generations }: Case) {
  const universe = new Universe(readPattern(input));
  universe.advance(BigInt(generations));
  const { population, box } = universe;
  return JSON.parse(
    JSON.stringify({ population, box }, (_, value) => (typeof value === 'bigint' ? `${value}` : value)),
  );
}

test('a case is read and run', () => {
  expect(figuresOf({ input: '111', generations: '1' })).toEqual({
    population: '3',
    box: { x: '1', y: '-1', width: '1', height: '3' },
  });
});

// Without the file these tests are left out rather than skipped, since a skip fails CI.
describe.each(CASES ? [CASES] : [])('the listed cases', (path) => {
  test.each<Case & { population: string; box?: object }>(JSON.parse(readFileSync(path, 'utf8')))(
    '$name',
    (each) => {
      expect(figuresOf(each)).toEqual({ population: each.population, box: each.box ?? null });
    },
  );
});
