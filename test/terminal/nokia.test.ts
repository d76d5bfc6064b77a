import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { LIFE } from '../support/life.ts';
import { lacks } from '../support/programs.ts';
import { Pane } from '../support/tmux.ts';

describe.skipIf(lacks('tmux'))('life nokia', () => {
  test('shows every pixel of a running pattern, large or in braille as the terminal allows', async () => {
    const pane = new Pane(100, 30);
    await pane.run('life nokia blinker --interval 400');
    await pane.waitFor(/│ {40}██████ {38}│/);
    await pane.waitFor(/(│ {42}██ {40}│\n *){3}/);
    pane.resize(80, 24);
    await pane.waitFor(/│ {20}⠛⠛⠛ {19}│/);
    pane.type('q');
    expect([await pane.exitStatus(), pane.ask('#{alternate_on}')]).toEqual([0, '0']);
  });

  test('jumps to any rule and edges of the show, and pauses', async () => {
    const pane = new Pane(100, 30);
    await pane.run('life nokia');
    await pane.waitFor(/█[^]* Life {2}B3\/S23 {2}plane/);
    pane.press('Left');
    await pane.waitFor(/Coagulations {2}B378\/S235678 {2}plane/);
    pane.press('Up', '3', 'Enter');
    expect((await pane.waitFor(/paused/)).input).toMatch(/HighLife {2}B36\/S23 {2}torus/);
  });

  test('runs a pattern again under the rule that is jumped to', async () => {
    const pane = new Pane(100, 30);
    await pane.run('life nokia block');
    await pane.waitFor(/Life {2}B3\/S23/);
    pane.type('4');
    expect((await pane.waitFor(/Seeds/)).input).toContain('B2/S');
    // A block never changes in Life, and in Seeds it throws off cells.
    await pane.waitFor(/█ +█/);
  });
});

test('piped, it prints plain frames until the reader leaves', () => {
  const script = '"$0" "$1" nokia blinker | head -n 50';
  const { stdout, stderr } = spawnSync('sh', ['-c', script, process.execPath, LIFE], { encoding: 'utf8' });
  const lines = stdout.split('\n');
  expect([lines[0], lines[25], lines[26], stderr]).toEqual([
    'frame 0',
    `${' '.repeat(40)}######`,
    lines[25],
    '',
  ]);
  expect(lines[49]).toMatch(/^frame [1-9]/);
});
