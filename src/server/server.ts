import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Resource, Site } from './site.ts';

export interface RunningServer {
  readonly port: number;
  readonly url: string;
  close(): void;
}

export const [LOOPBACK, FIRST_PORT] = ['127.0.0.1', 3323];
/** Any other name may be a stranger's domain that points here. Any port will do, since a tunnel changes it. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
/** Past this, packing takes longer than it saves. */
const MOST_PACKED_BYTES = 2 ** 24;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');
/**
 * A worker follows the policy of its own script. Ours compiles rules, to WebAssembly or else to JavaScript, and
 * starts the engines' threads. WebKit counts a worker's imports as workers too.
 */
const WORKER_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval'; worker-src 'self' blob:";
const SERVICE_WORKER_POLICY = "default-src 'none'; connect-src 'self'";

const HEADERS = {
  'Cache-Control': 'no-cache',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  Vary: 'Accept-Encoding',
};

/** Serves the site to this machine alone, on the first of `ports` that is not taken. Port 0 is any free one. */
export async function serve(site: Site, [wanted, ...spares]: readonly number[]): Promise<RunningServer> {
  const server = createServer((request, response) => answer(site, request, response));
  try {
    await once(server.listen(wanted, LOOPBACK), 'listening');
  } catch (error) {
    if (!isPortTaken(error) || spares.length === 0) throw error;
    return serve(site, spares);
  }
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://${LOOPBACK}:${port}/`, close: () => server.close().closeAllConnections() };
}

/** Windows sets whole ranges of ports aside, and denies access to those. */
export function isPortTaken(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'EADDRINUSE' || (code === 'EACCES' && process.platform === 'win32');
}

function answer(site: Site, { headers, method, url = '' }: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, { type, bytes }: Resource, more = {}): void => {
    response.writeHead(status, {
      ...HEADERS,
      'Content-Security-Policy':
        url === '/service-worker.js'
          ? SERVICE_WORKER_POLICY
          : type.startsWith('text/javascript')
            ? WORKER_POLICY
            : POLICY,
      'Content-Type': type,
      'Content-Length': bytes.length,
      ...more,
    });
    response.end(bytes);
  };
  const refuse = (status: number, more = {}): void =>
    send(status, { type: 'text/plain', bytes: Buffer.from(`${STATUS_CODES[status]}\n`) }, more);

  if (!OWN_HOST.test(headers.host ?? '')) return refuse(403);
  if (method !== 'GET' && method !== 'HEAD') return refuse(405, { Allow: 'GET, HEAD' });
  const resource = site.get(url.split('?', 1)[0]);
  if (!resource) return refuse(404);
  const takesGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers['accept-encoding'] ?? '');
  if (!takesGzip || resource.bytes.length > MOST_PACKED_BYTES) return send(200, resource);
  send(200, { ...resource, bytes: gzipSync(resource.bytes) }, { 'Content-Encoding': 'gzip' });
}
