import { expect, test } from 'vitest';
import { catalogPattern } from '../../catalog/catalog.ts';
import { readPattern } from '../../formats/read.ts';
import { identify } from '../identify/identify.ts';
import { search } from './search.ts';

const kindsOf = (pattern: string, rule?: string) => search({ patterns: [pattern], rule }).unsettled.kinds;

test('puffers are counted by kind, as identify describes them', () => {
  const rule = 'B368/S245';
  const { unsettled } = search({ seed: 'a', soups: 192, rule });
  const { kind, period, speed, direction } = identify(readPattern('soup:a:59', { rule })) as Record<
    string,
    unknown
  >;
  expect(speed).toBe('13c/170');
  expect(unsettled).toMatchObject({
    count: 3,
    kinds: [
      {
        kind,
        period,
        speed,
        direction,
        emits: [{ apgcode: 'xp2_ff', count: 1 }],
        count: 3,
        soups: [59, 83, 191],
      },
    ],
  });
});

test.each([
  ['soup:a:41958', 'block-laying switch engine', 288],
  ['soup:a:196981', 'glider-producing switch engine', 384],
])('%s leaves the %s', (soup, name, period) => {
  expect(kindsOf(soup)).toMatchObject([{ kind: 'puffer', name, period, speed: 'c/12', count: 1 }]);
});

test('each engine of a symmetric soup counts, and an ark is a kind of its own', () => {
  expect(kindsOf('catagolue:D2_x/a30157')).toMatchObject([{ name: 'block-laying switch engine', count: 2 }]);
  expect(kindsOf('catagolue:D2_x/a324787')).toMatchObject([{ kind: 'puffer', period: 576, count: 1 }]);
});

test('a common kind does not hide a new one', () => {
  const patterns = [...Array(11).fill(catalogPattern('gosper-gun')), catalogPattern('simkin-gun')];
  const emits = [{ apgcode: 'xq4_153', count: 1 }];
  expect(search({ patterns }).unsettled.kinds).toMatchObject([
    { kind: 'gun', period: 30, emits, count: 11 },
    { kind: 'gun', period: 120, emits, count: 1, soup: 11 },
  ]);
});

test('growth without a gun or a puffer is told by its rate, if it has one', () => {
  expect(kindsOf('soup:q:10876', 'B2-a/S12')).toMatchObject([{ kind: 'linear-growth', cells: 2, period: 3 }]);
  expect(kindsOf('soup:q:534', 'HighLife')).toMatchObject([{ kind: 'other-growth' }]);
  expect(kindsOf('soup:a:0', 'Seeds')).toMatchObject([{ kind: 'other-growth' }]);
});

test('soups that an earlier release set aside stay unclassified if it did not name them all', () => {
  const options = { seed: 'a', rule: 'Seeds' };
  const earlier = search({ ...options, soups: 11 });
  const resume = { ...earlier, unsettled: { count: 11, samples: earlier.unsettled.samples } };
  expect(search({ ...options, soups: 12, resume }).unsettled.kinds).toMatchObject([
    { kind: 'unclassified', count: 11 },
    { kind: 'other-growth', count: 1, soup: 11 },
  ]);
});
