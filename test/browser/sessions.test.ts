import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/server/server.ts';
import { loadSite } from '../../src/server/site.ts';
import { PATIENCE, useChromium } from '../support/browser.ts';
import { ROOT } from '../support/life.ts';

const browser = useChromium();

/** Serves the editor's page with an entry that starts nothing, and offers `mountEditor` instead. */
async function serveUnmounted() {
  const outDir = mkdtempSync(join(tmpdir(), 'life-sessions-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const entry = "import { mountEditor } from './app/app.tsx'; globalThis.mountEditor = mountEditor;";
  await build({
    configFile: join(ROOT, 'vite.web.config.ts'),
    root: join(ROOT, 'src/web'),
    logLevel: 'error',
    plugins: [{ name: 'entry', load: (id) => (id.endsWith('src/web/main.ts') ? entry : undefined) }],
    build: { outDir },
  });
  const server = await serve(loadSite(outDir), [0]);
  onTestFinished(() => server.close());
  return server.url;
}

test('importing starts no worker, and a page holds two sessions that are disposed apart', async () => {
  const page = await browser().newPage();
  onTestFinished(() => page.close());
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(`
    globalThis.started = 0;
    globalThis.Worker = new Proxy(Worker, { construct: (Real, args) => (started++, new Real(...args)) });
  `);
  await page.goto(await serveUnmounted());
  expect(await page.evaluate('[typeof mountEditor, started]')).toEqual(['function', 0]);

  await page.evaluate(`(async () => {
    globalThis.apps = [0, 1].map(() => mountEditor(document.body.appendChild(document.createElement('div'))));
    await apps[0].session.files.openText('3o!');
    await apps[1].session.files.openText('bo$2bo$3o!');
    await apps[1].session.run.goTo(8n);
  })()`);
  const shown = (name: string) => page.getByTestId(name).allTextContents();
  await expect.poll(() => shown('generation'), PATIENCE).toEqual(['0', '8']);
  expect([await shown('population'), page.workers().length]).toEqual([['3', '5'], 2]);

  await page.evaluate('apps[0].session.dispose()');
  await expect.poll(() => page.workers().length, PATIENCE).toBe(1);
  await page.keyboard.press('Space');
  await expect.poll(() => shown('generation'), PATIENCE).toEqual(['9']);
  expect(await page.evaluate('apps[0].session.state().then(() => "answered", () => "refused")')).toBe(
    'refused',
  );
  expect(errors).toEqual([]);
});
