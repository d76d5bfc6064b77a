import { describe, expect, test } from 'vitest';
import { lacks } from '../support/programs.ts';
import { expectCells, opened } from '../support/tmux.ts';

describe.skipIf(lacks('tmux'))('still lifes and parents in the terminal', () => {
  test('G finds a parent, and K makes the pattern still', async () => {
    const pane = await opened('life edit l.rle', { 'l.rle': 'x = 2, y = 2\n2o$o!' });
    pane.type('K');
    await pane.waitFor(/it is still, with 1 cell added/);
    await expectCells(pane, ['##', '##']);
    pane.type('G');
    await pane.waitFor(/this parent has 3 cells/);
    pane.type(' ');
    await expectCells(pane, ['##', '##']);
  });

  test('T stamps a word that lasts, I names a file that it cannot read, and Esc cancels the solver', async () => {
    const pane = await opened('life edit');
    pane.answer('I', 'none.png');
    await pane.waitFor(/none\.png: cannot read/);
    pane.press('Escape');
    await pane.waitFor(/^ gen 0/m);
    pane.answer('T', 'Hello');
    pane.type('y');
    await pane.waitFor(/drawing: \d+%/);
    await pane.waitFor(/^ gen 0/m);
    pane.type('x');
    const [, count] = await pane.waitFor(/pop ([1-9][\d,]+)/);
    pane.type(' ');
    await pane.waitFor(new RegExp(`gen 1 +pop ${count} .*(still|stable)`));
    pane.type('G');
    await pane.waitFor(/looking for .*Esc cancel/);
    pane.press('Escape');
    expect((await pane.waitFor(/gen 1 +pop ([\d,]+)/))[1]).toBe(count);
  });
});
