// Periods in a series of populations. They suggest where to compare cells, and prove nothing.

/** A population that gains the same in every period, from any one phase. */
export interface Trend {
  readonly period: number;
  /** Whether it gains anything. */
  readonly grows: boolean;
}

/** A trend must hold for this many generations, or short ones would often hold by chance. */
const LEAST_EVIDENCE = 48;

/** The least period, up to `longest`, that holds at the last `evidence` of so many indices, and for a whole period. */
export function periodAtEnd(
  length: number,
  longest: number,
  evidence: number,
  holds: (index: number, period: number) => boolean,
): number | undefined {
  for (let period = 1; period <= longest; period++) {
    const first = length - Math.max(period, evidence);
    let index = length - 1;
    while (index >= first && index >= period && holds(index, period)) index--;
    if (index < first) return period;
  }
  return undefined;
}

/** The trend of least period that the latest populations follow, over three periods or more. */
export function trendOf(populations: readonly number[]): Trend | undefined {
  const { length } = populations;
  const gainAt = (index: number, period: number): number => populations[index] - populations[index - period];
  const longest = Math.min((length - 1) / 3, (length - 1 - LEAST_EVIDENCE) / 2);
  const period = periodAtEnd(length, longest, LEAST_EVIDENCE, (index, lag) => {
    const gain = gainAt(index, lag);
    return gain >= 0 && gain === gainAt(index - lag, lag);
  });
  if (period === undefined) return undefined;
  return {
    period,
    grows: populations.slice(-period).some((_, back) => gainAt(length - 1 - back, period) > 0),
  };
}
