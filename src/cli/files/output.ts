import { once } from 'node:events';
import { extname } from 'node:path';
import { atPlace, LifeError } from '../../core/util/errors.ts';
import { type Format, formatOfFileName, ifWritable, type WritableFormat } from '../../core/formats/format.ts';
import { patternBytes } from '../../core/formats/write.ts';
import { imageFormatOf } from '../../core/images/format.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import { printable, quote } from '../../core/util/text.ts';
import { checkWritable, writeAtomically } from './atomic-file.ts';
import { warn } from '../process/messages.ts';

export interface OutputOptions {
  readonly output?: string;
  readonly to?: WritableFormat;
}

export interface Destination {
  /** Undefined for standard output. */
  readonly path: string | undefined;
  /** Undefined where neither an option nor the name chooses one. */
  readonly format: WritableFormat | undefined;
}

/** Decides where and how to write, and throws if writing would fail. */
export function chooseDestination({ output, to }: OutputOptions): Destination {
  if (output === undefined || output === '-') return { path: undefined, format: to };
  checkWritable(output);
  return { path: output, format: to ?? formatForName(output) };
}

/** Refuses the names of what other commands make, which should not hold a pattern's text. */
export function formatForName(path: string): WritableFormat | undefined {
  const place = { fileName: path };
  if (imageFormatOf(path)) throw new LifeError('pictures are made by `life render`', place);
  if (/\.hex$/i.test(path)) throw new LifeError('HEX files are made by `life firmware`', place);
  const named = formatOfFileName(path);
  if (named && !ifWritable(named))
    throw new LifeError(`${named} is a format that is only read; try .rle`, place);
  return ifWritable(named);
}

/** A destination without a format takes that of the input. */
export function likeInput({ path, format }: Destination, inputFormat: Format): Destination {
  if (format) return { path, format };
  const usual = ifWritable(inputFormat) ?? 'rle';
  const extension = extname(path?.replace(/\.gz$/i, '') ?? '');
  if (extension) warn(`${quote(extension)} names no format, so ${usual} is written; --to chooses another`);
  return { path, format: usual };
}

export async function writeOutput(
  pattern: Pattern,
  { path, format = 'rle' }: Destination,
  onWarning = warn,
): Promise<void> {
  const gzip = /\.gz$/i.test(path ?? '');
  const chunks = atPlace({ fileName: path }, () => patternBytes(pattern, format, { gzip, onWarning }));
  if (path !== undefined) return writeAtomically(path, chunks);
  for (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

/** Bigints become decimal strings, since they can pass 2^53. What could steer a terminal is escaped. */
export function printJson(value: object): void {
  const json = JSON.stringify(value, (_, part: unknown) => (typeof part === 'bigint' ? String(part) : part));
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(json.replace(/[^ -~]/g, (unit) => (printable(unit) === unit ? unit : escaped(unit))));
}
