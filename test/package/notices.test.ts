// Finds the bundled packages from the imports in the source, and not from the bundler.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/life.ts';

const IMPORT = /(?:^import (?!type )[^;]*?from |^export [^;]*?from |^import |import\(|new URL\()'([^']+)'/gm;

function packagesBehind(entries: string[]): string[] {
  const [files, packages] = [new Set(entries.map((entry) => join(ROOT, entry))), new Set<string>()];
  /** A file that is imported as text brings none of its package's dependencies. */
  const quoted = new Set<string>();
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(IMPORT)) {
      if (/^\..*\.tsx?$/.test(path)) files.add(join(dirname(file), path));
      const name = /^(@[\w-]+\/)?[\w-]+(?=\/|$)/.exec(path)?.[0];
      if (name && existsSync(join(ROOT, 'node_modules', name)))
        (path.endsWith('?raw') ? quoted : packages).add(name);
    }
  }
  for (const name of packages) {
    const { dependencies = {} } = JSON.parse(
      readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8'),
    );
    for (const needed of Object.keys(dependencies)) packages.add(needed);
  }
  return [...packages, ...quoted];
}

test.each([
  ['dist', ['src/index.ts', 'src/cli/bin.ts'], 'commander'],
  ['dist/web', ['src/web/main.ts'], 'idb'],
])('%s has the notice of every package in it', (folder, entries, known) => {
  const notices = readFileSync(join(ROOT, folder, 'bundled-licenses.md'), 'utf8');
  const packages = packagesBehind(entries);
  expect(packages).toEqual(expect.arrayContaining([known, 'gifenc']));
  for (const name of packages) {
    const home = join(ROOT, 'node_modules', name);
    const licence = readdirSync(home).find((file) => /^licen/i.test(file))!;
    expect(notices).toContain(`## ${name} - `);
    expect(notices, name).toContain(readFileSync(join(home, licence), 'utf8').trim());
  }
});
