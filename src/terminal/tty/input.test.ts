import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chordOf, InputDecoder, type InputEvent } from './input.ts';

function spelt(event: InputEvent): string {
  return event.kind === 'key'
    ? chordOf(event)
    : Object.values(event)
        .filter((part) => part !== undefined)
        .join(' ');
}

const KEYS: [string, ...string[]][] = [
  ['q', 'q'],
  ['F', 'F'],
  [' ', ' '],
  ['ž生😀', 'ž', '生', '😀'],
  ['\r', 'Enter'],
  ['\x7f', 'Backspace'],
  ['\x03\x1a', 'Ctrl+c', 'Ctrl+z'],
  ['\x1bq', 'Alt+q'],
  ['\x1b[A', 'ArrowUp'],
  ['\x1bOD', 'ArrowLeft'],
  ['\x1b[1;2C', 'Shift+ArrowRight'],
  ['\x1b[3;5~', 'Ctrl+Delete'],
  ['\x1b[6~', 'PageDown'],
  ['\x1b[Z', 'Shift+Tab'],
  ['\x1b\x1b[A\x1b\x1bOB\x1b\x1b[3~', 'Alt+ArrowUp', 'Alt+ArrowDown', 'Alt+Delete'],
  ['\x1b\x1b[<0;10;5M', 'Escape', 'mouse 9 4 press left'],
  ['\x1b\x1b[200~o!\x1b[201~', 'Escape', 'paste o!'],
  // rxvt.
  ['\x1b[a\x1bOd\x1b\x1b[c', 'Shift+ArrowUp', 'Ctrl+ArrowLeft', 'Alt+Shift+ArrowRight'],
  ['\x1b[3$q\x1b[5^\x1b[7@', 'Shift+Delete', 'q', 'Ctrl+PageUp', 'Ctrl+Shift+Home'],
  ['\x1b[1;\x03', 'Ctrl+c'],
  ['\x1b]unfinished\x03', 'Ctrl+c'],
  // The mouse, in SGR form and in the old one.
  ['\x1b[<0;10;5M', 'mouse 9 4 press left'],
  ['\x1b[<34;300;1M', 'mouse 299 0 move right'],
  ['\x1b[<1;1;1m', 'mouse 0 0 release middle'],
  ['\x1b[<0;0;0m', 'mouse 0 0 release left'],
  ['\x1b[<35;2;3M', 'mouse 1 2 move'],
  ['\x1b[<64;2;3M\x1b[<81;2;3M', 'mouse 1 2 wheel-up', 'mouse 1 2 wheel-down'],
  ['\x1b[M qq\x1b[M#qq', 'mouse 80 80 press left', 'mouse 80 80 release'],
  ['\x1b[I\x1b[O', 'blur'],
  ['\x1b[200~q\x03\x1b[A\rž\x1b[201\x1b[201~', 'paste q\x03\x1b[A\rž\x1b[201'],
  // The kitty keyboard protocol.
  ['\x1b[113;;113u\x1b[113;1:2;113u\x1b[113;1:3u', 'q', 'q', 'release q'],
  ['\x1b[57441;2u\x1b[47:63;2;63u\x1b[57441;1:3u', '?', 'release Shift'],
  ['\x1b[102;2u\x1b[61:43;2u\x1b[102;65u', 'F', '+', 'F'],
  ['\x1b[32;2;32u\x1b[32;130u\x1b[32u', 'Shift+ ', 'Shift+ ', ' '],
  ['\x1b[99;5u\x1b[99;69u\x1b[1089::99;5u', 'Ctrl+c', 'Ctrl+c', 'Ctrl+c'],
  ['\x1b[13u\x1b[27u\x1b[127u\x1b[9;2u', 'Enter', 'Escape', 'Backspace', 'Shift+Tab'],
  ['\x1b[1;129A\x1b[1;2:2C\x1b[3;1:3~', 'ArrowUp', 'Shift+ArrowRight', 'release Delete'],
  ['\x1b[57414u\x1b[57413u\x1b[57400;129;49u\x1b[57426u', 'Enter', '+', '1', 'Delete'],
  ['\x1b[0;;29983:21629u\x1b[113;3u', '生', '命', 'Alt+q'],
  // Characters that would steer the terminal if a prompt showed them.
  ['\u009b\u202e\x1b[155u\x1b[55296u'],
  // Nothing of ours: F5 twice, Ctrl alone, Super-Q, a sideways wheel, a fourth button, and terminals' replies.
  ['\x1b[15~'],
  ['\x1b[[E'],
  ['\x1b[57442;5u\x1b[113;9u'],
  ['\x1b[<66;1;1M\x1b[<128;1;1M'],
  ['\x1b[?31u'],
  ['\x1b[?2026;2$y'],
  ['\x1b]11;rgb:ff/ff/ff\x07'],
  ['\x1bP>|quiet\x1b\\'],
];

test('events come out the same however their bytes are split', () => {
  const typed = fc.array(fc.constantFrom(...KEYS), { minLength: 1, size: 'medium' });
  fc.assert(
    fc.property(typed, fc.integer({ min: 1, max: 9 }), (keys, length) => {
      const bytes = Buffer.from(keys.map(([text]) => text).join(''));
      const decoder = new InputDecoder();
      const events = [];
      for (let at = 0; at < bytes.length; at += length)
        events.push(...decoder.decode(bytes.subarray(at, at + length)));
      expect(events.map(spelt)).toEqual(keys.flatMap(([, ...chords]) => chords));
      expect(decoder.patienceMs).toBeUndefined();
    }),
  );
});

test('Escape alone is a key once nothing follows, and half a sequence is none', () => {
  const decoder = new InputDecoder();
  expect(decoder.decode(Buffer.from('\x1b'))).toEqual([]);
  expect(decoder.patienceMs).toBeLessThan(100);
  expect(decoder.flush().map(spelt)).toEqual(['Escape']);
  expect([...decoder.decode(Buffer.from('\x1b[1;')), ...decoder.flush()]).toEqual([]);
});

test('a release is expected only from a terminal that has shown that it reports them', () => {
  const decoder = new InputDecoder();
  expect(decoder.decode(Buffer.from('\x1b[32;2u'))).toMatchObject([{ reportsRelease: false }]);
  expect(decoder.decode(Buffer.from('\x1b[57441;2u\x1b[32;2u'))).toMatchObject([{ reportsRelease: true }]);
});

test('a paste that stalls is still text, and only Ctrl-C breaks it off', () => {
  const decoder = new InputDecoder();
  const afterPause = (text: string) => [...decoder.flush(), ...decoder.decode(Buffer.from(text))].map(spelt);
  expect(['\x1b[200~a', 'q', '\x1b[201~'].flatMap(afterPause)).toEqual(['paste aq']);
  expect(['\x1b[200~a', '\x1b[99;5u', 'q'].flatMap(afterPause)).toEqual(['Ctrl+c', 'q']);
});

test('a paste past the limit is skipped to its end', () => {
  const decoder = new InputDecoder();
  const chunks = ['\x1b[200~', ...Array<string>(65).fill('q'.repeat(2 ** 20)), '\x1b[201~x'];
  expect(chunks.flatMap((chunk) => decoder.decode(Buffer.from(chunk))).map(spelt)).toEqual(['paste', 'x']);
});

test('an overlong reply is skipped to its end', () => {
  const decoder = new InputDecoder();
  const chunks = ['\x1b]52;c;', 'q'.repeat(5000), 'q'.repeat(5000), '\x07x'];
  expect(chunks.flatMap((chunk) => decoder.decode(Buffer.from(chunk))).map(spelt)).toEqual(['x']);
});

test('Escape pressed twice counts twice, after the short wait', () => {
  const decoder = new InputDecoder();
  expect(decoder.decode(Buffer.from('\x1b\x1b'))).toEqual([]);
  expect(decoder.patienceMs).toBeLessThan(100);
  expect(decoder.flush().map(spelt)).toEqual(['Escape', 'Escape']);
});
