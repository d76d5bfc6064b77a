import { expect, test } from 'vitest';
import { FakeClock } from '../../../test/support/clock.ts';
import { editorOf } from '../../../test/support/editor.ts';
import { readPattern } from '../formats/read.ts';
import { scriptOf } from './script.ts';
import { describeSpeed, speedFrom } from './speed.ts';

const scripted = (commands: string) => readPattern(`x = 3, y = 3\nbo$2bo$3o!\n#C [[ ${commands} ]]`);

test.each([
  ['AUTOSTART GPS 4 STEP 3', { starts: true, speed: { intervalMs: 250, multiple: 3 } }],
  ['AUTOSTART OFF GRID OFF AUTOFIT', { starts: false, grid: false, follows: true, speed: undefined }],
  ['Z -4/3 X -2.5 LOOP 30 STOP 7', { zoom: 0.75, offset: { x: -2.5, y: 0 }, loopAt: 30n, stopAt: 7n }],
  ['COLOR GRID Red LINEAR X THEME 4 PASTEMODE Y', { grid: undefined, offset: undefined }],
  ['T 0 ZOOM 2 T 100 ZOOM 9 X 5 LOOP 200', { zoom: 2, offset: undefined, loopAt: 200n }],
  [
    'ZOOM 0 GPS x STEP -1 LOOP OFF LABEL 1 2',
    { zoom: undefined, speed: undefined, loopAt: undefined, labels: [] },
  ],
  ['GPS 5 T 9 ZOOM 3 ]] [[ T 0 GPS 0.05', { zoom: undefined, speed: { intervalMs: 20_000 } }],
  ['ZOOM 2 ]] STOP 3 [[LOOP 4]] [[ GRID', { zoom: 2, stopAt: undefined, loopAt: undefined, grid: true }],
  [
    'LABELSIZE 30 LABELT 5 9 0 LABEL -1 2 8 FIXED "say \\"STOP 3\\" ]]\\nnow"',
    {
      stopAt: undefined,
      labels: [{ x: -1, y: 2, zoom: 8, size: 30, during: [5, 9], lines: ['say "STOP 3" ]]', 'now'] }],
    },
  ],
])('reads %s', (commands, expected) => {
  expect(scriptOf(scripted(commands))).toMatchObject(expected);
});

test('going slower halves a long step first', () => {
  const speeds = [1, 0, -1, -2, -3].map((level) =>
    speedFrom({ intervalMs: 20, exponent: 0, multiple: 5 }, level)!,
  );
  expect(speeds.map(describeSpeed)).toEqual(['step 10', 'step 5', 'step 2', '50 gen/s', '20 gen/s']);
});

test('play stops and loops as a script says, but never back over an edit', () => {
  const [clock, shown] = [new FakeClock(), [] as number[]];
  const onChange = () => shown.push(Number(editor.document.generation));
  const editor = editorOf(scripted('GPS 10 STEP 2 STOP 3 LOOP 7'), { clock, onChange, followsScript: true });
  editor.playback.takeSpeedFromScript();
  const play = () => {
    editor.run.togglePlaying();
    clock.run(450);
    editor.run.pause();
    return shown.splice(0);
  };
  expect(play()).toEqual([2, 3]);
  expect(play()).toEqual([5, 0, 2, 3]);
  editor.nudge(1n, 0n);
  expect(play()).toEqual([5, 7, 9, 11]);
});
