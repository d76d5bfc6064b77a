// A full disk, a read-only folder and a kill, made to happen to every command that writes.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lifeHere, runJson } from '../support/in-process.ts';
import { LIFE, scratchFolder } from '../support/life.ts';

/** It ends only by a fault or a signal. */
const ENDLESS = 'glider -g 1e15 --engine sparse';
const OLD_FILES = { 'old.gif': 'old', 'old.hex': 'old', 'old.rle': 'o!' };
const NOBODY = 65_534;

function folderWithOldFiles() {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(OLD_FILES)) writeFileSync(join(folder, name), text);
  return folder;
}

/** The text of every file under `folder`, and null for each folder. */
function contentsOf(folder: string) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => [
      name,
      statSync(join(folder, name)).isFile() ? readFileSync(join(folder, name), 'utf8') : null,
    ]),
  );
}

/** Runs the real command from a shell, after the shell's `setup` and with the script `preload` in it. */
function shell(cwd: string, args: string, { setup = '', preload = '', temporary = scratchFolder() } = {}) {
  const command = [process.execPath, '--import', `data:text/javascript,${encodeURIComponent(preload)}`, LIFE];
  return spawnSync('sh', ['-c', `${setup}\nexec "$@" ${args}`, 'sh', ...command], {
    cwd,
    env: { ...process.env, TMPDIR: temporary },
    encoding: 'utf8',
    timeout: 100_000,
    killSignal: 'SIGKILL',
  });
}

describe('a disk that fills', () => {
  /** No file can grow past 512 bytes. */
  const setup = 'ulimit -f 1';

  test.each([
    ['convert soup:a:1 old.rle --to life106', 'old.rle'],
    ['render pulsar -o old.gif', 'old.gif'],
    ['firmware -o old.hex', 'old.hex'],
    ['firmware -o Life', 'Life'],
  ])('under `life %s` leaves all as it was', (args, name) => {
    const cwd = folderWithOldFiles();
    expect(shell(cwd, args, { setup })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`life: ${name}: cannot write: file too large\n`),
    });
    expect(contentsOf(cwd)).toEqual(OLD_FILES);
  });

  test('leaves an earlier sketch as it was', async () => {
    const cwd = scratchFolder();
    await lifeHere(['firmware', '-o', 'Life'], { cwd });
    const before = contentsOf(cwd);
    expect(shell(cwd, 'firmware --contrast 51 -o Life', { setup }).stderr).toContain('file too large');
    expect(contentsOf(cwd)).toEqual(before);
  });

  test('does not cost a run that fits in a recovery file', async () => {
    const [cwd, wide] = [folderWithOldFiles(), join(scratchFolder(), 'wide.rle')];
    writeFileSync(wide, '3o600b3o!');
    const { status, stderr } = shell(cwd, `run '${wide}' -g 7 -o old.rle --to cells`, { setup });
    expect(status).toBe(1);
    expect(stderr).toContain('old.rle: cannot write: file too large; generation 7 is in old.recovered.rle');
    expect(contentsOf(cwd)).toEqual({ ...OLD_FILES, 'old.recovered.rle': expect.any(String) });
    const { generation, population, box } = await runJson(wide, 7);
    expect(await runJson(join(cwd, 'old.recovered.rle'), 0)).toMatchObject({ generation, population, box });
  });

  test('is noticed before the run, if it is full already', () => {
    const cwd = folderWithOldFiles();
    const { stderr } = shell(cwd, `run ${ENDLESS} -o old.rle`, { setup: 'ulimit -f 0' });
    expect([stderr, contentsOf(cwd)]).toEqual(['life: old.rle: cannot write: file too large\n', OLD_FILES]);
  });

  test('is noticed within the last piece of standard output', () => {
    expect(shell(scratchFolder(), 'run gosper-gun -g 3000 > out.rle', { setup })).toMatchObject({
      status: 1,
      stderr: 'life: cannot write to standard output: file too large\n',
    });
  });

  test.runIf(existsSync('/dev/full'))('is called that, and under standard error it stops no command', () => {
    const cwd = scratchFolder();
    const { stderr } = shell(cwd, 'run glider -g 1 --json > /dev/full');
    expect(stderr).toBe('life: cannot write to standard output: the disk is full\n');
    expect(shell(cwd, 'convert glider a.cells --rule HighLife 2> /dev/full').status).toBe(0);
    expect(contentsOf(cwd)).toEqual({ 'a.cells': expect.stringContaining('OOO') });
  });
});

describe('a path that cannot be written', () => {
  /** Root may write anywhere, so for the length of the command it is somebody else. */
  async function inReadOnlyFolder(args: string) {
    const cwd = folderWithOldFiles();
    // While the checkout can still be read, this loads the command's code.
    await lifeHere(args.replace(ENDLESS, 'glider -g 1').split(' '), { cwd: scratchFolder() });
    const [user, home] = [process.geteuid!(), process.cwd()];
    chmodSync(cwd, 0o555);
    process.chdir(cwd);
    process.seteuid!(user || NOBODY);
    try {
      return { ...(await lifeHere(args.split(' '), { cwd })), contents: contentsOf(cwd) };
    } finally {
      process.seteuid!(user);
      process.chdir(home);
      chmodSync(cwd, 0o700);
    }
  }

  test.each([
    [`run ${ENDLESS} -o`, 'old.rle'],
    [`render ${ENDLESS} -o`, 'new.png'],
    ['convert glider', 'new.rle'],
    ['firmware -o', 'old.hex'],
    ['firmware -o', 'Life'],
  ])('is told at once by `life %s %s`', async (args, name) => {
    expect(await inReadOnlyFolder(`${args} ${name}`)).toEqual({
      status: 1,
      stdout: '',
      stderr: `life: ${name}: cannot write: permission denied\n`,
      contents: OLD_FILES,
    });
  });

  test.each([
    ['nowhere/out.rle', 'nowhere/out.rle: cannot write: no such file or folder'],
    ['old.rle/out.rle', 'old.rle/out.rle: cannot write: not a directory'],
    ['.', '.: cannot write: it is a folder'],
    ['new/', 'new/: cannot write: it is a folder'],
    ['', 'cannot write: the name of the file is empty'],
  ])('such as %j is told before the run', async (output, message) => {
    const args = ['run', ...ENDLESS.split(' '), '-o', output];
    expect((await lifeHere(args, { cwd: folderWithOldFiles() })).stderr).toBe(`life: ${message}\n`);
  });
});

describe('a signal', () => {
  /** Sends it once a file's bytes are written, and before they are safe. */
  const whileWriting = (signal: string) => ({
    preload: `
      import { open } from 'node:fs/promises';
      import { setTimeout } from 'node:timers/promises';
      const file = await open(process.execPath);
      const { sync } = Object.getPrototypeOf(file);
      Object.getPrototypeOf(file).sync = async function () {
        process.kill(process.pid, '${signal}');
        await setTimeout(20);
        return sync.call(this);
      };
      await file.close();`,
  });
  const whileRunning = (signal: string) => ({
    preload: `process.on('newListener', (name) => name === 'SIGINT' && !globalThis.timer
      && (globalThis.timer = setImmediate(() => process.kill(process.pid, '${signal}'))))`,
  });

  test.each([
    ['SIGINT', 130, 'saved in old.rle', {}],
    ['SIGTERM', 143, 'in old.recovered.rle', { 'old.rle': 'o!' }],
  ])('%s during a run keeps the generation reached, and exits with %i', async (signal, code, fate, kept) => {
    const cwd = folderWithOldFiles();
    const { status, stderr } = shell(cwd, `run ${ENDLESS} -o old.rle`, whileRunning(signal));
    const [, reached, where] = /^life: interrupted at generation ([1-9]\d*); it is (.*)\n$/.exec(stderr)!;
    expect([status, where]).toEqual([code, fate]);
    const { generation, box } = await runJson('glider', reached);
    expect(await runJson(join(cwd, fate.split(' ').at(-1)!), 0)).toMatchObject({ generation, box });
    expect(contentsOf(cwd)).toMatchObject(kept);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGHUP', 129],
  ])('%s during the last write of a run waits for it', (signal, status) => {
    const cwd = folderWithOldFiles();
    expect(shell(cwd, 'run glider -g 4 -o old.rle', whileWriting(signal))).toMatchObject({
      status,
      stderr: 'life: interrupted at generation 4; it is saved in old.rle\n',
    });
    expect(contentsOf(cwd)).toEqual({ ...OLD_FILES, 'old.rle': expect.stringMatching(/Gen=4[^]*3o!/) });
  });

  test.each([
    ['SIGINT', 'convert glider old.rle'],
    ['SIGTERM', 'render glider -o old.gif'],
    ['SIGHUP', 'firmware -o Life'],
  ])('%s breaks off `life %s`, and leaves all as it was', (signal, args) => {
    const cwd = folderWithOldFiles();
    expect([shell(cwd, args, whileWriting(signal)).signal, contentsOf(cwd)]).toEqual([signal, OLD_FILES]);
  });

  test.each(['run glider -g 1 -o old.rle', 'firmware -o Life'])(
    'that cannot be caught leaves `life %s` with the old files and one hidden temporary file',
    (args) => {
      const cwd = folderWithOldFiles();
      expect(shell(cwd, args, whileWriting('SIGKILL')).signal).toBe('SIGKILL');
      expect(readdirSync(cwd)).toEqual([
        expect.stringMatching(/^\.life-.*\.tmp$/),
        ...Object.keys(OLD_FILES),
      ]);
      expect(contentsOf(cwd)).toMatchObject(OLD_FILES);
    },
  );
});
