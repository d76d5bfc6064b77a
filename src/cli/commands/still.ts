import { readFileSync } from 'node:fs';
import { stillLife } from '../../core/solve/still/still-life.ts';
import type { AsyncOptions } from '../../core/util/background.ts';
import { chunksOf, emptyPattern, STANDARD_INPUT, TEXT_PREFIX } from '../files/input.ts';
import { chooseDestination, likeInput, type OutputOptions, printJson, writeOutput } from '../files/output.ts';
import { EXIT } from '../process/exit.ts';
import { report, warn } from '../process/messages.ts';
import { explained } from '../process/system-errors.ts';
import { awaitWithProgress } from '../process/tasks.ts';
import type { InputOptions } from './options.ts';

interface StillOptions extends InputOptions, OutputOptions {
  readonly text?: string;
  readonly height?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export async function still(picture: string | undefined, options: StillOptions): Promise<number> {
  const { width, height, invert, seed, text, json } = options;
  if ((picture === undefined) === (text === undefined)) {
    report('give either a picture or --text; `life still --help` has examples');
    return EXIT.badUsage;
  }
  const destination = chooseDestination(options);
  const { rule, board } = emptyPattern(options);
  const source = picture === undefined ? (text ?? '') : sourceOf(picture);
  const fileName = typeof source === 'string' ? undefined : picture === '-' ? '(standard input)' : picture;
  const pattern = await awaitWithProgress(
    fileName,
    (watching: AsyncOptions<number>) =>
      stillLife(source, { width, height, invert, seed, rule, board, onWarning: warn, ...watching }),
    (share) => `drawing: ${Math.floor(share * 100)}%`,
  );
  if (typeof pattern === 'number') return pattern;
  if (!json || destination.path !== undefined)
    await writeOutput(pattern, likeInput(destination, { format: 'rle', fileName: '' }));
  if (json) printJson({ population: pattern.cells.population, box: pattern.cells.box, rule: rule.text });
  return EXIT.done;
}

function sourceOf(picture: string): Uint8Array | string {
  try {
    return picture === '-' ? Buffer.concat([...chunksOf(STANDARD_INPUT)]) : readFileSync(picture);
  } catch (error) {
    if (picture.startsWith(TEXT_PREFIX)) return picture.slice(TEXT_PREFIX.length);
    throw explained(error, picture, 'read');
  }
}
