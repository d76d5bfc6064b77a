import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lacks } from '../support/programs.ts';
import { Pane } from '../support/tmux.ts';

const MODES =
  'alternate #{alternate_on} cursor #{cursor_flag} wrap #{wrap_flag} mouse #{mouse_any_flag}#{mouse_sgr_flag}';
const TAKEN = 'alternate 1 cursor 0 wrap 0 mouse 11';
const RESTORED = 'alternate 0 cursor 1 wrap 1 mouse 00';

/**
 * Bash mends the terminal's settings after some endings, which would hide a fault. So a script runs the
 * command, and notes its process, its status and the settings around it.
 */
const WATCHED = `trap : HUP
stty -g > before
sh -c 'echo $$ > pid; exec "$@"' sh "$@"
status=$?
echo $status > status
stty -g > after
exit $status`;

async function watched(command: string, files: Record<string, string> = {}) {
  const pane = new Pane();
  for (const [name, text] of Object.entries({ watched: WATCHED, ...files })) pane.write(name, text);
  await pane.run(`sh watched ${command}`);
  return pane;
}

async function playing(command = 'life examples/glider.txt', files: Record<string, string> = {}) {
  const pane = await watched(command, files);
  await pane.waitFor(/gen \d/);
  expect(pane.ask(MODES)).toBe(TAKEN);
  return pane;
}

/** Has the terminal's output recorded from here on, and an edit unsaved. */
async function edited(command = 'life edit new.rle', files: Record<string, string> = {}) {
  const pane = await playing(command, files);
  pane.record('output');
  pane.press('x');
  await pane.waitFor(/pop 1 /);
  return pane;
}

/** Tmux cannot be asked about these. Kitty's flags belong to the alternate screen, so they go before it. */
async function expectReportsStopped(pane: Pane) {
  await pane.until(() =>
    expect(pane.read('output').replaceAll('\x1b', '')).toMatch(/\[<u.*\[\?1004l\[\?2004l.*\[\?1049l/),
  );
}

const pidIn = (pane: Pane) => Number(pane.read('pid'));

async function expectRestored(pane: Pane, status: number) {
  expect(await pane.exitStatus()).toBe(status);
  expect(pane.ask(MODES)).toBe(RESTORED);
  expect(pane.read('after')).toBe(pane.read('before'));
}

describe.skipIf(lacks('tmux'))('the terminal is restored', () => {
  test.each([
    ['q', 0],
    ['C-c', 130],
  ])('after the key %s', async (key, status) => {
    const pane = await playing();
    pane.press(key);
    await expectRestored(pane, status);
    expect(pane.screen()).toMatch(/^\$ sh watched/);
    expect(pane.screen()).not.toContain('pop');
  });

  test.each([
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('after %s', async (signal, status) => {
    const pane = await playing();
    process.kill(pidIn(pane), signal);
    await expectRestored(pane, status);
  });

  test('after a crash, whose stack trace stays on the screen', async () => {
    const fault = `process.on('SIGUSR2', () => { throw new Error('planted fault'); });`;
    const pane = await playing('node -r ./fault.cjs life examples/glider.txt', { 'fault.cjs': fault });
    process.kill(pidIn(pane), 'SIGUSR2');
    await expectRestored(pane, 1);
    expect(pane.screen()).toMatch(/Error: planted fault\n +at /);
  });

  test('during Ctrl-Z, and fg draws again at the size it has by then', async () => {
    const pane = await playing();
    for (const [columns, rows, edge] of [
      [100, 30, /┌─{40}┐/],
      [80, 24, /██/],
    ] as const) {
      pane.press('C-z');
      await pane.waitFor(/Stopped/);
      await pane.until(() => expect(pane.ask(MODES)).toBe(RESTORED));
      pane.resize(columns, rows);
      await pane.until(() => {
        const size = execFileSync('sh', ['-c', 'stty size < "$0"', pane.ask('#{pane_tty}')], {
          encoding: 'utf8',
        });
        expect(size.trim()).toBe(`${rows} ${columns}`);
      });
      await pane.run('clear; fg');
      await pane.waitFor(edge);
      expect(pane.ask(MODES)).toBe(TAKEN);
    }
    pane.press('q');
    await expectRestored(pane, 0);
  });

  test('after -g, which leaves the last picture', async () => {
    const pane = await watched('life examples/blinker.txt -g 3 --interval 10 --style ascii');
    await expectRestored(pane, 0);
    expect(pane.screen()).toMatch(/^\$ sh watched[^]*\+-+\+[^]*#[^]*\+-+\+\n gen 3 +pop 3/);
  });

  test('after a limit, which pauses the player and is reported on leaving', async () => {
    // Under this rule each dot grows for ever.
    const dots = `${'o199b'.repeat(12)}200$\n`.repeat(12);
    const pane = await playing('life dots.rle --engine sparse --memory 1 --interval 0', {
      'dots.rle': `x = 0, y = 0, rule = Gnarl\n${dots}!`,
    });
    await pane.waitFor(/gen \d+ +the pattern does not fit/);
    pane.press('q');
    await expectRestored(pane, 1);
    expect(pane.screen()).toContain('life: the pattern does not fit in the memory limit of 1 MiB');
  });
});

describe.skipIf(lacks('tmux'))('unsaved edits', () => {
  test.each([
    ['q', 0],
    ['C-c', 130],
  ])('are asked about on %s', async (key, status) => {
    const pane = await edited();
    pane.press(key);
    await pane.waitFor(/Save your edits before leaving\? +y save +n discard +Esc cancel/);
    pane.press('Escape');
    await pane.waitFor(/pop 1 /);
    pane.press(key, 'n');
    await expectRestored(pane, status);
    await expectReportsStopped(pane);
    expect(readdirSync(pane.folder).join()).not.toContain('.rle');
  });

  test.each([
    ['SIGHUP', 129],
    ['SIGTERM', 143],
    ['SIGUSR2', 1],
    ['a second Ctrl-C', 130],
  ])('go to a new file after %s', async (ending, status) => {
    const pane = await edited('node -r ./fault.cjs life edit new.rle', {
      'fault.cjs': `process.on('SIGUSR2', () => { throw new Error('planted fault'); });`,
      'new.recovered.rle': 'earlier',
    });
    if (ending.startsWith('SIG')) process.kill(pidIn(pane), ending);
    else pane.press('C-c', 'C-c');
    await expectRestored(pane, status);
    await expectReportsStopped(pane);
    expect(pane.read('output')).toContain('life: your unsaved edits are in new.recovered-2.rle');
    expect(pane.read('new.recovered-2.rle')).toMatch(/\no!\n$/);
    expect(pane.read('new.recovered.rle')).toBe('earlier');
  });

  test.each([
    ['Ctrl-\\', '\x1c', 131],
    ['Ctrl-C twice', '\x03\x03', 130],
    ['q and Ctrl-C', 'q\x03', 130],
  ])('include those that came in one write with %s', async (_, keys, status) => {
    const pane = await edited();
    pane.send(`\x1b[Cx${keys}`);
    await expectRestored(pane, status);
    expect(pane.read('new.recovered.rle')).toMatch(/\n2o!\n$/);
  });

  test('outlive the terminal, and the next visit says where they are', async () => {
    const pane = await edited();
    pane.hangUp();
    await pane.until(() => expect(pane.read('status')).toBe('129\n'));
    expect(pane.read('new.recovered.rle')).toMatch(/\no!\n$/);
    await pane.run('life edit new.rle');
    await pane.waitFor(/earlier unsaved edits are in new.recovered.rle/);
  });

  test('outlast Ctrl-Z, during which nothing is reported', async () => {
    const pane = await edited();
    pane.send('\x1b[122;5u');
    await pane.waitFor(/Stopped/);
    await expectReportsStopped(pane);
    await pane.run('fg');
    await pane.waitFor(/unsaved[^]*pop 1 /);
    await pane.until(() => expect(pane.read('output')).toContain('\x1b[?1004h\x1b[?2004h\x1b[>31u'));
  });

  test('are asked about at the end of -g', async () => {
    const pane = await playing('life block -g 2 --interval 9999000');
    pane.press('Delete', 'Space', 'Space');
    await pane.waitFor(/Save your edits/);
    pane.press('n');
    await expectRestored(pane, 0);
  });
});

describe.skipIf(lacks('tmux'))('without a full terminal', () => {
  test.skipIf(lacks('setsid'))('it plays on when no keys can be read', async () => {
    const pane = await watched('setsid -w life - -g 2 --interval 10 < examples/blinker.txt');
    await pane.waitFor(/gen 2 /);
    expect(await pane.exitStatus()).toBe(0);
  });

  test('TERM=dumb gets plain frames', async () => {
    const pane = await watched('env TERM=dumb life xp2_7 -g 1 --interval 0');
    expect((await pane.waitFor(/generation 1\n#/)).input).toContain('generation 0\n#');
  });

  test('a run whose terminal closes leaves the old file, and its generation beside it', async () => {
    const pane = await watched('life run glider -g 1e15 --engine sparse -o old.rle', { 'old.rle': 'o!' });
    await pane.waitFor(/generations \(0%\)/);
    pane.hangUp();
    await pane.until(() => expect(pane.read('status')).toBe('129\n'));
    expect([pane.read('old.rle'), pane.read('old.recovered.rle')]).toEqual([
      'o!',
      expect.stringMatching(/Gen=[1-9]/),
    ]);
  });

  test.each([0, 200])('it ends when the terminal closes, at interval %i', async (interval) => {
    const pane = await playing(`life examples/glider.txt --interval ${interval}`);
    pane.hangUp();
    await pane.until(() => expect(pane.read('status')).toBe('129\n'));
  });
});
