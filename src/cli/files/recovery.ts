// Recovery files: where a pattern goes when it cannot go where it was meant to.
import { closeSync, existsSync, fsyncSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { patternBytes } from '../../core/formats/write.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import { discardDraft, newDraftPath } from './temporary.ts';
import { explained } from './system-errors.ts';

/** Past these, macrocell is the format that is sure to be written quickly. */
const LARGEST_RLE = { population: 2n ** 20n, side: 2n ** 30n };

/**
 * Writes a new file beside `original`, or in the temporary folder. Returns `in PATH`, or `lost: CAUSE`.
 * It is done when it returns, since the process may be about to end.
 */
export function rescue(pattern: Pattern, original: string | undefined): string {
  const { population, box } = pattern.cells;
  const isLarge = population > LARGEST_RLE.population || (box && box.width + box.height > LARGEST_RLE.side);
  const format = isLarge ? 'mc' : 'rle';
  let failure: unknown;
  for (const stem of recoveryStems(original)) {
    let path = `${stem}.${format}`;
    for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}.${format}`;
    try {
      writeAtOnce(path, patternBytes(pattern, format));
      return `in ${path}`;
    } catch (error) {
      failure = explained(error, path, 'write');
    }
  }
  return `lost: ${failure instanceof Error ? failure.message : String(failure)}`;
}

/** The first file that `rescue` has left for `original`, in each place and format. */
export function recoveryFilesOf(original: string | undefined): string[] {
  const paths = recoveryStems(original).flatMap((stem) => [`${stem}.rle`, `${stem}.mc`]);
  return [...new Set(paths)].filter(existsSync);
}

/** Paths without an extension, the better place first. */
export function recoveryStems(original = 'life'): string[] {
  const name = `${basename(original).replace(/(\.\w+)?(\.gz)?$/i, '') || 'life'}.recovered`;
  return [join(dirname(original), name), join(tmpdir(), name)];
}

function writeAtOnce(path: string, chunks: Iterable<Uint8Array>): void {
  const draft = newDraftPath(dirname(path));
  try {
    const descriptor = openSync(draft, 'wx');
    try {
      for (const chunk of chunks) writeFileSync(descriptor, chunk);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } finally {
    discardDraft(draft);
  }
}
