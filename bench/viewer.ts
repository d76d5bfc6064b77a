// A page with many viewers: how long it is ever kept from answering, and what it costs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../scripts/checkout.js';
import { launchChromium } from '../scripts/chromium.js';
import { catalogPattern } from '../src/core/catalog/catalog.ts';
import { writePattern } from '../src/core/formats/write.ts';
import { scratchPath } from './files.ts';
import { startTable } from './report.ts';

const [VIEWERS, SECONDS] = [50, 4];
const PATTERNS = ['gosper-gun', 'acorn', 'pulsar', 'r-pentomino', 'glider'].map((name) =>
  writePattern(catalogPattern(name), 'rle'),
);
const LAYOUTS = {
  'an article, scrolled to its end': '',
  'a wall with all in sight':
    'body { display: grid; grid-template-columns: repeat(10, 1fr); margin: 0 } life-viewer { height: 216px }',
};
/** It runs before the viewer's script, so loading counts too. */
const WATCH = `long = []; new PerformanceObserver((list) => long.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });`;
const SCROLL = `new Promise((done) => {
  const began = performance.now();
  let frames = 0;
  const scroll = () => {
    const share = (performance.now() - began) / ${1000 * SECONDS};
    scrollTo(0, share * document.body.scrollHeight);
    frames++;
    if (share < 1) return requestAnimationFrame(scroll);
    done({ long, frames, run: [...document.querySelectorAll('life-viewer')].filter(({ generation }) => generation > 0).length });
  };
  scroll();
})`;

export async function benchViewer(rounds: number): Promise<void> {
  const [light, whole] = ['life-viewer.js', 'life-viewer-all.js'].map((name) =>
    join(ROOT, 'dist/viewer', name),
  );
  startTable(
    'The viewer, KB gzipped',
    'for Life',
    'with everything',
  )(...[light, whole].map((path) => gzipSync(readFileSync(path)).length / 1000));
  const printRow = startTable(
    `${VIEWERS} viewers that play`,
    'page',
    'all open, ms',
    'tasks over 50 ms',
    'the longest',
    'frames a second',
    'viewers that ran',
  );
  const viewers = Array.from(
    { length: VIEWERS },
    (_, at) => `<life-viewer autoplay>${PATTERNS[at % PATTERNS.length]}</life-viewer>`,
  );
  const browser = await launchChromium();
  try {
    for (const [name, style] of Object.entries(LAYOUTS)) {
      const path = scratchPath('viewers.html');
      writeFileSync(
        path,
        `<!doctype html><style>${style}</style><script>${WATCH}</script><script src="${pathToFileURL(light).href}"></script>${viewers.join('')}`,
      );
      for (let round = 0; round < rounds; round++) {
        const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
        await page.goto(pathToFileURL(path).href);
        const open = await page.waitForFunction(
          `[...document.querySelectorAll('life-viewer')].every(({ population }) => population > 0) && performance.now()`,
        );
        const { long, frames, run } = await page.evaluate<{ long: number[]; frames: number; run: number }>(
          SCROLL,
        );
        printRow(
          name,
          Number(await open.jsonValue()),
          long.length,
          long.length > 0 ? Math.max(...long) : '',
          frames / SECONDS,
          run,
        );
        await page.close();
      }
    }
  } finally {
    await browser.close();
  }
}
