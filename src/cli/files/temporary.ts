// A file is written under a hidden name, and takes its own only when it is whole. That name tells which process
// writes it, so the next one can clear away what a kill or a power cut has left.
import { readdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';

let draftsMade = 0;

/** A path in `folder` that nothing has yet. Drafts that were abandoned there are removed. */
export function newDraftPath(folder: string): string {
  // A folder may be shared with other machines, whose processes cannot be seen from here.
  const prefix = `.life-${hostname().replace(/\W/g, '')}-`;
  try {
    for (const name of readdirSync(folder)) {
      const owner = name.startsWith(prefix) && /^(\d+)-\w+\.tmp$/.exec(name.slice(prefix.length));
      if (owner && hasEnded(Number(owner[1]))) discardDraft(join(folder, name));
    }
  } catch {
    // A folder that cannot be listed may still be written to.
  }
  return join(folder, `${prefix}${process.pid}-${Date.now().toString(36)}${draftsMade++}.tmp`);
}

/** Never throws, since it would hide the fault that led here. */
export function discardDraft(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // The next draft in this folder tries again.
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
