import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { REMEMBERED_GENERATIONS } from '../../core/ages/ages.ts';
import { AgeRecorder } from '../../core/ages/recorder.ts';
import { atPlace } from '../../core/util/errors.ts';
import { type ImageOptions, renderImage } from '../../core/images/image.ts';
import { pageOf, WHOLE_SCRIPT } from '../../core/images/page.ts';
import { checkLimit, LIMITS } from '../../core/util/limits.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import { shortCount } from '../../core/util/text.ts';
import { checkWritable, writeAtomically } from '../files/atomic-file.ts';
import { builtPath } from '../files/built.ts';
import { EXIT } from '../process/exit.ts';
import { advanceBy, runWithProgress, namingFile } from '../process/tasks.ts';
import { openInput } from '../files/input.ts';
import { catchingSignals } from '../process/interruption.ts';
import { report, warn } from '../process/messages.ts';
import type { EngineOptions, InputOptions, RenderedFile } from './options.ts';
import { startUniverse, universeOptionsOf } from './start.ts';

interface RenderOptions
  extends InputOptions, EngineOptions, Pick<ImageOptions, 'cellSize' | 'theme' | 'grid' | 'step' | 'ages'> {
  readonly output: RenderedFile;
  readonly generations?: bigint;
  readonly interval?: number;
}

export async function render(file: string, options: RenderOptions): Promise<number> {
  const { path, format } = options.output;
  checkWritable(path);
  if (format === 'html') return renderPage(file, path, options);
  const imageOptions = atPlace({ fileName: path }, () => imageOptionsOf(options));
  const moment = await momentAfter(file, format === 'gif' ? 0n : (options.generations ?? 0n), options);

  // Ctrl-C is caught during the writing too, which is short beside the drawing that it would throw away.
  return catchingSignals(['SIGINT'], async (interruption) => {
    const describe = (share: number): string => `drawing: ${Math.floor(share * 100)}%`;
    const task =
      moment &&
      namingFile(
        renderImage(moment.pattern, format, { ...imageOptions, agesBefore: moment.agesBefore }),
        path,
      );
    const bytes = task && (await runWithProgress(task, describe, interruption));
    if (bytes) await writeAtomically(path, [bytes]);
    else report(`interrupted; ${path} was not written`);
    return bytes ? EXIT.done : EXIT.interrupted;
  });
}

async function renderPage(file: string, path: string, options: RenderOptions): Promise<number> {
  const { generations = 0n, step, interval, cellSize, grid, ages, theme } = options;
  if (ages) warn('--ages matters only to a picture');
  const moment = await momentAfter(file, generations, { ...options, ages: false });
  if (!moment) {
    report(`interrupted; ${path} was not written`);
    return EXIT.interrupted;
  }
  const commands = [
    interval !== undefined && `GPS ${(1000 / Math.max(1, interval)).toFixed(6)}`,
    step && `STEP ${step}`,
    cellSize && `ZOOM ${cellSize}`,
    grid && 'GRID',
  ].filter(Boolean);
  const { pattern } = moment;
  const comments = [...pattern.comments, ...(commands.length > 0 ? [`[[ T 0 ${commands.join(' ')} ]]`] : [])];
  const script = readFileSync(builtPath(`viewer/${WHOLE_SCRIPT}`), 'utf8');
  const title = pattern.name ?? (file === '-' ? 'Life' : basename(file));
  await writeAtomically(path, [
    Buffer.from(
      atPlace({ fileName: path }, () => pageOf({ ...pattern, comments }, script, { title, theme })),
    ),
  ]);
  return EXIT.done;
}

function imageOptionsOf(options: RenderOptions): ImageOptions {
  const { output, generations, step, interval, cellSize, theme, grid, ages } = options;
  const isAnimated = output.format === 'gif';
  if (!isAnimated && (step ?? interval) !== undefined) warn('--step and --interval matter only to a GIF');
  return {
    cellSize,
    theme,
    grid,
    ages,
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
async function momentAfter(
  file: string,
  generations: bigint,
  options: RenderOptions,
): Promise<({ pattern: Pattern } & Pick<ImageOptions, 'agesBefore'>) | undefined> {
  if (generations === 0n) return { pattern: (await openInput(file, options)).pattern };
  const started = await startUniverse(file, options, generations);
  const { universe, fileName } = started;
  const [recorder, end] = [new AgeRecorder(universe), universe.generation + generations];
  const leap = generations - BigInt(options.ages ? REMEMBERED_GENERATIONS : 0);
  const signal = await catchingSignals(['SIGINT'], async (interruption) => {
    if (leap > 0n) await advanceBy(started, leap, interruption);
    if (options.ages && !interruption.signal)
      await runWithProgress(
        namingFile(recorder.advancing(end), fileName),
        () => 'recording ages',
        interruption,
      );
    return interruption.signal;
  });
  return signal ? undefined : { pattern: universe.snapshot(), agesBefore: recorder.before };
}
