// What the editor's site has besides its own bundle.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'vite';
import { ROOT } from './checkout.js';

/**
 * The editor's export needs one of these, and other pages may load both from the site.
 * @returns {import('vite').Plugin}
 */
export function viewerScripts() {
  return {
    name: 'viewer-scripts',
    generateBundle() {
      for (const fileName of ['life-viewer.js', 'life-viewer-all.js'])
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(ROOT, 'dist/viewer', fileName)) });
    },
  };
}

/**
 * Lists the finished site for its service worker. Workbox would add hundreds of packages to the first start of a clone.
 * @returns {import('vite').Plugin}
 */
export function serviceWorker() {
  /** @type {(bytes: Uint8Array | string) => string} */
  const hashOf = (bytes) => createHash('sha256').update(bytes).digest('base64');
  return {
    name: 'service-worker',
    async writeBundle({ dir = '' }) {
      const files = Object.fromEntries(
        readdirSync(dir, { recursive: true, encoding: 'utf8' })
          .filter(
            (name) =>
              statSync(join(dir, name)).isFile() && !/^(index\.html|life-viewer\.js|.*\.md)$/.test(name),
          )
          .sort()
          .map((name) => [name.replaceAll(sep, '/'), `sha256-${hashOf(readFileSync(join(dir, name)))}`]),
      );
      const page = readFileSync(join(dir, 'index.html'), 'utf8');
      const result = await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        build: {
          write: false,
          target: 'es2023',
          lib: { entry: join(ROOT, 'src/web/offline/service-worker.ts'), formats: ['iife'], name: 'unused' },
        },
      });
      const { code } = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (result)[0].output[0];
      const listing = JSON.stringify({ id: hashOf(page + JSON.stringify(files)), page, files });
      writeFileSync(join(dir, 'service-worker.js'), `const BUILD = ${listing};\n${code}`);
    },
  };
}
