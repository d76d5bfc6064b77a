import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gollyPatternFolder } from '../support/golly.ts';
import { pictureOf, readGif, readPng, readSvg } from '../support/images.ts';
import { lifeHere } from '../support/in-process.ts';
import { ANNOUNCE_HANDLER, LIFE, ROOT, scratchFolder } from '../support/life.ts';
import { lacks } from '../support/programs.ts';

const [GROUND, CELL, DARK_THEME_CELL] = ['#fbfaf7', '#1d2430', '#e8ebf0'];
const BLINKER = 'x = 3, y = 1, rule = B3/S23:P5,3\n3o!\n';
const [LYING, STANDING] = ['..... .###. .....', '..#.. ..#.. ..#..'];

async function render(file: string, output: string, options: string[] = [], input?: string) {
  const cwd = scratchFolder();
  expect(await lifeHere(['render', file, '-o', output, ...options], { cwd, input })).toMatchObject({
    status: 0,
    stdout: '',
  });
  expect(readdirSync(cwd)).toEqual([output]);
  return readFileSync(join(cwd, output));
}

test('the extension picks the format, and -g advances before a still picture', async () => {
  const options = ['--cell-size', '1'];
  expect(pictureOf(readPng(await render('-', 'a.PNG', options, BLINKER)), CELL)).toBe(LYING);
  const svg = await render('-', 'a.svg', [...options, '-g', '1', '--theme', 'dark'], BLINKER);
  expect(pictureOf(readSvg(svg), DARK_THEME_CELL)).toBe(STANDING);
});

test.each([
  [[], [LYING, STANDING]],
  [['-g', '0'], [LYING]],
  [
    ['-g', '3'],
    [LYING, STANDING, LYING],
  ],
  [
    ['-g', '10', '--step', '3'],
    [LYING, STANDING, LYING, STANDING],
  ],
  [
    ['-g', '2', '--rule', 'B/S2'],
    [LYING, '..... ..#.. .....'],
  ],
])('a GIF with %j has the right frames', async (options, frames) => {
  const gif = readGif(
    await render('-', 'a.gif', [...options, '--cell-size', '1', '--interval', '50'], BLINKER),
  );
  expect(gif.frames.map((frame) => pictureOf(frame, CELL))).toEqual(frames);
  expect(new Set(gif.delaysMs)).toEqual(new Set([50]));
});

test.each([
  ['1', 1],
  ['2^64', 0],
])(
  '--ages after %s generations tells the new cells from the old, and the trail',
  async (generations, turns) => {
    const picture = readPng(
      await render('-', 'a.png', ['--ages', '--cell-size', '1', '-g', generations], BLINKER),
    );
    const ends = ['..... .#.#. .....', '..#.. ..... ..#..'];
    expect([CELL, '#10a060', '#f2b8a1'].map((colour) => pictureOf(picture, colour))).toEqual([
      '..... ..#.. .....',
      ends[turns],
      ends[1 - turns],
    ]);
  },
);

test("the manual's command makes the README's picture", async () => {
  const manual = readFileSync(join(ROOT, 'docs/images.md'), 'utf8');
  const [, file, output, options] = /^life render (docs\S+) -o (\S+) (.*)$/m.exec(manual)!;
  expect(
    (await render(join(ROOT, file), 'a.gif', options.split(' '))).equals(readFileSync(join(ROOT, output))),
  ).toBe(true);
});

test("a gun's gliders at generation 2^40 are an unbroken diagonal", async () => {
  const { width, pixels } = readPng(await render('gosper-gun', 'a.png', ['-g', '2^40']));
  const marked = [...pixels.keys()]
    .filter((at) => pixels[at] !== GROUND)
    .map((at) => [at % width, Math.floor(at / width)]);
  // They have flown 2^38 cells, and a pixel is 2^29.
  expect(new Set(marked.map(([, y]) => y)).size).toBeOneOf([512, 513, 514]);
  expect(marked.filter(([x, y]) => Math.abs(x - y) > 1)).toEqual([]);
});

test('a vast board is drawn', async () => {
  const { pixels } = readPng(await render('block', 'a.png', ['--rule', 'B3/S23:T2000000000,1000000000']));
  expect(pixels.filter((pixel) => pixel === CELL)).toHaveLength(4 * 24 ** 2);
});

test.skipIf(lacks('bgolly'))('metapixel-galaxy is drawn in shades', async () => {
  const { pixels } = readPng(
    await render(join(gollyPatternFolder()!, 'HashLife/metapixel-galaxy.mc.gz'), 'a.png'),
  );
  expect(new Set(pixels).size).toBeGreaterThan(8);
});

test.each([
  [['-o', 'a.jpg'], 2, 'ends in .png, .svg, .gif or .html'],
  [[], 2, '--output'],
  [['-o', 'old.gif', '--step', '0'], 2, 'at least one generation'],
  [['-o', 'old.gif', '--cell-size', '0'], 2, 'whole number'],
  [['-o', 'old.gif', '-g', '1e9'], 1, 'old.gif: a run of 1,000,000,000 frames is past the limit of 10,000'],
  [['-o', 'old.gif', '--cell-size', '200'], 1, 'past the limit of 4,096 pixels a side'],
  [['-o', 'old.gif', '--engine', 'dense'], 1, 'dense'],
  [['-o', 'nowhere/a.png'], 1, 'nowhere/a.png: cannot write'],
])('%j is refused, and nothing is written', async (options, status, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'old.gif'), 'old');
  expect(await lifeHere(['render', 'glider', ...options], { cwd })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect([readdirSync(cwd), readFileSync(join(cwd, 'old.gif'), 'utf8')]).toEqual([['old.gif'], 'old']);
});

test.each([
  ['a.png', ['-g', '1e15']],
  ['a.gif', ['--step', '1e15']],
])('Ctrl-C stops the making of %s, and leaves no file', async (output, options) => {
  const cwd = scratchFolder();
  const command = [LIFE, 'render', 'glider', '--engine', 'sparse', '-o', output, ...options];
  const child = spawn(
    process.execPath,
    ['--import', `data:text/javascript,${ANNOUNCE_HANDLER}`, ...command],
    { cwd },
  );
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect((await once(child, 'close'))[0]).toBe(130);
  expect([stderr, readdirSync(cwd)]).toEqual([`life: interrupted; ${output} was not written\n`, []]);
});

test.each(['png', 'gif'])('a %s that is opened as a pattern is called a picture', async (format) => {
  const cwd = scratchFolder();
  await lifeHere(['render', 'glider', '-g', '1', '-o', `glider.${format}`], { cwd });
  // Under its own name a PNG would be traced.
  renameSync(join(cwd, `glider.${format}`), join(cwd, 'glider.rle'));
  expect((await lifeHere(['identify', 'glider.rle'], { cwd })).stderr).toContain('this is a picture');
});
