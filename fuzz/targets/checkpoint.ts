import assert from 'node:assert/strict';
import { resultOf, type SearchResult } from '../../src/core/analysis/soup-search/result.ts';
import { stateOfFile } from '../../src/core/analysis/soup-search/stored.ts';
import { LifeError } from '../../src/core/util/errors.ts';
import KEPT from '../../test/kept/search-v1.json' with { type: 'json' };
import { damaged } from '../damage.ts';
import { attempt, type Target } from '../target.ts';

const COUNTS = ['soups', 'objectCount', 'count', 'soup', 'lifespan'];
/** The kept sample, less what is not read. */
const SAMPLE = JSON.stringify(KEPT, (key, value: unknown) =>
  ['rle', 'rare', 'name', 'objectsPerSoup'].includes(key) ? undefined : value,
);

/** An input that starts with a brace is the file, and any other is a list of changes to the sample. */
export const CHECKPOINT: Target = {
  seeds: [SAMPLE, Uint8Array.of(2, 0, 2, 15)],
  words: [
    '"counting":2,',
    'null',
    '[]',
    '{}',
    '1e400',
    '1e21',
    '-0',
    '.5',
    '\\u001b',
    '\\ud800',
    '"__proto__":',
    '99999999999999999',
  ],
  check(input) {
    const text = input.toString().startsWith('{')
      ? input.toString()
      : JSON.stringify(damaged(JSON.parse(SAMPLE) as object, input), (_, value: unknown) =>
          typeof value === 'bigint' ? Number(value) : value,
        );
    const state = attempt(() => stateOfFile(Buffer.from(text)));
    if (state instanceof LifeError) return false;

    const result = resultOf(state);
    assert.deepEqual(factsOf(result), factsOf(JSON.parse(text.replace(/\p{Cc}$/u, '')) as SearchResult));
    const written = JSON.stringify(result, (key, value: unknown) => {
      if (COUNTS.includes(key))
        assert(Number.isSafeInteger(value) && Number(value) >= 0, `${key} is no count`);
      return value;
    });
    assert.equal(JSON.stringify(resultOf(stateOfFile(Buffer.from(written)))), written);
    // A sum of squares is at least the sum, and only a settled soup leaves objects.
    assert(result.sumOfSquares >= result.objectCount);
    assert(result.objectCount === 0 || result.soups > result.unsettled.count);
    return true;
  },
};

function factsOf(result: SearchResult): string[] {
  const { seed, planned, soups, objectCount, sumOfSquares, objects, longestLived, unsettled } = result;
  return [
    `${seed} ${planned} ${soups} ${objectCount} ${sumOfSquares} ${unsettled.count}`,
    ...objects.map(({ apgcode, count, soup }) => `${apgcode} ${count} ${soup}`),
    ...longestLived.map(({ soup, lifespan }) => `lives ${soup} ${lifespan}`),
    ...unsettled.samples.map(({ soup }) => `unsettled ${soup}`),
  ].sort();
}
