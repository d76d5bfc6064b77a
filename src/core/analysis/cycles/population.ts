/** How a population goes on: it gains the same in every period, from any one phase. */
export interface PopulationLaw {
  readonly period: number;
  /** Whether it gains anything. */
  readonly grows: boolean;
}

/** Short laws must hold for this many generations, or they would often hold by chance. */
const LEAST_EVIDENCE = 48;

/**
 * The law of least period that the latest populations follow, over three periods or more. It is a hint of
 * where to compare cells, and proves nothing.
 */
export function populationLaw(populations: readonly number[]): PopulationLaw | undefined {
  const last = populations.length - 1;
  for (let period = 1; 2 * period + Math.max(period, LEAST_EVIDENCE) <= last; period++) {
    const gainAt = (at: number): number => populations[at] - populations[at - period];
    const first = last - Math.max(period, LEAST_EVIDENCE);
    let [at, grows] = [last, false];
    for (; at > first && gainAt(at) >= 0 && gainAt(at) === gainAt(at - period); at--)
      grows ||= gainAt(at) > 0;
    if (at === first) return { period, grows };
  }
  return undefined;
}
