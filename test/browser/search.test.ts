import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { readPattern, search } from '../../src/index.ts';
import { expectAccessible } from '../support/access.ts';
import { expectPopulation, PATIENCE, useBrowser } from '../support/browser.ts';
import { expectTabs, reload } from '../support/browser-files.ts';
import { button, choose, click, expectText, paste } from '../support/editor-page.ts';
import { lacks } from '../support/programs.ts';

const soupsIn = async (page: Page) =>
  Number((await page.getByTestId('soups').textContent())!.replace(/\D/g, ''));

async function start(page: Page, symmetry: string, fields: Record<string, string>): Promise<void> {
  await choose(page, 'View', 'Soup search');
  await page.getByLabel('Soups').selectOption(symmetry);
  for (const [label, text] of Object.entries(fields))
    await page.locator('.search').getByLabel(label).fill(text);
  await button(page, 'Start').dblclick();
}

async function saved(page: Page): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save result').click()]);
  return readFileSync(await file.path(), 'utf8');
}

describe.skipIf(lacks('chromium'))('the soup search', () => {
  const { visit } = useBrowser();

  test('runs in workers, goes on after a reload, pauses, and saves what the command does', async () => {
    const page = await visit({
      initScript: `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })`,
    });
    await start(page, 'D8_1', { Seed: '<b>&' });
    await expect.poll(() => soupsIn(page), PATIENCE).toBeGreaterThan(3000);
    const before = await soupsIn(page);
    await reload(page);
    await expect.poll(() => soupsIn(page), PATIENCE).toBeGreaterThan(before);
    await button(page, 'Pause the search').dblclick();
    await expectText(page, '.pace', 'Paused');
    const soups = await soupsIn(page);
    const expected = { ...search({ seed: '<b>&', symmetry: 'D8_1', soups }), planned: null };
    expect(await saved(page)).toBe(`${JSON.stringify(expected)}\n`);

    await reload(page);
    await expectText(page, '.pace', 'Paused');
    await expectText(page, '.search select', 'Life, D8_1 soups, seed <b>&');
    await button(page, 'Delete this search').click();
    await page.locator('.notice').getByText('Undo').click();
    expect(await soupsIn(page)).toBe(soups);
  });

  test('lists finds with their speeds, and opens an object or its soup in a tab', async () => {
    const page = await visit();
    await start(page, '', { Seed: 'a', Rule: 'B368/S245', 'How many': '60' });
    await expectText(page, '.pace', 'Finished');
    await expectText(page, '.search th', '13c/170 orthogonal puffer');
    const ship = search({ seed: 'a', rule: 'B368/S245', soups: 60 }).objects.find(({ apgcode }) =>
      apgcode.startsWith('xq'),
    )!;
    await page.getByTitle(ship.apgcode).dblclick();
    await expectPopulation(page, readPattern(ship.apgcode).cells.population);
    expect(await page.getByTitle(ship.apgcode).textContent()).toMatch(/c\/\d+ (diagonal|orthogonal)/);
    await button(page, `Soup of ${ship.apgcode}`).click();
    await expectTabs(page, ship.apgcode, `[soup:a:${ship.soup}]`);
    await expectText(page, 'footer', 'Morley');
    await page.evaluate(axe.source);
    await expectAccessible(page, 'the search');
    expect(
      await page.locator('.search .answers').evaluate((list) => list.scrollWidth - list.clientWidth),
    ).toBe(0);
  });

  test('says why it cannot start', async () => {
    const page = await visit();
    await start(page, '', { Rule: 'WireWorld' });
    await expectText(page, '.search .problem', 'two states');
    await page.locator('.search').getByLabel('Rule').fill('Seeds');
    await button(page, 'Start').click();
    await expectText(page, '.search .problem', 'None of the first 100 soups settles');
  });

  test("a pasted address of Catagolue's is its soup", async () => {
    const page = await visit();
    await paste(page, 'https://catagolue.hatsya.com/hashsoup/C4_1/k_a1/b3s23');
    await page.locator('.stamp-bar').waitFor();
    await click(page, [0, 0]);
    await expectPopulation(page, readPattern('catagolue:C4_1/k_a1').cells.population);
  });
});
