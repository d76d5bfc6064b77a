import { afterEach, describe, expect, test, vi } from 'vitest';
import { Arena } from './arena.ts';
import { signed, unsigned } from './wasm/leb128.ts';
import { Program } from './program.ts';
import { Routine } from './ir/routine.ts';

afterEach(() => void vi.unstubAllGlobals());

test('integers are encoded as the specification says', () => {
  expect([0, 127, 128, 624485].map(unsigned)).toEqual([[0], [0x7f], [0x80, 1], [0xe5, 0x8e, 0x26]]);
  expect([63, 64, -64, -123456].map(signed)).toEqual([[0x3f], [0xc0, 0], [0x40], [0xc0, 0xbb, 0x78]]);
});

describe.each([
  ['WebAssembly', true, () => WebAssembly],
  ['a host without SIMD', false, () => ({ ...WebAssembly, validate: () => false })],
  ['a host without WebAssembly', false, () => undefined],
])('on %s', (_, usesSimd, webAssembly) => {
  function run(input: number[], parameter: number, routine: Routine): number[] {
    vi.stubGlobal('WebAssembly', webAssembly());
    const arena = new Arena();
    const compiled = arena.link(new Program(() => ({ routine }))).routines;
    expect(String(compiled.routine).includes('[native code]')).toBe(usesSimd);
    arena.reserve(100);
    arena.words.set(input);
    arena.reserve(200_000);
    compiled.routine(parameter);
    return Array.from(arena.words.subarray(0, input.length), (word) => word >>> 0);
  }

  test('a 64-bit shift carries between lanes, and a 32-bit shift does not', () => {
    const routine = new Routine(1, (code, address) => {
      const vector = code.load('vector', address);
      code.store(address, 0, code.shift(64, vector, 4));
      code.store(address, 16, code.shift(32, code.shuffle(vector, code.splat(-1), [3, 0, 4, 1]), -28));
    });
    expect(run([0xa0000001, 2, 0xb0000003, 0xc0000004, 0, 0, 0, 0], 0, routine)).toEqual([
      0x10, 0x2a, 0x30, 0x4b, 0xc, 0xa, 0xf, 0,
    ]);
  });

  test('loops nest, and may run no times', () => {
    const routine = new Routine(1, (code, count) => {
      code.repeat(count, (outer) => {
        const address = code.element(0, outer, 4);
        code.repeat(outer, () => code.store(address, 0, code.int('add', code.load('int', address), 10)));
      });
    });
    expect(run([1, 1, 1, 1], 3, routine)).toEqual([1, 11, 21, 1]);
  });
});
