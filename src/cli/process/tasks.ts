// Runs a task with a progress line, until it ends or a signal interrupts it.
import { advancing } from '../../core/engines/advancing.ts';
import type { Universe } from '../../core/engines/universe.ts';
import type { AsyncOptions } from '../../core/util/background.ts';
import { atPlace, LifeError } from '../../core/util/errors.ts';
import { reporting, runInSlices } from '../../core/util/task.ts';
import { groupDigits, shortCount } from '../../core/util/text.ts';
import { nodeClock } from '../../terminal/tty/clock.ts';
import { catchingSignals, type Interruption, statusAfter, STOP_SIGNALS } from './interruption.ts';
import { report, showTransient } from './messages.ts';
import { describeProgress } from './progress.ts';

/** Short runs show no progress. */
const FIRST_PROGRESS_MS = 700;
const PROGRESS_INTERVAL_MS = 200;

/** Gives undefined once it is interrupted. `describe` words what the task last yielded, after so many seconds. */
export async function runWithProgress<Progress, Result>(
  task: Iterator<Progress, Result>,
  describe: (progress: Progress, seconds: number) => string,
  interruption: Interruption,
): Promise<Result | undefined> {
  const show = progressLine(describe);
  try {
    return await runInSlices(task, nodeClock, (progress) => {
      if (!interruption.signal) show(progress);
      return !interruption.signal;
    });
  } finally {
    showTransient('');
  }
}

/** The same for one of the library's promises. Once it is interrupted it says so, and gives the exit status. */
export function awaitWithProgress<Progress, Result extends object>(
  fileName: string | undefined,
  start: (watching: AsyncOptions<Progress>) => Promise<Result>,
  describe: (progress: Progress, seconds: number) => string,
): Promise<Result | number> {
  return catchingSignals(STOP_SIGNALS, async (interruption) => {
    const stopping = new AbortController();
    interruption.onSignal = () => stopping.abort();
    try {
      return await start({ signal: stopping.signal, onProgress: progressLine(describe) });
    } catch (error) {
      if (!interruption.signal)
        throw error instanceof LifeError && fileName ? new LifeError(error.reason, { fileName }) : error;
      report('interrupted; nothing was written');
      return statusAfter(interruption.signal);
    } finally {
      showTransient('');
    }
  });
}

function progressLine<Progress>(
  describe: (progress: Progress, seconds: number) => string,
): (progress: Progress) => void {
  const began = nodeClock.now();
  let dueMs = FIRST_PROGRESS_MS;
  return (progress) => {
    const ms = nodeClock.now() - began;
    if (ms < dueMs) return;
    showTransient(describe(progress, ms / 1000));
    dueMs = ms + PROGRESS_INTERVAL_MS;
  };
}

/**
 * Runs a task that yields the generation it has reached, with a line of progress that begins with `label`.
 * After Ctrl-C it says how far it came, and gives undefined.
 */
export async function runAnalysis<Result>(
  task: Generator<bigint, Result>,
  label: string,
  fileName: string,
): Promise<Result | undefined> {
  let reached = 0n;
  const tracked = reporting(task, (generation) => (reached = generation));
  const describe = (generation: bigint): string => `${label}: generation ${shortCount(generation)}`;
  const result = await catchingSignals(['SIGINT'], (interruption) =>
    runWithProgress(namingFile(tracked, fileName), describe, interruption),
  );
  if (result === undefined) report(`interrupted at generation ${reached}`);
  return result;
}

/** The same task, with errors that name the file. */
export function namingFile<Progress, Result>(
  task: Iterator<Progress, Result>,
  fileName: string,
): Iterator<Progress, Result> {
  return { next: () => atPlace({ fileName }, () => task.next()) };
}

/** Advances so many generations unless it is interrupted, and returns the time spent stepping and any signal. */
export async function advanceBy(
  {
    universe,
    fileName,
    advance = advancing,
  }: { universe: Universe; fileName: string; advance?: typeof advancing | undefined },
  generations: bigint,
  interruption: Interruption,
): Promise<{ stepSeconds: number; signal: NodeJS.Signals | undefined }> {
  const start = universe.generation;
  const task = advance(universe, start + generations);
  let stepMs = 0;
  const next = (): IteratorResult<bigint, void> => {
    const began = nodeClock.now();
    const step = task.next();
    stepMs += nodeClock.now() - began;
    return step;
  };
  try {
    await runWithProgress(
      { next },
      (generation, seconds) => describeProgress(generation - start, generations, seconds),
      interruption,
    );
    return { stepSeconds: stepMs / 1000, signal: interruption.signal };
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    throw new LifeError(`at generation ${groupDigits(universe.generation)}, ${error.reason}`, { fileName });
  }
}
