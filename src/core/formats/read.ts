import { atPlace, LifeError, withPlace } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { warnOfUnknownOptions } from '../util/options.ts';
import type { Cells } from '../cells/cells.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { moreRules } from '../rules/on-demand.ts';
import { looksLikeRuleFile } from '../rules/tree/names.ts';
import { printable } from '../util/text.ts';
import { readApgcode } from './apgcode.ts';
import { peek, slices } from './bytes.ts';
import { type FileContent, textOf, unpacked } from './decode.ts';
import { checkIsText, detectFormat, SAMPLE_LENGTH } from './detect.ts';
import { ReadContext } from './read-context.ts';
import { type Format, formatOfFileName } from './format.ts';
import { readGrid } from './grid.ts';
import { readLife105 } from './life105.ts';
import { readLife106 } from './life106.ts';
import { Lines } from './lines.ts';
import { readMacrocell } from './macrocell.ts';
import { readMatrix } from './matrix.ts';
import { readMcell } from './mcell.ts';
import type { ReadOptions } from './options.ts';
import { applyOverrides } from './override.ts';
import type { OwnRule } from './own-rules.ts';
import { PBM_HEADER_BYTES, rawPbmHeader, readPlainPbm, readRawPbm } from './pbm.ts';
import { readPlaintext } from './plaintext.ts';
import { findInPost, hasHeader, isPost } from './post.ts';
import { readRle, SECOND_PATTERN } from './rle.ts';
import { looksLikeSoupName, readSoupName } from './soup-name.ts';

export type { ReadOptions };

/** A reader takes every line, returns the cells, and tells the context whatever else it finds. */
type Reader = (lines: Lines, context: ReadContext) => Cells;

const READERS: Record<Format, Reader> = {
  grid: readGrid,
  rle: readRle,
  cells: readPlaintext,
  life105: readLife105,
  life106: readLife106,
  mc: readMacrocell,
  mcell: readMcell,
  apgcode: readApgcode,
  matrix: readMatrix,
  pbm: readPlainPbm,
  // A real one is known by its bytes, before any text is read.
  zip: (lines) => {
    throw lines.error('this is neither a zip archive nor a pattern');
  },
};

/**
 * Reads a pattern in any format, from text, bytes or a stream of chunks. Bytes may be gzipped, or a zip. Chunks must
 * not be reused. Bad input throws a LifeError that names its place.
 */
export function readPattern(
  input: FileContent,
  options: ReadOptions = {},
): Pattern & { readonly format: Format } {
  warnOfUnknownOptions('readPattern', options, ['fileName', 'rule', 'rules', 'edges', 'onWarning']);
  return read(input, options);
}

type Read = Pattern & { readonly format: Format };

/** `zipped` are the rule files of the zip that the input is from, if it is from one. */
function read(input: FileContent, options: ReadOptions, zipped?: readonly OwnRule[]): Read {
  const context = new ReadContext(options);
  context.defineRules(zipped ?? []);
  const hint = formatOfFileName(options.fileName ?? '');
  const finish = ([format, cells]: [Format, Cells]): Read => ({
    ...applyOverrides(context.finish(cells), options),
    format,
  });
  return atPlace({ fileName: options.fileName }, () => {
    if (typeof input === 'string') return finish(readText(textOf(input), context, hint));
    const source = unpacked(input);
    try {
      const [start, bytes] = peek(source, PBM_HEADER_BYTES);
      if (isZip(start) && !zipped) return readZip(bytes, options);
      const header = rawPbmHeader(start);
      return finish(
        header ? ['pbm', readRawPbm(header, bytes, context)] : readText(textOf(bytes), context, hint),
      );
    } finally {
      // Lets the source of the chunks close its file.
      source.return(undefined);
    }
  });
}

function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (third === 3 || third === 5) && fourth === third + 1;
}

function readZip(bytes: Iterable<Uint8Array>, options: ReadOptions): Read {
  const { fileName, onWarning } = options;
  const { pattern, rules, warnings } = moreRules().openZip(bytes);
  for (const warning of warnings) onWarning?.(withPlace(warning, { fileName }));
  const nameOf = (path: string): string => printable(fileName ? `${fileName}/${path}` : path);
  const zipped = rules.map((file): OwnRule => {
    let text: string | undefined;
    return {
      name: file.path.slice(file.path.lastIndexOf('/') + 1, -'.rule'.length),
      place: { fileName: nameOf(file.path), line: 1 },
      text: () => (text ??= [...textOf(slices(file.bytes(), Infinity))].join('')),
    };
  });
  return { ...read(pattern.bytes(), { ...options, fileName: nameOf(pattern.path) }, zipped), format: 'zip' };
}

function readText(text: Iterator<string>, context: ReadContext, hint?: Format): [Format, Cells] {
  let lines = new Lines(text);
  const sample = lines.peek(SAMPLE_LENGTH);
  checkIsText(sample);
  if (looksLikeRuleFile(sample) && !sample.split('\n').some((text) => hasHeader({ text })))
    throw lines.error('this is a rule file, with no pattern; open a pattern that names the rule');
  if (looksLikeSoupName(sample.trim())) return ['rle', readSoup(sample.trim(), context)];
  if (isPost(sample)) lines = linesOfPost(lines, context);
  const format = detectFormat(lines, hint);
  context.lines = lines;
  try {
    return [format, READERS[format](lines, context)];
  } catch (error) {
    if (error instanceof LifeError && context.postponed) throw context.postponed;
    // Errors that know no place, such as a limit of the tree, get the line that was reached.
    if (!(error instanceof LifeError) || (error.place.line ?? error.place.fileName) !== undefined)
      throw error;
    throw lines.error(error.reason);
  }
}

function readSoup(text: string, context: ReadContext): Cells {
  const { cells, name, rule } = readSoupName(text);
  context.notes.name = name;
  if (rule) context.declareRule(rule, {});
  context.isComplete = true;
  return cells;
}

function linesOfPost(whole: Lines, context: ReadContext): Lines {
  const text = whole.peek(LIMITS.postLength.most + 1);
  checkLimit('the text', text.length, LIMITS.postLength, 'save the pattern in a file of its own');
  const post = findInPost(text);
  if (!post) return whole;
  const second = post.others.find((row) => row.line > post.starts[0].line && hasHeader(row));
  if (second) context.warn(SECOND_PATTERN, { line: second.line });
  for (const { text, line } of post.others) context.warnOfIgnored(text, { line });
  context.isPost = true;
  context.defineRules(post.rules);
  return Lines.of(post);
}
