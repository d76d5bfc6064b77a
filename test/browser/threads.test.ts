import { describe, expect, onTestFinished, test } from 'vitest';
import { openLibraryPage } from '../../scripts/chromium.js';
import { writePattern } from '../../src/core/formats/write.ts';
import { createPattern } from '../../src/core/pattern/pattern.ts';
import { Universe } from '../../src/core/engines/universe.ts';
import { PATIENCE, useChromium } from '../support/browser.ts';
import { boxOf, soupIn } from '../support/pictures.ts';
import { lacks } from '../support/programs.ts';

const pattern = createPattern({ cells: soupIn(boxOf(-100, -700, 200, 1400), 'threads'), rule: 'Life:T2048' });

function populationAt(generations: bigint): bigint {
  const universe = new Universe(pattern, { threads: 1 });
  universe.advance(generations);
  return universe.population;
}

describe.skipIf(lacks('chromium'))('the library in a page', () => {
  const browser = useChromium();

  test.each([
    [true, 1],
    [false, 0],
  ])('gives the same result, isolated: %s, with %d more threads', async (isIsolated, threads) => {
    const page = await openLibraryPage(browser(), { isIsolated });
    onTestFinished(() => page.close());
    let started = 0;
    page.on('worker', () => started++);
    await page.evaluate(`(async () => {
      Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
      const { readPattern, Universe } = await import('/index.js');
      globalThis.universe = new Universe(readPattern(${JSON.stringify(writePattern(pattern, 'rle'))}));
      universe.advance(3000);
    })()`);
    // A page starts a thread only once its script has returned.
    await expect.poll(() => Math.min(1, started), PATIENCE).toBe(threads);
    const population = await page.evaluate('universe.advance(3000), String(universe.population)');
    expect([population, Math.min(1, started)]).toEqual([String(populationAt(6000n)), threads]);
  });
});
