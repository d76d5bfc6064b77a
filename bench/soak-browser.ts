// Long play in the browser editor, to show that its memory stays flat.
import { spawn } from 'node:child_process';
import { type EventEmitter, on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import { launchChromium } from '../scripts/chromium.js';
import { torusSoupFile } from './files.ts';
import { LIFE } from './programs.ts';
import { startTable } from './report.ts';

const WINDOW = { width: 800, height: 500 };
const MARKS = 6;
const MS_BETWEEN_CHORES = 6000;

/** Undo keeps every stroke, within its own limit. So only the first half draws, and the second must be level. */
async function drawStroke({ mouse }: Page, round: number): Promise<void> {
  await mouse.move(350, 100 + ((round * 37) % 150));
  await mouse.down();
  await mouse.move(450, 100 + ((round * 53) % 150), { steps: 8 });
  await mouse.up();
}

/** What else a user does now and then. Each leaves the pattern playing, and the page as it found it. */
const CHORES: readonly ((page: Page) => Promise<void>)[] = [
  async function zoomInAndOut({ keyboard }) {
    for (const key of [']', ']', '[', '[', '[', 'f']) await keyboard.press(key, { delay: 200 });
  },
  async function openDialogs(page) {
    for (const key of ['c', 'u', 'b', 'Control+s']) {
      await page.keyboard.press(key);
      await page.getByRole('dialog').waitFor();
      await sleep(300);
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
  },
  async function analyse(page) {
    await page.keyboard.press('w');
    await page.locator('.analysis').waitFor();
    await sleep(1500);
    await page.keyboard.press('w');
  },
];

export async function soakBrowser(minutes: number): Promise<void> {
  const server = spawn(process.execPath, [LIFE, 'web', '--port', '0', '--no-open', torusSoupFile(128)]);
  const [url] = (await once(server.stdout, 'data')) as [Buffer];
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: WINDOW });
    await page.goto(url.toString().trim());
    await page.getByTestId('population').filter({ hasText: /[1-9]/ }).waitFor();
    for (const key of ['p', '-', 'Enter']) await page.keyboard.press(key);
    const [tab, whole] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];

    const printRow = startTable(
      `${minutes} minutes of a 128² torus soup in the browser, with strokes in the first half`,
      'minute',
      'generation',
      'page heap, MB',
      'worker heap, MB',
      'DOM nodes',
      'listeners',
      'renderer resident, MB',
      'store, KB',
    );
    const began = performance.now();
    for (let mark = 0, round = 0; mark <= MARKS; mark++) {
      const minute = (mark * minutes) / MARKS;
      // Even the first mark follows a round, which has loaded all the code.
      do {
        if (mark <= MARKS / 2) await drawStroke(page, round++);
        for (const chore of CHORES) await chore(page).then(() => sleep(MS_BETWEEN_CHORES));
      } while (performance.now() - began < minute * 60_000);

      const heaps = [await heapOf((method) => tab.send(method)), await workerHeap(tab)];
      const { nodes, jsEventListeners } = await tab.send('Memory.getDOMCounters');
      const { usage } = await tab.send('Storage.getUsageAndQuota', { origin: new URL(page.url()).origin });
      printRow(
        minute,
        await page.getByTestId('generation').innerText(),
        ...heaps.map((bytes) => bytes / 1e6),
        ...[nodes, jsEventListeners].map(String),
        (await largestRenderer(whole)) / 1e6,
        usage / 1e3,
      );
    }
  } finally {
    await browser.close();
    server.kill();
  }
}

type HeapMethod = 'HeapProfiler.collectGarbage' | 'Runtime.getHeapUsage';

/** In bytes: JavaScript's objects and buffers, and the browser's objects that they hold. */
async function heapOf(send: (method: HeapMethod) => Promise<unknown>): Promise<number> {
  await send('HeapProfiler.collectGarbage');
  const usage = (await send('Runtime.getHeapUsage')) as Record<string, number>;
  return usage.usedSize + usage.backingStorageSize + usage.embedderHeapUsedSize;
}

/** Playwright offers no session with a worker, so its messages go through the page's. */
async function workerHeap(tab: CDPSession): Promise<number> {
  const { targetInfos } = await tab.send('Target.getTargets');
  const worker = targetInfos.find(({ type, url }) => type === 'worker' && url.startsWith('http'));
  if (!worker) throw new Error('the editor has no worker');
  const { sessionId } = await tab.send('Target.attachToTarget', { targetId: worker.targetId });
  const bytes = await heapOf(async (method) => {
    const replies = on(tab as unknown as EventEmitter, 'Target.receivedMessageFromTarget');
    await tab.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
    for await (const [{ message }] of replies as AsyncIterable<[{ message: string }]>) {
      const { id, result } = JSON.parse(message) as { id?: number; result?: unknown };
      if (id !== undefined) return result;
    }
    return undefined;
  });
  await tab.send('Target.detachFromTarget', { sessionId });
  return bytes;
}

/** Resident bytes, which include the engines' WebAssembly memory. The other renderers are idle spares. */
async function largestRenderer(whole: CDPSession): Promise<number> {
  const { processInfo } = await whole.send('SystemInfo.getProcessInfo');
  const resident = (id: number): number =>
    1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => resident(id)));
}
