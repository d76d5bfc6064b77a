// The files that the benchmark runs. Those that it makes lie in a folder that is removed at the end.
import { createHash } from 'node:crypto';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gollyPatternFolder } from '../scripts/programs.js';

const folder = mkdtempSync(join(tmpdir(), 'zivot-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
const written = new Map<string, string>();

/** A file with a square of 50% soup, the same in every run. A grid file has no rule. */
export function soupFile(side: number, format: 'rle' | 'grid', rule = 'B3/S23'): string {
  const key = `${side} ${format} ${rule}`;
  const path = written.get(key) ?? scratchPath(`${written.size}.${format === 'grid' ? 'txt' : 'rle'}`);
  if (written.has(key)) return path;
  const file = openSync(path, 'w');
  writeSync(file, format === 'grid' ? `${side}\n${side}\n` : `x = ${side}, y = ${side}, rule = ${rule}\n`);
  for (let y = 0; y < side; y++) {
    const noise = createHash('shake128', { outputLength: side }).update(`row ${y}`).digest();
    const row = Buffer.from(noise.map((byte) => (byte & 1 ? 0x23 : 0x20))).toString('latin1');
    writeSync(file, format === 'grid' ? `${row}\n` : asRle(row, y === side - 1 ? '!' : '$'));
  }
  closeSync(file);
  written.set(key, path);
  return path;
}

export function torusSoupFile(side: number): string {
  return soupFile(side, 'rle', `B3/S23:T${side},${side}`);
}

/** A file of Golly's collection. */
export function gollyFile(path: string): string {
  return join(gollyPatternFolder(), path);
}

/** Patterns that keep each engine busy, for measuring how soon an editor answers. */
export function busyFiles(): [name: string, file: string][] {
  return [
    ['2048² torus soup', torusSoupFile(2048)],
    ['2048² soup on the plane', soupFile(2048, 'rle')],
    ['metapixel-galaxy', gollyFile('HashLife/metapixel-galaxy.mc.gz')],
  ];
}

export function scratchPath(name: string): string {
  return join(folder, name);
}

export function scratchFile(name: string, contents: string | Uint8Array): string {
  const path = scratchPath(name);
  writeFileSync(path, contents);
  return path;
}

function asRle(row: string, end: string): string {
  const runs = row.replace(
    /#+| +/g,
    (run) => `${run.length > 1 ? run.length : ''}${run[0] === '#' ? 'o' : 'b'}`,
  );
  return (runs + end).replace(/.{0,69}\D/g, '$&\n');
}
