// Long work, done in slices so that it can show its progress and be interrupted.
import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { atPlace, LifeError } from '../../core/util/errors.ts';
import { groupDigits, shortCount } from '../../core/util/text.ts';
import type { Universe } from '../../core/engines/universe.ts';
import { Interruption } from './interruption.ts';
import { report } from './messages.ts';
import { describeProgress, ProgressLine } from './progress.ts';

/** How long an engine works between looks at signals and the progress line. */
const SLICE_MS = 150;

/** Gives undefined once it is interrupted. `describe` words what the work last yielded, after so many seconds. */
export async function inSlices<Step, Result>(
  work: Iterator<Step, Result>,
  describe: (step: Step, seconds: number) => string,
  interruption: Interruption,
): Promise<Result | undefined> {
  const progress = new ProgressLine();
  const began = performance.now();
  try {
    while (!interruption.signal) {
      const step = work.next();
      if (step.done) return step.value;
      const seconds = (performance.now() - began) / 1000;
      progress.show(describe(step.value, seconds), seconds);
      await letSignalsIn();
    }
    return undefined;
  } finally {
    progress.clear();
  }
}

/**
 * Does work that yields the generation it has reached, with a line of progress that begins with `doing`.
 * After Ctrl-C it says how far it came, and gives undefined.
 */
export async function follow<Result>(
  work: Generator<bigint, Result>,
  doing: string,
  fileName: string,
): Promise<Result | undefined> {
  let reached = 0n;
  const interruption = new Interruption();
  const result = await inSlices(
    placed(work, fileName),
    (generation) => `${doing}: generation ${shortCount((reached = generation))}`,
    interruption,
  ).finally(() => interruption.close());
  if (result === undefined) report(`interrupted at generation ${reached}`);
  return result;
}

/** The same work, with errors that name the file. */
export function placed<Step, Result>(work: Iterator<Step, Result>, fileName: string): Iterator<Step, Result> {
  return { next: () => atPlace({ fileName }, () => work.next()) };
}

/** Advances as far toward `target` as it may, and returns the seconds spent stepping. */
export async function advanceTo(
  universe: Universe,
  target: bigint,
  fileName: string,
  interruption: Interruption,
): Promise<number> {
  const start = universe.generation;
  let stepSeconds = 0;
  function* slices(): Generator<bigint, void> {
    for (;;) {
      const began = performance.now();
      const shouldStop = (): boolean => performance.now() - began > SLICE_MS;
      const isDone = universe.advance(target - universe.generation, { shouldStop });
      stepSeconds += (performance.now() - began) / 1000;
      if (isDone) return;
      yield universe.generation - start;
    }
  }
  try {
    await inSlices(
      slices(),
      (done, seconds) => describeProgress(done, target - start, seconds),
      interruption,
    );
    return stepSeconds;
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    throw new LifeError(`at generation ${groupDigits(universe.generation)}, ${error.reason}`, { fileName });
  }
}
