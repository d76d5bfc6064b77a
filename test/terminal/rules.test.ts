import { describe, expect, test } from 'vitest';
import { lacks } from '../support/programs.ts';
import { opened } from '../support/tmux.ts';

const [AMBER, RED] = ['\x1b[38;5;214m', '\x1b[38;5;167m'];
const GLIDER_IN_BLOCKS = /██\n.*██\n.*██████/;

describe.skipIf(lacks('tmux'))('states', () => {
  test.each([
    ['life', `${RED}██${AMBER}██\x1b[39m██`],
    ['NO_COLOR=1 life', '▒▒▒▒██'],
    ['LANG=C life', `${RED}+${AMBER}+\x1b[39m#`],
  ])('are told apart by %s', async (command, row) => {
    const pane = await opened(`${command} star-wars-ship --interval 9999000`);
    expect(pane.colouredScreen()).toContain(row);
  });

  test('are drawn, toggled, copied, pasted and saved', async () => {
    const pane = await opened('life edit new.rle --rule 345/2/40');
    pane.press('x', 'Right', '2', 'x', 'Right', 'x', '3', 'x', 'Right', 'x', 'x');
    await pane.waitFor(/draw +██ 3: dying +1-9 t state[^]*pop 3 /);
    pane.answer('t', '40');
    await pane.waitFor(/has states 1 to 39/);
    pane.press('BSpace', 'BSpace');
    pane.answer('', '24');
    pane.press('x', 'c', 'Left', 'Down', 'p', 'x', 's');
    await pane.waitFor(/saved new.rle/);
    expect(pane.read('new.rle')).toContain('ABCX$ABCX!');
  });

  test("show in the catalogue's pictures", async () => {
    const pane = await opened('life');
    pane.press('2');
    await pane.waitFor(/only live and dead cells/);
    pane.type('/star wars ship');
    await pane.until(() => expect(pane.colouredScreen()).toContain(`${RED}██${AMBER}██`));
  });
});

describe.skipIf(lacks('tmux'))('boards', () => {
  test.each([
    ['glider --rule Life:T2000000000', /2000000000x2000000000 torus/],
    ['glider --rule Life:T0,12', /─{80}[^]*─{80}[^]*infinite x 12 torus/],
    ['glider --rule Life:P3000,0', /3000 x infinite plane/],
    ['huge.txt', /┌─[^]*1000000x1000000 plane/],
  ])('%s opens on its glider, and runs', async (file, board) => {
    const pane = await opened(`life ${file} --interval 9999000`, {
      'huge.txt': '1000000\n1000000\n #\n  #\n###\n',
    });
    await pane.waitFor(board);
    expect(pane.screen()).toMatch(GLIDER_IN_BLOCKS);
    pane.answer('g', '480');
    await pane.waitFor(/gen 480 +pop 5 /);
    await pane.until(() => expect(pane.screen()).toMatch(GLIDER_IN_BLOCKS));
  });

  test('of every kind can be chosen, and E offers only the edges that fit', async () => {
    const pane = await opened('life edit glider');
    pane.answer('B', ':K12*,8');
    await pane.waitFor(/12x8 klein-bottle/);
    pane.press('E');
    await pane.waitFor(/12x8 cross-surface/);
    pane.press('E');
    await pane.waitFor(/12x8 plane/);
    pane.answer('B', '9 sphere');
    await pane.waitFor(/9x9 sphere/);
    pane.answer('B', 'inf x 10 torus');
    await pane.waitFor(/─{80}[^]*██████[^]*infinite x 10 torus/);
    pane.press('E');
    expect((await pane.waitFor(/infinite x 10 plane/)).input).toContain('pop 5 ');
  });
});
