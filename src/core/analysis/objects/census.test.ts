import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CATALOG, catalogPattern, patternOf } from '../../catalog/catalog.ts';
import { readPattern } from '../../formats/read.ts';
import { boardBox } from '../../pattern/board.ts';
import type { Cell } from '../../cells/cells.ts';
import { centredBox } from '../../cells/geometry.ts';
import { createPattern, type Pattern } from '../../pattern/pattern.ts';
import { soupIn } from '../../cells/soup.ts';
import { LIFE } from '../../rules/rule.ts';
import { Surface } from '../../pattern/surface.ts';
import { sameCells } from '../../cells/transform.ts';
import { Universe } from '../../engines/universe.ts';
import { soupOf } from '../../cells/search-soups.ts';
import { packCell } from './cell-list.ts';
import { census, type SettledCensus, takeCensus } from './census.ts';
import { Unfolding } from './unfolding.ts';

function drawn(rle: string, rule = 'Life'): Pattern {
  return readPattern(`x = 0, y = 0, rule = ${rule}\n${rle}`);
}

/** Each piece is an RLE body, and where its top-left goes. */
function arranged(rule: string, ...pieces: [string, number, number][]): Pattern {
  const cells = pieces.flatMap(([rle, dx, dy]) =>
    Array.from(drawn(rle).cells, ({ x, y }): Cell => ({ x: x + BigInt(dx), y: y + BigInt(dy) })),
  );
  return createPattern({ cells, rule });
}

function settled(pattern: Pattern): SettledCensus {
  const result = census(pattern);
  if (!result.settled) throw new Error(`not settled by generation ${result.generation}`);
  return result;
}

function countsOf(pattern: Pattern): Record<string, number> {
  return Object.fromEntries(
    settled(pattern).objects.map(({ name, apgcode, count }) => [name ?? apgcode, count]),
  );
}

function after(pattern: Pattern, generations: bigint | number): Pattern {
  const universe = new Universe(pattern, { engine: 'reference' });
  universe.advance(generations);
  return universe.snapshot();
}

const BLOCK = '2o$2o!';
/** It travels south-east. */
const GLIDER = 'bo$2bo$3o!';
const EASTWARD_LWSS = 'o2bo$4bo$o3bo$b4o!';

describe('settling', () => {
  test('the R-pentomino leaves its published ash', () => {
    expect(settled(catalogPattern('r-pentomino'))).toMatchObject({ generation: 1103n, population: 116n });
    expect(Object.entries(countsOf(catalogPattern('r-pentomino')))).toEqual(
      Object.entries({ block: 8, glider: 6, blinker: 4, beehive: 4, boat: 1, ship: 1, loaf: 1 }),
    );
  });

  test.each(CATALOG.filter((entry) => entry.kind === 'methuselah'))(
    '$name lasts as long as published',
    (entry) => {
      expect(settled(patternOf(entry))).toMatchObject({
        generation: BigInt(entry.lifespan),
        population: BigInt(entry.finalPopulation),
      });
    },
  );

  test("generations and boxes are the pattern's own, however far", () => {
    const far = 10n ** 30n;
    const cells = [0n, 1n, 2n].map((bit) => ({ x: far + (bit & 1n), y: (bit >> 1n) - far }));
    expect(census(createPattern({ cells, generation: far }))).toEqual({
      settled: true,
      generation: far + 1n,
      population: 4n,
      objects: [
        { apgcode: 'xs4_33', name: 'block', count: 1, boxes: [{ x: far, y: -far, width: 2n, height: 2n }] },
      ],
    });
  });

  test.each<[string, Pattern, bigint]>([
    ['a glider and a distant block', arranged('Life', [GLIDER, 0, 0], [BLOCK, 2000, 2000]), 7900n],
    ['two gliders', arranged('Life', [GLIDER, 0, 0], ['bo$o$3o!', 3000, 0]), 5900n],
    ['a ship that overtakes a glider', arranged('Life', [GLIDER, 1000, 0], [EASTWARD_LWSS, 0, 1000]), 3900n],
  ])('a crash is waited for: %s', (_, pattern, quietUntil) => {
    expect(settled(pattern).generation).toBeGreaterThan(quietUntil);
    expect(census(pattern, { generations: 1000 })).toEqual({ settled: false, generation: 1000n });
  });

  test('of all the lanes past a block, just those that leave both as they were have settled at 0', () => {
    for (let lane = -12; lane <= 12; lane++) {
      const pattern = arranged('Life', [GLIDER, 0, 0], [BLOCK, 30 + lane, 30]);
      const missed = sameCells(
        after(pattern, 200).cells,
        arranged('Life', [GLIDER, 50, 50], [BLOCK, 30 + lane, 30]).cells,
      );
      expect([lane, settled(pattern).generation === 0n]).toEqual([lane, missed]);
    }
  });

  test('an eater has not settled until it has mended', () => {
    const pattern = arranged('Life', [GLIDER, 0, 0], ['2o$obo$2bo$2b2o!', 14, 14]);
    const { generation, objects } = settled(pattern);
    const eater = arranged('Life', ['2o$obo$2bo$2b2o!', 14, 14]).cells;
    expect(objects.map(({ name }) => name)).toEqual(['eater 1']);
    expect([-1n, 0n].map((back) => sameCells(after(pattern, generation + back).cells, eater))).toEqual([
      false,
      true,
    ]);
  });

  test.each(['gosper-gun', 'space-rake', 'blinker-puffer'])('%s does not settle', (name) => {
    expect(census(catalogPattern(name), { generations: 5000 })).toEqual({
      settled: false,
      generation: 5000n,
    });
  });

  test('an explosion is given up early', () => {
    const result = census(createPattern({ cells: soupOf('boom', 0), rule: 'Seeds' }));
    expect([result.settled, result.generation < 2000n]).toEqual([false, true]);
  });

  test('a long census pauses often, and tells how far it has come', () => {
    let time = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => time++);
    onTestFinished(() => clock.mockRestore());
    const reached = [...takeCensus(catalogPattern('r-pentomino'))].map(Number);
    expect(reached.length).toBeGreaterThan(20);
    expect(reached).toEqual(reached.toSorted((a, b) => a - b));
    expect(reached.at(-1)).toBeGreaterThanOrEqual(1103);
  });
});

describe('objects', () => {
  test.each<[string, string, Record<string, number>]>([
    ['bi-block', '2ob2o$2ob2o!', { block: 2 }],
    ['traffic light', '3o$bo!', { blinker: 4 }],
    ['honey farm', '7o!', { beehive: 4 }],
    ['table on table', 'o2bo$4o2$4o$o2bo!', { 'table on table': 1 }],
    ['block on table', '2o$2o2$4o$o2bo!', { 'block on table': 1 }],
    ['block on table, under a block', '2o$2o2$2o$2o2$4o$o2bo!', { 'block on table': 1, block: 1 }],
    ['four blocks about one cell', '2ob2o$2ob2o2$2ob2o$2ob2o!', { block: 4 }],
    ['two gliders in step', 'bo4bo$2bo4bo$3o2b3o!', { glider: 2 }],
    ['nothing', 'o!', {}],
  ])('%s', (_, rle, counts) => {
    expect(countsOf(drawn(rle))).toEqual(counts);
  });

  test("a flotilla whose ships change each other's sparks is one", () => {
    expect(countsOf(readPattern('xq4_27dee6z4eb776'))).toEqual({ 'MWSS on MWSS 1': 1 });
  });

  test('a gun, its stream and an eater are one oscillator', () => {
    const gun =
      '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
    const { objects } = settled(arranged('Life', [gun, 0, 0], ['2o$obo$2bo$2b2o!', 54, 40]));
    expect(objects.map(({ apgcode, count }) => [apgcode.split('_')[0], count])).toEqual([['xp30', 1]]);
  });

  test('LifeHistory is counted as Life', () => {
    expect(countsOf(drawn('2A3B$AC!', 'LifeHistory'))).toEqual({ block: 1 });
  });

  test('under B0, odd and even generations have the same objects', () => {
    const soups = Array.from({ length: 20 }, (_, index) =>
      createPattern({ cells: soupOf('B0', index), rule: 'B013/S2' }),
    );
    const [start] = soups.filter((soup) => settled(soup).objects.length > 0);
    const { generation } = settled(start);
    for (const later of [1n, generation - 1n, generation, generation + 1n]) {
      const pattern = after(start, later);
      expect(countsOf(pattern)).toEqual(countsOf(start));
      expect(settled(pattern).generation).toBe(later > generation ? later : generation);
    }
  });
});

describe('boards', () => {
  test('cells that would explode without the edges are not followed far', () => {
    expect(countsOf(drawn('b2o$2o$bo!', 'B1357/S1357:T19,19'))).toEqual({ 'held by the edges': 1 });
  });

  const BOARDS = [
    'T20,16',
    'T20+3,16',
    'T20,16-5',
    'K20*,16',
    'K20,16*',
    'K20*+1,16',
    'K20,16*+1',
    'C20,16',
    'S16',
  ];

  test.each(BOARDS)('the unfolding of :%s meets as its edges do', (suffix) => {
    const { board } = createPattern({ rule: `Life:${suffix}` });
    if (!board) throw new Error('no board');
    const [unfolding, surface, box] = [new Unfolding(board, 2), new Surface(board), boardBox(board)];
    for (let y = -1; y <= board.height; y++) {
      for (let x = -1; x <= board.width; x++) {
        const cell = surface.cellAt({ x: box.x + BigInt(x), y: box.y + BigInt(y) }) ?? box;
        expect(unfolding.fold(packCell(x, y))).toBe(packCell(Number(cell.x - box.x), Number(cell.y - box.y)));
      }
    }
  });

  test('a block on all four corners of a torus is one block', () => {
    const { objects } = settled(arranged('Life:T10', ['o8bo9$o8bo!', -5, -5]));
    expect(objects).toMatchObject([
      { name: 'block', count: 1, boxes: [{ x: 4n, y: 4n, width: 2n, height: 2n }] },
    ]);
  });

  test.each(['T8', 'T30,20', 'T20+4,16', 'K20*,16'])('a glider goes round :%s', (suffix) => {
    expect(countsOf(arranged(`Life:${suffix}`, [GLIDER, 0, 0]))).toEqual({ glider: 1 });
  });

  test('a glider may pass a block for ever', () => {
    expect(countsOf(arranged('Life:T40', [GLIDER, 0, 0], [BLOCK, 10, 0]))).toEqual({ glider: 1, block: 1 });
  });

  test('what needs the board is not given the code of a free object', () => {
    expect(countsOf(arranged('Life:T6,12', ['6o2$6o2$6o2$6o2$6o2$6o!', -3, -6]))).toEqual({
      'held by the edges': 1,
    });
    expect(countsOf(arranged('Life:P12,12', ['4o$o2bo!', -2, -6], [BLOCK, 0, 2]))).toEqual({
      'held by the edges': 1,
      block: 1,
    });
  });

  test.each([...BOARDS, 'P20,16'])('soups on :%s settle where their cycle starts', (suffix) => {
    for (const seed of [1, 2, 3]) {
      const start = createPattern({ cells: soupIn(centredBox(16n, 16n), seed), rule: `Life:${suffix}` });
      const universe = new Universe(start, { engine: 'reference' });
      const seen = new Map<string, bigint>();
      const state = (): string => Array.from(universe.snapshot().cells, ({ x, y }) => `${x},${y}`).join(' ');
      for (; !seen.has(state()); universe.advance()) seen.set(state(), universe.generation);
      expect(settled(start)).toMatchObject({
        generation: seen.get(state()),
        population: universe.population,
      });
    }
  });
});

test.each([
  [{ ...drawn('3o!'), rule: { ...LIFE, range: 2 } }, 'a census needs a rule of range 1'],
  [drawn('AF!', 'LifeHistory'), 'boundary cells'],
  [drawn('3o!', 'Life:T0,20'), 'a finite board or the whole plane'],
  [drawn('3o!', 'B013/S2:T20'), 'fills a board'],
  [drawn('o99999999bo!'), 'past the limit of 16,777,216 cells across'],
])('a pattern that can have no census is refused: %#', (pattern, message) => {
  expect(() => census(pattern)).toThrow(message);
});
