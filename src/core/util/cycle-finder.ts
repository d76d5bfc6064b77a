/** For how many looks the state of a look is kept, or 0 if it is not. Looks count from 1. */
export type Lifetimes = (look: number) => number;

/** Brent's method: one state at a time, each for twice as long as the last. */
const DOUBLING: Lifetimes = (look) => (Number.isInteger(Math.log2(look)) ? look : 0);

/**
 * The first state for ever, and a few later ones, each for four times as long as the next. That takes more memory
 * than Brent's method, and finds a short cycle soon after it starts, however late that is.
 */
export function nestedLifetimes(shortest: number): Lifetimes {
  return (look) => {
    if (look === 1) return Infinity;
    let lifetime = 0;
    for (let longer = shortest; (look - 1) % longer === 0; longer *= 4) lifetime = longer;
    return lifetime;
  };
}

/** Notices when a run returns to an earlier state, by keeping some states and comparing with them at every look. */
export class CycleFinder<State, Cycle> {
  private readonly keep: (discarded: State | undefined) => State | undefined;
  private readonly compare: (kept: State, period: bigint) => Cycle | undefined;
  private readonly lifetimes: Lifetimes;
  private kept: { state: State | undefined; generation: bigint; lastLook: number }[] = [];
  private looks = 0;

  /** `keep` may decline. `compare` is told how many generations ago the state was kept. */
  constructor(
    keep: CycleFinder<State, Cycle>['keep'],
    compare: CycleFinder<State, Cycle>['compare'],
    lifetimes = DOUBLING,
  ) {
    this.keep = keep;
    this.compare = compare;
    this.lifetimes = lifetimes;
  }

  /** The period that `compare` finds is the least only if every generation is looked at. */
  look(generation: bigint): Cycle | undefined {
    for (const { state, generation: keptAt } of this.kept) {
      const cycle = state && this.compare(state, generation - keptAt);
      if (cycle !== undefined) return cycle;
    }
    const lifetime = this.lifetimes(++this.looks);
    if (lifetime === 0) return undefined;
    const state = this.keep(this.kept.find(({ lastLook }) => lastLook <= this.looks)?.state);
    this.kept = this.kept.filter(({ lastLook }) => lastLook > this.looks);
    this.kept.unshift({ state, generation, lastLook: this.looks + lifetime });
    return undefined;
  }

  /** Call after an edit. */
  forget(): void {
    this.kept = [];
    this.looks = 0;
  }
}
