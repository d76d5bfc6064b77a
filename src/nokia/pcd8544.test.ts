import { expect, test } from 'vitest';
import { seededRandom } from '../core/util/random.ts';
import { DISPLAY_WIDTH, Pcd8544 } from './pcd8544.ts';

const SWITCH_ON = [0x21, 0x80 | 60, 0x20, 0x0c];

function bench({ resetAtMs = 1, clockNs = 250 } = {}) {
  const chip = new Pcd8544(seededRandom('ram'));
  const idle = { rst: true, ce: true, dc: false, din: false, clk: false };
  let ns = resetAtMs * 1e6;
  if (resetAtMs >= 0) chip.setPins({ ...idle, rst: false }, ns);
  const send = (dc: boolean, bytes: number[], { ce = false, bits = 8 } = {}) => {
    for (const byte of bytes) {
      for (let bit = 7; bit >= 8 - bits; bit--) {
        // DC counts only on the last bit.
        const pins = { rst: true, ce, dc: bit === 0 ? dc : !dc, din: ((byte >> bit) & 1) === 1 };
        for (const clk of [false, true]) chip.setPins({ ...pins, clk }, (ns += clockNs / 2));
      }
    }
    chip.setPins(idle, ns);
  };
  const dark = () =>
    [...chip.pixels().entries()].flatMap(([at, pixel]) =>
      pixel ? `${at % DISPLAY_WIDTH},${Math.floor(at / DISPLAY_WIDTH)}` : [],
    );
  const clear = () =>
    send(
      true,
      Array.from({ length: 504 }, () => 0),
    );
  return { chip, send, dark, clear };
}

test('it is blank after a reset, and then shows the noise in its memory', () => {
  const { send, dark } = bench();
  expect(dark()).toEqual([]);
  send(false, SWITCH_ON);
  expect(Math.abs(dark().length - 2016)).toBeLessThan(200);
});

test.each([
  ['horizontal', 0x20, 0x80 | 83, 0x40 | 4, ['83,32', '0,47']],
  ['vertical', 0x22, 0x80 | 7, 0x40 | 5, ['8,7', '7,40']],
  ['wrapping', 0x22, 0x80 | 83, 0x40 | 5, ['0,7', '83,40']],
])('%s addressing', (_, functionSet, setX, setY, expected) => {
  const { chip, send, dark, clear } = bench();
  clear();
  send(false, [...SWITCH_ON, functionSet, setX, setY]);
  send(true, [0x01, 0x80]);
  expect([dark(), chip.faults.size]).toEqual([expected, 0]);
});

test.each([
  [0x08, 0],
  [0x09, 4032],
  [0x0c, 8],
  [0x0d, 4024],
  [0x24, 0],
])('command %d leaves %d pixels dark', (command, count) => {
  const { send, dark, clear } = bench();
  clear();
  send(true, [0xff]);
  send(false, [...SWITCH_ON, command]);
  expect(dark()).toHaveLength(count);
});

test('CE high ignores the clock, and drops half a byte', () => {
  const { send, dark, clear } = bench();
  clear();
  send(false, SWITCH_ON);
  send(true, [0xff], { ce: true });
  send(true, [0xff], { bits: 5 });
  send(true, [0x02]);
  expect(dark()).toEqual(['0,1']);
});

test.each([
  [{ resetAtMs: -1 }, SWITCH_ON, 'the display was used without a reset'],
  [{ resetAtMs: 101 }, [], 'the reset came more than 100 ms after power-up'],
  [{ clockNs: 249 }, SWITCH_ON, 'the clock is faster than 4 MHz'],
  [{}, [0x80 | 84], 'the X address 84 is out of range'],
  [{}, [0x40 | 6], 'the Y address 6 is out of range'],
  [{}, [0x21, 0x80 | 90, 0x80 | 91], 'the contrast 91 is over the limit of 90'],
  [{}, [0x21, 0x07, 0x13, 0x0c], '0xc is no command of the extended set'],
  [{}, [0x00, 0x13], '0x13 is no command of the basic set'],
])('with %j, %j is a fault', (options, commands, fault) => {
  const { chip, send } = bench(options);
  send(false, commands);
  expect([...chip.faults]).toEqual([fault]);
});
