// Past a limit, the real command refuses by name, in far less memory than the request would take.
import { spawnSync } from 'node:child_process';
import { existsSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIFE, scratchFolder } from '../support/life.ts';

/**
 * A process that passes a cap is killed. The cap on data counts all memory that can be written, and some releases of
 * Node start with over 500 MiB of it reserved for code. So the cap is 350 MiB more than bare Node has.
 */
const CAPS = `ulimit -t 60; ulimit -d ${bareNodeKiB() + 350 * 1024}; exec "$@"`;
const HEADER = 'x = 0, y = 0\n';

function bareNodeKiB(): number {
  const { stdout } = spawnSync(process.execPath, ['-p', "fs.readFileSync('/proc/self/status', 'utf8')"]);
  return Number(/^VmData:\s*(\d+)/m.exec(String(stdout))?.[1] ?? 0);
}

/** Runs `life` under the caps, in a folder where `contents` is the file `in` and also standard input. */
function capped(contents: string | Uint8Array, command: string, folder = scratchFolder()) {
  writeFileSync(join(folder, 'in'), contents);
  const words = ['-c', `exec < in; ${CAPS}`, 'sh', process.execPath, LIFE, ...command.split(' ')];
  const { status, stdout, stderr } = spawnSync('sh', words, { cwd: folder, encoding: 'utf8' });
  return { status, stdout, stderr };
}

function refusal(message: RegExp) {
  return {
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^life: .*${message.source}.*\\n$`)),
  };
}

/** A macrocell file of a full square, 2^levels cells a side. */
function solid(levels: number): string {
  const parents = Array.from({ length: levels - 3 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}\n`);
  return `[M2]\n${'********$'.repeat(8)}\n${parents.join('')}`;
}

test.each([
  [`${10n ** 20n}o!`, /1,000,000,000,000,000 cells in a run/],
  [`${10n ** 15n}o!`, /4,194,304 occupied 32x32 squares/],
  // Few enough squares for two states, but each would take eight planes.
  ['x = 0, y = 0, rule = /2/256\n130000000yO!', /4,194,304 occupied 32x32 squares/],
])('the run in %j is refused', (text, message) => {
  expect(capped(text, 'run in -g 1')).toEqual(refusal(message));
});

test('a gzip that swells to 4 GiB of live cells is refused before they are read', () => {
  const member = gzipSync(Buffer.alloc(2 ** 22, 'o$'));
  const bomb = Buffer.concat([gzipSync(HEADER), ...Array<Buffer>(2 ** 10).fill(member)]);
  expect(capped(bomb, 'run - -g 1')).toEqual(refusal(/536,870,912 bytes unpacked from gzip/));
});

test('a gzip whose header never ends is refused', () => {
  const endless = Buffer.concat([Buffer.from('1f8b0808000000000003', 'hex'), Buffer.alloc(2 ** 25, 'name')]);
  expect(capped(endless, 'run in -g 1')).toEqual(refusal(/damaged or cut short/));
});

test('a file that is too large is refused unread', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'huge'), 'no pattern');
  truncateSync(join(folder, 'huge'), 2 ** 31 + 1);
  expect(capped('', 'run huge -g 1', folder)).toEqual(refusal(/2,147,483,648 bytes in a file/));
});

test('a 60-level macrocell is refused as plaintext, and leaves no file', () => {
  const folder = scratchFolder();
  expect(capped(solid(60), 'convert in out.cells', folder)).toEqual(
    refusal(/1,073,741,824 cells, live or dead; macrocell/),
  );
  expect(existsSync(join(folder, 'out.cells'))).toBe(false);
});

test('a macrocell of the greatest depth is converted, and a deeper one is refused', () => {
  const deepest = `${solid(999)}1000 997 0 0 0\n`;
  expect(capped(deepest, 'convert in - --to mc')).toEqual({
    status: 0,
    stdout: deepest.replace('[M2]\n', '[M2] (zivot)\n#R B3/S23\n'),
    stderr: '',
  });
  expect(capped(solid(1001), 'convert in - --to mc')).toEqual(refusal(/2\^1000 cells a side/));
});

test('a number of generations with a million bits is refused', () => {
  const { status, stderr } = capped('', 'run glider -g 2^1000000');
  expect([status, stderr]).toEqual([2, expect.stringContaining('2^990 generations')]);
});

test('an apgcode may be longer than a path', () => {
  const { status, stdout } = capped('', `run xs400_${Array(100).fill('33').join('0')} -g 0 --json`);
  expect([status, stdout]).toEqual([0, expect.stringContaining('"population":"400"')]);
});
