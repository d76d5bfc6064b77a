import { once } from 'node:events';
import { extname, resolve } from 'node:path';
import { atPlace, LifeError } from '../../core/util/errors.ts';
import { formatOfFileName, ifWritable, type WritableFormat } from '../../core/formats/format.ts';
import { holdsRuleFile, patternBytes } from '../../core/formats/write.ts';
import { imageFormatOf, isPageName } from '../../core/images/format.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import { findRule } from '../../core/rules/lookup.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { ruleFileOf } from '../../core/rules/tree/kind.ts';
import { toJson } from '../../core/util/json.ts';
import { printable, quote } from '../../core/util/text.ts';
import { checkWritable, writeAtomically } from './atomic-file.ts';
import type { Input } from './input.ts';
import { ruleLookup } from './rule-folders.ts';
import { warn } from '../process/messages.ts';

export interface OutputOptions {
  readonly output?: string;
  readonly to?: WritableFormat;
  readonly embedRule?: boolean;
}

export interface Destination {
  /** Undefined for standard output. */
  readonly path: string | undefined;
  /** Undefined where neither an option nor the name chooses one. */
  readonly format: WritableFormat | undefined;
  /** Whether a rule file goes into it. It is needed where the file would not find its rule otherwise. */
  readonly embeds: 'always' | 'if-needed' | 'never';
}

/** Decides where and how to write, and throws if writing would fail. */
export function chooseDestination({ output, to, embedRule }: OutputOptions): Destination {
  const embeds = embedRule ? 'always' : 'never';
  if (output === undefined || output === '-') return { path: undefined, format: to, embeds };
  checkWritable(output);
  return { path: output, format: to ?? formatForName(output), embeds };
}

/** Refuses the names of what other commands make, which should not hold a pattern's text. */
export function formatForName(path: string): WritableFormat | undefined {
  const place = { fileName: path };
  if (imageFormatOf(path)) throw new LifeError('pictures are made by `life render`', place);
  if (isPageName(path)) throw new LifeError('pages are made by `life render`', place);
  if (/\.hex$/i.test(path)) throw new LifeError('HEX files are made by `life firmware`', place);
  const named = formatOfFileName(path);
  if (named && !ifWritable(named))
    throw new LifeError(`${named} is a format that is only read; try .rle`, place);
  return ifWritable(named);
}

/** A destination without a format takes that of the input. One that replaces the input keeps the rule file in it. */
export function likeInput(
  { path, format, embeds: asked }: Destination,
  { format: inputFormat, fileName }: Pick<Input, 'format' | 'fileName'>,
): Destination {
  const embeds =
    asked === 'never' && path !== undefined && resolve(path) === resolve(fileName) ? 'if-needed' : asked;
  if (format) return { path, format, embeds };
  const usual = ifWritable(inputFormat) ?? 'rle';
  const extension = extname(path?.replace(/\.gz$/i, '') ?? '');
  if (extension) warn(`${quote(extension)} names no format, so ${usual} is written; --to chooses another`);
  return { path, format: usual, embeds };
}

export async function writeOutput(
  pattern: Pattern,
  { path, format = 'rle', embeds }: Destination,
  onWarning = warn,
): Promise<void> {
  const gzip = /\.gz$/i.test(path ?? '');
  const { rule } = pattern;
  const isNeeded = embeds !== 'always' && !isFoundFrom(path, rule);
  if (isNeeded && embeds === 'never' && holdsRuleFile(format))
    onWarning(
      `${path ?? 'the output'} will not find its rule ${rule.text}; --embed-rule puts the rule into it`,
    );
  const embedRule = embeds === 'always' || (isNeeded && embeds === 'if-needed');
  const chunks = atPlace({ fileName: path }, () =>
    patternBytes(pattern, format, { gzip, embedRule, onWarning }),
  );
  if (path !== undefined) return writeAtomically(path, chunks);
  for (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

/** Whether the rule's name will lead a pattern at this path to the same rule, colours aside. */
function isFoundFrom(path: string | undefined, rule: Rule): boolean {
  const definitionOf = (each: Rule): string | undefined =>
    ruleFileOf(each)?.split(/^@(?:COLORS|NAMES)$/m, 1)[0];
  if (ruleFileOf(rule) === undefined) return true;
  try {
    return definitionOf(findRule(rule.text, ruleLookup(path))) === definitionOf(rule);
  } catch (error) {
    if (error instanceof LifeError) return false;
    throw error;
  }
}

/** What could steer a terminal is escaped. */
export function printJson(value: object): void {
  const json = toJson(value);
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(json.replace(/[^ -~]/g, (unit) => (printable(unit) === unit ? unit : escaped(unit))));
}
