// Whatever a file, its name or an argument holds, it is shown as text and cannot steer the terminal.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { printJson } from '../../src/cli/files/output.ts';
import { WRITABLE_FORMATS } from '../../src/core/formats/format.ts';
import { lifeHere } from '../support/in-process.ts';
import { ROOT, scratchFolder } from '../support/life.ts';
import { lacks } from '../support/programs.ts';
import { Pane } from '../support/tmux.ts';

/** A window title, a DCS string, CSI in its C0 and C1 forms, a bell, a backspace, DEL, and two bidi controls. */
const ON_ONE_LINE = 'EVIL\x1b]0;EVIL\x07\x1bPEVIL\x1b\\\x1b[31337m\x9b31337m\x9d0;x\x9c\b\x7f\u202e\u2066';
const CODES = `${ON_ONE_LINE}\rEVIL\nFORGED`;
const NAME = `${CODES}.rle`;
const NOTES = `#N ${ON_ONE_LINE}\n#O ${ON_ONE_LINE}\n#C ${ON_ONE_LINE}\n`;
/** The second pattern draws a warning, which names the file. */
const PATTERN = `${NOTES}x = 3, y = 1\n3o!\nx = 1, y = 1\no!\n`;

function expectHarmless(output: string) {
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u);
  expect(output).not.toMatch(/^FORGED/m);
}

/** Returns all that was printed. */
async function harmlessly(args: string[], files: Record<string, string> = { [NAME]: PATTERN }) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const { stdout, stderr } = await lifeHere(args, { cwd });
  expectHarmless(stdout + stderr);
  return stdout + stderr;
}

describe('escape codes', () => {
  test.each([
    'play FILE -g 0',
    ...WRITABLE_FORMATS.map((format) => `convert FILE - --to ${format}`),
    'convert FILE FILE/out',
    'run FILE -g 1',
    'run FILE -g 1 --json -o FILE',
    'render FILE -o FILE.svg --cell-size 99999',
    'identify FILE',
    'census FILE --json',
    'firmware FILE -o FILE.hex',
    'firmware FILE -o FILE.ino',
    'nokia FILE --rule /2/3',
    'merge FILE',
    'search --checkpoint FILE',
    'search -o FILE/out',
    'patterns FILE',
    'FILE FILE',
    'FILE.misspelt',
    'soup:FILE:x',
  ])('in a file and its name come out of `life %s` as text', async (command) => {
    const args = command.split(' ').map((word) => word.replace('FILE', NAME));
    expect(await harmlessly(args)).toContain('EVIL?]0;');
  });

  test.each([
    ['a rule', `x = 1, y = 1, rule = ${ON_ONE_LINE}\no!`],
    ['a board', `x = 1, y = 1, rule = Life:${ON_ONE_LINE}\no!`],
    ['a macrocell rule', `[M2]\n#R ${ON_ONE_LINE}\n*$\n`],
    ['a Life 1.05 rule', `#Life 1.05\n#R ${ON_ONE_LINE}\n*\n`],
    ['an MCell rule', `#MCell 4.00\n#GAME ${ON_ONE_LINE}\n#L A\n`],
    ['the cells', `x = 1, y = 1\n${CODES.slice(4)}!`],
    ['no known format', CODES],
  ])('in %s are quoted as text', async (_, text) => {
    expect(await harmlessly(['run', 'bad', '-g', '0'], { bad: text })).toMatch(/^life: bad:/);
  });

  test('in any option of any command are quoted as text', async () => {
    for (const command of createProgram().commands) {
      const checked = command.options.filter((option) => option.parseArg !== undefined);
      for (const args of [...checked.map(({ long }) => [long!, CODES]), [`--${CODES}`]])
        expect(await harmlessly([command.name(), 'glider', ...args], {})).toMatch(/^life: /);
    }
  });

  test("in any text of a search's result are refused or left out", async () => {
    const kept = readFileSync(join(ROOT, 'test/kept/search-v1.json'), 'utf8');
    const fields = new Set(Array.from(kept.matchAll(/"(\w+)": "/g), ([, field]) => field));
    expect([...fields]).toEqual(expect.arrayContaining(['seed', 'rule', 'name', 'apgcode']));
    for (const field of fields) {
      const spoilt = kept
        .replace('"2/3"', '"1/1"')
        .replace(new RegExp(`"${field}": "[^"]*"`), () => `"${field}": ${JSON.stringify(CODES)}`);
      for (const options of [[], ['--json']]) await harmlessly(['merge', 'a', ...options], { a: spoilt });
    }
  });

  test('are escaped in JSON, which still holds them', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    printJson({ text: `${CODES}ž生` });
    const [[printed]] = log.mock.calls;
    log.mockRestore();
    expectHarmless(printed);
    expect([JSON.parse(printed).text, printed]).toEqual([`${CODES}ž生`, expect.stringContaining('ž生')]);
  });

  test.skipIf(lacks('tmux'))(
    'never reach a real terminal from the editor, the server or a recovery file',
    async () => {
      const script = 'life web EVIL*.rle --port 0 --no-open; life edit EVIL*.rle; life run EVIL*D.rle -g 1';
      const pane = new Pane();
      pane.write(NAME, PATTERN);
      pane.write('all', `trap : INT; ${script}`);
      pane.record('output');
      await pane.run('sh all');
      await pane.waitFor(/127\.0\.0\.1/);
      pane.press('C-c');
      await pane.waitFor(/warning: EVIL\?[^]*gen 0 .*EVIL\?/);
      pane.type('xS');
      await pane.waitFor(/Save as: .*EVIL\?FORGED/);
      pane.press('Enter');
      await pane.waitFor(/saved EVIL\?/);
      pane.type('r');
      pane.paste(ON_ONE_LINE);
      pane.press('Enter');
      await pane.waitFor(/"EVIL[^]*Rule: EVIL/);
      pane.press('Escape');
      await pane.waitFor(/gen 0 /);
      pane.paste(`x = 1, y = 1, rule = ${ON_ONE_LINE}\no!`);
      await pane.waitFor(/pasted text/);
      pane.press('Right', 'x', 'C-c', 'C-c');
      await pane.until(() => expect(pane.read('output')).toMatch(/unsaved edits are in EVIL\?[^]*#O EVIL\?/));
      // All that the program itself sends is CSI. It returns the carriage only to end a line or to erase one.
      const output = pane.read('output');
      expect(output).not.toContain('\x1b[31337m');
      expect(output).toContain('^C\r\x1b[Klife: warning');
      expectHarmless(
        output
          .slice(output.indexOf('life: '))
          .replaceAll('\r\x1b[K', '')
          .replaceAll('\x1b[', '')
          .replaceAll('\r\n', '\n'),
      );
    },
  );
});
