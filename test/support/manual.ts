import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './life.ts';

export interface Block {
  readonly language: string;
  readonly code: string;
}

const FENCED = /^```(\w*)\n(.*?)^```$/gms;

export function readPage(path: string) {
  const text = readFileSync(join(ROOT, path), 'utf8');
  const blocks: Block[] = Array.from(text.matchAll(FENCED), ([, language, code]) => ({ language, code }));
  return { path, blocks, prose: text.replace(FENCED, '') };
}

/** What users read. */
export const MANUAL = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map(readPage);
