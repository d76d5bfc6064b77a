// The main commands on Windows' own Node, under Wine.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CONDA_PROGRAMS } from '../../scripts/programs.js';
import { life, ROOT } from '../support/life.ts';
import { lacks } from '../support/programs.ts';

const WINDOWS_NODE = CONDA_PROGRAMS.windows.path;

describe.skipIf(lacks('wine') || !existsSync(WINDOWS_NODE))('on Windows', () => {
  const home = mkdtempSync(join(tmpdir(), 'zivot-wine-'));
  const cwd = join(home, "Ann's život");
  const env = {
    ...process.env,
    WINEPREFIX: join(home, 'prefix'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    LC_ALL: 'C.UTF-8',
  };

  /** Wine cannot give Node a pipe, so the standard streams are files. */
  function wine(args: string[], input = '') {
    const paths = ['in', 'out', 'err'].map((name) => join(home, name));
    writeFileSync(paths[0], input);
    const stdio = paths.map((path, index) => openSync(path, index === 0 ? 'r' : 'w'));
    const { status } = spawnSync('wine', args, { cwd, env, stdio, timeout: 100_000 });
    stdio.forEach(closeSync);
    return { status, stdout: readFileSync(paths[1], 'utf8'), stderr: readFileSync(paths[2], 'utf8') };
  }
  const onWindows = (command: string, input?: string) =>
    wine([WINDOWS_NODE, join(ROOT, 'dist/bin.js'), ...command.split(' ')], input);

  beforeAll(() => {
    mkdirSync(cwd);
    wine(['winecfg', '-v', 'win10']);
  });
  afterAll(() => {
    wine(['wineboot', '--kill', '--force']);
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });

  test('Node is that of Windows', () => {
    expect(wine([WINDOWS_NODE, '-p', 'process.platform']).stdout).toBe('win32\n');
  });

  test.each([
    'run - -g 1e9',
    'play - -g 2 --interval 0',
    'identify -',
    'census r-pentomino',
    'search --soups 200 --seed a --json',
  ])('%s prints what it does here', (command) => {
    const input = 'x = 3, y = 3\r\nbo$2bo$3o!\r\n';
    expect(onWindows(command, input)).toEqual({ ...life(command.split(' '), { input }), status: 0 });
  });

  test('files are written, replaced and read again', () => {
    mkdirSync(join(cwd, 'out'));
    for (const command of [
      String.raw`convert gosper-gun out\gun.mc.gz`,
      String.raw`run out\gun.mc.gz -g 30 -o out\gun.mc.gz`,
      String.raw`render out\gun.mc.gz -o out\gun.png`,
      String.raw`firmware glider -o out\glider.hex`,
      String.raw`firmware -o out\Life`,
    ])
      expect(onWindows(command), command).toMatchObject({ status: 0 });
    expect(readdirSync(join(cwd, 'out'))).toEqual(['Life', 'glider.hex', 'gun.mc.gz', 'gun.png']);
    const { stdout } = life(['run', join(cwd, 'out/gun.mc.gz'), '-g', '0', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ generation: '30', population: '41' });
  });

  test('a missing file is named', () => {
    expect(onWindows('run none.rle -g 1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('none.rle'),
    });
  });
});
