// What differs on Windows, with Node's own rules for its paths in the place of this system's.
import { spawnSync } from 'node:child_process';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { checkWritable } from '../../src/cli/files/atomic-file.ts';
import { sketchFolder } from '../../src/cli/commands/firmware.ts';
import { dieBy } from '../../src/cli/process/interruption.ts';
import { recoveryStems } from '../../src/cli/files/recovery.ts';
import { shellWord } from '../../src/cli/process/shell.ts';
import { withHomeExpanded } from '../../src/cli/files/store.ts';
import { causeOf } from '../../src/cli/process/system-errors.ts';
import { isPortTaken } from '../../src/server/server.ts';

vi.mock('node:path', async (original) => (await original<typeof import('node:path')>()).win32);
vi.mock('node:os', async (original) => ({
  ...(await original<object>()),
  homedir: () => String.raw`C:\Users\Ann Lee`,
  tmpdir: () => String.raw`C:\Temp`,
}));

describe('on Windows', () => {
  const { platform } = process;
  beforeEach(() => void Object.defineProperty(process, 'platform', { value: 'win32' }));
  afterEach(() => {
    Object.defineProperty(process, 'platform', { value: platform });
    vi.restoreAllMocks();
  });

  test.each([
    ['~\\a\\b.rle', 'C:\\Users\\Ann Lee\\a\\b.rle'],
    ['~/b.rle', 'C:\\Users\\Ann Lee\\b.rle'],
    ['~b.rle', '~b.rle'],
  ])('the editor saves %s in %s', (typed, path) => expect(withHomeExpanded(typed)).toBe(path));

  test.each([
    ['D:\\my.life\\gun.mc.gz', 'D:\\my.life\\gun.recovered'],
    ['D:/my.life/gun', 'D:\\my.life\\gun.recovered'],
    ['\\\\server\\share\\gun.rle', '\\\\server\\share\\gun.recovered'],
  ])('%s is recovered as %s', (path, stem) => {
    expect(recoveryStems(path)).toEqual([stem, 'C:\\Temp\\gun.recovered']);
  });

  test.each([
    ['C:\\Arduino\\Life\\Life.ino', 'C:\\Arduino\\Life'],
    ['C:\\Arduino\\Life.INO', 'C:\\Arduino\\Life'],
    ['C:\\Life.ino', 'C:\\Life'],
  ])('the sketch %s goes in %s', (output, folder) => expect(sketchFolder(output)).toBe(folder));

  test.each([
    ['C:\\runs\\night.json', 'C:\\runs\\night.json'],
    ["C:\\Ann's runs\\a.json", `"C:\\Ann's runs\\a.json"`],
    ['B3/S23:T40,30', '"B3/S23:T40,30"'],
  ])('%s is given to the shell as %s', (text, word) => expect(shellWord(text)).toBe(word));

  test('no file is given the name of a device', () => {
    expect(() => checkWritable('C:\\runs\\NUL')).toThrow('Windows keeps this name for a device');
  });

  test('a signal, which cannot be sent, becomes an exit status', () => {
    const exit = vi.spyOn(process, 'exit').mockImplementation(() => undefined as never);
    const kill = vi.spyOn(process, 'kill').mockImplementation(() => true);
    dieBy('SIGHUP');
    expect([exit.mock.calls, kill.mock.calls]).toEqual([[[129]], []]);
  });

  test('a file that is open elsewhere, and a port that is set aside, are known for what they are', () => {
    const failure = (code: string, syscall: string) =>
      Object.assign(new Error(), { code, syscall, errno: -1 });
    expect(causeOf(failure('EPERM', 'rename'))).toBe('another program has it open, or it is protected');
    expect(isPortTaken(failure('EACCES', 'listen'))).toBe(true);
  });
});

test('a POSIX shell reads a word back as it was', () => {
  const word = `Ann's "runs" $HOME \\ *;`;
  expect(spawnSync('sh', ['-c', `printf %s ${shellWord(word)}`], { encoding: 'utf8' }).stdout).toBe(word);
});
