// Writes the licence of every package in a bundle. Vite's own option leaves out a worker's.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * What a package holds of others' work, where its own licence file does not say.
 * @type {Record<string, string>}
 */
const CONTAINED = {
  'logic-solver':
    'It contains MiniSat, under the same permission notice.\nCopyright (c) 2003-2006, Niklas Een, Niklas Sorensson\nCopyright (c) 2007-2010, Niklas Sorensson',
};

/**
 * `collect` goes into the build of each worker, and `write` into the build that holds them.
 * @returns {{ collect: () => import('vite').Plugin, write: () => import('vite').Plugin }}
 */
export function licenceNotices() {
  /** @type {Set<string>} */
  const folders = new Set();
  /**
   * @param {import('vite').Rolldown.OutputBundle} bundle
   * @param {Iterable<string>} loaded every module that the build has read
   */
  const addPackages = (bundle, loaded) => {
    const inChunks = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    // A file's text is a constant, which is folded into the module that imports it.
    for (const id of [...inChunks, ...[...loaded].filter((each) => each.endsWith('?raw'))]) {
      const folder = /^[^\0].*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
      if (folder) folders.add(folder);
    }
  };
  return {
    collect: () => ({
      name: 'collect-licences',
      generateBundle(_, bundle) {
        addPackages(bundle, this.getModuleIds());
      },
    }),
    write: () => ({
      name: 'write-licences',
      generateBundle(_, bundle) {
        addPackages(bundle, this.getModuleIds());
        const source = ['# Bundled packages', ...[...folders].sort().map(noticeOf)].join('\n\n');
        this.emitFile({ type: 'asset', fileName: 'bundled-licenses.md', source: `${source}\n` });
      },
    }),
  };
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (name in CONTAINED) texts.push(CONTAINED[name]);
  return [`## ${name} - ${version} (${license})`, ...texts].join('\n\n');
}
