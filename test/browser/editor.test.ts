// The clipboard, the dialogs and the plot.
import { encode } from 'fast-png';
import type { Route } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { readPattern } from '../../src/core/formats/read.ts';
import { cellsOfText } from '../../src/core/lettering/lettering.ts';
import { expectGeneration, expectPopulation, PATIENCE, population, useBrowser } from '../support/browser.ts';
import {
  answer,
  button,
  choose,
  click,
  copied,
  dialogGone,
  drag,
  drawGlider,
  expectText,
  openDialog,
  paste,
  pixelOf,
  press,
  shape,
} from '../support/editor-page.ts';
import { lacks } from '../support/programs.ts';

const STAMP_BAR = '[aria-label=Stamp]';

describe.skipIf(lacks('chromium'))('the editor', () => {
  const { visit } = useBrowser();

  test('tools and selection actions work by mouse, and the clipboard carries RLE both ways', async () => {
    const page = await visit();
    await drawGlider(page);
    expect(await copied(page)).toContain('x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!');
    await button(page, 'Select').click();
    await drag(page, [0, 1], [2, 2]);
    await expectText(page, '[aria-label=Selection]', '3 × 2');
    await button(page, 'Flip left to right').click();
    expect(await copied(page, () => button(page, 'Cut').click())).toContain('\no$3o!');
    await expectPopulation(page, 1);

    await button(page, 'Paste').click();
    await page.locator(STAMP_BAR).waitFor();
    await click(page, [1, 4]);
    expect(await shape(page)).toBe('bo3$o$3o!');
    await button(page, 'Erase').click();
    await click(page, [1, 0]);
    await expectPopulation(page, 4);
    await button(page, 'Undo').click();
    await expectPopulation(page, 5);
    await button(page, 'Pan').click();
    await drag(page, [0, 0], [5, 1]);
    await page.mouse.move(...(await pixelOf(page, 0, 0)));
    await expectText(page, '.cell-readout', 'Cell −5, −1');
  });

  test('a paste may be a forum post of another rule, but not prose', async () => {
    const page = await visit();
    await paste(page, 'Dear all, <b>hello</b>');
    await expectText(page, '.notices', 'The clipboard holds no pattern');
    await paste(page, 'I found this:\n[code]x = 3, y = 2, rule = B36/S23\n3o$o![/code]\nEnjoy!');
    await expectText(page, '.notices', 'another rule (HighLife)');
    await expectPopulation(page, 0);
    await press(page, 'r');
    await click(page, [0, 0]);
    expect(await copied(page)).toContain('rule = B3/S23\n2o$bo$bo!');
  });

  test('copying works where the page has no async clipboard', async () => {
    const page = await visit({ initScript: 'delete Navigator.prototype.clipboard' });
    await drawGlider(page);
    await press(page, 'Control+c');
    await expectText(page, '.notices', 'Copied');
    await press(page, 'Control+v');
    await page.locator(STAMP_BAR).waitFor();
    await click(page, [-9, 0]);
    await expectPopulation(page, 10);
  });

  test('a click right after a stamp is put away draws, though no frame has come between', async () => {
    const page = await visit();
    await answer(page, 'c', 'glider');
    await page.locator(STAMP_BAR).waitFor();
    await page.evaluate(
      `addEventListener('pointerdown', () => document.querySelector('[aria-label="Put away"]').click(), { capture: true, once: true })`,
    );
    await click(page, [-8, 0]);
    await expectPopulation(page, 1);
  });

  test('the catalogue is searched, stamped from again and again, and opened', async () => {
    const page = await visit();
    await answer(page, 'c', 'glider');
    await page.locator(STAMP_BAR).waitFor();
    await click(page, [0, 0], [8, 0]);
    await expectPopulation(page, 10);
    await button(page, 'Put away').click();
    await click(page, [-8, 0]);
    await expectPopulation(page, 11);

    await openDialog(page, 'c');
    await page.keyboard.type('gosper');
    const thumbnail = page.getByRole('button', { name: /^Gosper glider gun/ }).locator('canvas');
    await expect.poll(() => thumbnail.getAttribute('width'), PATIENCE).toBe(String(3 * 36));
    await button(page, 'Open Gosper glider gun').click();
    await expectPopulation(page, 36);
    await answer(page, 'g', '1e9');
    await expectGeneration(page, 1e9);
    await press(page, 'f');
    await expectText(page, '.scale-readout', '1:2^20');
  });

  test('a name and Enter, typed before the catalogue has arrived, choose that pattern', async () => {
    const page = await visit();
    await expectGeneration(page, 0);
    const request = new Promise<Route>((resolve) => void page.route('**/catalog-*.js', resolve));
    await page.keyboard.type('cpulsar\n');
    await (await request).continue();
    await page.locator(STAMP_BAR).waitFor();
    await click(page, [0, 0]);
    await expectPopulation(page, 48);
  });

  test('Follow keeps a glider in sight', async () => {
    const page = await visit();
    await drawGlider(page);
    await button(page, 'Follow').click();
    await answer(page, 'g', '4000');
    await expectGeneration(page, 4000);
    await page.mouse.move(...(await pixelOf(page, 3, 3)));
    await expectText(page, '.cell-readout', 'Cell 1,005, 1,005');
  });

  test('a random fill has its density, and its seed repeats it', async () => {
    const page = await visit();
    const fill = async (seed: string) => {
      const dialog = await openDialog(page, 'n');
      await dialog.getByRole('slider').fill('20');
      await dialog.getByLabel('Seed', { exact: true }).fill(seed);
      await dialog.getByLabel('Width').fill('100');
      await press(page, 'Enter');
      await dialogGone(page);
      const soup = await copied(page);
      await press(page, 'Delete');
      return soup;
    };
    const soup = await fill('one');
    const { cells } = readPattern(soup);
    expect(cells.box).toMatchObject({ width: 100n, height: 32n });
    expect(Math.abs(Number(cells.population) - 640)).toBeLessThan(90);
    expect(await fill('two')).not.toBe(soup);
    expect(await fill('one')).toBe(soup);
  });

  test('text and pictures become cells', async () => {
    const page = await visit();
    const dialog = await openDialog(page, 't');
    await page.keyboard.type('Hi \u0378');
    await expectText(page, '[role=alert]', '(U+0378)');
    await press(page, 'Backspace', 'Tab', 'ArrowRight');
    await dialog.getByRole('img', { name: 'Preview' }).waitFor();
    await button(page, 'Place').click();
    await dialogGone(page);
    await click(page, [0, 0]);
    await expectPopulation(page, 4n * cellsOfText('Hi').population);
    await press(page, 'Delete');

    await openDialog(page, 'i');
    const give = (name: string, bytes: Uint8Array) =>
      dialog
        .locator('[type=file]')
        .setInputFiles({ name, mimeType: 'image/png', buffer: Buffer.from(bytes) });
    await give('broken.png', Uint8Array.of(1, 2, 3));
    await expectText(page, '[role=alert]', '"broken.png" is no picture');
    const data = Uint8Array.from('.#...####', (pixel) => (pixel === '#' ? 0 : 255));
    await give('glider.png', encode({ width: 3, height: 3, channels: 1, data }));
    await expectText(page, 'figcaption', '3 × 3, 5 live cells');
    await button(page, 'Place').click();
    await dialogGone(page);
    await click(page, [0, 0]);
    expect(await shape(page)).toBe('bo$2bo$3o!');
  });

  test('a rule is set by toggles, list or text, and a bad one says why', async () => {
    const page = await visit();
    await openDialog(page, 'u');
    await button(page, 'Birth on 6').click();
    await button(page, 'Apply').click();
    await expectText(page, '.rule-readout', 'HighLife');

    const dialog = await openDialog(page, 'u');
    await page.keyboard.type('B9/S');
    await press(page, 'Enter');
    await expectText(page, '[role=alert]', 'has a 9');
    await dialog.getByLabel('Known rules').selectOption('AntiLife');
    await button(page, 'Survival on 0').click();
    await button(page, 'Apply').click();
    await expectText(page, '.rule-readout', 'B0123478/S1234678');
    await expectText(page, '.notes', 'background on');
  });

  test('each kind of edge acts, and a shrink warns before it drops cells', async () => {
    const page = await visit();
    const setBoard = async (kind: string, side: number) => {
      const dialog = await openDialog(page, 'b');
      await dialog.getByRole('radio', { name: new RegExp(`^${kind}`) }).check();
      for (const name of ['Width', 'Height'])
        await dialog.getByLabel(name, { exact: true }).fill(String(side));
      await button(page, 'Apply').click();
    };
    await drag(page, [-2, 0], [2, 0]);
    // A row across a 5x5 board becomes three rows: whole where it wraps, else without their ends.
    for (const [kind, cells] of [
      ['Torus', 15],
      ['Plane', 9],
      ['Dead border', 9],
    ] as const) {
      await setBoard(kind, 5);
      await expectText(page, '.board-readout', `5×5 ${kind.toLowerCase()}`);
      await dialogGone(page);
      await press(page, 'Space');
      await expectPopulation(page, cells);
      await press(page, 'Control+z');
      await expectPopulation(page, 5);
    }
    await setBoard('Plane', 3);
    await expectText(page, '[role=alert]', '2 live cells would fall outside');
    expect(await population(page)).toBe(5n);
    await button(page, 'Shrink anyway').click();
    await expectPopulation(page, 3);
  });

  test('the plot follows a run, a reset, and populations past 2^53', async () => {
    const page = await visit();
    await drag(page, [-2, 0], [2, 0]);
    await expectPopulation(page, 5);
    await press(page, 'Space');
    await expectPopulation(page, 9);
    await press(page, 'p');
    await expectText(page, '.plot', 'Generations 0 to 1, peak population 9');
    await press(page, 'Home');
    await expectText(page, '.plot', 'Generations 0 to 0, peak population 5');

    await openDialog(page, 'c');
    await button(page, 'Open Gosper glider gun').click();
    await expectPopulation(page, 36);
    // The gun makes five cells in 30 generations.
    await answer(page, 'g', '3e19');
    await expectPopulation(page, 36n + 5n * 10n ** 18n);
    await expectText(page, '.plot', 'Generations 0 to 3.00e19, samples only, highest 5.00e18');
  });

  test("the theme is the system's until one is chosen, and then is remembered", async () => {
    const page = await visit({ colorScheme: 'dark' });
    const theme = () => page.locator('html').getAttribute('data-theme');
    expect(await theme()).toBe('dark');
    await choose(page, 'View', 'Light theme');
    await page.reload();
    expect(await theme()).toBe('light');
    await choose(page, 'View', 'System theme');
    expect(await theme()).toBe('dark');
  });
});
