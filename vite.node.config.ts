// Bundles the library and the command. A few large files start far sooner than a hundred small ones, and
// constants are folded across modules, which the engines' inner loops need.
import { defineConfig } from 'vite';
import { licenceNotices } from './scripts/notices.js';

export default defineConfig({
  publicDir: false,
  plugins: [licenceNotices().write()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: {
      input: { index: 'src/index.ts', bin: 'src/cli/bin.ts', 'search-worker': 'src/cli/search/worker.ts' },
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      output: {
        chunkFileNames: 'chunks/[name].js',
        topLevelVar: false,
        codeSplitting: {
          groups: [
            {
              name: 'core',
              test: /[\\/]core[\\/](rules|cells|pattern|formats|engines|codegen|threads|analysis.(soup-search.plan|cycles.(cycle|periodic)|wording))/,
            },
          ],
        },
      },
    },
  },
});
