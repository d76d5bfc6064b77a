import { atPlace, LifeError } from '../errors.ts';
import type { Cells } from '../pattern/cells.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { readApgcode } from './apgcode.ts';
import { type FileContent, textOf } from './decode.ts';
import { detectFormat, SAMPLE_LENGTH } from './detect.ts';
import { Draft } from './draft.ts';
import { type Format, formatOfFileName } from './format.ts';
import { readGrid } from './grid.ts';
import { readLife105 } from './life105.ts';
import { readLife106 } from './life106.ts';
import { Lines } from './lines.ts';
import { readMacrocell } from './macrocell.ts';
import { readMcell } from './mcell.ts';
import type { ReadOptions } from './options.ts';
import { applyOverrides } from './override.ts';
import { readPlaintext } from './plaintext.ts';
import { readRle } from './rle.ts';

export type { ReadOptions };

/** A reader takes every line, returns the cells, and tells the draft whatever else it finds. */
type Reader = (lines: Lines, draft: Draft) => Cells;

const READERS: Record<Format, Reader> = {
  grid: readGrid,
  rle: readRle,
  cells: readPlaintext,
  life105: readLife105,
  life106: readLife106,
  mc: readMacrocell,
  mcell: readMcell,
  apgcode: readApgcode,
};

/**
 * Reads a pattern in any format, from text, bytes or a stream of chunks. Bytes may be gzipped. Chunks must
 * not be reused. Bad input throws a LifeError that names its place.
 */
export function readPattern(
  input: FileContent,
  options: ReadOptions = {},
): Pattern & { readonly format: Format } {
  const { fileName } = options;
  const draft = new Draft(options);
  const text = textOf(input);
  try {
    return atPlace({ fileName }, () => {
      const lines = new Lines(text);
      const format = detectFormat(lines.peek(SAMPLE_LENGTH), formatOfFileName(fileName ?? ''));
      const cells = readCells(READERS[format], lines, draft);
      return { ...applyOverrides(draft.finish(cells), options), format };
    });
  } finally {
    // Lets the source of the chunks close its file.
    text.return(undefined);
  }
}

/** Errors that know no place, such as a limit of the tree, get the line that was reached. */
function readCells(reader: Reader, lines: Lines, draft: Draft): Cells {
  try {
    return reader(lines, draft);
  } catch (error) {
    if (!(error instanceof LifeError) || error.place.line !== undefined) throw error;
    throw lines.error(error.reason);
  }
}
