// Boards too large to allocate. Small boards are in the conformance suite.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxOf, cellsOf, coordinatesOf, GLIDER, soupIn } from '../../../test/support/pictures.ts';
import { SUFFIXES } from '../../../test/support/rules.ts';
import type { Cells } from '../cells/cells.ts';
import { createPattern } from '../pattern/pattern.ts';
import { parseSuffix } from '../pattern/suffix.ts';
import { union } from '../cells/transform.ts';
import { Universe, type UniverseOptions } from './universe.ts';

const SIDE = 2_000_000_000;
const HALF = SIDE / 2;

function after(
  cells: Cells,
  rule: string,
  generations: bigint | number,
  options?: UniverseOptions,
): Universe {
  const universe = new Universe(createPattern({ cells, rule }), options);
  universe.advance(generations);
  return universe;
}

const run = (...start: Parameters<typeof after>) => coordinatesOf(after(...start).snapshot().cells);

describe.each(['sparse', 'hashlife', 'auto'] as const)('%s', (engine) => {
  const suffixes = [...Object.values(SUFFIXES).map((suffix) => suffix(SIDE, SIDE, 7)), `:S${SIDE}`];

  test.each(suffixes.filter((suffix) => suffix !== ':S140'))(
    'matches the reference in the corners of %s',
    (suffix) => {
      const corners = [-HALF, HALF - 9].flatMap((x) => [-HALF, HALF - 9].map((y) => boxOf(x, y, 9, 9)));
      const cells = corners.map((box, seed) => soupIn(box, seed)).reduce(union);
      const [ours, reference] = ([engine, 'reference'] as const).map((each) =>
        run(cells, `Life${suffix}`, 40, { engine: each, memoryMiB: 8 }),
      );
      expect(ours).toEqual(reference);
    },
  );

  test('skips the cycles of a pattern that rests against an edge', () => {
    const cells = cellsOf('### ... ... ... ##. ##.', -HALF, 0);
    const rule = `Life:T${SIDE}`;
    expect(run(cells, rule, 10n ** 30n, { engine })).toEqual(run(cells, rule, 2, { engine: 'reference' }));
  });
});

describe.each(['hashlife', 'auto'] as const)('%s', (engine) => {
  const glider = (suffix: string, generations: bigint | number) =>
    after(cellsOf(GLIDER), `Life${suffix}`, generations, { engine });

  test('takes a glider round the largest torus', () => {
    expect(glider(`:T${SIDE}`, 4 * SIDE + 4).box).toEqual(boxOf(1, 1, 3, 3));
  });

  test('skips the laps of a glider round a large torus', () => {
    expect(glider(':T4096', 4n * 4096n * 10n ** 20n + 4n).box).toEqual(boxOf(1, 1, 3, 3));
  });

  test('leaves a block where a glider meets the corner of the largest plane', () => {
    const universe = glider(`:P${SIDE},${SIDE}`, 2n ** 64n);
    expect(coordinatesOf(universe.snapshot().cells)).toEqual(
      coordinatesOf(cellsOf('## ##', HALF - 2, HALF - 2)),
    );
  });

  test('takes a glider far along a tube', () => {
    expect(glider(':T0,1000000', 4 * 10 ** 7).box).toEqual(boxOf(10 ** 7, 0, 3, 3));
  });
});

test('auto steps a whole board only where that is small or crowded', () => {
  const engineFor = (side: number, soupSide: number) =>
    new Universe(createPattern({ cells: soupIn(boxOf(0, 0, soupSide, soupSide), 1), rule: `Life:T${side}` }))
      .engine;
  expect([engineFor(100, 5), engineFor(3000, 1000), engineFor(3000, 50), engineFor(60_000, 1000)]).toEqual([
    'dense',
    'dense',
    'sparse',
    'sparse',
  ]);
});

describe('a cycle that comes back shifted', () => {
  const LWSS = '.#..# #.... #...# ####.';
  const FAR = 4n * 10n ** 15n;

  test.each([
    [GLIDER, 'Life:T0,20', [10n ** 15n, 0n]],
    [GLIDER, 'Life:T20,0', [0n, 10n ** 15n]],
    [LWSS, 'Life:P0,20', [-2n * 10n ** 15n, 0n]],
    [GLIDER, 'Life:T1000,999', [0n, 1n]],
    [GLIDER, 'Life:T253,251', [((10n ** 15n + 126n) % 253n) - 126n, ((10n ** 15n + 125n) % 251n) - 125n]],
    [GLIDER, 'AntiLife:T0,20', [10n ** 15n, 0n]],
  ] as const)('takes %s on %s into the far future', (ship, rule, [x, y]) => {
    expect(run(cellsOf(ship), rule, FAR)).toEqual(coordinatesOf(cellsOf(ship, x, y)));
  });

  test('lets ships leave their ash behind', () => {
    const parts = (flown: bigint) =>
      [cellsOf(LWSS, -20n - 2n * flown, 0), cellsOf('###'), cellsOf(GLIDER, 20n + flown, 0)].reduce(union);
    expect(run(parts(0n), 'Life:T0,20', FAR)).toEqual(coordinatesOf(parts(FAR / 4n)));
  });

  test('gives the cells of a run that skips nothing', () => {
    const objects = [GLIDER, '### #.. .#.', '### ..# .#.', LWSS, '#..#. ....# #...# .####', '###', '## ##'];
    const side = fc.integer({ min: 12, max: 40 });
    const long = fc.integer({ min: 41, max: 6000 });
    const suffix = fc.oneof(
      fc
        .tuple(fc.constantFrom('P', 'T'), fc.oneof(fc.constant(0), long), side)
        .map(([kind, ...sides]) => `${kind}${sides.join()}`),
      fc
        .tuple(fc.constantFrom('P', 'T'), side, fc.oneof(fc.constant(0), long))
        .map(([kind, ...sides]) => `${kind}${sides.join()}`),
      fc
        .tuple(long, side, fc.constantFrom('+3,', '-7,', ',', '*,'))
        .map(([width, height, joint]) =>
          joint === ',' ? `T${width},${height}+5` : `${joint === '*,' ? 'K' : 'T'}${width}${joint}${height}`,
        ),
    );
    const placed = fc.tuple(fc.constantFrom(...objects), fc.double({ min: -0.35, max: 0.35, noNaN: true }));
    fc.assert(
      fc.property(
        suffix,
        fc.array(placed, { minLength: 1, maxLength: 3 }),
        fc.bigInt(2000n, 9000n),
        (board, chosen, generations) => {
          const { width, height } = parseSuffix(`:${board}`)!;
          const at = (share: number, length: number) =>
            length > 40 ? Math.round(share * Math.min(length, 6000)) : -2;
          const cells = chosen
            .map(([rows, share]) => cellsOf(rows, at(share, width), at(share, height)))
            .reduce(union);
          const rule = `Life:${board}`;
          // Calls this short look for no cycle.
          const plain = new Universe(createPattern({ cells, rule }), { engine: 'sparse' });
          while (plain.generation < generations)
            plain.advance((generations - plain.generation) % 1000n || 1000n);
          expect(run(cells, rule, generations, { engine: 'sparse' })).toEqual(
            coordinatesOf(plain.snapshot().cells),
          );
        },
      ),
      { numRuns: 60 },
    );
  });

  test.each(['auto', 'dense'] as const)(
    '%s finds the cycle of a few cells with little memory to spare',
    (engine) => {
      expect(run(cellsOf('###'), 'Life:T2048', FAR, { engine, memoryMiB: 1 })).toEqual(['0,0', '1,0', '2,0']);
    },
  );
});

test('auto leaves dense for a long run of a few cells, and comes back when they fill the board', () => {
  const engineAfter = (rule: string, generations: number) => after(cellsOf('###'), rule, generations).engine;
  expect([engineAfter('Life:T2048', 65_000), engineAfter('B13/S012345678:T512', 1e9)]).toEqual([
    'hashlife',
    'dense',
  ]);
});
