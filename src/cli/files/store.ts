import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { LifeError } from '../../core/util/errors.ts';
import { type Format, ifWritable, type WritableFormat } from '../../core/formats/format.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import type { Store } from '../../terminal/editing/saver.ts';
import { explained } from '../process/system-errors.ts';
import { writeRecoveryFile } from './recovery.ts';
import { isFile } from './rule-folders.ts';

/** The files of the terminal editor. */
export class FileStore implements Store {
  readonly path: string | undefined;
  /** By real path: the files that were opened or saved here. Each keeps its format, whatever it is called. */
  private readonly own = new Map<string, WritableFormat>();

  /** `format` is that of what was read from `file`. Without it, `file` is yet to be made. */
  constructor(file: string | undefined, format?: Format) {
    if (!format) this.path = file;
    const writable = ifWritable(format);
    if (file === undefined || file === '-' || !writable || !isFile(file)) return;
    this.path = file;
    this.own.set(realpathSync(file), writable);
  }

  wouldReplace(name: string): boolean {
    const path = withHomeExpanded(name);
    return isFile(path) && !this.own.has(realpathSync(path));
  }

  async save(pattern: Pattern, name: string): Promise<string[]> {
    const path = withHomeExpanded(name);
    if (existsSync(path) && !isFile(path))
      throw new LifeError('cannot write: it is not a file', { fileName: path });
    const { formatForName, writeOutput } = await import('./output.ts');
    const format = (isFile(path) && this.own.get(realpathSync(path))) || formatForName(path) || 'rle';
    const warnings: string[] = [];
    await writeOutput(pattern, { path, format, embeds: 'if-needed' }, (text) =>
      warnings.push(`warning: ${text}`),
    );
    this.own.set(realpathSync(path), format);
    return warnings;
  }

  read(name: string): Uint8Array {
    try {
      return readFileSync(withHomeExpanded(name));
    } catch (error) {
      throw explained(error, name, 'read');
    }
  }

  rescue(pattern: Pattern, name: string | undefined): string {
    return `your unsaved edits are ${writeRecoveryFile(pattern, name && withHomeExpanded(name))}`;
  }
}

/** No shell has seen a name that was typed in the editor. */
export function withHomeExpanded(name: string): string {
  return name.startsWith('~/') || name.startsWith(`~${sep}`) ? join(homedir(), name.slice(2)) : name;
}
