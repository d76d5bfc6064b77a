import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { CONDA_PROGRAMS } from '../../scripts/programs.js';
import { PATIENCE } from '../support/browser.ts';
import { life, ROOT } from '../support/life.ts';
import { lacks } from '../support/programs.ts';
import { hostFolder } from '../support/static-host.ts';
import { documentedPolicy, folderWith, GLIDER_RLE, pageWith, VIEWER_FOLDER } from '../support/viewer.ts';
import { type Driver, startChromium, startFirefox, startWebKit } from './drivers.ts';

/** The second needs the whole worker. An electron goes round its loop in 16 generations. */
const VIEWERS = `
  <life-viewer id="a">${GLIDER_RLE}</life-viewer>
  <life-viewer id="b">x = 8, y = 3, rule = WireWorld\n.6C$C6.C$.2CBA2C!</life-viewer>
  <life-viewer id="c">x = 5, y = 1\n5o?!</life-viewer>
  <life-viewer id="d">x = 7, y = 3\nbo$3bo$2o2b3o!</life-viewer>`;

const within = (id: string, selector: string) =>
  `document.querySelector('${id}').shadowRoot?.querySelector('${selector}')`;
/** How many of the canvas's pixels have the colour of live cells on a light page. */
const INKED = `(() => {
  const canvas = ${within('#a', 'canvas')};
  const data = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  return data.filter((red, at) => at % 4 === 0 && red === 0x1d).length;
})()`;

async function expectViewersToWork(driver: Driver, url: string) {
  const poll = (expression: string) =>
    expect.poll(() => driver.evaluate(expression), { ...PATIENCE, message: url });
  const clickOn = async (selector: string) => {
    const { x, y } = await driver.evaluate<DOMRect>(
      `${within('#a', selector)}.getBoundingClientRect().toJSON()`,
    );
    await driver.click(x + 15, y + 15);
  };
  await driver.open(url);
  await poll('[a.population, b.population, d.population]').toEqual([5, 14, 7]);
  await poll(`${within('#c', '.problem')}.textContent`).toContain('pattern:2:3: unexpected "?"');
  await poll(INKED).toBe(5 * 16 ** 2);
  await clickOn('.step');
  await poll('a.generation').toBe(1);
  await clickOn('.board');
  await driver.press(']');
  await poll(INKED).toBe(5 * 32 ** 2);
  await driver.press('Enter');
  await poll('a.generation').toBeGreaterThan(4);
  await driver.evaluate('void (b.step(16), d.step(1e12))');
  await poll('[b.generation, b.population, d.generation, d.population]').toEqual([16, 14, 1e12, 633]);
  await driver.evaluate(`void (document.body.style.color = 'white')`);
  await poll(`${within('#a', '.frame')}.dataset.theme`).toBe('dark');
}

describe.for([
  ['Chromium', startChromium, lacks('chromium')],
  ['Firefox', startFirefox, lacks('firefox-esr') || !existsSync(CONDA_PROGRAMS.geckodriver.path)],
  ['WebKit', startWebKit, lacks('WebKitWebDriver', 'Xvfb')],
] as const)('in %s, the viewer', ([, start, isLacking]) => {
  test.skipIf(isLacking)(
    'works from another origin under its policy, from a file, and as an exported page',
    async () => {
      const driver = await start();
      const scripts = await hostFolder(VIEWER_FOLDER);
      const folder = folderWith({
        'index.html': pageWith(`<script src="${scripts.url}life-viewer.js"></script>`, VIEWERS),
        'local.html': pageWith('<script src="life-viewer.js"></script>', VIEWERS),
      });
      await expectViewersToWork(
        driver,
        (await hostFolder(folder, { 'Content-Security-Policy': documentedPolicy(scripts.url) })).url,
      );
      cpSync(VIEWER_FOLDER, folder, { recursive: true });
      await expectViewersToWork(driver, pathToFileURL(join(folder, 'local.html')).href);

      life(['render', 'pulsar', '-o', join(folder, 'pulsar.html')]);
      await driver.open(pathToFileURL(join(folder, 'pulsar.html')).href);
      await expect
        .poll(() => driver.evaluate(`document.querySelector('life-viewer').generation`), PATIENCE)
        .toBeGreaterThan(3);
    },
  );

  test.skipIf(isLacking)('works in a Vite project', async () => {
    const root = folderWith({
      'index.html': pageWith(`<script type="module">import 'zivot/viewer';</script>`, VIEWERS),
    });
    mkdirSync(join(root, 'node_modules'));
    symlinkSync(ROOT, join(root, 'node_modules/zivot'));
    await build({ root, configFile: false, logLevel: 'error' });
    await expectViewersToWork(await start(), (await hostFolder(join(root, 'dist'))).url);
  });
});
