import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { expectGeneration, expectPopulation, PATIENCE, population, useBrowser } from '../support/browser.ts';
import {
  answer,
  button,
  choose,
  click,
  dialogGone,
  drag,
  drawGlider,
  expectText,
  openDialog,
  press,
  shape,
} from '../support/editor-page.ts';
import { lacks } from '../support/programs.ts';

describe.skipIf(lacks('chromium'))('still lifes and parents in the browser', () => {
  const { visit } = useBrowser();

  test('a word and a picture are made to last, as their previews show them', async () => {
    const page = await visit();
    const placeAndStep = async (generation: number) => {
      await expectText(page, 'figcaption', '×');
      const count = Number(
        /([\d,]+) live/.exec(await page.locator('figcaption').innerText())![1].replace(',', ''),
      );
      await button(page, 'Place').click();
      await dialogGone(page);
      await click(page, [0, 0]);
      await expectPopulation(page, count);
      const before = await shape(page);
      await press(page, 'Space');
      await expectGeneration(page, generation);
      expect(await shape(page)).toBe(before);
    };
    const dialog = await openDialog(page, 't');
    await dialog.getByLabel('Make it last').check();
    await dialog.getByLabel('Words').pressSequentially('Hi');
    await placeAndStep(1);

    await press(page, 'Delete');
    await answer(page, 'u', 'B36/S23:T42,24');
    await openDialog(page, 'i');
    await dialog.getByLabel('Make it last').check();
    await dialog
      .locator('[type=file]')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: readFileSync('examples/balls.png') });
    await placeAndStep(1);
  });

  test('a word that lasts fits the board, and Enter need not wait for it', async () => {
    const page = await visit();
    await answer(page, 'u', 'B3/S23:T42,24');
    const dialog = await openDialog(page, 't');
    await dialog.getByLabel('Make it last').check();
    await dialog.getByLabel('Words').fill('Hi');
    await press(page, 'Enter');
    await dialogGone(page);
    await page.getByRole('group', { name: 'Stamp' }).waitFor();
    await click(page, [0, 0]);
    await expect.poll(() => population(page), PATIENCE).toBeGreaterThan(40n);
  });

  test('a parent steps to the pattern, and Stabilise takes only the selection; each is one undo step', async () => {
    const page = await visit();
    await drawGlider(page);
    await choose(page, 'Edit', 'Find a parent');
    await expectText(page, '.notice', 'This parent has 5 cells');
    await press(page, 'Space');
    await expectGeneration(page, 1);
    expect(await shape(page)).toBe('bo$2bo$3o!');

    await click(page, [10, 0], [11, 0], [10, 1]);
    await choose(page, 'Edit', 'Select all');
    await press(page, 'Escape');
    await drag(page, [8, -2], [13, 3]);
    await press(page, 'Shift+S');
    await expectText(page, '.notice', 'It is still, with 1 cell added.');
    await expectPopulation(page, 9);
    await press(page, 'Control+z');
    await expectPopulation(page, 8);
  });

  test('Cancel changes nothing', async () => {
    const page = await visit();
    const dialog = await openDialog(page, 'n');
    for (const side of ['Width', 'Height']) await dialog.getByLabel(side).fill('100');
    await press(page, 'Enter');
    await dialogGone(page);
    await expect.poll(() => population(page), PATIENCE).toBeGreaterThan(0n);
    await press(page, 'Escape');
    await click(page, [0, 0]);
    const before = await shape(page);
    await press(page, 'Shift+P');
    await expectText(page, 'dialog', 'Looking for a parent');
    await press(page, 'Escape');
    await dialogGone(page);
    expect(await shape(page)).toBe(before);
  });

  test('an orphan is called one', async () => {
    const page = await visit();
    await answer(page, 'u', 'B8/S8');
    await drawGlider(page);
    await press(page, 'Shift+P');
    await expectText(page, '[role=alert]', 'an orphan');
  });
});
