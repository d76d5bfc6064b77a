// Builds <life-viewer> into dist/viewer: two workers, and then the module and the classic scripts that hold them as text.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './checkout.js';
import { licenceNotices } from './notices.js';

const [SOURCES, OUTPUT] = [join(ROOT, 'src/web/viewer'), join(ROOT, 'dist/viewer')];

/**
 * What the light worker lacks, by its file in src/core. A call of one throws, and the page then fetches the whole worker.
 * So each must be called, if at all, while a pattern is opened or a link is made, and never during a step.
 * @type {Record<string, string[]>}
 */
const LEFT_OUT = {
  'engines/dense/dense.ts': ['DenseEngine'],
  'formats/apgcode.ts': ['readApgcode'],
  'formats/gzip.ts': ['gunzip'],
  'formats/life105.ts': ['readLife105'],
  'formats/life106.ts': ['readLife106'],
  'formats/link.ts': ['fragmentOf'],
  'formats/macrocell.ts': ['readMacrocell'],
  'formats/matrix.ts': ['readMatrix'],
  'formats/mcell.ts': ['readMcell'],
  'formats/pbm.ts': ['readPlainPbm', 'readRawPbm'],
  'formats/post.ts': ['findInPost'],
  'formats/soup-name.ts': ['readSoupName'],
  'codegen/js/script.ts': ['compileToScript'],
  'engines/reference/reference.ts': ['ReferenceEngine'],
  'rules/extensions.ts': ['extendedRule'],
  'rules/history.ts': ['HISTORY_KIND'],
  'rules/investigator.ts': ['INVESTIGATOR'],
  'rules/range/kind.ts': ['RANGE'],
  'rules/super.ts': ['SUPER'],
  'rules/synthesis/synthesis.ts': ['synthesise'],
  'threads/mailbox.ts': ['Mailbox'],
  'util/text.ts': ['closestName'],
};

/**
 * What it has in a simpler form.
 * @type {Record<string, string>}
 */
const SIMPLER = {
  // So `auto` runs a board on the other engines where they can.
  'engines/dense/dense.ts': 'export const whyTooLarge = () => true;',
  // Any other name is then looked for among the further rules, which are not loaded.
  'rules/names.ts': "export const NAMED_RULES = [{ name: 'Life', aliases: [], rule: 'B3/S23' }];",
};

/** @type {import('vite').Plugin} */
const leaveOut = {
  name: 'leave-out',
  load(id) {
    const path = id.split('/src/core/').at(-1) ?? '';
    if (!(path in LEFT_OUT || path in SIMPLER)) return undefined;
    const refusals = (LEFT_OUT[path] ?? []).map(
      (name) => `export function ${name}() { throw new Error('a part is not loaded'); }`,
    );
    return [`export * from ${JSON.stringify(`${id}?whole`)};`, SIMPLER[path], ...refusals].join('\n');
  },
};

const notices = licenceNotices();

/**
 * @param {string} entry
 * @param {{ name?: string, format?: 'iife' | 'es', plugins: import('vite').Plugin[] }} options Without a name, nothing is written.
 */
async function bundle(entry, { name, format = 'iife', plugins }) {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins,
    build: {
      write: name !== undefined,
      outDir: OUTPUT,
      emptyOutDir: false,
      target: 'es2023',
      lib: { entry: join(SOURCES, entry), formats: [format], name: 'unused', fileName: () => name ?? entry },
      rolldownOptions: {
        // The engines need constants folded, and a worker's text must not be copied to each place that uses it.
        optimization: { inlineConst: name === undefined && { mode: 'all', pass: 3 } },
        // Nothing in the core or a package does anything merely by being imported.
        treeshake: { moduleSideEffects: (id) => id.includes('/src/web/viewer/') },
        output: { topLevelVar: false, minify: true, chunkFileNames: 'whole-worker.js' },
      },
    },
  });
  return /** @type {import('vite').Rolldown.RolldownOutput[]} */ (result)[0].output[0].code;
}

/** @type {Record<string, string>} */
const workers = {
  'virtual:light-worker': await bundle('worker.ts', { plugins: [leaveOut] }),
  'virtual:whole-worker': await bundle('whole-worker.ts', { plugins: [notices.collect()] }),
};

/** @type {import('vite').Plugin} */
const workersAsText = {
  name: 'workers-as-text',
  resolveId: (id) => (id in workers ? `\0${id}` : undefined),
  load: (id) =>
    id.slice(1) in workers ? `export default ${JSON.stringify(workers[id.slice(1)])};` : undefined,
};

await bundle('entries/light.ts', { name: 'life-viewer.js', plugins: [workersAsText] });
await bundle('entries/all.ts', { name: 'life-viewer-all.js', plugins: [workersAsText] });
await bundle('entries/module.ts', {
  name: 'index.js',
  format: 'es',
  plugins: [workersAsText, notices.write()],
});
copyFileSync(join(SOURCES, 'public.d.ts'), join(OUTPUT, 'index.d.ts'));
