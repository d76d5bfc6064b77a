// The patterns that `life search FILE` takes in place of soups, one after another.
import { closeSync, fstatSync, openSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Given } from '../../core/analysis/soup-search/given.ts';
import { looksLikeApgcode } from '../../core/formats/apgcode.ts';
import { textOf, unpacked } from '../../core/formats/decode.ts';
import { readPattern } from '../../core/formats/read.ts';
import { looksLikeSoupName } from '../../core/formats/soup-name.ts';
import { LifeError } from '../../core/util/errors.ts';
import { LIMITS, pastLimit } from '../../core/util/limits.ts';
import { chunksOf, END_OF_INPUT, STANDARD_INPUT } from '../files/input.ts';
import { report, warn } from '../process/messages.ts';
import { explained } from '../process/system-errors.ts';
import { nameOf } from './files.ts';

/** An RLE ends at its `!`, and an apgcode or a soup's name at its line. What is left at the end is one more pattern. */
export function* patternsIn(file: string, rule: string | undefined): Generator<Given> {
  const fileName = nameOf(file);
  let [text, firstLine, lineCount, hasCells] = ['', 1, 0, false];
  const read = (): Given => {
    const place = { fileName, line: firstLine };
    // Readers count lines from the start of what they are given.
    const moved = (line = 1): number => firstLine + line - 1;
    const onWarning = (message: string): void =>
      warn(
        message.replace(
          /^(?:(\d+)(:\d+)?: )?/,
          (_, line?: string, column = '') => `${fileName}:${moved(Number(line ?? 1))}${column}: `,
        ),
      );
    try {
      return { pattern: readPattern(text, { rule, onWarning }), place };
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      throw new LifeError(error.reason, { ...error.place, fileName, line: moved(error.place.line) });
    }
  };

  for (const line of linesIn(file)) {
    if (line === null) {
      yield null;
      continue;
    }
    lineCount++;
    const content = line.trim();
    if (text === '' && content === '') continue;
    if (text === '') firstLine = lineCount;
    text += `${line}\n`;
    if (text.length > LIMITS.lineLength.most)
      throw pastLimit('the pattern', LIMITS.lineLength, { fileName, line: firstLine });
    const isComment = content.startsWith('#') || (content.startsWith('!') && !(hasCells && content === '!'));
    if (isComment || content === '') continue;
    hasCells = true;
    if (!content.includes('!') && !looksLikeApgcode(content) && !looksLikeSoupName(content)) continue;
    yield read();
    [text, hasCells] = ['', false];
  }
  if (hasCells) yield read();
}

function* linesIn(file: string): Generator<string | null> {
  let rest = '';
  try {
    for (const chunk of file === '-' && !fstatSync(STANDARD_INPUT).isFile()
      ? textOfPipe()
      : textOfFile(file)) {
      if (chunk === null) {
        yield null;
        continue;
      }
      const lines = (rest + chunk).split('\n');
      rest = lines.pop() ?? '';
      // A line without end is refused as a pattern is.
      yield* rest.length > LIMITS.lineLength.most ? [...lines, rest] : lines;
    }
  } catch (error) {
    throw explained(error, nameOf(file), 'read');
  }
  yield rest;
}

function* textOfFile(file: string): Generator<string> {
  const descriptor = file === '-' ? STANDARD_INPUT : openSync(file, 'r');
  try {
    yield* textOf(unpacked(chunksOf(descriptor)));
  } finally {
    closeSync(descriptor);
  }
}

/** Gives null where it would have to wait, so that the search goes on and signals are heard. */
function* textOfPipe(): Generator<string | null> {
  if (isatty(STANDARD_INPUT)) report(`type or paste patterns, and end them with ${END_OF_INPUT}`);
  const stream = process.stdin.setEncoding('utf8');
  try {
    while (!stream.readableEnded) {
      if (stream.errored) throw stream.errored;
      yield stream.read() as string | null;
    }
  } finally {
    stream.destroy();
  }
}
