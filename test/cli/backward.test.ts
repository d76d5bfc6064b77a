import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { evolve } from '../../src/core/algebra/evolve.ts';
import { readPattern } from '../../src/core/formats/read.ts';
import { patternFromText } from '../../src/core/lettering/from-text.ts';
import { lifeHere } from '../support/in-process.ts';
import { ANNOUNCE_HANDLER, LIFE, life, scratchFolder } from '../support/life.ts';
import { coordinatesOf } from '../support/pictures.ts';
import { lacks } from '../support/programs.ts';

const cellsAfter = (path: string, generations: number) =>
  coordinatesOf(evolve(readPattern(readFileSync(path)), generations).cells);
const CORPUS = process.env.LIFEWIKI_CORPUS;

describe('life reverse', () => {
  test.for(['MiniSat', 'cadical'])('writes an ancestor, with %s', (name, { skip }) => {
    const solver = name === 'cadical' ? ['--solver', name] : [];
    skip(solver.length > 0 && lacks('cadical'));
    const output = join(scratchFolder(), 'before.rle');
    const { status, stdout } = life(['reverse', 'text:Hi', '-g', '2', '-o', output, '--json', ...solver]);
    expect([status, JSON.parse(stdout).verdict]).toEqual([0, 'found']);
    expect(cellsAfter(output, 2)).toEqual(coordinatesOf(patternFromText('Hi').cells));
  });

  test.each([
    ['none-within-margin', 'within a margin of 0 cells', ['-', '--margin', '0']],
    ['orphan', 'whatever lies around', ['glider', '--rule', 'B8/S8']],
    ['unknown', 'time ran out', ['text:HELLO', '-g', '9', '--timeout', '0.05']],
  ])('fails with the verdict %s, and writes nothing', async (verdict, words, args) => {
    const output = join(scratchFolder(), 'none.rle');
    const input = args[0] === '-' ? 'x = 1, y = 1\no!' : undefined;
    const { status, stdout, stderr } = await lifeHere(['reverse', ...args, '--json', '-o', output], {
      input,
    });
    expect([status, JSON.parse(stdout).verdict, existsSync(output)]).toEqual([1, verdict, false]);
    expect(stderr).toContain(words);
  });

  test.each(CORPUS ? [CORPUS] : [])("proves one of LifeWiki's Gardens of Eden", async (folder) => {
    const { stdout } = await lifeHere(['reverse', join(folder, 'gardenofeden5.rle'), '-g', '2', '--json']);
    expect(JSON.parse(stdout).verdict).toBe('orphan');
  });

  test.each([
    ['echo s SATISFIABLE; echo v 1 0', 'does not become the pattern'],
    ['echo broken >&2; exit 3', 'gave no answer, and ended with status 3: "broken"'],
  ])('does not trust a solver that does: %s', async (script, reason) => {
    const solver = join(scratchFolder(), 'my solver');
    writeFileSync(solver, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const { status, stdout, stderr } = await lifeHere(['reverse', 'text:H', '--solver', solver]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(reason);
  });
});

describe('life still', () => {
  test('draws a picture at the width that is asked for', async () => {
    const output = join(scratchFolder(), 'balls.rle');
    expect((await lifeHere(['still', 'examples/balls.png', '--width', '48', '-o', output])).status).toBe(0);
    expect(cellsAfter(output, 1)).toEqual(cellsAfter(output, 0));
    expect(Number(readPattern(readFileSync(output)).cells.box!.width)).toBeOneOf([46, 47, 48]);
  });

  test('makes a word that the firmware takes', async () => {
    const { stdout: input } = await lifeHere(['still', '--text', 'Hi', '--rule', 'B3/S23:T42,24']);
    const { status, stderr } = await lifeHere(['firmware', '-', '-o', join(scratchFolder(), 'hi.hex')], {
      input,
    });
    expect([status, stderr.includes('warning')]).toEqual([0, false]);
  });

  test.each([
    [[], 2, 'either a picture or --text'],
    [['examples/glider.txt'], 1, 'examples/glider.txt: this is neither a PNG nor a JPEG'],
    [['missing.png'], 1, 'missing.png: cannot read'],
    [['--text', 'Hi', '--rule', 'Seeds'], 1, 'no still life is found under B2/S'],
  ])('refuses %j', async (args, expected, reason) => {
    const { status, stderr } = await lifeHere(['still', ...args]);
    expect([status, stderr]).toEqual([expected, expect.stringContaining(reason)]);
  });
});

test.each([[['reverse', 'text:HELLO', '-g', '9']], [['still', 'examples/balls.png', '--width', '1000']]])(
  'Ctrl-C stops %j',
  async (args) => {
    const output = join(scratchFolder(), 'never.rle');
    const child = spawn(process.execPath, [
      `--import=data:text/javascript,${ANNOUNCE_HANDLER}`,
      LIFE,
      ...args,
      '-o',
      output,
    ]);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect([(await once(child, 'close'))[0], existsSync(output)]).toEqual([130, false]);
  },
);
