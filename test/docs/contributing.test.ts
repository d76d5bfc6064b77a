import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tool } from '../../scripts/checkout.js';
import { ROOT, scratchFolder } from '../support/life.ts';
import { lacks } from '../support/programs.ts';

const PATCHES = join(ROOT, 'docs/patches');
const COPIED = ['src', 'firmware', 'test/support', 'package.json', 'tsconfig.base.json', 'vitest.config.ts'];

test.skipIf(lacks('git'))("CONTRIBUTING.md's patches apply, have sound types and pass their tests", () => {
  const folder = scratchFolder();
  for (const path of COPIED) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const expectToPass = ([program, ...args]: string[], input = '') => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, input, encoding: 'utf8' });
    expect(status, stdout + stderr).toBe(0);
  };

  const patch = readdirSync(PATCHES)
    .map((name) => readFileSync(join(PATCHES, name), 'utf8'))
    .join('');
  expectToPass(['git', 'apply'], patch);
  for (const project of ['src/core', 'src/web'])
    expectToPass([process.execPath, tool('typescript/bin/tsc'), '-p', project]);

  const tests = Array.from(patch.matchAll(/^\+\+\+ b\/(.*\.test\.ts)$/gm), ([, path]) => path);
  expect(tests).toHaveLength(3);
  expectToPass([process.execPath, tool('vitest/vitest.mjs'), 'run', '--maxWorkers=1', ...tests]);
});
