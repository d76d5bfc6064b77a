// Chooses between an engine that steps and one that leaps.
//
// No look at a pattern tells whether HashLife will fly or crawl on it, and it always starts by crawling. So it is
// given an allowance, and keeps an account: each generation earns what stepping would have cost, and its own time
// is charged. It carries on until the account is spent. Allowances add up to a fixed share of the time that the
// whole run looks like taking: so a run that would take years gets a large one at once, and a short run none.
import { LifeError } from '../util/errors.ts';
import type { Cells } from '../cells/cells.ts';
import type { Box } from '../cells/geometry.ts';
import type { Raster } from '../render/raster.ts';
import type { Engine, EngineName } from './engine.ts';

/** Makes an engine that stands at this moment, or throws a LifeError if it cannot hold it. */
export type Contender = (cells: Cells, generation: bigint) => Engine;

export interface Race {
  readonly stepper: Contender;
  readonly leaper: Contender;
  /** Roughly what the stepper takes for a generation of these cells, in milliseconds. Measurements correct it. */
  readonly guessMs: (cells: Cells) => number;
  /** Whether the cells start as noise, in which nothing repeats for a long time. */
  readonly isNoise: boolean;
  /** If given, a larger population is left to the stepper, however long the run. */
  readonly mostLeapingCells?: number | undefined;
  /** A clock in milliseconds. */
  readonly now: () => number;
}

const WASTE_SHARE = 0.15;
/** Until V8 has optimised it, an engine runs at a fraction of its speed. The first allowance covers that. */
const WARM_UP_MS = 40;
/** A run shorter than this is over before another engine would be ready. */
const SHORT_RUN_MS = 10;
/** A guess at the length of the run is trusted as if it rested on this much experience. */
const TRUST_MS = 200;
/** The shortest stretch that gives a usable speed. */
const SHORTEST_STINT_MS = 5;
/** To find anything that repeats, the leaper needs as long as this many generations take to step. */
const [LEARNING_STEPS, LEARNING_STEPS_IN_NOISE] = [256, 4096];

/** The leaper's, in milliseconds. */
interface Account {
  allowance: number;
  balance: number;
  spent: number;
  /** Since `stepMs` was last corrected. */
  generations: number;
}

export class AutoEngine implements Engine {
  private readonly race: Race;
  private engine: Engine;
  /** Only while the leaper is at work. */
  private account: Account | undefined;
  /** What the stepper takes for a generation, and the guess for the same cells: 0 until that is needed. */
  private stepMs: number;
  private guessedMs: number;
  /** The stepper's latest stretch of work. Older work says little, since patterns change. */
  private stint = { generations: 0, ms: 0 };
  private spentMs = 0;
  private wastedMs = 0;
  private leastAllowance = 0;

  /** `distance` is how far the first call will go, if that is known. It saves making an engine for nothing. */
  constructor(race: Race, cells: Cells, generation: bigint, distance = 0) {
    this.race = race;
    this.stepMs = this.guessedMs = race.guessMs(cells);
    const allowance =
      cells.population > (race.mostLeapingCells ?? Infinity) ? 0 : this.grantAllowance(distance);
    const [first, second] = allowance > 0 ? [race.leaper, race.stepper] : [race.stepper, race.leaper];
    const preferred = unlessRefused(() => first(cells, generation));
    this.engine = preferred ?? second(cells, generation);
    if ((preferred ? first : second) === race.leaper) this.account = accountOf(allowance || TRUST_MS);
  }

  get name(): EngineName {
    return this.engine.name;
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  advanceTo(target: bigint, shouldStop: () => boolean): void {
    const { now } = this.race;
    let isStopped = false;
    while (this.generation < target && !isStopped) {
      const remaining = Number(target - this.generation);
      if (!this.account) this.considerLeaping(remaining);
      else if (this.isCrowded()) this.stopLeaping(this.account, this.cells());
      else if (this.account.balance <= 0) this.considerStepping(this.account, remaining);

      const [from, began] = [this.generation, now()];
      const longest = this.race.mostLeapingCells === undefined ? Infinity : this.stintMs;
      const deadline = began + Math.min(longest, this.account?.balance ?? this.stintMs - this.stint.ms);
      this.orOnTheOther((engine) =>
        engine.advanceTo(target, () => (isStopped = shouldStop()) || now() >= deadline),
      );
      this.record(Number(this.generation - from), now() - began);
    }
  }

  private get stintMs(): number {
    return Math.max(SHORTEST_STINT_MS, this.spentMs / 8);
  }

  private record(generations: number, ms: number): void {
    const { account, stint } = this;
    this.spentMs += ms;
    if (account) {
      account.spent += ms;
      account.generations += generations;
      this.credit(account, generations * this.stepMs - ms);
      return;
    }
    stint.generations += generations;
    stint.ms += ms;
    if (stint.ms < this.stintMs || stint.generations === 0) return;
    this.stepMs = stint.ms / stint.generations;
    this.guessedMs = 0;
    this.stint = { generations: 0, ms: 0 };
  }

  /** Savings are capped, since a pattern can turn chaotic. They cover a leap as long as all before it, twice. */
  private credit(account: Account, ms: number): void {
    account.balance = Math.min(account.balance + ms, account.allowance + 2 * account.spent);
  }

  /** How much more may be wasted on the leaper, besides its warming up. */
  private affordable(remaining: number): number {
    const projectedMs = remaining * this.stepMs;
    const share = WASTE_SHARE * (this.spentMs + projectedMs) - this.wastedMs;
    // A projection from little experience is trusted little: early generations are usually the slowest.
    return Math.min(share, Math.sqrt(Math.max(TRUST_MS, this.spentMs) * projectedMs) / 2);
  }

  /** 0 where leaping is not worth a try. */
  private grantAllowance(remaining: number): number {
    const learningMs = this.stepMs * (this.race.isNoise ? LEARNING_STEPS_IN_NOISE : LEARNING_STEPS);
    const allowance = this.affordable(remaining);
    if (remaining * this.stepMs < SHORT_RUN_MS || !(allowance > Math.max(learningMs, this.leastAllowance)))
      return 0;
    return allowance + WARM_UP_MS;
  }

  private considerLeaping(remaining: number): void {
    const allowance = this.grantAllowance(remaining);
    if (allowance === 0 || this.isCrowded()) return;
    this.leastAllowance = 2 * allowance;
    const cells = this.cells();
    this.guessedMs ||= this.race.guessMs(cells);
    if (this.switchTo(this.race.leaper, cells)) this.account = accountOf(allowance);
  }

  private considerStepping(account: Account, remaining: number): void {
    // A pattern that has grown would have cost more to step than the leaper has been earning, and its run
    // looks longer.
    const cells = this.cells();
    const guessedMs = this.race.guessMs(cells);
    const stepMs = (this.stepMs * guessedMs) / this.guessedMs;
    this.credit(account, account.generations * Math.max(0, stepMs - this.stepMs));
    const hasGrown = stepMs > this.stepMs;
    [this.stepMs, this.guessedMs, account.generations] = [stepMs, guessedMs, 0];
    const raise = hasGrown ? Math.max(0, this.affordable(remaining) + WARM_UP_MS - account.allowance) : 0;
    account.allowance += raise;
    account.balance += raise;
    if (account.balance <= account.allowance / 4) this.stopLeaping(account, cells);
  }

  private isCrowded(): boolean {
    const { mostLeapingCells } = this.race;
    return mostLeapingCells !== undefined && this.population() > mostLeapingCells;
  }

  private stopLeaping(account: Account, cells: Cells): void {
    if (this.switchTo(this.race.stepper, cells)) {
      const wasted = Math.min(account.allowance, account.spent);
      this.wastedMs += wasted;
      this.leastAllowance = 2 * wasted;
      this.account = undefined;
    } else {
      account.balance = account.allowance + account.spent;
    }
  }

  private switchTo(contender: Contender, cells: Cells): boolean {
    const began = this.race.now();
    const other = unlessRefused(() => contender(cells, this.generation));
    this.wastedMs += this.race.now() - began;
    this.engine = other ?? this.engine;
    return other !== undefined;
  }

  /** One engine's limit may be no limit for the other. If it is for both, the second refusal stands. */
  private orOnTheOther(action: (engine: Engine) => void): void {
    try {
      action(this.engine);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const { account, race } = this;
      if (!this.switchTo(account ? race.stepper : race.leaper, this.cells())) throw error;
      // The engine that failed is not tried again, unless this one fails too.
      this.account = account ? undefined : accountOf(Infinity);
      this.leastAllowance = Infinity;
      action(this.engine);
    }
  }

  set(x: bigint, y: bigint, state: number): void {
    this.orOnTheOther((engine) => engine.set(x, y, state));
  }

  population(): bigint {
    return this.engine.population();
  }

  box(): Box | null {
    return this.engine.box();
  }

  paint(raster: Raster): void {
    this.engine.paint(raster);
  }

  cells(): Cells {
    return this.engine.cells();
  }
}

function accountOf(allowance: number): Account {
  return { allowance, balance: allowance, spent: 0, generations: 0 };
}

function unlessRefused(create: () => Engine): Engine | undefined {
  try {
    return create();
  } catch (error) {
    if (error instanceof LifeError) return undefined;
    throw error;
  }
}
