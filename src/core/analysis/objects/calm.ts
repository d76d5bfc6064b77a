/** Populations that repeat with a longer period than this many samples go unnoticed. */
const LONGEST_LAG = 40;

/** Follows a population, to guess when a proof of settling is worth trying. Nothing is concluded from it. */
export class CalmGauge {
  readonly samples: number[] = [];
  /** For how many samples the population has been repeating. */
  calm = 0;
  /** By lag, from 1: how many samples in a row have equalled the one that much earlier. */
  private readonly streaks: number[] = [];

  get population(): number {
    return this.samples[this.samples.length - 1];
  }

  /** Whether the population is above all that it was in the first half of the run. */
  get isGrowing(): boolean {
    return this.samples.slice(0, this.samples.length / 2).every((earlier) => earlier < this.population);
  }

  add(population: number): void {
    const { samples, streaks } = this;
    this.calm = 0;
    for (let lag = 1; lag <= streaks.length; lag++) {
      const streak = (streaks[lag - 1] =
        samples[samples.length - lag] === population ? streaks[lag - 1] + 1 : 0);
      if (streak >= lag) this.calm = Math.max(this.calm, streak);
    }
    samples.push(population);
    if (streaks.length < LONGEST_LAG) streaks.push(0);
  }
}
