import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectPopulation, PATIENCE, ready, startWeb, useBrowser } from '../support/browser.ts';
import { drawGlider, expectText, press } from '../support/editor-page.ts';
import { life, scratchFolder } from '../support/life.ts';
import { lacks } from '../support/programs.ts';
import { hostFolder } from '../support/static-host.ts';

const poll = (page: Page, expression: string) => expect.poll(() => page.evaluate(expression), PATIENCE);
const expectKept = (page: Page) => poll(page, 'navigator.serviceWorker.controller?.state').toBe('activated');
const expectSaved = (page: Page) =>
  poll(page, `/"isKept":true/.test(Object.values(sessionStorage))`).toBe(true);

async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

/** Makes the site another build: every file of its code has another name, and the old ones are gone. */
function replaceBuild(folder: string) {
  const names = readdirSync(join(folder, 'assets'));
  const renamed = (text: string) => names.reduce((done, name) => done.replaceAll(name, `next-${name}`), text);
  for (const name of names) {
    writeFileSync(
      join(folder, 'assets', renamed(name)),
      renamed(readFileSync(join(folder, 'assets', name), 'utf8')),
    );
    rmSync(join(folder, 'assets', name));
  }
  const page = renamed(readFileSync(join(folder, 'index.html'), 'utf8'));
  writeFileSync(join(folder, 'index.html'), page);
  const [listing, ...code] = renamed(readFileSync(join(folder, 'service-worker.js'), 'utf8')).split('\n');
  const paths = Object.keys(JSON.parse(listing.slice(listing.indexOf('{'), -1)).files);
  const hashOf = (path: string) =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('base64')}`;
  const build = { id: 'next', page, files: Object.fromEntries(paths.map((path) => [path, hashOf(path)])) };
  writeFileSync(join(folder, 'next.js'), [`const BUILD = ${JSON.stringify(build)};`, ...code].join('\n'));
  renameSync(join(folder, 'next.js'), join(folder, 'service-worker.js'));
}

const FROM_NEXT_BUILD = `document.querySelector('script').src.includes('/next-')`;

describe.skipIf(lacks('chromium'))('the editor as a web app', () => {
  const { visit } = useBrowser();
  const options = { serviceWorkers: 'allow', expectedErrors: /net::ERR_|fetching the script/ } as const;

  test('under life web it can be installed, works once the server has gone, and never shows a stale FILE', async () => {
    const first = await startWeb(['pulsar']);
    onTestFinished(async () => expect(await first.stop()).toBe(130));
    const page = await visit({ ...options, url: first.url });
    await expectKept(page);
    const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, JSON.parse(data!).display]).toEqual([[], 'standalone']);
    await first.stop();

    await press(page, 'w');
    await expectText(page, '.analysis', 'Pulsar');
    await reload(page);
    await expectPopulation(page, 48);
    expect(
      await page.evaluate(`[crossOriginIsolated, document.querySelectorAll('meta[name=pattern]').length]`),
    ).toEqual([true, 0]);
    await press(page, 'Shift+P');
    await expectText(page, '.notice', 'This parent has');

    const second = await startWeb(['glider', '--port', new URL(first.url).port]);
    onTestFinished(async () => expect(await second.stop()).toBe(130));
    await reload(page);
    await expectPopulation(page, 5);
  });

  test('an update leaves an open page alone with all of its own files, and the next load is wholly new', async () => {
    const root = scratchFolder();
    expect(life(['site', join(root, 'life')]).status).toBe(0);
    const host = await hostFolder(root);
    const page = await visit({ ...options, url: `${host.url}life/` });
    await expectKept(page);
    await drawGlider(page);
    await expectSaved(page);

    replaceBuild(join(root, 'life'));
    await page.evaluate('navigator.serviceWorker.ready.then((registration) => void registration.update())');
    await poll(page, 'navigator.serviceWorker.ready.then(({ waiting }) => waiting?.state)').toBe('installed');
    await press(page, 'w');
    await expectText(page, '.analysis', 'Glider');
    expect(await page.evaluate(FROM_NEXT_BUILD)).toBe(false);

    const later = await page.context().newPage();
    await later.goto(page.url());
    expect(await later.evaluate(FROM_NEXT_BUILD)).toBe(true);
    host.stop();
    await reload(later);
    await expectPopulation(later, 5);
    expect(await later.evaluate(FROM_NEXT_BUILD)).toBe(true);
  });
});

test('life site brings its own folder up to date, and leaves any other site alone', () => {
  const [own, other] = [scratchFolder(), scratchFolder()];
  expect([life(['site', own]).status, life(['site', own]).status]).toEqual([0, 0]);
  writeFileSync(join(other, 'index.html'), 'my blog');
  expect(life(['site', other])).toMatchObject({ status: 1, stderr: expect.stringContaining('another site') });
  expect(readdirSync(other)).toEqual(['index.html']);
});
