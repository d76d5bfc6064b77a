import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../src/core/util/clock.ts';

/** A clock that moves only when told. */
export class FakeClock implements Clock {
  time = 0;
  /** Added to the time whenever it is read, as if work were being done. */
  costPerReading = 0;
  /** How late timers fire. */
  lateness = 0;
  private readonly timers = new Set<{ at: number; callback: () => void }>();

  now(): number {
    return (this.time += this.costPerReading);
  }

  after(ms: number, callback: () => void): () => void {
    const timer = { at: this.time + ms + this.lateness, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  get isIdle(): boolean {
    return this.timers.size === 0;
  }

  /** Fires the timers that fall due within so many milliseconds. */
  run(ms: number): void {
    const end = this.time + ms;
    while (this.fireNext(end));
  }

  /** As `run`, and lets promises settle between the timers. */
  async runAsync(ms: number): Promise<void> {
    const end = this.time + ms;
    do await setImmediate();
    while (this.fireNext(end));
  }

  private fireNext(end: number): boolean {
    const next = [...this.timers].sort((a, b) => a.at - b.at).at(0);
    const isDue = next !== undefined && next.at <= end;
    this.time = Math.max(this.time, isDue ? next.at : end);
    if (!isDue) return false;
    this.timers.delete(next);
    next.callback();
    return true;
  }
}
