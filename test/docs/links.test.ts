import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/life.ts';
import { MANUAL, readPage } from '../support/manual.ts';

const FOLDERS = ['src', 'test', 'bench', 'scripts', 'firmware', 'docs', 'examples', 'fuzz'];
const tree = FOLDERS.filter((folder) => existsSync(join(ROOT, folder))).flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((path) => `/${folder}/${String(path)}`),
);

function anchorsOf(path: string): string[] {
  return Array.from(readPage(path).prose.matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

describe.each([...MANUAL, ...['CONTRIBUTING.md', 'fuzz/README.md'].map(readPage)])(
  '$path',
  ({ path, prose }) => {
    test('its links lead somewhere', () => {
      const links = Array.from(prose.matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link);
      const broken = links.filter((link) => {
        const [file, anchor] = link.split('#');
        const target = file ? join(dirname(path), file) : path;
        return (
          !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor))
        );
      });
      expect(broken).toEqual([]);
    });

    test('the source files that it names exist', () => {
      const names = Array.from(
        prose.matchAll(/`((?:src|test)\/[\w./-]+|\w[\w./-]*\.(?:tsx?|js))`/g),
        ([, name]) => name,
      );
      const exists = (name: string) =>
        ['', 'dist/viewer'].some((folder) => existsSync(join(ROOT, folder, name))) ||
        tree.some((file) => file.endsWith(posix.join('/', name)));
      expect(names.filter((name) => !exists(name))).toEqual([]);
    });
  },
);

test('the README lists every page of the manual', () => {
  const [readme, ...pages] = MANUAL;
  expect(pages.map(({ path }) => path).filter((path) => !readme.prose.includes(`](${path})`))).toEqual([]);
});
