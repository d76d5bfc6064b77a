import { expect, onTestFinished, test, vi } from 'vitest';
import { soupUnder } from '../../../../test/support/rules.ts';
import { type Board, boardBox } from '../../pattern/board.ts';
import { createPattern } from '../../pattern/pattern.ts';
import { parseRuleAndBoard } from '../../pattern/suffix.ts';
import { LIFE } from '../../rules/rule.ts';
import { Universe } from '../universe.ts';
import { Bitboard } from './bitboard.ts';

test.each(['Life:T512,5', 'Life:T700,6', 'B2-a/S12:P257,7', '345/2/4:K300*,6'])(
  'with 256-bit vectors, %s matches the reference',
  (text) => {
    // Only the JavaScript back end has them.
    vi.stubGlobal('WebAssembly', undefined);
    onTestFinished(() => void vi.unstubAllGlobals());
    const { rule, board } = parseRuleAndBoard(text);
    const box = boardBox(board!);
    const cells = soupUnder(rule, box, text);
    const bitboard = new Bitboard(board!, rule, 1, 8);
    for (const { x, y, state = 1 } of cells) bitboard.set(Number(x - box.x), Number(y - box.y), state);
    bitboard.step(5);

    const reference = new Universe(createPattern({ cells, rule: text }), { engine: 'reference' });
    reference.advance(5);
    const expected = new Bitboard(board!, rule, 1, 8);
    for (const { x, y, state = 1 } of reference.snapshot().cells)
      expected.set(Number(x - box.x), Number(y - box.y), state);
    expect(reference.population).toBeGreaterThan(0n);
    expect(bitboard.equals(expected.copy(Infinity)!)).toBe(true);
  },
);

test('WebAssembly refuses vectors that it does not have', () => {
  const board: Board = { width: 9, height: 9, edges: 'torus' };
  expect(() => new Bitboard(board, LIFE, 1, 8)).toThrow('no vectors of 8 lanes');
});
