/** Time, as a front end provides it. */
export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls back later, and returns a way to cancel. Input gets its turn first, even when `ms` is 0. */
  after(ms: number, callback: () => void): () => void;
}

/**
 * The moment from which to count the next interval, for a beat that was due at `dueAt` and comes at `now`.
 * Slight lateness is made up, so that beats do not drift. More is written off, so that they never race.
 */
export function beatTime(dueAt: number, now: number, intervalMs: number): number {
  return now - dueAt <= intervalMs / 2 ? dueAt : now;
}
