// A task is a long computation, such as a census or a picture, written as a generator that yields wherever it could
// pause. What it yields, if anything, is its progress. `finish` runs one at once, and `runInSlices` in the background.
import type { Clock } from './clock.ts';
import { host } from './host.ts';

/** How long anything computes before input, signals and frames get their turn. */
const SLICE_MS = 8;
/** So many cells or objects take well under a millisecond. */
const ITEMS_PER_PAUSE = 512;

/** Whether a loop over cells or objects should yield at this index. */
export function isPauseAt(index: number): boolean {
  return index % ITEMS_PER_PAUSE === ITEMS_PER_PAUSE - 1;
}

/** Returns a function that says whether a slice of time has passed since this call. */
export function startSlice(clock: Pick<Clock, 'now'> = host.performance): () => boolean {
  const end = clock.now() + SLICE_MS;
  return () => clock.now() >= end;
}

export function finish<Result>(task: Iterator<unknown, Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs a task until it ends or a slice of time has passed, and returns its last step. */
export function runSlice<Progress, Result>(
  task: Iterator<Progress, Result>,
  isOver = startSlice(),
): IteratorResult<Progress, Result> {
  for (;;) {
    const step = task.next();
    if (step.done || isOver()) return step;
  }
}

/** Runs a task in the background. `onProgress` is called between slices, and cancels the task by returning false. */
export function runInSlices<Progress, Result>(
  task: Iterator<Progress, Result>,
  clock: Clock,
  onProgress?: (progress: Progress) => undefined,
): Promise<Result>;
export function runInSlices<Progress, Result>(
  task: Iterator<Progress, Result>,
  clock: Clock,
  onProgress: (progress: Progress) => boolean | void,
): Promise<Result | undefined>;
export async function runInSlices<Progress, Result>(
  task: Iterator<Progress, Result>,
  clock: Clock,
  onProgress?: (progress: Progress) => boolean | void,
): Promise<Result | undefined> {
  for (;;) {
    const step = runSlice(task, startSlice(clock));
    if (step.done) return step.value;
    await new Promise<void>((resume) => clock.after(0, resume));
    if (onProgress?.(step.value) === false) return undefined;
  }
}

/** The same task, with its progress passed through `convert`. */
export function* reporting<Report, Progress, Result>(
  task: Generator<Report, Result>,
  convert: (report: Report) => Progress,
): Generator<Progress, Result> {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    yield convert(step.value);
  }
}

/** The same task, yielding once at the start and then once a slice. */
export function* paced<Progress, Result>(task: Generator<Progress, Result>): Generator<Progress, Result> {
  for (let step = task.next(); ; step = runSlice(task)) {
    if (step.done) return step.value;
    yield step.value;
  }
}
