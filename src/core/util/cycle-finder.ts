/**
 * Notices when a board returns to an earlier state, so that a long run can skip whole cycles. By Brent's
 * method: keep one state, compare with it at every look, and keep a newer one after twice as many looks each time.
 */
export class CycleFinder<State, Cycle> {
  private readonly keep: (discarded: State | undefined) => State | undefined;
  private readonly compare: (kept: State, period: bigint) => Cycle | undefined;
  private kept: State | undefined;
  private keptAt = 0n;
  private looks = 0;

  /** `keep` may decline. `compare` is told how many generations ago the state was kept. */
  constructor(keep: CycleFinder<State, Cycle>['keep'], compare: CycleFinder<State, Cycle>['compare']) {
    this.keep = keep;
    this.compare = compare;
  }

  /** The period that `compare` finds may not be the least. */
  look(generation: bigint): Cycle | undefined {
    const cycle = this.kept && this.compare(this.kept, generation - this.keptAt);
    if (cycle === undefined && Number.isInteger(Math.log2(++this.looks)))
      [this.kept, this.keptAt] = [this.keep(this.kept), generation];
    return cycle;
  }

  /** Call after an edit. */
  forget(): void {
    this.kept = undefined;
    this.looks = 0;
  }
}
