import { expect, test } from 'vitest';
import { FakeClock } from '../../../../test/support/clock.ts';
import { ORIGIN } from '../../cells/geometry.ts';
import { Universe } from '../../engines/universe.ts';
import { readPattern } from '../../formats/read.ts';
import { Editor } from '../editor.ts';

const RLE = 'x = 3, y = 1, rule = B3/S23\n3o!';

function open(text: string) {
  return new Editor(new Universe(readPattern(text)), {
    clock: new FakeClock(),
    intervalMs: 1,
    onChange() {},
  });
}

test.each([
  ['x = 3, y = 1, rule = B36/S23\n3o!', 'Life', 'B36/S23'],
  ['x = 3, y = 1, rule = B36/S23\n3o!', 'HighLife', undefined],
  [RLE, 'HighLife', 'B3/S23'],
  [RLE, 'LifeHistory', undefined],
  ['!Name: blinker\nOOO', 'HighLife', undefined],
])('%j under %s asks for %s', (text, running, otherRule) => {
  expect(open(`x = 0, y = 0, rule = ${running}\n!`).paste(ORIGIN, { text })).toMatchObject({ otherRule });
});

test('a cut that is too large for the system’s clipboard is still pasted here', () => {
  const editor = open(RLE);
  expect(editor.paste(ORIGIN, {})).toBeUndefined();
  expect(() => editor.copy(true)).toThrow('select the cells to cut first');
  editor.selectAll();
  expect([editor.copy(true, 2n), editor.state().population]).toEqual([
    { population: 3n, rle: undefined },
    0n,
  ]);
  editor.paste(ORIGIN, {});
  editor.press(ORIGIN, 'primary');
  expect(editor.state().population).toBe(3n);
});
