import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/server/server.ts';
import { PATIENCE, startWeb } from '../support/browser.ts';
import { LIFE, life, ROOT, scratchFolder } from '../support/life.ts';
import { read } from '../support/patterns.ts';

/** Unlike `fetch`, this sends the path and the Host header as they are given. */
async function ask(url: string, options: RequestOptions = {}) {
  const [response] = (await once(request(url, options).end(), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** The pattern that `life web` hands to the page. */
async function offered(args: string[], input?: string) {
  const { url, stop } = await startWeb(args, input);
  onTestFinished(async () => {
    await stop();
  });
  const [, path] = /<meta name="pattern" content="([^"]+)"/.exec(String((await ask(url)).body))!;
  return read((await ask(url + path)).body);
}

describe('life web', () => {
  let url: string;
  let stop: () => Promise<unknown>;
  beforeAll(async () => void ({ url, stop } = await startWeb()));
  afterAll(() => stop());

  test('serves the page as it was built, on loopback, isolated and under a policy', async () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const { status, headers, body } = await ask(`${url}?from=here`);
    expect(status).toBe(200);
    expect(String(body)).toBe(readFileSync(join(ROOT, 'dist/web/index.html'), 'utf8'));
    expect(headers).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
      'x-content-type-options': 'nosniff',
    });
    expect(headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
    expect(headers['content-security-policy']).not.toContain('unsafe');
  });

  test('gzips only for those who take it, and answers HEAD with the headers alone', async () => {
    const plain = await ask(url, { headers: { 'accept-encoding': 'br, gzip;q=0' } });
    const packed = await ask(url, { headers: { 'accept-encoding': 'gzip, br' } });
    expect(packed.headers['content-encoding']).toBe('gzip');
    expect(gunzipSync(packed.body)).toEqual(plain.body);
    const head = await ask(url, { method: 'HEAD' });
    expect([head.headers['content-length'], head.body.length]).toEqual([String(plain.body.length), 0]);
  });

  test.each([
    ['localhost:8080', 200],
    ['elsewhere.test', 403],
    ['localhost.elsewhere.test', 403],
    ['127.0.0.1.elsewhere.test:80', 403],
  ])('answers the Host header %s with %i', async (host, status) => {
    expect((await ask(url, { headers: { host } })).status).toBe(status);
  });

  test.each(['POST', 'PUT', 'DELETE', 'OPTIONS'])('refuses %s', async (method) => {
    expect(await ask(url, { method })).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
  });

  test.each(['/../bin.js', '/%2e%2e/bin.js', '/..\\bin.js', '/package.json', '/assets/', '/%', '/%00'])(
    'has nothing at %s',
    async (path) => expect((await ask(url, { path })).status).toBe(404),
  );

  test('offers FILE with --rule and --edges, or a rule alone', async () => {
    const input = '#N Row\nx = 3, y = 1, rule = Life:P9,9\n3o!';
    expect(await offered(['-', '--rule', 'HighLife', '--edges', 'dead-border'], input)).toMatchObject({
      name: 'Row',
      cells: { length: 3 },
      rule: 'B36/S23',
      board: { edges: 'dead-border' },
    });
    expect(await offered(['--rule', 'B2/S:T9,8'])).toMatchObject({
      cells: [],
      rule: 'B2/S',
      board: { width: 9 },
    });
  });

  test('refuses a bad file, a bad port and a taken one before it serves', () => {
    const web = (...args: string[]) => life(['web', '--no-open', ...args], { input: 'x = 3, y = 1\n3?!' });
    expect(web('-', '--port', '0')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(':2:2: '),
    });
    expect(web('--port', '65536')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('0 to 65535'),
    });
    const { port } = new URL(url);
    expect(web('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`port ${port} is taken`),
    });
  });

  test('moves on from a taken port when it has a spare', async () => {
    const taken = Number(new URL(url).port);
    const serving = await serve(new Map([['/', { type: 'text/plain', bytes: Buffer.from('spare') }]]), [
      taken,
      0,
    ]);
    onTestFinished(() => serving.close());
    expect(String((await ask(serving.url)).body)).toBe('spare');
  });

  test('opens the browser, and ends at Ctrl-C', async () => {
    const browser = join(scratchFolder(), 'browser');
    writeFileSync(browser, '#!/bin/sh\necho "$1" > "$0.url"\n', { mode: 0o755 });
    const child = spawn(process.execPath, [LIFE, 'web', '--port', '0'], {
      env: { ...process.env, BROWSER: browser },
    });
    onTestFinished(() => void child.kill());
    const printed = String(await once(child.stdout, 'data'));
    await expect
      .poll(() => existsSync(`${browser}.url`) && readFileSync(`${browser}.url`, 'utf8'), PATIENCE)
      .toBe(printed);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
  });

  test.each([
    ['is missing', 'no-such-browser'],
    ['is refused on the spot', `${process.execPath}/browser`],
    ['fails', 'false'],
  ])('says so when the browser %s', async (_, browser) => {
    const child = spawn(process.execPath, [LIFE, 'web', '--port', '0'], {
      env: { ...process.env, BROWSER: browser },
    });
    onTestFinished(() => void child.kill());
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    await expect
      .poll(() => stderr, PATIENCE)
      .toContain('life: no browser started; open the address in one\n');
  });
});
