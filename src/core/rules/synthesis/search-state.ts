import { seededRandom } from '../../util/random.ts';

/** The dice and the meter of one search. Neither knows the time, so a table always gets the same circuit. */
export class Effort {
  /** Roughly, how many wires have been looked at. */
  spent = 0;
  private readonly random = seededRandom('synthesis');

  /** From 0 up to 1. */
  chance(): number {
    return (this.random() >>> 8) / 2 ** 24;
  }
}
