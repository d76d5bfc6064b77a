// Rules with more states, and every kind of board.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { expectPopulation, PATIENCE, useBrowser } from '../support/browser.ts';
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
import {
  chooseInFileMenu,
  download,
  expectKept,
  inStore,
  newTab,
  openFile,
  reload,
  savedFacts,
} from '../support/browser-files.ts';
import { LINK_WITH_STATES, RECORD_V2, STATES_FACTS, SUMMARY_V1 } from '../kept/browser.ts';
import { coloursAt, STALLABLE, WITH_CARD, WITHOUT_WEBGL } from '../support/painters.ts';
import { lacks } from '../support/programs.ts';

const [AMBER, DUSK] = ['245,158,11', '86,98,196'];

async function expectRow(page: Page, colours: string[]): Promise<void> {
  const pixels = await Promise.all(colours.map((_, x) => pixelOf(page, x, 0)));
  await expect.poll(() => coloursAt(page, pixels), PATIENCE).toEqual(colours);
}

describe.skipIf(lacks('chromium'))('states', () => {
  const { visit, url } = useBrowser();

  test.each([
    ['WebGL2', 'light', WITH_CARD, '29,36,48', '251,250,247'],
    ['2D', 'dark', WITHOUT_WEBGL, '232,235,240', '20,23,28'],
  ] as const)(
    'are picked, drawn and coloured, in %s and the %s theme',
    async (_, colorScheme, painter, alive, dead) => {
      const page = await visit({ colorScheme, initScript: painter + STALLABLE });
      await click(page, [0, 0]);
      await expectPopulation(page, 1);
      expect(await button(page, 'Draw 1 alive').count()).toBe(0);
      await answer(page, 'u', '23/3/256');
      await button(page, 'Draw 1 alive').click();
      await press(page, 'ArrowRight', 'Enter');
      await click(page, [1, 0]);
      await page.keyboard.type('254k');
      await button(page, 'Draw 255 dying').waitFor();
      await click(page, [2, 0]);
      expect(await shape(page)).toBe('AByO!');
      await expectRow(page, [alive, AMBER, DUSK, dead]);

      await page.evaluate('window.isStalled = true');
      await click(page, [3, 0]);
      await expectRow(page, [alive, AMBER, DUSK, DUSK]);
      await expectPopulation(page, 3);
    },
  );

  test('a paste keeps its states through a switch of rule, and a loss of states is told and undone', async () => {
    const page = await visit();
    await paste(page, 'x = 3, y = 1, rule = 345/2/4\nABC!');
    await expectText(page, '.notices', 'Switch to it first to keep all its states');
    await press(page, 'm');
    await button(page, 'Switch to Star Wars').click();
    await expectText(page, '.rule-readout', 'Star Wars');
    await click(page, [0, 0]);
    expect(await shape(page)).toBe('CBA!');

    await answer(page, 'u', 'Life');
    await expectText(page, '.notices', '2 cells were cleared');
    await expectPopulation(page, 1);
    await press(page, 'Control+z');
    expect(await copied(page)).toContain('rule = 345/2/4\nCBA!');
  });

  test('the rule dialog changes one part of a rule, and keeps the rest', async () => {
    const page = await visit();
    const dialog = await openDialog(page, 'u');
    const text = dialog.getByLabel('Rule or name');
    const expectRule = (rule: string) => expect.poll(() => text.inputValue(), PATIENCE).toBe(rule);
    await page.keyboard.type('tlife');
    expect(await button(page, 'Survival on 2').isDisabled()).toBe(true);
    expect(await dialog.getByLabel('Neighbours').isDisabled()).toBe(true);
    await button(page, 'Birth on 6').click();
    await expectRule('B36/S2-i34q');
    await dialog.getByLabel('States').fill('5');
    await expectRule('2-i34q/36/5');

    await text.fill('MAPAAD//w');
    expect(await button(page, 'Birth on 3').isDisabled()).toBe(true);
    await dialog.getByLabel('States').fill('3');
    await expectRule('MAPAAD//w/3');
    await dialog.getByLabel('States').fill('2');
    await expectRule('MAPAAD//w');

    await text.fill('B2/S34');
    await dialog.getByLabel('Neighbours').selectOption('hexagonal');
    await button(page, 'Apply').click();
    await expectText(page, '.rule-readout', 'Hexagonal Life');
  });

  test('the board dialog makes every board', async () => {
    const page = await visit();
    await drawGlider(page);
    const cases: [kind: string, fields: Record<string, string | boolean>, name: string, suffix: string][] = [
      [
        'Torus',
        { Width: '30', Height: '20', 'Shifted edges': 'vertical', Shift: '-3' },
        '30×20 shifted torus',
        'T30,20-3',
      ],
      [
        'Klein bottle',
        { 'Twisted edges': 'horizontal', Shift: '1' },
        '30×20 shifted Klein bottle',
        'K30*+1,20',
      ],
      ['Cross-surface', {}, '30×20 cross-surface', 'C30,20'],
      ['Torus', { 'Infinite width': true }, '∞×20 tube', 'T0,20'],
      ['Plane', { 'Infinite height': true }, '64×∞ strip', 'P64,0'],
      ['Sphere', { Side: '2000000000' }, '2e9×2e9 sphere', 'S2000000000'],
    ];
    for (const [kind, fields, name, suffix] of cases) {
      const dialog = await openDialog(page, 'b');
      await dialog.getByRole('radio', { name: kind }).check();
      for (const [label, value] of Object.entries(fields)) {
        if (typeof value === 'boolean') await dialog.getByRole('checkbox', { name: label }).check();
        else if (label.endsWith('edges')) await dialog.getByLabel(label).selectOption(value);
        else await dialog.getByRole('spinbutton', { name: label }).fill(value);
      }
      await button(page, 'Apply').click();
      await dialogGone(page);
      await expectText(page, '.board-readout', name);
      await press(page, 'Control+s');
      expect(String((await download(page, 'Save')).bytes)).toContain(`B3/S23:${suffix}\n`);
      await dialogGone(page);
    }
  });

  test.each([':K2000000000*,2000000000', ':T0,100'])(
    'on %s, commands keep to the pattern',
    async (suffix) => {
      const page = await visit();
      await drag(page, [0, 0], [2, 0]);
      await answer(page, 'u', `Life${suffix}`);
      await press(page, '[', '[', 'f', 'Control+a');
      await expectText(page, '.scale-readout', '16:1');
      await expectText(page, '[aria-label=Selection]', '3 × 1');
      await press(page, 'Escape');
      await page.locator('[aria-label=Selection]').waitFor({ state: 'detached' });
      await (await openDialog(page, 'n')).getByRole('slider').fill('100');
      await button(page, 'Fill').click();
      await expectPopulation(page, 32 * 32);
      await chooseInFileMenu(page, 'Export');
      expect((await download(page, 'Export')).bytes.readUInt32BE(16)).toBeLessThan(1000);
    },
  );

  test('the Nokia view says why it cannot run a rule or a board', async () => {
    const page = await visit();
    await choose(page, 'View', 'Nokia 5110');
    for (const [rule, reason] of [
      ['Star Wars', '345/2/4'],
      ['Life:T20+3,20', 'no shifted edges'],
      ['Life:T0,20', 'no infinite side'],
      ['Life:S20', 'not sphere'],
    ]) {
      await answer(page, 'u', rule);
      await expectText(page, '.nokia [role=alert]', reason);
    }
  });

  test('states and the board survive a file, a reload and a link', async () => {
    const page = await visit();
    await openFile(page, 'tube.rle', '#CXRLE Pos=5,-1\nx = 3, y = 1, rule = 23/3/256:T0,9\nApAyO!');
    const facts = {
      cells: ['5,-1', '6,-1=25', '7,-1=255'],
      board: { width: Infinity, height: 9, edges: 'torus' },
    };
    await expectKept(page, 3);
    await reload(page);
    expect(await savedFacts(page)).toMatchObject(facts);
    await chooseInFileMenu(page, 'Share');
    const field = page.getByRole('dialog').getByRole('textbox');
    await expect.poll(() => field.inputValue(), PATIENCE).toContain('#v1.');
    expect(await savedFacts(await visit({ url: await field.inputValue() }))).toMatchObject(facts);
  });

  test('the kept samples open', async () => {
    const page = await visit();
    await inStore(page, 'records', 'sample', RECORD_V2);
    await inStore(page, 'summaries', 'sample', { ...SUMMARY_V1, version: 2 });
    expect(await savedFacts(await newTab(page))).toMatchObject(STATES_FACTS);
    expect(await savedFacts(await visit({ url: url() + LINK_WITH_STATES }))).toMatchObject(STATES_FACTS);
  });
});
