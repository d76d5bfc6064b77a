// Builds the browser editor: static files that refer to each other by relative paths, so any host can serve them.
import { defineConfig } from 'vite';
import { licenceNotices } from './scripts/notices.js';
import { serviceWorker, viewerScripts } from './scripts/site-files.js';

const notices = licenceNotices();
const rolldownOptions = {
  optimization: { inlineConst: { mode: 'all', pass: 3 } },
  output: { topLevelVar: false },
} as const;

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [notices.write(), viewerScripts(), serviceWorker()],
  worker: {
    format: 'es',
    plugins: () => [notices.collect()],
    rolldownOptions: {
      ...rolldownOptions,
      // Keeps all code out of the entry, for the reason given there.
      output: {
        ...rolldownOptions.output,
        codeSplitting: { groups: [{ name: 'main', test: /worker.main\.ts$/ }] },
      },
    },
  },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: 'es2023',
    modulePreload: { polyfill: false },
    rolldownOptions,
  },
});
