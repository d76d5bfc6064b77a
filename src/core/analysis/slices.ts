// Analysis is written as generators that yield wherever they could pause. Those that run a universe yield the
// generation that it has reached.
import { startSlice } from '../images/work.ts';

/** So many cells or objects take well under a millisecond. */
const ITEMS_PER_PAUSE = 512;

/** Whether a loop over cells or objects should yield at this index. */
export function isPauseAt(index: number): boolean {
  return index % ITEMS_PER_PAUSE === ITEMS_PER_PAUSE - 1;
}

/** Does the whole of some work at once. */
export function finish<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The same work, pausing once a slice of time. `reached` is given what the work last yielded. */
export function* inSlices<Result>(
  work: Generator<unknown, Result>,
  reached: (yielded: unknown) => bigint,
): Generator<bigint, Result> {
  for (let isSliceOver = startSlice(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (!isSliceOver()) continue;
    yield reached(step.value);
    isSliceOver = startSlice();
  }
}
