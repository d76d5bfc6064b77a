import { expect, test } from 'vitest';
import { readPattern } from '../core/formats/read.ts';
import { createPattern, type Pattern } from '../core/pattern/pattern.ts';
import { firmwareImage } from './image.ts';
import { programmeOf } from './settings.ts';
import { differsOnlyInSettings, sketchFiles } from './sketch.ts';
import { DEFAULT_TUNING } from './tuning.ts';

const PLAIN = readPattern('x = 3, y = 1, rule = B36/S23\n3o!');
const settingsOf = (pattern: Pattern) => ({ ...DEFAULT_TUNING, programme: programmeOf(pattern) });
const outputsOf = (pattern: Pattern) => [
  sketchFiles('Life', settingsOf(pattern)),
  firmwareImage(settingsOf(pattern)),
];

const ESCAPES_FROM_C = [
  '*/ int a; /*',
  '\\\nint a;',
  '??/\nint a;',
  '\n#include "a.h"',
  '\r#define CONTRAST 127',
  '\0int a;',
  '\u2028int a;',
  '"; int a; "',
  "$& $` $'",
];

test.each(ESCAPES_FROM_C)('%j in the words of a pattern changes nothing that is written', (text) => {
  const rule = { ...PLAIN.rule, text };
  const worded = createPattern({ ...PLAIN, name: text, author: text, comments: [text], rule });
  expect(outputsOf(worded)).toEqual(outputsOf(PLAIN));
});

test.each([...ESCAPES_FROM_C, 'Life\n', '../Life', 'a\\Life', 'C:Life', ''])(
  '%j is no name for a sketch',
  (name) => {
    expect(() => sketchFiles(name, settingsOf(PLAIN))).toThrow(/cannot open a sketch named/);
  },
);

test('the files of a sketch have plain names', () => {
  for (const name of Object.keys(sketchFiles('Life', settingsOf(PLAIN))))
    expect(name).toMatch(/^\w+\.(c|h|ino)$/);
});

test('a file that was only saved with the line endings of Windows has not been edited', () => {
  const config = sketchFiles('Life', settingsOf(PLAIN))['config.h'];
  const saved = config.replaceAll('\n', '\r\n');
  expect(differsOnlyInSettings(saved, config)).toBe(true);
  expect(differsOnlyInSettings(saved.replace('PIN_RST 3', 'PIN_RST 2'), config)).toBe(false);
});
