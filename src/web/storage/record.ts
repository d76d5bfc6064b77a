// The form in which a browser stores a document. Every release must open every earlier version of it.
import { LifeError } from '../../core/util/errors.ts';
import type { Board } from '../../core/pattern/board.ts';
import type { Cells } from '../../core/cells/cells.ts';
import { createPattern, type Pattern } from '../../core/pattern/pattern.ts';
import { packCells, type PackedCells, unpackCells } from './packed-cells.ts';

/** Version 2 added states, as `PackedCells.planes`, and boards with a seam, a shift or an infinite side. */
export const VERSION = 2;

export interface StoredDocument {
  readonly pattern: Pattern;
  /** Earlier generations of the run, so that a reset still finds what was drawn. */
  readonly past: readonly Pattern[];
  /** Of the file that it came from, or empty. */
  readonly fileName: string;
}

export interface DocumentRecord {
  readonly version: number;
  readonly fileName: string;
  /** Oldest first. The last is the present. */
  readonly moments: readonly StoredPattern[];
}

interface StoredPattern {
  readonly cells: PackedCells;
  readonly rule: string;
  readonly board: Board | null;
  readonly generation: bigint;
  readonly name: string | undefined;
  readonly author: string | undefined;
  readonly comments: readonly string[];
}

/** What a list shows of a record. Of a later version, only `version`, `id` and `savedAt` can be relied on. */
export interface RecordSummary {
  readonly version: number;
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** How many times the record has been written. */
  readonly revision: number;
  readonly title: string;
  readonly rule: string;
  readonly generation: bigint;
  readonly population: bigint;
}

/** The start of a run is the same at every save. */
const packed = new WeakMap<Cells, PackedCells>();

export function* recordOf({ pattern, past, fileName }: StoredDocument): Generator<undefined, DocumentRecord> {
  const moments: StoredPattern[] = [];
  for (const { cells, rule, board, generation, name, author, comments } of [...past, pattern]) {
    const packedCells = packed.get(cells) ?? (yield* packCells(cells));
    if (cells !== pattern.cells) packed.set(cells, packedCells);
    moments.push({ cells: packedCells, rule: rule.text, board, generation, name, author, comments });
  }
  return { version: VERSION, fileName, moments };
}

export function summaryOf(
  { pattern, fileName }: StoredDocument,
  id: string,
  revision: number,
): RecordSummary {
  const { name, rule, generation, cells } = pattern;
  const counts = { rule: rule.text, generation, population: cells.population };
  return { version: VERSION, id, savedAt: Date.now(), revision, title: name ?? fileName, ...counts };
}

/** Throws a LifeError for anything but a sound record of a known version. */
export function documentOf(stored: unknown): StoredDocument {
  const { version, fileName, moments } = Object(stored) as Partial<DocumentRecord>;
  if (typeof version === 'number' && version > VERSION)
    throw new LifeError('it was saved by a later version of Život');
  try {
    const patterns = Array.isArray(moments) ? Array.from(moments, patternOf) : [];
    const pattern = patterns.pop();
    const isKnown = version === 1 || version === VERSION;
    if (isKnown && pattern && isText(fileName)) return { pattern, past: patterns, fileName };
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof LifeError)) throw error;
  }
  throw new LifeError('what the browser kept of it is damaged');
}

function patternOf(stored: StoredPattern): Pattern {
  const { rule, generation, name = '', author = '', comments } = stored;
  const hasTexts = Array.isArray(comments) && [rule, name, author, ...stored.comments].every(isText);
  if (!hasTexts || typeof generation !== 'bigint' || stored.board === undefined) {
    throw new TypeError('a field is of the wrong kind');
  }
  return createPattern({ ...stored, cells: unpackCells(stored.cells) });
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}
