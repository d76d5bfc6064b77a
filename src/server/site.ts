import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { patternBytes } from '../core/formats/write.ts';
import type { Pattern } from '../core/pattern/pattern.ts';

export interface Resource {
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** Everything that can be served, by the path of its URL. No request ever reaches the disk. */
export type Site = ReadonlyMap<string, Resource>;

export interface InitialPattern {
  readonly pattern: Pattern;
  readonly fileName: string;
}

const BINARY = 'application/octet-stream';
const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
};

/** The files under `folder`, and the pattern that the page is to open. */
export function loadSite(folder: string, initial?: InitialPattern): Map<string, Resource> {
  const site = new Map<string, Resource>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (!statSync(path).isFile()) continue;
    site.set(`/${name.replaceAll(sep, '/')}`, {
      type: TYPES[extname(name)] ?? BINARY,
      bytes: readFileSync(path),
    });
  }

  setPage(site, readFileSync(join(folder, 'index.html'), 'utf8'));
  if (initial) {
    const bytes = Buffer.concat([...patternBytes(initial.pattern, 'mc', { embedRule: true })]);
    // Named by its content, so that a tab can tell a reload from another pattern.
    const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.mc`;
    site.set(`/${name}`, { type: 'text/plain; charset=utf-8', bytes });
    // The page looks for this tag, so on other hosts it asks for no pattern.
    const tag = `<meta name="pattern" content="${name}" data-file="${encodeURIComponent(initial.fileName)}" />`;
    addTag(site, tag);
  }
  return site;
}

/** Has the page say why the work that was saved at the usual port is missing. */
export function markFallback(site: Map<string, Resource>, usualPort: number): void {
  addTag(site, `<meta name="usual-port" content="${usualPort}" />`);
}

function addTag(site: Map<string, Resource>, tag: string): void {
  const page = new TextDecoder().decode(site.get('/')?.bytes);
  setPage(
    site,
    page.replace('</head>', () => `${tag}</head>`),
  );
}

function setPage(site: Map<string, Resource>, page: string): void {
  const index = { type: TYPES['.html'], bytes: Buffer.from(page) };
  site.set('/', index).set('/index.html', index);
}
