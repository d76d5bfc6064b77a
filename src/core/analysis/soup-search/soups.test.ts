import { expect, test } from 'vitest';
import { readPattern } from '../../formats/read.ts';
import type { Cell } from '../../cells/cells.ts';
import { type Box, containsPoint } from '../../cells/geometry.ts';
import { createPattern, type Pattern } from '../../pattern/pattern.ts';
import { parseRule } from '../../rules/parse.ts';
import { LIFE } from '../../rules/rule.ts';
import { Universe } from '../../engines/universe.ts';
import { census, type SettledCensus } from '../objects/census.ts';
import { soupOf } from '../../cells/search-soups.ts';
import type { Proof } from '../objects/settler.ts';
import { SoupSettler, startOfSoup } from './soups.ts';

const settleSoup = (settler: SoupSettler, seed: string, index: number) =>
  settler.settle(startOfSoup(seed, index));

const codesOf = (proof: Proof | undefined): string[] => proof?.objects.map(({ apgcode }) => apgcode) ?? [];

const textOf = (cells: Cell[]): string =>
  cells
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');

/** The cells of so many generations, by the reference engine. */
function historyOf(pattern: Pattern, generations: number): Cell[][] {
  const universe = new Universe(pattern, { engine: 'reference' });
  return Array.from({ length: generations }, () => {
    const cells = [...universe.snapshot().cells];
    universe.advance();
    return cells;
  });
}

/** The cells of each object. Undefined where boxes share cells, since then they do not tell whose those are. */
function cutOut(ash: Pattern, { objects }: SettledCensus): { apgcode: string; cells: Cell[] }[] | undefined {
  const within = (box: Box): Cell[] => [...ash.cells].filter((cell) => containsPoint(box, cell));
  const pieces = objects.flatMap(({ apgcode, boxes }) =>
    boxes.map((box) => ({ apgcode, cells: within(box) })),
  );
  return pieces.flatMap(({ cells }) => cells).length > ash.cells.population ? undefined : pieces;
}

const RULES = ['Life', 'HighLife', 'B3678/S34678', 'tlife', 'B2-a/S12', 'B2/S34H', 'B36/S125', 'B013/S2'];

test.each(RULES)('under %s, soups leave objects that run alone just as they do together', (text) => {
  const rule = parseRule(text);
  const settler = new SoupSettler(rule);
  let rebuilt = 0;
  for (let index = 0; index < 12; index++) {
    const soup = createPattern({ cells: soupOf('ash', index), rule });
    const [quick, full] = [settleSoup(settler, 'ash', index), census(soup)];
    if (!quick || !full.settled) throw new Error(`soup ${index} did not settle`);
    const lifespan = settler.lifespanOf(quick);
    expect(lifespan).toBe(Number(full.generation));
    expect(quick.provedAt).toBeGreaterThanOrEqual(lifespan);
    expect(codesOf(quick).toSorted()).toEqual(
      full.objects.flatMap(({ apgcode, boxes }) => boxes.map(() => apgcode)).toSorted(),
    );

    const universe = new Universe(soup, { engine: 'hashlife' });
    universe.advance(full.generation);
    const ash = universe.snapshot();
    expect(ash.cells.population).toBe(full.population);
    const pieces = cutOut(ash, full);
    if (!pieces) continue;
    const alone = pieces.map(({ cells }) => historyOf(createPattern({ ...ash, cells }), 40));
    for (const [time, together] of historyOf(ash, 40).entries())
      expect(textOf(alone.flatMap((history) => history[time]))).toBe(textOf(together));

    // What each code stands for has the same populations as the object does.
    for (const [piece, { apgcode }] of pieces.entries()) {
      const period = Number(/^x[pq](\d+)/.exec(apgcode)?.[1] ?? 1);
      const populations = historyOf(readPattern(apgcode, { rule: text }), period).map(({ length }) => length);
      expect(populations).toEqual(expect.arrayContaining(alone[piece].map(({ length }) => length)));
    }
    rebuilt++;
  }
  expect(rebuilt).toBeGreaterThan(7);
});

test("Life's soups agree with Catagolue", () => {
  const [settler, soups] = [new SoupSettler(LIFE), 4000];
  const results = Array.from({ length: soups }, (_, index) => settleSoup(settler, 'catagolue', index));
  const censuses = results.map(codesOf);
  const expectMean = (values: number[], mean: number): void => {
    const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / soups;
    expect(Math.abs(values.reduce((a, b) => a + b) / soups - mean)).toBeLessThan(3.5 * error);
  };
  expectMean(
    censuses.map(({ length }) => length),
    413_493_174_300_923 / 18_928_504_510_982,
  );
  const objects = censuses.flat();
  expect(objects.filter((code) => code === 'xs4_33').length / objects.length).toBeCloseTo(0.309, 2);
  expect(results.filter((result) => !result).length).toBeLessThan(3);

  // Of Catagolue's still lifes, one in so many is this one.
  const oneIn = {
    xs6_696: 3.8007,
    xs7_2596: 12.883,
    xs5_253: 13.963,
    xs6_356: 20.223,
    xs4_252: 63.991,
    xs12_g8o653z11: 391.58,
  };
  for (const [apgcode, rarity] of Object.entries(oneIn)) {
    const excess = (code: string): number =>
      Number(code === apgcode) - Number(code.startsWith('xs')) / rarity;
    expectMean(
      censuses.map((codes) => codes.reduce((sum, code) => sum + excess(code), 0)),
      0,
    );
  }
});

test('no result depends on the soups before it', () => {
  const rule = parseRule('B2-a/S12');
  const indices = Array.from({ length: 300 }, (_, index) => index);
  const resultsOf = (order: number[]): unknown[] => {
    const settler = new SoupSettler(rule);
    return order
      .map((index) => settleSoup(settler, 'order', index))
      .map((result) => [codesOf(result), result?.provedAt]);
  };
  expect(resultsOf(indices.toReversed()).toReversed()).toEqual(resultsOf(indices));
});
