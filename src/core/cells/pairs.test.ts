import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pairs } from './pairs.ts';

test('pairs are numbered as they first come, however many of their bits agree', () => {
  const part = fc
    .tuple(fc.integer({ min: -3, max: 3 }), fc.constantFrom(0, 2 ** 32, -(2 ** 32), 2 ** 52))
    .map(([low, high]) => low + high);
  const property = fc.property(fc.array(fc.tuple(part, part), { maxLength: 300, size: 'max' }), (list) => {
    const pairs = new Pairs();
    const distinct = [...new Set(list.map(String))];
    expect(list.map((pair) => distinct[pairs.numberOf(...pair)])).toEqual(list.map(String));
    expect(pairs.firsts.map((first, number) => `${first},${pairs.seconds[number]}`)).toEqual(distinct);
  });
  fc.assert(property, { numRuns: 20 });
});
