import type { Pattern } from '../../pattern/pattern.ts';
import type { Universe, UniverseOptions } from '../../engines/universe.ts';
import type { Identity } from './identity.ts';
import { findDispersal } from './dispersal.ts';
import { findEmitter } from './emitter.ts';
import { censusOf, readAsh, timeToProve } from './cycle-or-ash.ts';
import { populationLaw } from '../cycles/population.ts';
import { Scout } from './scout.ts';

const FIRST_REVIEW = 128;
/** Each review comes this much later than the last. */
const REVIEW_GROWTH = 1.25;
/** From this generation on a scout runs ahead, so many times as far. */
const [FIRST_SCOUTING, SCOUT_LEAD] = [400, 8];
const MOST_POPULATIONS = 2 ** 22;

/**
 * Asks now and then whether the population of a run has come to follow a law. One that stays level may mean ash,
 * and one that climbs may mean a gun or a puffer. The cells decide.
 */
export class Reviewer {
  private readonly pattern: Pattern;
  private readonly budget: number;
  private readonly options: UniverseOptions;
  private readonly scout: Scout;
  private readonly populations: number[] = [];
  private elapsed = -1;
  private nextReview = FIRST_REVIEW;
  /** How many generations the last census ran in vain. */
  private censused = -1;
  private emitterNotBefore = 0n;

  /** `budget` is the most generations that the run may take. */
  constructor(pattern: Pattern, budget: number, options: UniverseOptions) {
    this.pattern = pattern;
    this.budget = budget;
    this.options = options;
    this.scout = new Scout(pattern, options);
  }

  /** Call in every generation of the pattern's run. */
  *see(universe: Universe, population: bigint, isLast: boolean): Generator<unknown, Identity | undefined> {
    const { pattern, populations, options } = this;
    if (pattern.board) return undefined;
    if (populations.push(Number(population)) > MOST_POPULATIONS) populations.splice(0, MOST_POPULATIONS / 2);
    const elapsed = ++this.elapsed;
    if (!isLast && elapsed < this.nextReview) return undefined;
    this.nextReview = elapsed * REVIEW_GROWTH;

    const law = populationLaw(populations);
    if (law?.grows) return yield* this.tryEmitter(universe, law.period);
    if (pattern.rule.states > 2)
      return law && (yield* findDispersal(pattern, universe.snapshot(), law.period, options));
    if (law) return yield* this.tryCensus(elapsed, law.period);
    if (elapsed < FIRST_SCOUTING) return undefined;
    const ahead = Math.min(this.budget, SCOUT_LEAD * elapsed);
    const coming = yield* this.scout.lawAfter(ahead);
    return coming && !coming.grows ? yield* this.tryCensus(ahead, coming.period) : undefined;
  }

  private *tryEmitter(universe: Universe, period: number): Generator<unknown, Identity | undefined> {
    if (universe.generation < this.emitterNotBefore) return undefined;
    const found = yield* findEmitter(universe.snapshot(), period, this.options);
    if (found?.kind !== 'setback') return found;
    this.emitterNotBefore = found.generation;
    return undefined;
  }

  /** For a population that has this period once so many generations have passed. */
  private *tryCensus(elapsed: number, period: number): Generator<unknown, Identity | undefined> {
    if (Math.max(elapsed, timeToProve(period)) <= this.censused) return undefined;
    this.censused = Math.max(2 * elapsed, timeToProve(period));
    const census = yield* censusOf(this.pattern, this.censused);
    return census && (yield* readAsh(this.pattern, census, this.options));
  }
}
