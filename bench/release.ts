import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/checkout.js';
import { scratchPath } from './files.ts';

export const FIRST_RELEASE = 'f845b98';

/** Builds the first release from the clone's history, and gives its launcher. */
export function buildFirstRelease(): string {
  const [folder, archive] = [scratchPath('release'), scratchPath('release.tar')];
  mkdirSync(folder);
  execFileSync('git', ['archive', '-o', archive, FIRST_RELEASE], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  execFileSync(process.execPath, ['life', '--version'], { cwd: folder, stdio: 'ignore' });
  return join(folder, 'life');
}
