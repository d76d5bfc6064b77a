import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { soupIn } from '../cells/soup.ts';
import { sameCells } from '../cells/transform.ts';
import { centredBox } from '../cells/geometry.ts';
import type { Board } from '../pattern/board.ts';
import { createPattern } from '../pattern/pattern.ts';
import { KINDS, type RuleKind } from '../rules/kind.ts';
import { parseRule } from '../rules/parse.ts';
import { LIFE, type Rule } from '../rules/rule.ts';
import { LifeError } from '../util/errors.ts';
import { Universe } from './universe.ts';

describe('a kind of range 2, with no table', () => {
  const lives = (state: number, count: number) =>
    state ? count >= 6 && count <= 10 : count === 5 || count === 8;
  const kind: RuleKind = {
    isAlive: (state) => state === 1,
    nextState: (_, square) => Number(lives(square[12], square.filter(Boolean).length)),
    content: () => '',
    palette: () => ({ names: ['dead', 'alive'], colours: [] }),
  };
  const fields = { text: 'Wide', states: 2, range: 2, lattice: 'square', background: 'dead', family: 'wide' };
  const rule = fields as unknown as Rule;
  beforeAll(() => void Reflect.set(KINDS, 'wide', kind));
  afterAll(() => void Reflect.deleteProperty(KINDS, 'wide'));

  /** Steps a whole grid, whose edges are joined or not. */
  function step(grid: number[][], wraps: boolean): number[][] {
    const [height, width] = [grid.length, grid[0].length];
    const at = (x: number, y: number) =>
      wraps ? grid[(y + 2 * height) % height][(x + 2 * width) % width] : (grid[y]?.[x] ?? 0);
    return grid.map((row, y) =>
      row.map((state, x) => {
        let count = 0;
        for (let dy = -2; dy <= 2; dy++) for (let dx = -2; dx <= 2; dx++) count += at(x + dx, y + dy);
        return Number(lives(state, count));
      }),
    );
  }

  test.each<Board | null>([
    null,
    { width: 13, height: 12, edges: 'plane' },
    { width: 13, height: 12, edges: 'torus' },
    { width: 40, height: 3, edges: 'torus' },
  ])('is run by auto in the reference engine, as a naive model runs it, on %j', (board) => {
    // In six generations, nothing reaches the edges of the grid that stands for the plane.
    const { width, height } = board ?? { width: 44, height: 44 };
    const box = centredBox(BigInt(width), BigInt(height));
    const cells = soupIn(board ? box : centredBox(14n, 14n), 'wide', 0.3);
    const universe = new Universe(createPattern({ cells, rule, board }));
    const gridNow = () => {
      const now = universe.snapshot().cells;
      return Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => now.get(box.x + BigInt(x), box.y + BigInt(y))),
      );
    };
    for (let generation = 0; generation < 6; generation++) {
      const expected = step(gridNow(), board?.edges === 'torus');
      universe.advance();
      expect(gridNow()).toEqual(expected);
    }
    expect(universe.engine).toBe('reference');
    expect(universe.population).toBeGreaterThan(0n);
  });

  test.each(['dense', 'sparse', 'hashlife'] as const)('is refused by %s', (engine) => {
    const pattern = createPattern({ rule, board: { width: 9, height: 9, edges: 'torus' } });
    expect(() => new Universe(pattern, { engine })).toThrow(
      new LifeError(`the ${engine} engine cannot run the rule "Wide"`),
    );
  });

  test.each<Partial<Board>>([{ edges: 'sphere' }, { edges: 'klein-bottle' }, { shift: 2 }])(
    'is refused on a board with %j',
    (joins) => {
      const pattern = createPattern({ rule, board: { width: 9, height: 9, edges: 'torus', ...joins } });
      expect(() => new Universe(pattern)).toThrow('Wide has range 2, so it cannot run on a 9x9');
    },
  );
});

test.each(['dense', 'sparse', 'hashlife'] as const)('%s tells apart two rules of one name', (engine) => {
  const cells = soupIn(centredBox(16n, 16n), 'names');
  const board: Board = { width: 60, height: 60, edges: 'torus' };
  for (const original of [LIFE, parseRule('Seeds'), parseRule('23/3/3')]) {
    const renamed = new Universe(createPattern({ cells, board, rule: { ...original, text: 'Foo' } }), {
      engine,
    });
    const reference = new Universe(createPattern({ cells, board, rule: original }), { engine: 'reference' });
    for (const universe of [renamed, reference]) universe.advance(4);
    expect(sameCells(renamed.snapshot().cells, reference.snapshot().cells)).toBe(true);
  }
});
