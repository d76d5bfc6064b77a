import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { census, readPattern, search, type SearchResult } from '../../src/index.ts';
import { lifeHere } from '../support/in-process.ts';
import { LIFE, life, ROOT, scratchFolder } from '../support/life.ts';
import { lacks } from '../support/programs.ts';
import { Pane } from '../support/tmux.ts';

const PATIENCE = { timeout: 60_000, interval: 20 };
const words = (text: string) => text.split(' ');
const stored = (result: SearchResult) => `${JSON.stringify(result)}\n`;
const readResult = (...path: string[]): SearchResult => JSON.parse(readFileSync(join(...path), 'utf8'));
/** In this process, which has no script for a worker. */
const searchHere = (options: string, cwd?: string) =>
  lifeHere(words(`search --threads 1 ${options}`), { cwd });

function start(command: string, args: string[], cwd: string, env = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (data) => (output.stdout += data));
  child.stderr.on('data', (data) => (output.stderr += data));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(() => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
  });
  return { child, output, ended };
}

/** The environment in which Node runs `script` first, on every thread. */
function preloading(folder: string, script: string) {
  writeFileSync(join(folder, 'preload.cjs'), script);
  return { NODE_OPTIONS: `--require ${join(folder, 'preload.cjs')}` };
}

/** For `preloading`: checkpoints are due, and threads worth starting, ten times as soon. */
const FAST_CLOCK = `const now = performance.now.bind(performance); performance.now = () => 10 * now();`;

describe('life search', () => {
  test('lists a spaceship that is neither common nor rare, with its speed', async () => {
    const { stdout } = await searchHere('--soups 1500 --seed a --rule B36/S125');
    expect(stdout).toMatch(
      /^Spaceships\n.*\n +14 +c\/8 diagonal +life soup:a:98 --rule B36\/S125 +xq8_2je4\n\n/m,
    );
  });

  test('prints a new seed, with which the run can be repeated', async () => {
    const { stdout, stderr } = await searchHere('--soups 2e1');
    const [, seed] = /^life: searching with --seed (\w+)\n$/.exec(stderr)!;
    expect(stdout).toContain(`20 soups of B3/S23, seed ${seed}\n`);
    expect(await searchHere(`--soups 20 --seed ${seed}`)).toEqual({ status: 0, stdout, stderr: '' });
  });

  test("gives commands that a shell takes, whatever the seed, and that open a find's soup", async () => {
    const folder = scratchFolder();
    symlinkSync(LIFE, join(folder, 'life'));
    const { stdout } = await lifeHere([
      ...words('search --threads 1 --soups 50 --rule B38/S23 --seed'),
      "it's $(a): b/ž",
    ]);
    const [, soup, apgcode] = /^Rare finds\n.*\n +\d+ {2}life (.+?) {2}.*?(x\w+)\)?$/m.exec(stdout)!;
    const rle = (await start('sh', ['-c', `./life convert ${soup} -`], folder).ended).stdout;
    expect(rle).toContain('rule = B38/S23');
    expect(census(readPattern(rle))).toMatchObject({
      objects: expect.arrayContaining([expect.objectContaining({ apgcode })]),
    });
  });

  test('shows the soups that it set aside', async () => {
    expect((await searchHere('--soups 2 --seed a --rule Seeds')).stdout).toMatch(
      /^Set aside: 2 soups that did not settle\n.*\n +2 +life soup:a:0 --rule B2\/S +other growth.*\n +life soup:a:1 --rule B2\/S\n/m,
    );
  });

  test('takes patterns from a pipe as they come, and Ctrl-C does not wait for more', async () => {
    const cwd = scratchFolder();
    const { child, ended } = start(
      process.execPath,
      [LIFE, ...words('search - --json --checkpoint c.json')],
      cwd,
    );
    child.stdin.write('#N A glider!\r\nx = 3, y = 3\r\nbo$2bo$\r\n3o!\r\n\r\nxs4_33\n3o');
    await expect.poll(() => readResult(cwd, 'c.json').soups, PATIENCE).toBe(2);
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    expect([status, JSON.parse(stdout).objects.map(({ name }: { name: string }) => name)]).toEqual([
      130,
      ['glider', 'block'],
    ]);
  });

  test('names the line of a bad pattern, and gives the result of those before it', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'all.rle'), '3o!\n\nx = 3, y = 1\n3?o!\n2o$2o!');
    expect(await searchHere('all.rle', cwd)).toEqual({
      status: 1,
      stdout: expect.stringContaining('1 pattern of B3/S23'),
      stderr: expect.stringMatching(/^life: all.rle:4:2: unexpected "\?"/),
    });
  });

  test.each([
    ['--soups 0', 2, 'a whole number from 1'],
    ['--soups many', 2, 'The number of soups'],
    ['--shard 0/2', 2, 'I from 1 to N'],
    ['--shard 1/2 --soups 10', 2, '--shard needs --seed and --soups'],
    ['--symmetry D9', 2, 'There is no symmetry "D9"'],
    ['--symmetry C1 --size 20', 2, 'cannot be used with'],
    ['--density 140%', 2, 'at most 100%'],
    ['- --seed a', 2, '--seed is for random soups'],
    ['--rule WireWorld', 2, 'two states'],
    ['--seed a --rule Seeds', 1, 'none of the first 100 soups settles under B2/S'],
    ['-o no/where.json', 1, 'no/where.json: cannot write'],
    ['--checkpoint no/where.json', 1, 'no/where.json: cannot write'],
  ])('refuses %s at once', async (options, status, message) => {
    expect(await searchHere(options)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test.skipIf(lacks('tmux'))('shows progress on a terminal, and the result after Ctrl-C', async () => {
    const pane = new Pane(100, 70);
    await pane.run('life search --seed a');
    await pane.waitFor(/^[\d,]+ soups, [\d,]+ a second, \d+ kinds; Ctrl-C gives the result$/m);
    pane.press('C-c');
    const { input } = await pane.waitFor(/^([\d,]+) soups of B3\/S23[^]*interrupted after \1 soups$/m);
    expect(input).not.toContain('a second');
    expect(await pane.exitStatus()).toBe(130);
  });
});

describe('threads', () => {
  /** Notes each worker's start, and then runs `script` in it. The machine seems to have four cores. */
  const watchingWorkers = (folder: string, script = '', onMainThread = '') =>
    preloading(
      folder,
      `require('os').availableParallelism = () => 4;
      const { isMainThread, parentPort, threadId } = require('worker_threads');
      const note = (name) => require('fs').writeFileSync(name, '');
      if (isMainThread) { ${onMainThread} } else { note('started'); ${script} }`,
    );

  test('a small job starts none', () => {
    const cwd = scratchFolder();
    expect(life(words('search --soups 1'), { cwd, env: watchingWorkers(cwd) }).status).toBe(0);
    expect(readdirSync(cwd)).toEqual(['preload.cjs']);
  });

  test('that work and then die, run out of memory or hang change nothing of what Ctrl-C gives', async () => {
    const folder = scratchFolder();
    const { NODE_OPTIONS } = watchingWorkers(
      folder,
      `const fates = [
        () => process.exit(1),
        () => { for (const hoard = []; ; ) hoard.push(new Array(10_000).fill(0.5)); },
        () => { note('hung'); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); },
      ];
      const post = parentPort.postMessage.bind(parentPort);
      let sent = 0;
      parentPort.postMessage = (message) => (++sent === 4 ? fates[threadId % 3]() : post(message));`,
      FAST_CLOCK,
    );
    const command = [LIFE, ...words('search --seed a --json --checkpoint c.json')];
    const env = { NODE_OPTIONS: `${NODE_OPTIONS} --max-old-space-size=64` };
    const { child, output, ended } = start(process.execPath, command, folder, env);
    await vi.waitFor(() => {
      expect(output.stderr.match(/a thread/g)).toHaveLength(2);
      expect(readdirSync(folder)).toContain('hung');
    }, PATIENCE);
    // The search must still get on after that.
    for (let checkpoints = 0; checkpoints < 3; checkpoints++) {
      const { soups } = readResult(folder, 'c.json');
      await vi.waitFor(() => expect(readResult(folder, 'c.json').soups).toBeGreaterThan(soups), PATIENCE);
    }
    child.kill('SIGINT');
    const { status, stdout, stderr } = await ended;
    expect([status, ...stderr.trim().split('\n').sort()]).toEqual([
      130,
      expect.stringMatching(
        /^life: interrupted after [\d,]+ soups; to go on: life search --checkpoint c.json$/,
      ),
      'life: warning: a thread died; the others will do its soups',
      'life: warning: a thread ran out of memory; the others will do its soups',
    ]);
    expect(readFileSync(join(folder, 'c.json'), 'utf8')).toBe(stdout);
    const { soups } = JSON.parse(stdout);
    expect(stdout).toBe(stored({ ...search({ seed: 'a', soups }), planned: null }));
  });
});

describe('checkpoints', () => {
  test.each([undefined, 'D4_x1'])(
    'a search that is killed while it writes one goes on with nothing lost or counted twice (%s)',
    async (symmetry) => {
      const cwd = scratchFolder();
      writeFileSync(join(cwd, 'c.json'), '');
      const env = preloading(
        scratchFolder(),
        `${FAST_CLOCK}
      const { promises } = require('fs');
      const { writeFile } = promises;
      let writes = 0;
      promises.writeFile = async (file, [bytes]) => {
        await writeFile(file, ++writes < 3 ? bytes : bytes.subarray(0, 100));
        if (writes === 3) process.kill(process.pid, 'SIGKILL');
      };`,
      );
      const options = words('search --checkpoint c.json --threads 1 --seed a --rule B38/S23 --soups 1e9');
      expect(life(symmetry ? [...options, '--symmetry', symmetry] : options, { cwd, env }).status).toBeNull();
      expect(readdirSync(cwd).sort()).toEqual([expect.stringMatching(/\.tmp$/), 'c.json']);

      const { soups } = readResult(cwd, 'c.json');
      expect(await searchHere(`--checkpoint c.json --json --soups ${soups + 20}`, cwd)).toEqual({
        status: 0,
        stdout: stored(search({ seed: 'a', rule: 'B38/S23', symmetry, soups: soups + 20 })),
        stderr: `life: resuming c.json after ${soups.toLocaleString('en')} soups\n`,
      });
      expect(readdirSync(cwd).sort()).toEqual([expect.stringMatching(/^\.life-.*\.tmp$/), 'c.json']);
    },
  );

  const whole = stored(search({ seed: 'a', soups: 5 }));
  test.each([
    [whole, '--seed b', 'cannot resume: that search has the seed "a", not "b"'],
    [whole.slice(0, 200), '--seed a', 'this is not the result of a search: it is not JSON, or is cut short'],
    ['{"name":"mine"}', '--seed a', 'this is not the result of a search'],
  ])('one that does not fit is refused, and left alone (%#)', async (text, options, message) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'c.json'), text);
    const ended = await searchHere(`--checkpoint c.json ${options}`, cwd);
    expect(ended).toEqual({ status: 1, stdout: '', stderr: `life: c.json: ${message}\n` });
    expect(readFileSync(join(cwd, 'c.json'), 'utf8')).toBe(text);
  });
});

describe('a disk that cannot be written', () => {
  const OLD = stored(search({ seed: 'a', soups: 5 }));
  const NOBODY = 65_534;

  function folderWithResults() {
    const folder = scratchFolder();
    for (const name of ['c.json', 'out.json']) writeFileSync(join(folder, name), OLD);
    return folder;
  }
  const contentsOf = (folder: string) =>
    readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  /** No file can grow past so many times 512 bytes. */
  const startLimited = (blocks: number, args: string, cwd: string) =>
    start('sh', ['-c', `ulimit -f ${blocks}; exec "$@" ${args}`, 'sh', process.execPath, LIFE], cwd);

  test('does not stop a search, whose result then goes to standard output', async () => {
    const cwd = folderWithResults();
    expect(await startLimited(1, 'search --checkpoint c.json --soups 20 -o out.json', cwd).ended).toEqual({
      status: 1,
      stdout: stored(search({ seed: 'a', soups: 20 })),
      stderr: [
        'life: resuming c.json after 5 soups\n',
        'life: warning: c.json: cannot write: file too large; it stays at 5 soups\n',
        'life: out.json: cannot write: file too large; the result is on standard output\n',
      ].join(''),
    });
    expect(contentsOf(cwd)).toEqual([OLD, OLD]);
  });

  test('leaves a way to go on from what was saved', async () => {
    const cwd = folderWithResults();
    const { child, output, ended } = startLimited(
      1,
      'search --checkpoint c.json --soups 1e9 --threads 1',
      cwd,
    );
    await vi.waitFor(() => expect(output.stderr).toContain('cannot write'), PATIENCE);
    child.kill('SIGHUP');
    expect(await ended).toEqual({
      status: 130,
      stdout: expect.stringContaining('soups of B3/S23, seed a'),
      stderr: expect.stringContaining('; to go on from the first 5 soups: life search --checkpoint c.json\n'),
    });
    expect(contentsOf(cwd)).toEqual([OLD, OLD]);
  });

  test('is told at the start if it is full already', async () => {
    expect(await startLimited(0, 'search --checkpoint new.json', scratchFolder()).ended).toEqual({
      status: 1,
      stdout: '',
      stderr: 'life: new.json: cannot write: file too large\n',
    });
  });

  test.each(['search --soups 1e9 --checkpoint', 'search -o', 'merge c.json -o'])(
    'is told at the start by `life %s` if it is read-only',
    async (command) => {
      const cwd = folderWithResults();
      // While the checkout can still be read, these load the commands' code.
      await lifeHere(words('merge c.json'), { cwd });
      await searchHere('--soups 1');
      // Root may write anywhere, so for the length of the command it is somebody else.
      const [user, home] = [process.geteuid!(), process.cwd()];
      chmodSync(cwd, 0o555);
      process.chdir(cwd);
      process.seteuid!(user || NOBODY);
      const ended = await lifeHere(words(`${command} out.json`), { cwd }).finally(() => {
        process.seteuid!(user);
        process.chdir(home);
        chmodSync(cwd, 0o700);
      });
      expect(ended).toEqual({
        status: 1,
        stdout: '',
        stderr: 'life: out.json: cannot write: permission denied\n',
      });
      expect(contentsOf(cwd)).toEqual([OLD, OLD]);
    },
  );
});

describe('shards', () => {
  test('life merge gives what one search does, and names the file or the shard at fault', async () => {
    const cwd = scratchFolder();
    const run = (command: string) => lifeHere(words(command), { cwd });
    const plan = 'search --threads 1 --seed a --soups 31';
    expect(await run(`${plan} --shard 1/2 -o 1.json`)).toEqual({ status: 0, stdout: '', stderr: '' });
    writeFileSync(join(cwd, '2.json'), (await run(`${plan} --shard 2/2`)).stdout);
    expect(await run('merge 2.json 1.json')).toEqual(await run(plan));
    expect(await run('merge 2.json')).toEqual({
      status: 1,
      stdout: '',
      stderr: 'life: shard 1/2 is missing\n',
    });
    expect((await run('merge 1.json 1.json')).stderr).toMatch(/^life: 1.json: shard 1\/2 is repeated/);
  });

  test.skipIf(lacks('parallel'))("the manual's recipe for GNU parallel survives a killed job", async () => {
    const folder = scratchFolder();
    symlinkSync(LIFE, join(folder, 'life'));
    const manual = readFileSync(join(ROOT, 'docs/search.md'), 'utf8');
    const recipe = /^seq 8 [^`]*/m.exec(manual)![0].replaceAll('8', '2').replace('1e6', '400');
    const killingOnce = preloading(
      folder,
      `const fs = require('fs');
      if (process.argv.includes('2/2') && !fs.existsSync('part-2.json')) {
        const { rename } = fs.promises;
        fs.promises.rename = (from, to) => rename(from, to).then(() => {
          fs.copyFileSync(to, 'killed.json');
          process.kill(process.pid, 'SIGKILL');
        });
      }`,
    );
    const env = { ...killingOnce, PATH: `${folder}:${process.env.PATH}`, PARALLEL_HOME: folder };
    const { status, stdout, stderr } = await start('sh', ['-ec', recipe], folder, env).ended;
    const { soups } = readResult(folder, 'killed.json');
    expect(soups).toBeLessThan(200);
    expect(stderr).toContain(`resuming part-2.json after ${soups} soup`);
    expect([status, stdout]).toEqual([0, (await searchHere('--seed mine --soups 400')).stdout]);
  });
});
