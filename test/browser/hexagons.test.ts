// The hexagonal lattice, judged by the pixels on the screen.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { expectGeneration, expectPopulation, PATIENCE, useBrowser } from '../support/browser.ts';
import { answer, expectText, pixelOf, press, shape } from '../support/editor-page.ts';
import { coloursAt, WITH_CARD, WITHOUT_WEBGL } from '../support/painters.ts';
import { lacks } from '../support/programs.ts';

/** Gives the page pixel that lies so far from the middle of cell (x, y), while the origin is in the middle. */
async function honeycombOf(page: Page, rowHeight: number) {
  const [left, top] = await pixelOf(page, -0.5, -0.5);
  return (x: number, y: number, right = 0, down = 0): [number, number] => [
    left + ((x + 0.5 - (y + 0.5) / 2) * rowHeight * 9) / 8 + right,
    top + (y + 0.5) * rowHeight + down,
  ];
}

/** `#` for each dark pixel, and `.` for each light one. */
async function expectDark(page: Page, pixels: number[][], expected: string): Promise<void> {
  const seen = async () =>
    (await coloursAt(page, pixels)).map((rgb) => (parseInt(rgb) < 128 ? '#' : '.')).join('');
  await expect.poll(seen, PATIENCE).toBe(expected);
}

describe.skipIf(lacks('chromium'))('a hexagonal rule', () => {
  const { visit } = useBrowser();
  async function open(rule: string, options = {}) {
    const page = await visit(options);
    await answer(page, 'u', rule);
    await expectText(page, '.rule-readout', rule);
    return page;
  }

  test.each([
    ['WebGL2', 1.5, WITH_CARD],
    ['2D', 1, WITHOUT_WEBGL],
  ])(
    'is drawn and picked as hexagons, near and far, in %s at %dx',
    async (_, deviceScaleFactor, initScript) => {
      const page = await open('B1/SH', { deviceScaleFactor, initScript });
      await press(page, ']', ']');
      const at = await honeycombOf(page, 64);
      // Just inside the six corners, and just outside the six sides.
      const around = (radius: number, start: number) =>
        [0, 1, 2, 3, 4, 5].map((sixth) => {
          const angle = ((start + 60 * sixth) * Math.PI) / 180;
          return at(0, 0, radius * Math.cos(angle), radius * Math.sin(angle));
        });
      const [inside, outside] = [around(37, 30), around(41, 0)];
      for (const pixel of inside) await page.mouse.click(...pixel);
      expect(await shape(page)).toBe('o!');
      await expectDark(page, [...inside, ...outside], '######......');

      // The cells that touch it on the screen are those that the rule gives birth to.
      await press(page, 'Space');
      await expectGeneration(page, 1);
      await expectDark(page, [...inside, ...outside], '......######');
      for (const [index, pixel] of outside.entries()) {
        await page.mouse.click(...pixel, { button: 'right' });
        await expectPopulation(page, 5 - index);
      }

      // A cell spreads to the corners of a hexagon, which stays regular far out.
      await press(page, 'Home');
      await answer(page, 'u', 'B123456/S0123456H');
      await answer(page, 'g', '400');
      await press(page, ...Array<string>(8).fill('['));
      await expectDark(
        page,
        [...around(105, 0), ...around(105, 30)].map(([x, y]) => [x - 18, y - 32]),
        '######......',
      );
    },
  );

  test('strokes have no gap, and the view and the cursor follow the lattice', async () => {
    const page = await open('B/S123456H');
    const at = await honeycombOf(page, 16);
    await page.mouse.move(...at(0, 0));
    await page.mouse.down();
    await page.mouse.move(...at(5, -5));
    await page.mouse.up();
    await expectPopulation(page, 11);
    await press(page, 'Space');
    await expectGeneration(page, 1);
    await expectPopulation(page, 11);

    await page.mouse.wheel(0, -100);
    await expectText(page, '.scale-readout', '32:1');
    await page.mouse.down({ button: 'middle' });
    await page.mouse.move(...at(-9, 7), { steps: 7 });
    await page.mouse.up({ button: 'middle' });
    await page.mouse.click(...at(-9, 7), { button: 'right' });
    await expectText(page, '.cell-readout', '5, −5');
    await expectPopulation(page, 10);

    await press(page, 'Delete', 'f', 'ArrowUp', 'a', 'ArrowUp', 'ArrowUp', 'a');
    await expectPopulation(page, 2);
    expect(await shape(page)).toBe('o2$bo!');
  });

  test('a fitted board has all four corners in sight', async () => {
    const page = await open('B2/SH');
    await answer(page, 'u', 'B2/SH:T60,30');
    await press(page, 'f');
    await expectText(page, '.scale-readout', '8:1');
    const at = await honeycombOf(page, 8);
    for (const y of [-15, 14]) for (const x of [-31, -30, 29, 30]) await page.mouse.click(...at(x, y));
    expect(await shape(page)).toBe('o58bo29$o58bo!');
  });
});
