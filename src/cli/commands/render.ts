import { atPlace } from '../../core/util/errors.ts';
import { type ImageOptions, renderImage } from '../../core/images/image.ts';
import { checkLimit, LIMITS } from '../../core/util/limits.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import { shortCount } from '../../core/util/text.ts';
import { checkWritable, writeAtomically } from '../files/atomic-file.ts';
import { EXIT } from '../process/exit.ts';
import { advanceTo, runWithProgress, namingFile } from '../process/tasks.ts';
import { openInput } from '../files/input.ts';
import { Interruption } from '../process/interruption.ts';
import { report, warn } from '../process/messages.ts';
import type { EngineOptions, ImageFile, InputOptions } from './options.ts';
import { startUniverse, universeOptionsOf } from './start.ts';

interface RenderOptions
  extends InputOptions, EngineOptions, Pick<ImageOptions, 'cellSize' | 'theme' | 'grid' | 'step'> {
  readonly output: ImageFile;
  readonly generations?: bigint;
  readonly interval?: number;
}

export async function render(file: string, options: RenderOptions): Promise<number> {
  const { path, format } = options.output;
  checkWritable(path);
  const imageOptions = atPlace({ fileName: path }, () => imageOptionsOf(options));
  const pattern = await patternAfter(file, format === 'gif' ? 0n : (options.generations ?? 0n), options);

  // It lasts through the writing, which is short beside the drawing that Ctrl-C would throw away.
  const interruption = new Interruption();
  try {
    const describe = (share: number): string => `drawing: ${Math.floor(share * 100)}%`;
    const bytes =
      pattern &&
      (await runWithProgress(
        namingFile(renderImage(pattern, format, imageOptions), path),
        describe,
        interruption,
      ));
    if (bytes) await writeAtomically(path, [bytes]);
    else report(`interrupted; ${path} was not written`);
    return bytes ? EXIT.done : EXIT.interrupted;
  } finally {
    interruption.close();
  }
}

function imageOptionsOf(options: RenderOptions): ImageOptions {
  const { output, generations, step, interval, cellSize, theme, grid } = options;
  const isAnimated = output.format === 'gif';
  if (!isAnimated && (step ?? interval) !== undefined) warn('--step and --interval matter only to a GIF');
  return {
    cellSize,
    theme,
    grid,
    frames: isAnimated && generations !== undefined ? framesToCover(generations, step ?? 1n) : undefined,
    step,
    intervalMs: interval,
    universeOptions: universeOptionsOf(options),
    onWarning: warn,
  };
}

/** The last generation is left out: where the pattern repeats, the first frame stands for it. */
function framesToCover(generations: bigint, step: bigint): number {
  const frames = (generations + step - 1n) / step;
  checkLimit(
    `a run of ${shortCount(frames)} frames`,
    frames,
    LIMITS.gifFrames,
    'a larger --step makes fewer',
  );
  return Math.max(1, Number(frames));
}

/** Undefined after Ctrl-C. */
async function patternAfter(
  file: string,
  generations: bigint,
  options: RenderOptions,
): Promise<Pattern | undefined> {
  if (generations === 0n) return (await openInput(file, options)).pattern;
  const { universe, fileName } = await startUniverse(file, options, generations);
  const interruption = new Interruption();
  await advanceTo(universe, universe.generation + generations, fileName, interruption).finally(() =>
    interruption.close(),
  );
  return interruption.signal ? undefined : universe.snapshot();
}
