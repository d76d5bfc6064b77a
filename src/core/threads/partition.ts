/** How far a border moves at once, when one side takes all the time. */
const GAIN = 1 / 8;
/** Keeps one suspended thread from moving it far. */
const MOST_IMBALANCE = 1 / 4;
/** In a part of fewer items, one more or less does more harm than good. */
const LEAST_ITEMS_BALANCED = 4;

/**
 * Cuts a range into parts that take about as long, though items differ in cost and cores differ in speed. The
 * borders move slowly, so that each thread keeps to what is already in its cache.
 */
export class Partition {
  readonly count: number;
  /** Where each part starts, from 0 to 1, and then 1. */
  private readonly borders: Float64Array;

  constructor(count: number) {
    this.count = count;
    this.borders = Float64Array.from({ length: count + 1 }, (_, part) => part / count);
  }

  /** Where a part of a range of this length starts. Share `count` starts at its end. */
  start(part: number, length: number): number {
    const isCoarse = length < LEAST_ITEMS_BALANCED * this.count;
    return Math.round((isCoarse ? part / this.count : this.borders[part]) * length);
  }

  /** Moves each border into the slower of its two parts. */
  balance(timeOf: (part: number) => number): void {
    const { borders } = this;
    for (let part = 1; part < this.count; part++) {
      const [before, after] = [timeOf(part - 1), timeOf(part)];
      const room = after > before ? borders[part + 1] - borders[part] : borders[part] - borders[part - 1];
      const imbalance = (after - before) / (after + before || 1);
      borders[part] += GAIN * room * Math.max(-MOST_IMBALANCE, Math.min(MOST_IMBALANCE, imbalance));
    }
  }
}
