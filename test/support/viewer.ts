import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from './life.ts';

export const VIEWER_FOLDER = join(ROOT, 'dist/viewer');
export const GLIDER_RLE = 'x = 3, y = 3\nbo$2bo$3o!';

/** The policy that the manual gives, for scripts from this address. */
export function documentedPolicy(scripts: string): string {
  const [, policy] = /^Content-Security-Policy: (.*)$/m.exec(
    readFileSync(join(ROOT, 'docs/viewer.md'), 'utf8'),
  )!;
  return `default-src 'none'; ${policy.replace("script-src 'self'", `script-src ${scripts}`)}`;
}

export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export const pageWith = (script: string, body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Article</title><link rel="icon" href="data:,">${script}<main>${body}</main>`;
