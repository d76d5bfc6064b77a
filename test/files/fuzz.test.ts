// A short, seeded run of the targets in fuzz/, without guidance from coverage. `npm run fuzz` is the long one.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TARGETS } from '../../fuzz/targets.ts';

const RUNS = 400;
const PUNCTUATION = '\n\t #!$*.,-=:/0129oxbA'.split('');

test.each(Object.entries(TARGETS))('%s', (_, { seeds, words, check }) => {
  const samples = seeds.map((seed) => Buffer.from(seed));
  expect(samples.filter((sample) => !check(sample)).map(String)).toEqual([]);

  const insertion = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom('', ...PUNCTUATION, ...words).map((word) => Buffer.from(word)),
  );
  const edit = fc.record({ offset: fc.noBias(fc.nat(9999)), cut: fc.nat(3), insertion });
  const mutant = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) =>
      edits.reduce((bytes, { offset, cut, insertion }) => {
        const at = offset % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, at), insertion, bytes.subarray(at + cut)]);
      }, sample),
    );
  const results = new Set<boolean>();
  fc.assert(
    fc.property(mutant, (input) => void results.add(check(input))),
    { numRuns: RUNS },
  );
  expect(results, 'some of the changed inputs are still read').toContain(true);
});
