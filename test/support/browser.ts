import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { LIFE, ROOT } from './life.ts';

/** For `expect.poll`: long enough for a loaded machine. */
export const PATIENCE = { timeout: 30_000, interval: 25 };

/** The smallest that shows every control, since the board is drawn in software. */
export const WINDOW = { width: 1120, height: 560 };
const CLIPBOARD = ['clipboard-read', 'clipboard-write'];

/** Starts `life web` on a free port. The caller stops it. */
export async function startWeb(args: string[] = [], input = '') {
  const child = spawn(process.execPath, [LIFE, 'web', '--port', '0', '--no-open', ...args], { cwd: ROOT });
  const exited = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdin.end(input);
  for await (const url of createInterface(child.stdout)) {
    child.stdout.resume();
    /** Presses Ctrl-C, and gives the exit status. */
    const stop = async () => {
      child.kill('SIGINT');
      return (await exited)[0] as number | null;
    };
    return { url, stop };
  }
  await exited;
  throw new Error(`life web printed no address: ${stderr}`);
}

// oxlint-disable no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern
/** Test files that share a process share these. They start at their first use, and stop when the process does. */
const shared = test
  .extend('browser', { scope: 'worker' }, async ({}, { onCleanup }) => {
    const browser = await launchChromium();
    onCleanup(() => browser.close());
    return browser;
  })
  .extend('server', { scope: 'worker' }, async ({}, { onCleanup }) => {
    const server = await startWeb();
    onCleanup(async () => {
      await server.stop();
    });
    return server;
  });

/** Call once in a suite. Its tests must close the pages that they open. */
export function useChromium(): () => Browser {
  let chromium: Browser;
  shared.beforeAll(({ browser }) => void (chromium = browser));
  return () => chromium;
}

interface VisitOptions extends BrowserContextOptions {
  /** By default, that of the shared `life web`. */
  url?: string;
  /** Runs before the page's own scripts, in every tab. */
  initScript?: string | (() => void);
  /** Errors that the test provokes. */
  expectedErrors?: RegExp;
}

/**
 * Call once in a suite, to use the shared browser and `life web`. Each `visit` is a first one, in a fresh
 * context. It has no service worker unless it asks for one, since that would hide its requests from `route`. Its test fails on a page error, a console error or a request to another origin, in any tab.
 */
export function useBrowser() {
  const browser = useChromium();
  let address: string;
  shared.beforeAll(({ server }) => void (address = server.url));

  async function visit({ url = address, initScript, expectedErrors, ...options }: VisitOptions = {}) {
    const context = await browser().newContext({
      viewport: WINDOW,
      permissions: CLIPBOARD,
      serviceWorkers: 'block',
      ...options,
    });
    const faults: string[] = [];
    onTestFinished(async () => {
      await context.close();
      expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    });
    context.on('weberror', (fault) => faults.push(`page error: ${fault.error().stack}`));
    context.on('console', (message) => {
      if (message.type() === 'error') faults.push(`console: ${message.text()} at ${message.location().url}`);
    });
    context.on('request', (request) => {
      const { origin, protocol, href } = new URL(request.url());
      if (protocol !== 'data:' && origin !== new URL(url).origin) faults.push(`request to ${href}`);
    });
    if (initScript) await context.addInitScript(initScript);
    const page = await context.newPage();
    await page.goto(url);
    await ready(page);
    return page;
  }
  return { visit, url: () => address };
}

/** Waits until the page shows the document that it starts with. */
export async function ready(page: Page): Promise<void> {
  await page.getByTestId('board').waitFor();
  await page.locator('body:not([aria-busy])').waitFor();
}

export const generation = (page: Page) => numberIn(page, 'generation');
export const population = (page: Page) => numberIn(page, 'population');

export async function expectGeneration(page: Page, expected: number | bigint): Promise<void> {
  await expect.poll(() => generation(page), PATIENCE).toBe(BigInt(expected));
}

export async function expectPopulation(page: Page, expected: number | bigint): Promise<void> {
  await expect.poll(() => population(page), PATIENCE).toBe(BigInt(expected));
}

async function numberIn(page: Page, testId: string): Promise<bigint> {
  const text = (await page.getByTestId(testId).textContent()) ?? '';
  if (!/^\d[\d,\s]*$/.test(text)) throw new Error(`the ${testId} reads "${text}"`);
  return BigInt(text.replace(/\D/g, ''));
}
