import { atPlace, LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { warnOfUnknownOptions } from '../util/options.ts';
import type { Cells } from '../cells/cells.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { readApgcode } from './apgcode.ts';
import { peek } from './bytes.ts';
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
import { PBM_HEADER_BYTES, rawPbmHeader, readPlainPbm, readRawPbm } from './pbm.ts';
import { readPlaintext } from './plaintext.ts';
import { findInPost, hasHeader, isPost } from './post.ts';
import { readRle, SECOND_PATTERN } from './rle.ts';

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
};

/**
 * Reads a pattern in any format, from text, bytes or a stream of chunks. Bytes may be gzipped. Chunks must
 * not be reused. Bad input throws a LifeError that names its place.
 */
export function readPattern(
  input: FileContent,
  options: ReadOptions = {},
): Pattern & { readonly format: Format } {
  warnOfUnknownOptions('readPattern', options, ['fileName', 'rule', 'edges', 'onWarning']);
  const context = new ReadContext(options);
  const hint = formatOfFileName(options.fileName ?? '');
  return atPlace({ fileName: options.fileName }, () => {
    const [format, cells] =
      typeof input === 'string' ? readText(textOf(input), context, hint) : readBytes(input, context, hint);
    return { ...applyOverrides(context.finish(cells), options), format };
  });
}

function readBytes(
  input: Exclude<FileContent, string>,
  context: ReadContext,
  hint?: Format,
): [Format, Cells] {
  const source = unpacked(input);
  try {
    const [start, bytes] = peek(source, PBM_HEADER_BYTES);
    const header = rawPbmHeader(start);
    return header ? ['pbm', readRawPbm(header, bytes, context)] : readText(textOf(bytes), context, hint);
  } finally {
    // Lets the source of the chunks close its file.
    source.return(undefined);
  }
}

function readText(text: Iterator<string>, context: ReadContext, hint?: Format): [Format, Cells] {
  let lines = new Lines(text);
  const sample = lines.peek(SAMPLE_LENGTH);
  checkIsText(sample);
  if (isPost(sample)) lines = linesOfPost(lines, context);
  const format = detectFormat(lines, hint);
  context.lines = lines;
  try {
    return [format, READERS[format](lines, context)];
  } catch (error) {
    // Errors that know no place, such as a limit of the tree, get the line that was reached.
    if (!(error instanceof LifeError) || error.place.line !== undefined) throw error;
    throw lines.error(error.reason);
  }
}

function linesOfPost(whole: Lines, context: ReadContext): Lines {
  const text = whole.peek(LIMITS.postLength.most + 1);
  checkLimit('the text', text.length, LIMITS.postLength, 'save the pattern in a file of its own');
  const post = findInPost(text);
  if (!post) return whole;
  const second = post.others.find((row) => row.line > post.starts[0].line && hasHeader(row));
  if (second) context.warn(SECOND_PATTERN, { line: second.line });
  for (const { text, line } of post.others) context.warnOfIgnored(text, { line });
  return Lines.of(post);
}
