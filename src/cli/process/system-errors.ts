import { getSystemErrorMap } from 'node:util';
import { LifeError } from '../../core/util/errors.ts';

const PLAINER_WORDS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EBUSY: 'it is in use',
};

/** Turns a failed system call into our own error, as in `a.rle: cannot read: permission denied`. */
export function explained(error: unknown, fileName: string, attempt: string): unknown {
  const cause = causeOf(error);
  return cause === undefined ? error : new LifeError(`cannot ${attempt}: ${cause}`, { fileName });
}

/** Why a system call failed, in a few words. Undefined for any other error. */
export function causeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code, errno, syscall } = error as NodeJS.ErrnoException;
  if (code === undefined || errno === undefined) return undefined;
  if (process.platform === 'win32' && code === 'EPERM' && syscall === 'rename')
    return 'another program has it open, or it is protected';
  // Node has no name for this one.
  if (errno === -process.getBuiltinModule('node:os').constants.errno.EDQUOT)
    return 'the disk quota is used up';
  return PLAINER_WORDS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
}
