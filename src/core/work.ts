// Long work, such as analysis or drawing a picture, is a generator that yields wherever it could pause. So its caller
// can stay responsive, or give up. What it yields, if anything, says how far it has come.
import { host } from './host.ts';
import type { Universe } from './universe.ts';

const SLICE_MS = 5;
/** So many cells or objects take well under a millisecond. */
const ITEMS_PER_PAUSE = 512;

/** Whether a loop over cells or objects should yield at this index. */
export function isPauseAt(index: number): boolean {
  return index % ITEMS_PER_PAUSE === ITEMS_PER_PAUSE - 1;
}

/** Runs forward to a generation, and yields where it stands after each slice of time. */
export function* runTo(universe: Universe, generation: bigint): Generator<bigint, void> {
  do {
    universe.advance(generation - universe.generation, { shouldStop: startSlice() });
    yield universe.generation;
  } while (universe.generation < generation);
}

/** Does the whole of some work at once. */
export function finish<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The same work, with each report passed through `progressOf`. */
export function* reporting<Report, Progress, Result>(
  work: Generator<Report, Result>,
  progressOf: (report: Report) => Progress,
): Generator<Progress, Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield progressOf(step.value);
  }
}

/** The same work, pausing once at the start and then once a slice, since a pause may cost its caller much. */
export function* paced<Report, Result>(work: Generator<Report, Result>): Generator<Report, Result> {
  let isSliceOver = (): boolean => true;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (!isSliceOver()) continue;
    yield step.value;
    isSliceOver = startSlice();
  }
}

/** Returns a function that says whether a slice of time has passed since it was made. */
function startSlice(): () => boolean {
  const end = host.performance.now() + SLICE_MS;
  return () => host.performance.now() >= end;
}
