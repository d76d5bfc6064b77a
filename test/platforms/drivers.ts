// Drives Debian's Firefox and WebKitGTK through WebDriver. Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Readable } from 'node:stream';
import { expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { CONDA_PROGRAMS } from '../../scripts/programs.js';
import { PATIENCE } from '../support/browser.ts';
import { scratchFolder } from '../support/life.ts';

export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate<Result>(expression: string): Promise<Result>;
  click(x: number, y: number): Promise<unknown>;
  /** A character, or `Enter`. */
  press(key: string): Promise<unknown>;
}

export function startFirefox(): Promise<Driver> {
  return drive(CONDA_PROGRAMS.geckodriver.path, { MOZ_HEADLESS: '1' });
}

export async function startChromium(): Promise<Driver> {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
  };
}

export async function startWebKit(): Promise<Driver> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x800x24', '-nolisten', 'tcp']);
  onTestFinished(() => void screen.kill());
  const [display] = await once(screen.stdout as Readable, 'data');
  return drive('WebKitWebDriver', { DISPLAY: `:${parseInt(display)}`, NO_AT_BRIDGE: '1' });
}

async function drive(program: string, settings: Record<string, string>): Promise<Driver> {
  const [home, port] = [scratchFolder(), await freePort()];
  const env = { ...process.env, ...settings, HOME: home, TMPDIR: home };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  onTestFinished(async () => {
    process.kill(-driver.pid!, 'SIGKILL');
    await once(driver, 'exit');
  });

  const root = `http://127.0.0.1:${port}`;
  const post = async (path: string, body: object) => {
    const response = await fetch(root + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect.poll(() => fetch(`${root}/status`), PATIENCE).toMatchObject({ ok: true });
  const { sessionId } = await post('/session', { capabilities: {} });
  const send = (command: string, body: object) => post(`/session/${sessionId}/${command}`, body);
  const act = (type: string, actions: object[]) =>
    send('actions', { actions: [{ type, id: type, actions }] });
  await send('window/rect', { width: 1200, height: 760 });
  return {
    open: (url) => send('url', { url }),
    evaluate: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
      ]),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: key === 'Enter' ? '\ue006' : key })),
      ),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
