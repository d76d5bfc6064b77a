import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { evolve } from '../../src/core/algebra/evolve.ts';
import { catalogPattern } from '../../src/core/catalog/catalog.ts';
import { readPattern } from '../../src/core/formats/read.ts';
import { writePattern } from '../../src/core/formats/write.ts';
import { expectGeneration, PATIENCE, useBrowser, useChromium } from '../support/browser.ts';
import { button, choose, copied, fingersOf } from '../support/editor-page.ts';
import { lifeHere } from '../support/in-process.ts';
import { life, scratchFolder } from '../support/life.ts';
import { lacks } from '../support/programs.ts';
import { hostFolder } from '../support/static-host.ts';
import { folderWith, GLIDER_RLE, pageWith, VIEWER_FOLDER } from '../support/viewer.ts';

const TALL = '<div style="height: 3000px"></div>';
const poll = (page: Page, expression: string) => expect.poll(() => page.evaluate(expression), PATIENCE);
/** The box of the first viewer's live cells on a light page, in pixels from the middle: left, top, width, height. */
const INK = `(() => {
  const canvas = document.querySelector('life-viewer').shadowRoot.querySelector('canvas');
  if (!canvas) return [];
  const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const [xs, ys] = [new Set(), new Set()];
  for (let at = 0; at < width * height; at++) if (data[4 * at] === 0x1d) xs.add(at % width), ys.add(Math.floor(at / width));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left - Math.ceil(width / 2), top - Math.ceil(height / 2), Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
})()`;

describe.skipIf(lacks('chromium'))('<life-viewer>', () => {
  const browser = useChromium();
  const editor = useBrowser();

  async function open(url: string, options: BrowserContextOptions = {}) {
    const context = await browser().newContext({
      viewport: { width: 800, height: 600 },
      permissions: ['clipboard-read', 'clipboard-write'],
      serviceWorkers: 'block',
      ...options,
    });
    const faults: unknown[] = [];
    context.on('weberror', (fault) => faults.push(fault.error()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  async function article(
    body: string,
    {
      files = {},
      policy = '',
      ...options
    }: BrowserContextOptions & { files?: Record<string, string | Uint8Array>; policy?: string } = {},
  ) {
    const scripts = await hostFolder(VIEWER_FOLDER);
    const folder = folderWith({
      ...files,
      'index.html': pageWith(`<script src="${scripts.url}life-viewer.js"></script>`, body),
    });
    const { url } = await hostFolder(folder, policy ? { 'Content-Security-Policy': policy } : {});
    return { page: await open(url, options), requested: scripts.requested };
  }

  test('Life needs one script of under 80 KB, leaks nothing, and can be scripted at once', async () => {
    const { page, requested } = await article(`
      <life-viewer id="a">\n    3\n    3\n     #\n      #\n    ###\n  </life-viewer>
      <life-viewer id="b">x = 7, y = 3, rule = Life\nbo$3bo$2o2b3o!</life-viewer>
      <script>stepped = Promise.all([a.step(), a.step(), b.step(2n ** 40n)]).then(() => [a.generation, a.population, b.population]);</script>`);
    const walled = evolve(readPattern('3\n3\n #\n  #\n###\n'), 2).cells.population;
    expect(await page.evaluate('stepped')).toEqual([2, Number(walled), 633]);
    expect(requested).toEqual(['/life-viewer.js']);
    expect(gzipSync(readFileSync(join(VIEWER_FOLDER, 'life-viewer.js'))).length).toBeLessThan(80_000);
    const added = `Object.getOwnPropertyNames(window).filter((name) => !(name in frame.contentWindow) && !/^(\\d|__)/.test(name))`;
    expect(
      await page.evaluate(
        `{ const frame = document.body.appendChild(document.createElement('iframe')); ${added} }`,
      ),
    ).toEqual(['stepped']);
    expect(await page.evaluate('document.styleSheets.length + document.adoptedStyleSheets.length')).toBe(0);
  });

  const GUN = catalogPattern('gosper-gun');
  const EAST = '@RULE East\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0101\n1000';
  test('opens other formats and rules, each as the first that needs more, while a glider runs on', async () => {
    const ruled = [
      'B3/S2-i34q',
      'LifeHistory',
      'LifeSuper',
      'HighLife',
      'B017/S1:T40,20',
      'R2,C0,M1,S7..12,B7..9,NM',
      '345/2/4',
    ];
    const files = {
      'a.mc': writePattern(GUN, 'mc'),
      'a.lif': writePattern(GUN, 'life106'),
      'a.rle.gz': gzipSync(writePattern(GUN, 'rle')),
      'post.txt': `Look:\n[code]\n${GLIDER_RLE}\n[/code]`,
      'east.rle': 'x = 3, y = 1, rule = East\nobo!',
      ...Object.fromEntries(
        ruled.map((rule, at) => [`${at}.rle`, `x = 5, y = 3, rule = ${rule}\n5o$ob3o$2o2bo!`]),
      ),
    };
    const { page } = await article(
      `<life-viewer id="a" autoplay>${GLIDER_RLE}</life-viewer><life-viewer id="b">o!</life-viewer>`,
      { files: { ...files, 'East.rule': EAST } },
    );
    for (const [name, content] of Object.entries(files)) {
      await page.reload();
      await poll(page, 'a.generation').toBeGreaterThan(0);
      const [before, population] = await page.evaluate<number[]>(
        `(async () => { const before = a.generation; b.src = '${name}'; await b.step(7); return [before, b.population]; })()`,
      );
      expect(population, name).toBe(
        Number(evolve(readPattern(content, { rules: () => EAST }), 7).cells.population),
      );
      await poll(page, 'a.generation').toBeGreaterThan(before + 1);
      await expect.poll(() => page.workers().length, PATIENCE).toBe(1);
    }
  });

  test('shows a problem in place, as text, and recovers when its text is mended', async () => {
    const { page } = await article(
      '<life-viewer id="a">x = 1, y = 1, rule = &lt;img>\no!</life-viewer><life-viewer src="gone.rle"></life-viewer>',
    );
    await expect
      .poll(() => page.getByRole('alert').allTextContents(), PATIENCE)
      .toEqual([expect.stringContaining('"<img>"'), 'gone.rle: the server answered 404']);
    expect(
      await page.evaluate(`a.textContent = ${JSON.stringify(GLIDER_RLE)}, a.step().then(() => a.population)`),
    ).toBe(5);
    expect(await page.getByRole('alert').count()).toBe(1);
  });

  test.each([
    ["worker-src 'none'", 'worker-src blob:'],
    ['script-src http:; worker-src blob:', "'wasm-unsafe-eval'"],
  ])('says what the policy %s lacks', async (policy, needed) => {
    const { page } = await article(`<life-viewer autoplay>${GLIDER_RLE}</life-viewer>`, { policy });
    await expect
      .poll(() => page.getByRole('alert').allTextContents(), PATIENCE)
      .toEqual([expect.stringContaining(needed)]);
  });

  test('sleeps out of sight, runs on when it is moved, and ends the worker when the last is removed', async () => {
    const { page } = await article(
      `<life-viewer id="a" autoplay>${GLIDER_RLE}</life-viewer>${TALL}<life-viewer id="b" autoplay>${GLIDER_RLE}</life-viewer>`,
    );
    await poll(page, 'a.generation').toBeGreaterThan(4);
    expect(await page.evaluate('b.generation')).toBe(0);
    await page.evaluate('b.scrollIntoView()');
    await poll(page, 'b.generation').toBeGreaterThan(2);
    const [asleep, awake] = await page.evaluate<number[]>('[a.generation, b.generation]');
    await poll(page, 'b.generation').toBeGreaterThan(awake + 4);
    expect(await page.evaluate('a.generation')).toBe(asleep);
    expect(
      await page.evaluate('b.before(a), a.scrollIntoView(), a.step().then(() => a.generation)'),
    ).toBeGreaterThan(asleep);
    await page.evaluate('window.kept = a, a.remove(), b.remove()');
    await expect.poll(() => page.workers().length, PATIENCE).toBe(0);
    expect(
      await page.evaluate('document.body.append(kept), kept.step().then(() => kept.generation)'),
    ).toBeGreaterThan(0);
  });

  test('has room and all its buttons in a row, a float and a narrow column, and takes keys after a click', async () => {
    const { page } = await article(`
      <div style="display: flex"><life-viewer id="a" style="height: auto">x = 3, y = 3<br>bo$2bo$3o!</life-viewer>text</div>
      <figure style="float: right"><life-viewer>${GLIDER_RLE}</life-viewer></figure>
      <life-viewer style="width: 200px" editor="/">${GLIDER_RLE}</life-viewer>`);
    await poll(page, INK).toEqual([-24, -24, 48, 48]);
    const fits = `(viewer) => [...viewer.shadowRoot.querySelectorAll('button:not([hidden])')].every((each) => each.getBoundingClientRect().right <= viewer.getBoundingClientRect().right)`;
    expect(await page.evaluate(`[...document.querySelectorAll('life-viewer')].map(${fits})`)).toEqual([
      true,
      true,
      true,
    ]);
    await button(page, 'Reset').first().click();
    await page.keyboard.press('Space');
    await poll(page, 'a.generation').toBe(1);
  });

  test('keeps a fast ship in sight, plays on from a step, and rejects a step back', async () => {
    const { page } = await article(`<life-viewer id="a">#C [[ STEP 1024 ]]\n${GLIDER_RLE}</life-viewer>`);
    await poll(page, INK).toHaveLength(4);
    await page.evaluate('a.step(1e9), a.play()');
    for (const steps of [1, 10, 20]) {
      await poll(page, 'a.generation').toBeGreaterThan(1e9 + 1024 * steps);
      expect(await page.evaluate(`${INK}.slice(2)`)).toEqual([48, 48]);
    }
    await expect(page.evaluate('a.step(-1)')).rejects.toThrow('-1');
  });

  test('with reduced motion it waits to be played', async () => {
    const { page } = await article(
      `<life-viewer id="a" autoplay>#C [[ AUTOSTART ]]\n${GLIDER_RLE}</life-viewer>`,
      { reducedMotion: 'reduce' },
    );
    await poll(page, INK).toEqual([-24, -24, 48, 48]);
    expect([await page.evaluate('a.generation'), await button(page, 'Pause').count()]).toEqual([0, 0]);
    await button(page, 'Play').click();
    await poll(page, 'a.generation').toBeGreaterThan(0);
  });

  test('leaves the wheel and one finger to the page, and takes Ctrl, a drag, two fingers and keys', async () => {
    const { page } = await article(`<life-viewer id="a">${GLIDER_RLE}</life-viewer>${TALL}`, {
      hasTouch: true,
    });
    await poll(page, INK).toEqual([-24, -24, 48, 48]);
    const touch = await fingersOf(page);
    const expectScrolled = async () => {
      await poll(page, 'scrollY').toBeGreaterThan(0);
      expect(await page.evaluate(INK)).toEqual([-24, -24, 48, 48]);
      await page.reload();
      await poll(page, 'scrollTo(0, 0), ' + INK).toHaveLength(4);
    };
    await page.mouse.move(400, 200);
    await page.mouse.wheel(0, 100);
    await expectScrolled();
    await touch('touchStart', [400, 250]);
    for (const y of [220, 190, 160]) await touch('touchMove', [400, y]);
    await touch('touchCancel');
    await expectScrolled();

    await page.mouse.down();
    await page.mouse.move(430, 210);
    await page.mouse.up();
    await poll(page, INK).toEqual([6, -14, 48, 48]);
    await page.keyboard.press('ArrowRight');
    await poll(page, INK).toEqual([-42, -14, 48, 48]);
    await touch('touchStart', [380, 180], [420, 180]);
    await touch('touchMove', [360, 180], [440, 180]);
    await touch('touchEnd');
    await poll(page, `${INK}[2]`).toBe(96);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, 100);
    await page.keyboard.up('Control');
    await poll(page, `${INK}[2]`).toBe(48);
    for (const key of ['Space', 'Space', 'Home', 'Space']) await page.keyboard.press(key);
    await poll(page, '[a.generation, scrollY]').toEqual([1, 0]);
    await button(page, 'Full screen').click();
    await poll(page, 'document.fullscreenElement?.id').toBe('a');
  });

  test('copies the present generation, and opens it in the editor', async () => {
    const { page } = await article(
      `<life-viewer id="a" editor="${editor.url()}">${GLIDER_RLE}</life-viewer>`,
    );
    await page.evaluate('a.step(4)');
    expect(await copied(page, () => button(page, 'Copy as RLE').click())).toBe(
      writePattern(evolve(readPattern(GLIDER_RLE), 4), 'rle'),
    );
    const [tab] = await Promise.all([
      page.context().waitForEvent('page'),
      button(page, 'Open in the editor').click(),
    ]);
    await tab.locator('body:not([aria-busy]) [data-testid=board]').waitFor();
    await expectGeneration(tab, 4);
    expect(await page.evaluate('a.generation')).toBe(4);
  });

  const NOTE_TEXTS = `{ window.texts = []; CanvasRenderingContext2D.prototype.fillText = (text) => texts.push(text); }`;
  const SCRIPTED = `#C [[ AUTOSTART GPS 60 STEP 3 STOP 8 ZOOM 8 X 4 Y -2\n#C LABEL 1 -2 8 "<b>a\\nb" THEME 4 ]]\n${GLIDER_RLE}`;
  test("follows LifeViewer's commands, and so does the editor", async () => {
    const { page } = await article(
      `<script>${NOTE_TEXTS}</script><life-viewer id="a">${SCRIPTED.replace('<', '&lt;')}</life-viewer>`,
    );
    await poll(page, 'a.generation').toBe(8);
    await button(page, 'Play').waitFor();
    // The glider has gone two cells right and down.
    await poll(page, INK).toEqual([8 * (2 - 4) - 12, 8 * (2 + 2) - 12, 24, 24]);
    expect(await page.evaluate('[...new Set(texts)]')).toEqual(['<b>a', 'b']);

    const { stdout: link } = await lifeHere(['share', '-', '--base', editor.url()], { input: SCRIPTED });
    const tab = await editor.visit({ url: link.trim(), initScript: NOTE_TEXTS });
    await expectGeneration(tab, 8);
    await expect.poll(() => tab.locator('footer').innerText(), PATIENCE).toMatch(/step 3[^]*8:1/);
    await poll(tab, '[...new Set(texts)]').toEqual(['<b>a', 'b']);
  });

  test('a page from the command or the editor runs by itself, and keeps a name and comments as text', async () => {
    const input = `#N </title><script>alert(1)</script>\n#C </life-viewer> &amp; <!--\n${GLIDER_RLE}`;
    const [rendered, exported] = ['a.html', 'b.html'].map((name) => join(scratchFolder(), name));
    expect(life(['render', '-', '-o', rendered], { input }).status).toBe(0);
    const tab = await editor.visit({
      url: life(['share', '-', '--base', editor.url()], { input }).stdout.trim(),
    });
    await choose(tab, 'File', 'Export a picture…');
    await tab.getByLabel('Format').selectOption('html');
    const [download] = await Promise.all([tab.waitForEvent('download'), button(tab, 'Export').click()]);
    await download.saveAs(exported);
    expect(readFileSync(exported, 'utf8') === readFileSync(rendered, 'utf8')).toBe(true);

    const page = await open(pathToFileURL(rendered).href, { offline: true });
    await poll(page, `document.querySelector('life-viewer').generation`).toBeGreaterThan(2);
    expect([await page.title(), await page.locator('script').count()]).toEqual([
      '</title><script>alert(1)</script>',
      1,
    ]);
    expect(await copied(page, () => button(page, 'Copy as RLE').click())).toContain(
      '#C </life-viewer> &amp; <!--',
    );
  });
});
