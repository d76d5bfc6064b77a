import { describe, expect, test } from 'vitest';
import { lacks } from '../support/programs.ts';
import { opened, type Pane } from '../support/tmux.ts';

/** So long that only keys move the pattern. */
const STILL = '--interval 9999000';
const BRAILLE = /[\u2801-\u28ff]/;
const ONLY_ASCII = /^[ -~\n]*$/;
const rle = (body: string, rule = 'B3/S23') => `x = 0, y = 0, rule = ${rule}\n${body}!\n`;
const GLIDER = rle('bo$2bo$3o');
/** Two blocks, 4000 cells apart. */
const FAR_APART = rle('2o4000b2o$2o4000b2o');

/** The first rows inside the board's edge. */
function insideEdge(screen: string, count: number): string[] {
  const rows = screen.split('\n').flatMap((row) => /[|│](.*)[|│]/.exec(row)?.[1].trimEnd() ?? []);
  return rows.slice(0, count);
}

function placeOf(text: string, screen: string) {
  const rows = screen.split('\n');
  const row = rows.findIndex((line) => line.includes(text));
  return { row, column: rows[row]?.indexOf(text) };
}

async function goTo(pane: Pane, answer: string) {
  pane.answer('g', answer);
  await pane.until(() => expect(pane.screen()).not.toContain('Go to generation'));
}

describe.skipIf(lacks('tmux'))('the picture', () => {
  test('shows the first three frames of the glider', async () => {
    const pane = await opened(`life examples/glider.txt --style ascii ${STILL}`);
    const frames = [
      [' #', '  #', '###', ''],
      ['', '# #', ' ##', ' #'],
      ['', '  #', '# #', ' ##'],
    ];
    for (const [generation, rows] of frames.entries()) {
      const { input } = await pane.waitFor(new RegExp(`gen ${generation} `));
      expect(insideEdge(input, 4)).toEqual(rows);
      pane.press('Space');
    }
  });

  test('shows the shape of the cells, and the whole board where both fit, and follows a resize', async () => {
    const pane = await opened(`life examples/glider.txt ${STILL}`);
    expect(pane.screen()).toMatch(/^┌─+\n│  ██\n│    ██\n│██████\n/);
    expect(pane.screen().split('\n')[23]).toMatch(
      /gen 0 +pop 5 +B3\/S23 +40x50 plane .*glider.txt +\? help$/,
    );

    pane.resize(100, 30);
    expect(insideEdge((await pane.waitFor(/┌─{40}┐[^]*└─{40}┘[^]*help/)).input, 2)).toEqual([' ▀▄', '▀▀▀']);
    pane.resize(200, 60);
    const { input } = await pane.waitFor(/┌─{80}┐[^]*└─{80}┘[^]*generation 0 +population 5/);
    expect(insideEdge(input, 3)).toEqual(['  ██', '    ██', '██████']);
    pane.resize(12, 1);
    await pane.waitFor(/^ gen 0$/);
    pane.resize(80, 24);
    await pane.waitFor(/│██████\n/);
    pane.press('f');
    await pane.waitFor(/┌─{20}┐[^]*⠬⠆[^]*└─{20}┘/);
  });

  test.each([
    ['blocks', /██████/],
    ['braille', BRAILLE],
  ])('starts in %s when asked, whatever fits', async (style, cells) => {
    const file = style === 'blocks' ? 'glider' : 'blinker';
    expect((await opened(`life examples/${file}.txt --style ${style} ${STILL}`)).screen()).toMatch(cells);
  });

  test('shades a large pattern: by colour, under NO_COLOR by character', async () => {
    const coloured = await opened(`life far.rle ${STILL}`, { 'far.rle': FAR_APART });
    expect(coloured.colouredScreen()).toMatch(/38;5;\d+m[▀▄]/);
    expect(coloured.screen()).toContain(' 1:64 ');

    const plain = await opened(`NO_COLOR=1 life far.rle ${STILL}`, { 'far.rle': FAR_APART });
    expect(plain.screen()).toMatch(/[░▒▓█] +[░▒▓█]/);
    plain.press('Enter', '?');
    await plain.waitFor(/Keys[^]*paused/);
    expect(plain.colouredScreen()).not.toMatch(/[34]8;5|\[(3[0-7]|4[0-7])m/);
  });

  test('is all ASCII in a locale that is not UTF-8', async () => {
    const pane = await opened(`LC_ALL=C life g.rle ${STILL}`, { 'g.rle': `#N Život 生\n${GLIDER}` });
    expect(pane.screen()).toMatch(/###[^]*Zivot \?/);
    pane.record('output');
    pane.press('[', '[', '?');
    await pane.waitFor(/Keys[^]*1:4/);
    await pane.until(() => expect(pane.read('output')).toContain('Keys'));
    expect(pane.read('output').replaceAll('\x1b', '')).toMatch(ONLY_ASCII);
  });

  test('writes only what changes', async () => {
    const pane = await opened(`life examples/glider.txt ${STILL}`);
    pane.press('f', 'Space');
    await pane.waitFor(/gen 1 /);
    pane.record('output');
    pane.press('Space');
    await pane.until(() => expect(pane.read('output')).toContain('\x1b[?2026l'));
    expect(pane.read('output')).toMatch(BRAILLE);
    expect(pane.read('output').length).toBeLessThan(80);
  });

  test('shows a title as text, and a wide one does not break the line', async () => {
    const name = `#N \x1b[2J${'生命'.repeat(30)}\n`;
    const pane = await opened(`life g.rle ${STILL}`, { 'g.rle': name + GLIDER }, 100);
    expect(pane.screen()).toMatch(/██████[^]*\n gen 0 .*2J[生命]+… +\? help$/);
  });

  test('shows the warnings of the file until a key is pressed', async () => {
    const pane = await opened(`life two.rle ${STILL}`, { 'two.rle': GLIDER + GLIDER });
    expect(pane.screen()).toMatch(/^ warning: .*two.rle/m);
    pane.press('Space');
    expect((await pane.waitFor(/gen 1 /)).input).not.toContain('warning');
  });

  test.each([
    ['examples/block.txt', /still/],
    ['examples/pulsar.txt', /period 3 /],
    ['glider.rle', /glider, c\/4 diagonal /],
  ])('notes the fate of %s', async (file, note) => {
    const pane = await opened(`life ${file} --interval 50`, { 'glider.rle': GLIDER });
    expect((await pane.waitFor(note)).input).toMatch(note);
  });

  test('notes the generation at which a pattern died', async () => {
    const pane = await opened(`life pair.rle ${STILL}`, { 'pair.rle': rle('2o') });
    pane.press('Space');
    expect((await pane.waitFor(/died/)).input).toMatch(/died at (generation )?1 /);
  });

  test('says when the background of a B0 rule is on', async () => {
    const pane = await opened(`life b0.rle ${STILL}`, { 'b0.rle': rle('bo$2bo$3o', 'B03/S23') });
    expect(pane.screen()).not.toContain('background');
    pane.press('Space');
    await pane.waitFor(/gen 1 .*background on/);
  });
});

describe.skipIf(lacks('tmux'))('the keys', () => {
  test('Enter pauses and plays, and Space steps', async () => {
    const pane = await opened('life examples/blinker.txt --interval 20');
    await pane.waitFor(/gen \d\d/);
    pane.press('Enter');
    const generation = Number((await pane.waitFor(/gen (\d+) .*paused/))[1]);
    pane.press('Space', 'Space', 'Space');
    await pane.waitFor(new RegExp(`gen ${generation + 3} .*paused`));
    pane.press('Enter');
    await pane.until(() =>
      expect(Number(/gen (\d+)/.exec(pane.screen())?.[1])).toBeGreaterThan(generation + 9),
    );
  });

  test('+ and - change the interval, and then the step, which Tab takes once', async () => {
    const pane = await opened('life examples/blinker.txt');
    pane.press('Enter', 'Home', '-');
    await pane.waitFor(/gen 0 .* 2 gen\/s/);
    pane.type('++++');
    await pane.waitFor(/ 50 gen\/s/);
    pane.type('+++');
    pane.press('Tab');
    expect((await pane.waitFor(/gen 8 /)).input).toContain('step 8');
  });

  test('arrows pan, brackets zoom, and f fits', async () => {
    const pane = await opened(`life g.rle ${STILL}`, { 'g.rle': GLIDER });
    const { row, column } = placeOf('██████', pane.screen());
    const expectAt = (place: object) =>
      pane.until(() => expect(placeOf('██████', pane.screen())).toEqual(place));
    pane.press('Right', 'Down');
    await expectAt({ row: row - 2, column: column - 8 });
    pane.press('Left', 'Left', 'Up', 'Up');
    await expectAt({ row: row + 2, column: column + 8 });
    pane.press('[');
    await pane.waitFor(/[▀▄]/);
    pane.press('NPage');
    await pane.waitFor(BRAILLE);
    pane.press('[');
    await pane.waitFor(/ 1:4 /);
    pane.press(']');
    await pane.waitFor(BRAILLE);
    pane.press('f');
    await expectAt({ row, column });
  });

  test('the view follows a glider until it is panned, and again after F', async () => {
    const pane = await opened(`life g.rle ${STILL}`, { 'g.rle': GLIDER }, 100);
    await goTo(pane, '400');
    expect((await pane.waitFor(/gen 400 /)).input).toContain('██████');
    pane.press('Left');
    await goTo(pane, '+400');
    expect((await pane.waitFor(/gen 800 /)).input).not.toContain('█');
    pane.press('F');
    await pane.waitFor(/██████[^]*following/);
  });

  test('g goes forward and back, and explains a bad answer', async () => {
    const pane = await opened(`life examples/glider.txt --style ascii ${STILL}`);
    await goTo(pane, '1e2');
    await pane.waitFor(/gen 100 .*paused/);
    pane.type('g1x');
    pane.press('Enter');
    await pane.waitFor(/"1x" is not a whole number[^]*Go to generation: 1x/);
    pane.press('BSpace', 'Enter');
    expect(insideEdge((await pane.waitFor(/gen 1 /)).input, 4)).toEqual(['', '# #', ' ##', ' #']);
    pane.type('g5');
    await pane.waitFor(/Go to generation: 5/);
    pane.press('Escape');
    await pane.waitFor(/gen 1 /);
  });

  test('a long way shows its progress, and Esc cancels it', async () => {
    const pane = await opened(`life g.rle --engine reference ${STILL}`, { 'g.rle': GLIDER });
    await goTo(pane, '2^64');
    await pane.waitFor(/gen [1-9].*going to 1.84e19: 0%/);
    pane.press('Escape');
    expect((await pane.waitFor(/paused/)).input).not.toContain('going to');
  });

  test('? shows and hides the help, and unknown keys do nothing', async () => {
    const pane = await opened(`life examples/glider.txt ${STILL}`);
    const before = pane.screen();
    pane.press('F5', 'M-q', 'ž', '?');
    await pane.waitFor(/Enter +play or pause[^]*q +quit/);
    pane.press('?');
    await pane.until(() => expect(pane.screen()).toBe(before));
  });

  test('work when the pattern comes from standard input', async () => {
    const pane = await opened(`cat examples/glider.txt | life - ${STILL}`);
    pane.press('Space');
    await pane.waitFor(/gen 1 /);
    pane.press('q');
    expect(await pane.exitStatus()).toBe(0);
  });
});
