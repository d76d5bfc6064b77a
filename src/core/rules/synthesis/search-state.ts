import { seededRandom } from '../../util/random.ts';

/** Nothing in it depends on the clock, so a table always gets the same circuit. */
export class SearchState {
  /** Roughly, how many wires have been looked at. */
  work = 0;
  private readonly next = seededRandom('synthesis');

  /** From 0 up to 1. */
  random(): number {
    return (this.next() >>> 8) / 2 ** 24;
  }
}
