// Who gets a key: the board, a field, or a control that the keyboard has reached.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import {
  expectGeneration,
  expectPopulation,
  generation,
  PATIENCE,
  useBrowser,
  WINDOW,
} from '../support/browser.ts';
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

async function expectPast(page: Page, earlier: bigint): Promise<void> {
  await expect.poll(() => generation(page), PATIENCE).toBeGreaterThan(earlier);
}

async function tabTo(page: Page, name: string): Promise<void> {
  const focused = page.locator(':focus').and(button(page, name).or(page.getByRole('slider', { name })));
  for (let tabs = 0; (await focused.count()) === 0; tabs++) {
    expect(tabs, `Tab reaches ${name}`).toBeLessThan(60);
    await press(page, 'Tab');
  }
}

describe.skipIf(lacks('chromium'))("the editor's keys", () => {
  const { visit } = useBrowser();

  test('what is typed straight after T is all in the text, with nothing to fetch', async () => {
    const page = await visit();
    await expectGeneration(page, 0);
    await page.route('**/*.js', (route) => route.abort());
    await page.keyboard.type('tHello');
    expect(await page.getByRole('textbox', { name: 'Words' }).inputValue()).toBe('Hello');
  });

  test('a first visit is paused and empty, and its hint lets a click through and stays away', async () => {
    const page = await visit();
    const hint = (await page.locator('.welcome').boundingBox())!;
    await expectGeneration(page, 0);
    await expectPopulation(page, 0);
    await button(page, 'Play').waitFor();
    await page.mouse.click(hint.x + hint.width / 2, hint.y + hint.height / 2);
    await expectPopulation(page, 1);
    await press(page, 'Delete');
    await expectPopulation(page, 0);
    await page.reload();
    await expectPopulation(page, 0);
    expect(await page.locator('.welcome').count()).toBe(0);
  });

  test('Space steps once however long it is down, Enter plays and pauses, and time goes back', async () => {
    const page = await visit();
    await drawGlider(page);
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await expectGeneration(page, 1);
    expect(await shape(page)).toBe('obo$b2o$bo!');

    await press(page, 'Enter');
    await expectPast(page, 8n);
    await expectText(page, '.notes', 'glider, c/4 diagonal');
    await press(page, 'Enter');
    await button(page, 'Play').waitFor();
    const reached = await generation(page);
    await press(page, ',');
    await expectGeneration(page, reached - 1n);
    await press(page, 'Home');
    await expectGeneration(page, 0);
    await press(page, 'Control+z');
    await expectGeneration(page, reached - 1n);
    await press(page, 'Control+Shift+z');
    await expectGeneration(page, 0);
  });

  test('Shift+Space steps until either key is released or the window loses focus', async () => {
    const page = await visit();
    await drawGlider(page);
    const endings = [
      () => page.keyboard.up('Space'),
      // Space goes on repeating.
      () => page.keyboard.up('Shift').then(() => page.keyboard.down('Space')),
      // A headless window never loses the focus by itself.
      () => page.evaluate(`dispatchEvent(new FocusEvent('blur'))`),
    ];
    for (const end of endings) {
      await page.keyboard.down('Shift');
      await page.keyboard.down('Space');
      await expectPast(page, (await generation(page)) + 5n);
      await end();
      await button(page, 'Play').waitFor();
      await page.keyboard.up('Space');
      await page.keyboard.up('Shift');
      const reached = await generation(page);
      await press(page, 'Space');
      await expectGeneration(page, reached + 1n);
    }
  });

  test('Delete and Backspace clear the selection, or else everything', async () => {
    const page = await visit();
    await drawGlider(page);
    await press(page, 'Space', 'Space', 'Space', 'Space', 's');
    await expectGeneration(page, 4);
    await drag(page, [-2, 3], [5, 4]);
    await press(page, 'Backspace');
    await expectPopulation(page, 2);
    await press(page, 'Escape', 'Delete');
    await expectPopulation(page, 0);
    await expectGeneration(page, 0);
  });

  test("after a click on any control, the keys are the board's and do not press it again", async () => {
    const page = await visit();
    await drawGlider(page);
    const clicks = [
      () => button(page, 'Zoom out').click(),
      () => choose(page, 'View', 'Zoom out'),
      () => button(page, 'Edit').click(),
      () => page.getByRole('slider', { name: 'Speed' }).click({ position: { x: 28, y: 30 } }),
      async () => {
        await page.getByRole('button', { name: /^Rule/ }).click();
        await button(page, 'Cancel').click();
      },
      async () => {
        await choose(page, 'Run', 'Rule…');
        await page.getByRole('dialog').waitFor();
        await press(page, 'Tab', 'Escape');
      },
    ];
    for (const clickControl of clicks) {
      await clickControl();
      await dialogGone(page);
      await press(page, 'Space');
      await expectGeneration(page, 1);
      await press(page, 'Enter');
      await expectPast(page, 1n);
      await press(page, 'Delete');
      await expectPopulation(page, 0);
      await press(page, 'Control+z', 'Home');
      await expectPopulation(page, 5);
      await expectGeneration(page, 0);
    }
    await expectText(page, '.scale-readout', 'Scale 4:1');
  });

  test('a control that Tab has reached gets its own keys', async () => {
    const page = await visit();
    await tabTo(page, 'View');
    await press(page, 'Enter', 'ArrowDown', 'Space');
    await expectText(page, '.scale-readout', 'Scale 8:1');
    await tabTo(page, 'Zoom out');
    await press(page, 'Enter', 'Space');
    await expectText(page, '.scale-readout', 'Scale 2:1');
    await tabTo(page, 'Speed');
    await press(page, 'Home');
    await expectText(page, '.speed', '1 gen/s');
    await press(page, 'End');
    await expectText(page, '.speed', 'step 2^24');
    await expectGeneration(page, 0);
    await press(page, 'Enter');
    await expectPast(page, 2n ** 24n);
  });

  test('typing in a field sets nothing off', async () => {
    const page = await visit();
    await drawGlider(page);
    const dialog = await openDialog(page, 'u');
    await page.keyboard.type('Day & Nightrm');
    await press(page, 'Shift+Space', 'Backspace', 'Backspace', 'Backspace', 'Delete', 'Home');
    expect(await dialog.getByLabel('Rule or name').inputValue()).toBe('Day & Night');
    await press(page, 'Enter');
    await expectText(page, '.rule-readout', 'Day & Night');
    await dialogGone(page);
    expect(await shape(page)).toBe('bo$2bo$3o!');
    await expectGeneration(page, 0);
  });

  test('keys alone draw, erase, select, move, turn and pan', async () => {
    const page = await visit();
    await press(page, 'a', 'ArrowRight', 'a', 'ArrowRight', 'a', 'ArrowDown', 'a', 'ArrowDown', 'a', 'x');
    expect(await shape(page)).toBe('3o$2bo!');
    await press(page, 'Shift+ArrowUp', 'Alt+ArrowRight', 'Alt+ArrowRight', 'Escape');
    expect(await shape(page)).toBe('3o$4bo!');
    for (const [key, turned] of [
      ['m', '2b3o$o!'],
      ['Shift+M', 'o$2b3o!'],
      ['r', 'bo2$o$o$o!'],
      ['Shift+R', 'o$2b3o!'],
    ]) {
      await press(page, key);
      expect(await shape(page), key).toBe(turned);
    }
    await press(page, 'Control+ArrowRight', 'Control+ArrowRight');
    await click(page, [0, 0]);
    await expectText(page, '.cell-readout', 'Cell 7, 0');
  });

  test('a journey shows every digit, and a long one can be cancelled', async () => {
    const page = await visit();
    await drawGlider(page);
    await answer(page, 'g', '2^200');
    await expectGeneration(page, 2n ** 200n);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(WINDOW.width);

    // Seeds explodes, so this never arrives.
    await press(page, 'Home');
    await answer(page, 'u', 'Seeds');
    await answer(page, 'g', '1e9');
    await page.getByRole('progressbar').waitFor();
    await button(page, 'Cancel').click();
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    const reached = await generation(page);
    expect(reached).toBeGreaterThan(0n);
    await press(page, 'Space');
    await expectGeneration(page, reached + 1n);
  });
});
