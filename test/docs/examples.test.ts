// Runs the manual. A page's commands run in order in one folder, so that each may use the files of those before it.
import { spawnSync } from 'node:child_process';
import { cpSync, lstatSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/life.ts';
import { type Block, MANUAL } from '../support/manual.ts';
import { lacks } from '../support/programs.ts';
import { Pane } from '../support/tmux.ts';

/** These need a board on a cable, a whole benchmark's time, or are what test/package does. */
const NOT_RUN = /^(avrdude|npm|npx|git) /;
const ENDS_BY_ITSELF =
  /\blife (run|convert|render|still|reverse|share|site|identify|census|find|search|merge|firmware|patterns|rules|--\w+)\b|\|| > /;

interface Example {
  readonly command: string;
  /** As the page shows it, if it does. */
  readonly output?: string;
}

function examplesIn({ language, code }: Block): Example[] {
  const text = code.replaceAll('\\\n', '');
  if (language === 'sh')
    return text.split('\n').flatMap((line) => (line ? [{ command: withoutComment(line) }] : []));
  if (language !== 'console') return [];
  return Array.from(text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm), ([, line, output]) => ({
    command: withoutComment(line),
    output,
  }));
}

function withoutComment(line: string): string {
  return line.replace(/ +# .*/, '');
}

/** Searches of many soups, or without end, are cut to a few hundred. */
function shortened(command: string): string {
  return command.replace(/(--soups \d)e\d+/, '$1e2').replace(/life search$/, '$& --soups 100');
}

/** A line `…` stands for any lines. Blanks at the end of a line do not count. */
function patternOf(output: string): RegExp {
  const lines = output.trimEnd().split('\n');
  const escape = (line: string) => line.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(
    `^${lines.map((line) => (line === '…' ? '(.*\n)*' : `${escape(line)} *\n`)).join('')}\\s*$`,
  );
}

function listingOf(folder: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.map((name) => `${name} ${lstatSync(join(folder, name)).mtimeMs}`).join('\n');
}

function expectToEnd({ command, output }: Example, folder: string) {
  const before = listingOf(folder);
  const script = `set -o pipefail; { ${output === undefined ? shortened(command) : command}; } 2>&1`;
  const env = { ...process.env, PATH: `${folder}${delimiter}${process.env.PATH}` };
  const { status, stdout } = spawnSync('bash', ['-c', script], {
    cwd: folder,
    env,
    encoding: 'utf8',
    timeout: 100_000,
  });
  expect(status, `${command}\n${stdout}`).toBe(output?.startsWith('life: ') ? 1 : 0);
  // Where the page shows no output, the command must at least print something or write a file.
  const hasEffect = stdout !== '' || listingOf(folder) !== before;
  expect(output === undefined ? hasEffect : patternOf(output).test(stdout), `${command}\n${stdout}`).toBe(
    true,
  );
}

/** Starts the command in a terminal, waits for its screen or its address, and leaves it. */
async function expectToStart({ command }: Example, pane: Pane) {
  await pane.run(`clear; ${command.replace(/life web.*/, '$& --no-open --port 0')}`);
  const hasStarted = () => pane.ask('#{alternate_on}') === '1' || /^http:\/\//m.test(pane.screen());
  await pane.until(() => expect(hasStarted(), pane.screen()).toBe(true));
  pane.press('C-c');
  await pane.waitFor(/\$\s*$/);
  pane.press('Enter');
  expect([0, 130], command).toContain(await pane.exitStatus());
}

function isInteractive({ command, output }: Example): boolean {
  return output === undefined && /^(\.\/)?life\b/.test(command) && !ENDS_BY_ITSELF.test(command);
}

const commandsByPage = MANUAL.map(({ path, blocks }) => {
  return [path, blocks.flatMap(examplesIn).filter(({ command }) => !NOT_RUN.test(command))] as const;
}).filter(([, examples]) => examples.length > 0);

const programs = MANUAL.flatMap(({ path, blocks }) =>
  blocks
    .filter(({ language }) => language === 'js')
    .map(({ code }, index) => [index + 1, path, code] as const),
);

test('the manual has examples, and none in a language that is not run', () => {
  const languages = new Set(MANUAL.flatMap(({ blocks }) => blocks.map(({ language }) => language)));
  for (const inert of ['', 'text', 'json']) languages.delete(inert);
  expect([...languages].sort()).toEqual(['console', 'js', 'sh']);
});

describe.skipIf(lacks('tmux', 'parallel', 'avr-gcc'))('the commands', { timeout: 300_000 }, () => {
  test.each(commandsByPage)('of %s run', async (_, examples) => {
    const pane = new Pane(200);
    cpSync(join(ROOT, 'docs'), join(pane.folder, 'docs'), { recursive: true });
    for (const example of examples)
      await (isInteractive(example) ? expectToStart(example, pane) : expectToEnd(example, pane.folder));
  });
});

test.each(programs)('program %d of %s prints what its comments say', (_, __, code) => {
  const options = {
    cwd: ROOT,
    input: code,
    env: { ...process.env, FORCE_COLOR: '0' },
    encoding: 'utf8',
  } as const;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], options);
  const comments = Array.from(code.matchAll(/; \/\/ (.*\n)/g), ([, line]) => line);
  expect({ stdout, stderr }).toEqual({ stdout: comments.join(''), stderr: '' });
});
