// What the reference is too slow to check: long runs, far coordinates and tight memory.
import { describe, expect, test } from 'vitest';
import { bgolly } from '../../../test/support/golly.ts';
import {
  boxOf,
  cellsOf,
  coordinatesOf,
  GLIDER,
  R_PENTOMINO,
  soupIn,
} from '../../../test/support/pictures.ts';
import { lacks } from '../../../test/support/programs.ts';
import { catalogPattern } from '../catalog/catalog.ts';
import { createPattern, type Pattern } from '../pattern/pattern.ts';
import { sameCells } from '../cells/transform.ts';
import { Universe, type UniverseOptions } from './universe.ts';
import { TileStepper } from './sparse/stepper.ts';

function after(generations: bigint | number, pattern: Pattern, options: UniverseOptions): Universe {
  const universe = new Universe(pattern, options);
  universe.advance(generations);
  return universe;
}

const glider = createPattern({ cells: cellsOf(GLIDER) });
const soup = createPattern({ cells: soupIn(boxOf(-100, -100, 200, 200), 'far') });

describe.each(['hashlife', 'auto'] as const)('%s', (engine) => {
  test('takes a glider past 2^64, to the exact generation', () => {
    const universe = after(2n ** 200n + 4n * 12345n, glider, { engine });
    const distance = 2n ** 198n + 12345n;
    expect(coordinatesOf(universe.snapshot().cells)).toEqual(
      coordinatesOf(cellsOf(GLIDER, distance, distance)),
    );
  });

  test('counts a population past 2^64: a Gosper gun adds five cells every 30 generations', () => {
    expect(after(30n * 10n ** 25n, catalogPattern('gosper-gun'), { engine }).population).toBe(
      36n + 5n * 10n ** 25n,
    );
  });

  test('holds two cells a universe apart', () => {
    const universe = after(4, glider, { engine });
    for (const x of [0n, 1n, 2n]) universe.set(2n ** 100n + x, -(2n ** 90n), 1);
    universe.advance(1);
    expect(universe.population).toBe(8n);
    expect(universe.box?.y).toBe(-(2n ** 90n) - 1n);
  });
});

describe('hashlife under a tight ceiling', () => {
  test.each(['B3/S23', 'B017/S1'])(
    'is still right, in %s, even when it is stopped at every chance',
    (rule) => {
      const pattern = createPattern({ ...soup, rule });
      const universe = new Universe(pattern, { engine: 'hashlife', memoryMiB: 0.5 });
      while (!universe.advance(1501n - universe.generation, { shouldStop: () => true }))
        expect(universe.box).not.toBeNull();
      expect(
        sameCells(universe.snapshot().cells, after(1501, pattern, { engine: 'sparse' }).snapshot().cells),
      ).toBe(true);
    },
  );

  test('says so when the pattern cannot be loaded', () => {
    const large = createPattern({ cells: soupIn(boxOf(0, 0, 3000, 3000), 'large', 0.01) });
    expect(() => new Universe(large, { engine: 'hashlife', memoryMiB: 1 })).toThrow(
      /does not fit in the memory limit of 1 MiB/,
    );
  });
});

test.each(['sparse', 'hashlife', 'auto'] as const)(
  '%s stops at a true generation when the pattern outgrows memory',
  (engine) => {
    const seeds = createPattern({ ...soup, rule: 'Seeds' });
    const universe = new Universe(seeds, { engine, memoryMiB: 0.5 });
    expect(() => universe.advance(100_000)).toThrow(/does not fit in the memory limit/);
    expect(universe.generation).toBeGreaterThan(50n);
    expect(
      sameCells(
        universe.snapshot().cells,
        after(universe.generation, seeds, { engine: 'sparse' }).snapshot().cells,
      ),
    ).toBe(true);
  },
);

describe('sparse', () => {
  test('frees the tiles that a glider leaves behind', () => {
    expect(after(400_000, glider, { engine: 'sparse', memoryMiB: 0.05 }).box).toEqual(
      boxOf(100_000, 100_000, 3, 3),
    );
  });

  test('can load the generation at which it ran out of memory', () => {
    const options = { engine: 'sparse', memoryMiB: 1 } as const;
    const universe = new Universe(createPattern({ cells: cellsOf(R_PENTOMINO), rule: 'Gnarl' }), options);
    expect(() => universe.advance(100_000)).toThrow(/does not fit/);
    expect(new Universe(universe.snapshot(), options).population).toBe(universe.population);
  });

  test('lets a blinker sleep', () => {
    const stepper = new TileStepper([glider.rule, glider.rule]);
    const tile = stepper.tiles.obtain(0, 0);
    stepper.tiles.write(tile, 0, 0, 0, 0b111);
    stepper.noteEdit(tile);
    expect(stepper.awake).toBeGreaterThan(0);
    for (let step = 0; step < 3; step++) stepper.step();
    expect(stepper.awake).toBe(0);
  });

  test('jumps ahead once everything sleeps', () => {
    const blinker = createPattern({ cells: cellsOf('###') });
    expect(after(10n ** 30n + 1n, blinker, { engine: 'sparse' }).box).toEqual(boxOf(1, -1, 1, 3));
  });

  test('refuses what lies beyond its reach, and does not wrap it around', () => {
    expect(() => new Universe(glider, { engine: 'sparse' }).set(2n ** 32n, 0n, 1)).toThrow(
      /1,000,000,000 cells from where/,
    );
    const apart = createPattern({ cells: [...glider.cells, { x: 2n ** 32n, y: 0n }] });
    expect(() => new Universe(apart, { engine: 'sparse' })).toThrow(/1,000,000,000 cells from where/);
  });
});

describe('dense', () => {
  test('skips whole cycles: a glider circles a 40x50 torus in 800 generations', () => {
    const onTorus = createPattern({ ...glider, rule: 'Life:T40,50' });
    expect(after(800n * 10n ** 20n + 8n, onTorus, {}).box).toEqual(boxOf(2, 2, 3, 3));
  });

  test('forgets a cycle after an edit', () => {
    const universe = after(10n ** 9n, createPattern({ rule: 'Life:T40,50' }), {});
    for (const { x, y } of glider.cells) universe.set(x, y, 1);
    universe.advance(800n * 10n ** 6n + 4n);
    expect(universe.box).toEqual(boxOf(1, 1, 3, 3));
  });

  test('refuses a board past its limit or the ceiling', () => {
    expect(() => new Universe(createPattern({ rule: 'Life:P70000,70000' }), { engine: 'dense' })).toThrow(
      /limit of 2\^32 cells/,
    );
    expect(
      () => new Universe(createPattern({ rule: 'Life:P9000,9000' }), { engine: 'dense', memoryMiB: 8 }),
    ).toThrow(/limit of 8 MiB/);
  });
});

test.each([
  ['dense', 'Life', /needs a finite board/],
  ['dense', 'Life:T0,9', /needs a finite board/],
  ['sparse', 'B0/S:T9', /needs the dense engine/],
  ['hashlife', 'B0/S8:P9', /needs the dense engine/],
  ['auto', 'B0/S:T2000000000', /fills the board/],
] as const)('%s says that it cannot run %s', (engine, rule, reason) => {
  expect(() => new Universe(createPattern({ rule }), { engine })).toThrow(reason);
});

test.each(['reference', 'sparse', 'hashlife', 'auto'] as const)(
  '%s settles the R-pentomino as published',
  (engine) => {
    const universe = after(1103, createPattern({ cells: cellsOf(R_PENTOMINO) }), { engine });
    expect([universe.population, universe.box]).toEqual([116n, boxOf(-240, -258, 501, 525)]);
  },
);

describe.skipIf(lacks('bgolly'))('beside bgolly', () => {
  const rules = ['B3/S23', 'B36/S23', 'B3678/S235678', 'B45678/S2345', 'B2/S0', 'B017/S1', 'B0123478/S34678'];
  test.each(
    rules.flatMap((rule) => [rule, ...(rule.includes('B0') ? [] : [`${rule}:T45,37`, `${rule}:P45,37`])]),
  )('the reference runs %s alike', async (rule) => {
    const pattern = createPattern({ cells: soupIn(boxOf(-15, -15, 30, 30), rule), rule });
    const ours = after(31, pattern, { engine: 'reference' }).snapshot();
    expect(coordinatesOf(ours.cells)).toEqual(coordinatesOf((await bgolly(pattern, 31)).cells));
  });
});
