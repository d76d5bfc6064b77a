import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromIntelHex } from '../../src/nokia/intel-hex.ts';
import { cellsIn, framesOf } from '../support/avr.ts';
import { lifeHere } from '../support/in-process.ts';
import { life, scratchFolder } from '../support/life.ts';
import { cellsOf, coordinatesOf, GLIDER } from '../support/pictures.ts';
import { lacks } from '../support/programs.ts';

const withNoCompiler: typeof lifeHere = async (args, options) =>
  life(args, { ...options, env: { PATH: '' } });

async function writeImage(args: string[], input?: string, run: typeof lifeHere = lifeHere) {
  const cwd = scratchFolder();
  const result = await run(['firmware', ...args, '-o', 'x.hex'], { cwd, input });
  const path = join(cwd, 'x.hex');
  const shown = (count: number) =>
    framesOf(fromIntelHex(readFileSync(path, 'utf8')), count).frames.map(({ pixels }) =>
      coordinatesOf(cellsIn(pixels)),
    );
  return { ...result, path, shown };
}

test('a 42x24 grid fills the display exactly, under the given rule and edges', async () => {
  const corners = `42\n24\n#${' '.repeat(40)}#${'\n'.repeat(23)}#`;
  const args = ['-', '--rule', 'B3/S', '--edges', 'torus'];
  const { stdout, stderr, shown } = await writeImage(args, corners, withNoCompiler);
  expect(stdout).toBe('avrdude -p atmega328p -c arduino -b 57600 -P PORT -U flash:w:x.hex:i\n');
  expect(stderr).not.toMatch(/warning/);
  expect(shown(2)).toEqual([['-21,-12', '20,-12', '-21,11'], ['20,11']]);
});

test('a smaller pattern is centred, and takes edges though it has no board', async () => {
  const frames = (await writeImage(['glider', '--edges', 'torus', '--interval', '1'])).shown(5);
  expect([frames[0], frames[4]]).toEqual([cellsOf(GLIDER, -1, -1), cellsOf(GLIDER, 0, 0)].map(coordinatesOf));
});

test('a board of another size is replaced, with a warning', async () => {
  const { stderr, shown } = await writeImage(['-'], '40\n50\n #\n  #\n###\n');
  expect(stderr).toMatch(/the board is 40x50, but the display's is 42x24/);
  expect(shown(1)).toEqual([coordinatesOf(cellsOf(GLIDER, -1, -1))]);
});

test.each([
  [['--rule', 'Life:T2000000000'], '2000000000x2000000000'],
  [['--rule', 'Life:T0,24', '--edges', 'torus'], 'infinite x 24'],
])('so is that of %j', async (options, size) => {
  const { stderr, shown } = await writeImage(['glider', ...options]);
  expect(stderr).toContain(`the board is ${size}, but`);
  expect(shown(1)).toEqual([coordinatesOf(cellsOf(GLIDER, -1, -1))]);
});

test('the emulator refuses what the chip does not run', async () => {
  const { status, stdout, stderr } = await lifeHere(['nokia', 'brain-ship']);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('has 3 states')]);
});

test.each([
  [['-'], '43o!', 1, /the pattern is 43x1 cells, and the display holds 42x24/],
  [['-'], 'x = 1, y = 1, rule = 345/2/4\no!', 1, /only B\/S rules .*"345\/2\/4" has 4 states/],
  [['t-ship'], '', 1, /depends on where the neighbours are/],
  [['hex-p4'], '', 1, /has six neighbours/],
  [['glider', '--rule', 'Life:K42*,24'], '', 1, /edges are plane, dead-border, torus, not klein-bottle/],
  [['glider', '--rule', 'Life:T42+1,24'], '', 1, /no shifted edges/],
  [['glider', '--rule', 'Life:T0,24'], '', 1, /no infinite side, so it cannot be this infinite x 24 torus/],
  [['--rule', 'Life:P42,0'], '', 1, /no infinite side/],
  [['--rule', 'LifeHistory'], '', 1, /has 7 states/],
  [['--rule', 'B3/S12'], '', 1, /not among the ten rules of the show/],
  [['--contrast', '91'], '', 2, /from 0 to 90/],
  [['--clock', '20'], '', 2, /8, 16/],
])('%j with %j is refused', async (args, input, expectedStatus, reason) => {
  const { status, stderr, path } = await writeImage(args, input);
  expect([status, existsSync(path)]).toEqual([expectedStatus, false]);
  expect(stderr).toMatch(reason);
});

test.skipIf(lacks('avr-gcc'))("the toolchain's own reader finds the same bytes in the file", async () => {
  const { path } = await writeImage([]);
  execFileSync('avr-objcopy', ['-I', 'ihex', '-O', 'binary', path, `${path}.bin`]);
  expect(new Uint8Array(readFileSync(`${path}.bin`))).toEqual(fromIntelHex(readFileSync(path, 'utf8')));
});

test("a sketch is named for its folder, holds none of the file's words, and never overwrites an edit", async () => {
  const cwd = scratchFolder();
  const file = '#include intruder ??(.rle';
  writeFileSync(join(cwd, file), '#N */ intruder();\n#O intruder \\\n#C #define intruder\n3o!');
  expect((await lifeHere(['firmware', file, '-o', 'Blink'], { cwd })).status).toBe(0);
  const names = readdirSync(join(cwd, 'Blink'));
  expect(names).toContain('Blink.ino');
  expect(names.filter((name) => readFileSync(join(cwd, 'Blink', name), 'utf8').includes('intruder'))).toEqual(
    [],
  );

  const config = join(cwd, 'Blink/config.h');
  expect((await lifeHere(['firmware', '--contrast', '50', '-o', 'Blink/'], { cwd })).status).toBe(0);
  expect(readFileSync(config, 'utf8')).toMatch(/CONTRAST 50\n.*PLAY PLAY_SHOW/s);
  appendFileSync(config, '// mine\n');
  expect((await lifeHere(['firmware', '-o', 'Blink'], { cwd })).stderr).toMatch(
    /config\.h: this has changes/,
  );
  expect(readFileSync(config, 'utf8')).toContain('// mine');
  expect((await lifeHere(['firmware', '-o', 'my sketch'], { cwd })).stderr).toMatch(
    /cannot open a sketch named "my sketch"/,
  );
});
