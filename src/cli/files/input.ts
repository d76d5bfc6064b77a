import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isatty } from 'node:tty';
import { atPlace, LifeError } from '../../core/util/errors.ts';
import { looksLikeApgcode } from '../../core/formats/apgcode.ts';
import type { Format } from '../../core/formats/format.ts';
import { applyOverrides } from '../../core/formats/override.ts';
import { type ReadOptions, readPattern } from '../../core/formats/read.ts';
import { looksLikeSoupName } from '../../core/formats/soup-name.ts';
import { loadMoreRules, withMoreRules } from '../../core/more-rules/loading.ts';
import { checkLimit, LIMITS } from '../../core/util/limits.ts';
import { createPattern, type Pattern } from '../../core/pattern/pattern.ts';
import { closestName } from '../../core/util/text.ts';
import type { InputOptions } from '../commands/options.ts';
import { report, warn } from '../process/messages.ts';
import { explained } from '../process/system-errors.ts';
import { ruleLookup } from './rule-folders.ts';

export interface Input {
  readonly pattern: Pattern;
  /** What to call it in messages. */
  readonly fileName: string;
  readonly format: Format;
  /** These have been printed already. */
  readonly warnings: readonly string[];
}

type Loaded = ReturnType<typeof readPattern>;

export const TEXT_PREFIX = 'text:';
export const PICTURE_NAME = /\.(png|jpe?g)$/i;
export const STANDARD_INPUT = 0;
export const END_OF_INPUT = process.platform === 'win32' ? 'Ctrl-Z and Enter' : 'Ctrl-D';
const LARGE_FILE_BYTES = 2 ** 24;
const CHUNK_BYTES = 64 * 1024;
/** Up to this much is kept, to be read again if it needs the further rules. A pipe gives its bytes only once. */
const KEPT_BYTES = 2 ** 20;

/** Opens FILE: a path, `-`, an apgcode, a soup, text or a catalogue name. An existing file wins over a name. */
export async function openInput(file: string, options: InputOptions): Promise<Input> {
  const { rule, rules, edges } = options;
  const fileName = file === '-' ? '(standard input)' : file;
  const warnings = new Set<string>();
  const onWarning = (message: string): void => {
    // The input may be read twice.
    if (warnings.has(message)) return;
    warnings.add(message);
    warn(message);
  };
  try {
    const pattern = await load(
      file,
      { fileName, rule, rules: ruleLookup(file, rules), edges, onWarning },
      options,
    );
    return { pattern, fileName, format: pattern.format, warnings: [...warnings] };
  } catch (error) {
    throw explained(error, fileName, 'read');
  }
}

/** No cells, under the rule, board and edges that the options ask for. */
export function emptyPattern({ rule, rules, edges }: InputOptions, file?: string): Pattern {
  return applyOverrides(createPattern(), { rule, rules: ruleLookup(file, rules), edges });
}

/** Whether FILE gives the cells themselves: an apgcode, a soup or text. */
export function spellsPattern(file: string): boolean {
  return looksLikeSoupName(file) || file.startsWith(TEXT_PREFIX) || looksLikeApgcode(file);
}

async function load(file: string, options: ReadOptions, tracing: InputOptions): Promise<Loaded> {
  if (file === '-') {
    if (isatty(STANDARD_INPUT)) report(`type or paste a pattern, and end it with ${END_OF_INPUT}`);
    return readStream(STANDARD_INPUT, (chunks) => readPattern(chunks, options));
  }
  const isCode = spellsPattern(file);
  // A code may be too long for a path, and then the system refuses even to look for it.
  const stats = isCode && !existsSync(file) ? undefined : statSync(file, { throwIfNoEntry: false });
  const overridden = (pattern: Pattern): Loaded => ({
    ...atPlace({ fileName: file }, () => applyOverrides(pattern, options)),
    format: 'rle',
  });
  if (stats && !stats.isDirectory()) {
    const traced = PICTURE_NAME.test(file) && (await import('./pictures.ts')).tracePicture(file, tracing);
    return traced ? overridden(traced) : readFile(file, stats.size, options);
  }
  if (file.startsWith(TEXT_PREFIX))
    return overridden((await import('./pictures.ts')).traceText(file.slice(TEXT_PREFIX.length), tracing));
  if (isCode) return readPattern(file, options);

  const { findEntry, patternOf, suggestEntry } = await import('../../core/catalog/catalog.ts');
  const entry = findEntry(file);
  if (entry) return overridden(patternOf(entry));
  if (stats) throw new LifeError('cannot read: it is a folder', { fileName: file });
  const suggestion = similarFile(file) ?? suggestEntry(file);
  const advice = suggestion ? `did you mean ${suggestion}?` : '`life patterns` lists the names';
  throw new LifeError(`no such file or pattern; ${advice}`, { fileName: file });
}

async function readFile(path: string, size: number, options: ReadOptions): Promise<Loaded> {
  atPlace({ fileName: path }, () => checkLimit('the file', size, LIMITS.fileSize));
  const descriptor = openSync(path, 'r');
  try {
    return await readStream(descriptor, (chunks) => {
      const read = (): Loaded => readPattern(chunks, options);
      return size > LARGE_FILE_BYTES ? withSmallYoungGeneration(read) : read();
    });
  } finally {
    closeSync(descriptor);
  }
}

/** A long input is read only once, so the further rules are loaded first: that is little beside reading it. */
async function readStream(
  descriptor: number,
  read: (chunks: Iterable<Uint8Array>) => Loaded,
): Promise<Loaded> {
  const source = chunksOf(descriptor);
  const kept: Uint8Array[] = [];
  for (let size = 0; size <= KEPT_BYTES;) {
    const next = source.next();
    if (next.done) return withMoreRules(() => read(kept));
    // A copy, since a short chunk would hold all the room that it was read into.
    kept.push(new Uint8Array(next.value));
    size += next.value.length;
  }
  await loadMoreRules();
  function* whole(): Generator<Uint8Array> {
    yield* kept.splice(0);
    yield* source;
  }
  return read(whole());
}

/** V8 enlarges its space for new objects when many survive, as a pattern's nodes do. That takes 30 MiB for nothing. */
function withSmallYoungGeneration<Result>(action: () => Result): Result {
  const v8 = process.getBuiltinModule('node:v8');
  v8.setFlagsFromString('--semi-space-growth-factor=1');
  try {
    return action();
  } finally {
    v8.setFlagsFromString('--semi-space-growth-factor=2');
  }
}

function similarFile(path: string): string | undefined {
  const folder = dirname(path);
  const name = existsSync(folder) ? closestName(basename(path), readdirSync(folder)) : undefined;
  return name && join(folder, name);
}

export function* chunksOf(descriptor: number): Generator<Uint8Array> {
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readWaiting(descriptor, chunk);
    if (length === 0) return;
    yield chunk.subarray(0, length);
  }
}

/** A pipe that another program left non-blocking reports "try again" where it should wait. */
function readWaiting(descriptor: number, chunk: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, chunk);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}
