// A file is written under a hidden temporary name, and renamed once it is whole.
import { rmSync } from 'node:fs';
import { join } from 'node:path';

export function temporaryPathIn(folder: string): string {
  return join(folder, `.life-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

export function removeTemporary(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Throwing would hide the error that led here.
  }
}
