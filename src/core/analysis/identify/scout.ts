import type { Pattern } from '../../pattern/pattern.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import { advancing } from '../../engines/advancing.ts';
import { type PopulationLaw, populationLaw } from '../cycles/population.ts';

/** Enough for the periods of common ash. */
const SAMPLE = 128;
/** A pattern that grows past this is no methuselah, and would be costly to follow. */
const MAX_POPULATION = 20_000n;
const STRIDE = 1024n;

/** Runs ahead of the search. Counting every generation's cells costs many times more than stepping them. */
export class Scout {
  private readonly pattern: Pattern;
  private readonly options: UniverseOptions;
  private universe: Universe | undefined;

  constructor(pattern: Pattern, options: UniverseOptions) {
    this.pattern = pattern;
    this.options = options;
  }

  /** The short law that the population follows just before so many generations have passed, if it does. */
  *lawAfter(elapsed: number): Generator<bigint, PopulationLaw | undefined> {
    const universe = (this.universe ??= new Universe(this.pattern, this.options));
    const first = this.pattern.generation + BigInt(elapsed - SAMPLE);
    if (universe.generation > first) return undefined;
    while (universe.generation < first) {
      if (universe.population > MAX_POPULATION) return undefined;
      const next = universe.generation + STRIDE;
      yield* advancing(universe, next < first ? next : first);
    }
    const populations = [];
    while (populations.length < SAMPLE) {
      yield* advancing(universe, universe.generation + 1n);
      populations.push(Number(universe.population));
    }
    return populationLaw(populations);
  }
}
