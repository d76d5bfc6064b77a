// Writing that leaves what was there either as it was or wholly replaced, whatever happens.
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LifeError } from '../../core/util/errors.ts';
import { dieBy, STOP_SIGNALS } from '../process/interruption.ts';
import { explained } from '../process/system-errors.ts';

type Chunks = Iterable<Uint8Array>;

/** Windows replaces no file that is open, and virus scanners open every new one for a moment. */
const RENAME_WAITS_MS = process.platform === 'win32' ? [20, 50, 100, 200, 500, 1000] : [];
/** Node would make a real file of such a name, which other programs can neither open nor delete. */
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
const ENDING_SIGNALS = [...STOP_SIGNALS, 'SIGQUIT'] as const;

/** Throws now what writing would throw later, so that no long run is lost to a mistyped folder or a full disk. */
export function checkWritable(path: string): void {
  try {
    if (isStream(checkedTarget(path))) return;
    // Permissions do not tell all, least of all on Windows.
    const probe = temporaryPathIn(dirname(linkEnd(path)));
    try {
      writeFileSync(probe, '\n', { flag: 'wx' });
    } finally {
      removeQuietly(probe);
    }
  } catch (error) {
    throw explained(error, path, 'write');
  }
}

/** Whether `path` is a device or a pipe, which cannot be replaced, only written to. */
export function leadsToStream(path: string): boolean {
  return isStream(statSync(path, { throwIfNoEntry: false }));
}

/** Links are followed, and permissions kept. A signal breaks off the writing unless the caller listens for it. */
export async function writeAtomically(path: string, chunks: Chunks): Promise<void> {
  try {
    if (isStream(checkedTarget(path))) await writeFile(path, chunks);
    else await replaceFiles([[path, chunks]]);
  } catch (error) {
    throw explained(error, path, 'write');
  }
}

/** Writes all of these files, by name, or none. Other files in the folder stay. */
export async function writeFolderAtomically(
  folder: string,
  files: readonly (readonly [name: string, chunks: Chunks])[],
): Promise<void> {
  try {
    if (existsSync(folder))
      return await replaceFiles(files.map(([name, chunks]) => [join(folder, name), chunks]));
    const parent = dirname(resolve(folder));
    // Asked to make the parents too, Node takes a read-only disk for a missing folder.
    if (!existsSync(parent)) mkdirSync(parent, { recursive: true });
    const temporary = temporaryPathIn(parent);
    await removingAfter([temporary], async () => {
      mkdirSync(temporary);
      for (const [name, chunks] of files) await writeToDisk(join(temporary, name), chunks);
      await renameWithRetries(temporary, folder);
    });
  } catch (error) {
    throw explained(error, folder, 'write');
  }
}

/** What is at `path` now. Throws if that must not be written over. */
function checkedTarget(path: string): Stats | undefined {
  if (path === '') throw new LifeError('cannot write: the name of the file is empty');
  if (process.platform === 'win32' && WINDOWS_DEVICE.test(basename(path)))
    throw new LifeError('cannot write: Windows keeps this name for a device', { fileName: path });
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith('/') || path.endsWith(sep))
    throw new LifeError('cannot write: it is a folder', { fileName: path });
  if (existing) accessSync(path, constants.W_OK);
  return existing;
}

function isStream(stats: Stats | undefined): boolean {
  return stats !== undefined && !stats.isFile();
}

/** Where links lead, even to a file that is yet to be made. */
function linkEnd(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return linkEnd(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

async function replaceFiles(files: readonly (readonly [path: string, chunks: Chunks])[]): Promise<void> {
  const jobs = files.map(([path, chunks]) => {
    const [old, target] = [checkedTarget(path), linkEnd(path)];
    return { old, target, chunks, temporary: temporaryPathIn(dirname(target)) };
  });
  await removingAfter(
    jobs.map(({ temporary }) => temporary),
    async () => {
      for (const { temporary, chunks, old } of jobs) await writeToDisk(temporary, chunks, old);
      for (const { temporary, target } of jobs) await renameWithRetries(temporary, target);
    },
  );
}

/** Removes what is left of the temporary files, however `action` or the process ends. */
async function removingAfter(temporaries: readonly string[], action: () => Promise<void>): Promise<void> {
  const cleanUp = (): void => {
    temporaries.forEach(removeQuietly);
    process.off('exit', cleanUp);
    for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    if (process.listenerCount(signal) > 1) return;
    cleanUp();
    dieBy(signal);
  };
  process.on('exit', cleanUp);
  for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  try {
    await action();
  } finally {
    cleanUp();
  }
}

async function writeToDisk(path: string, chunks: Chunks, model?: Stats): Promise<void> {
  const file = await open(path, 'wx', model?.mode);
  try {
    // Only root may give a file away, and a memory stick knows neither owners nor permissions.
    if (model) await Promise.allSettled([file.chown(model.uid, model.gid), file.chmod(model.mode)]);
    await writeFile(file, chunks);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function renameWithRetries(from: string, to: string): Promise<void> {
  for (const waitMs of RENAME_WAITS_MS) {
    try {
      return await rename(from, to);
    } catch {
      await sleep(waitMs);
    }
  }
  await rename(from, to);
}

function temporaryPathIn(folder: string): string {
  return join(folder, `.life-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

export function removeQuietly(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Throwing would hide the error that led here.
  }
}
