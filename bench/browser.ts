import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../scripts/chromium.js';
import { busyFiles } from './files.ts';
import { LIFE } from './programs.ts';
import { median, startTable } from './report.ts';

const WATCHING_MS = 3000;
const CLICKS_PER_ROUND = 15;

/**
 * Runs in the page. A drawn cell shows when the overlay paints its wet ink. It is in the engine's picture when
 * the first frame asked for after the press has come back from the worker and been painted.
 */
const PROBE = `
  window.probe = { longTasks: [], inkDelays: [], delays: [], frames: 0 };
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  let pressedAt, stage, frameId, isInkDue;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    clearRect.apply(this, args);
    if (isInkDue) probe.inkDelays.push(performance.now() - pressedAt);
    isInkDue = false;
  };
  addEventListener('pointerdown', (event) => { pressedAt = event.timeStamp; stage = 'pressed'; isInkDue = true; }, true);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, transfers) {
    const call = message.path?.at(-1);
    if (stage === 'pressed' && call === 'press') stage = 'sent';
    if (stage === 'sent' && call === 'frame') [stage, frameId] = ['asked', message.id];
    this.onmessage ??= ({ data }) => { if (stage === 'asked' && data.id === frameId) stage = 'answered'; };
    postMessage.call(this, message, transfers);
  };
  for (const [context, method] of [[WebGL2RenderingContext, 'drawArrays'], [CanvasRenderingContext2D, 'drawImage']]) {
    const paint = context.prototype[method];
    context.prototype[method] = function (...args) {
      paint.apply(this, args);
      probe.frames++;
      if (stage !== 'answered') return;
      stage = undefined;
      probe.delays.push(performance.now() - pressedAt);
    };
  }`;

interface Probe {
  readonly longTasks: number[];
  readonly inkDelays: number[];
  readonly delays: number[];
  readonly frames: number;
}

export async function benchBrowser(rounds: number): Promise<void> {
  const browser = await launchChromium();
  try {
    await visit(browser, [], async (page, loaded) => {
      await page.waitForLoadState('networkidle');
      const bodies = await Promise.all(loaded);
      const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      startTable('The first load of the editor', 'files', 'KB gzipped')(bodies.length, bytes / 1000);
    });

    const printRow = startTable(
      'The editor at 1280×800, running at full zoom-out and then drawn on at 1:1, with no graphics card',
      'pattern',
      'frames/s',
      'tasks over 50 ms',
      'cell shown: median, ms',
      'worst, ms',
      "in the engine's picture: median, ms",
    );
    for (const [name, file] of busyFiles()) {
      await visit(browser, [file], async (page) => {
        const { longTasks, inkDelays, delays, frames, seconds } = await drawWhileRunning(
          page,
          rounds * CLICKS_PER_ROUND,
        );
        printRow(
          name,
          frames / seconds,
          longTasks.length,
          median(inkDelays),
          Math.max(...inkDelays),
          median(delays),
        );
      });
    }
  } finally {
    await browser.close();
  }
}

async function drawWhileRunning(page: Page, clicks: number): Promise<Probe & { seconds: number }> {
  await page.getByTestId('population').filter({ hasText: /[1-9]/ }).waitFor();
  for (const key of ['+', '+', '+', '+', '+', 'Enter']) await page.keyboard.press(key);
  await page.getByTestId('generation').filter({ hasText: /[1-9]/ }).waitFor();
  await page.evaluate('Object.assign(probe, { longTasks: [], delays: [], frames: 0 })');
  const began = performance.now();
  await page.waitForTimeout(WATCHING_MS);
  const [frames, seconds] = [await page.evaluate<number>('probe.frames'), (performance.now() - began) / 1000];
  // Further out, a press pans.
  while (!(await page.locator('footer').innerText()).match(/Scale\s+\d+:1\b/))
    await page.keyboard.press(']', { delay: 100 });
  for (let click = 0; click < clicks; click++) {
    await page.waitForTimeout(250);
    await page.mouse.click(300 + 20 * (click % 30), 400);
    await page.waitForFunction(`probe.delays.length > ${click}`, undefined, { polling: 50 });
  }
  return { ...(await page.evaluate<Probe>('probe')), frames, seconds };
}

/** Opens `life web` with these arguments. `use` also gets the bodies of the files loaded so far. */
async function visit(
  browser: Browser,
  args: string[],
  use: (page: Page, loaded: Promise<Buffer>[]) => Promise<void>,
): Promise<void> {
  const server = spawn(process.execPath, [LIFE, 'web', '--port', '0', '--no-open', ...args]);
  const context = await browser.newContext({
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 800 },
    bypassCSP: true,
  });
  try {
    const [url] = (await once(server.stdout, 'data')) as [Buffer];
    const loaded: Promise<Buffer>[] = [];
    if (args.length === 0) context.on('response', (response) => loaded.push(response.body()));
    await context.addInitScript(PROBE);
    const page = await context.newPage();
    await page.goto(url.toString().trim());
    await use(page, loaded);
  } finally {
    await context.close();
    server.kill();
  }
}
