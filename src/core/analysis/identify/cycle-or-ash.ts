// The identity of a pattern that has been found to end in a cycle, or as ash.
import { LifeError } from '../../util/errors.ts';
import { isFiniteBoard } from '../../pattern/board.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { isBornAlone } from '../../rules/rule.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import { advancing } from '../../engines/advancing.ts';
import { leastCommonMultiple } from '../../util/arithmetic.ts';
import { type SettledCensus, takeCensus } from '../objects/census.ts';
import { type Cycle, cycleWithin, leastCycle, startOfCycle } from '../cycles/cycle.ts';
import { identifyPeriodic } from './periodic.ts';
import type { Identity, Periodic, Settling } from './identity.ts';
import { periodOf } from '../objects/apgcode.ts';
import { totalOf } from '../objects/object-counts.ts';

/** How long cells from a board are tried on the open plane. */
const OPEN_PLANE_GENERATIONS = 256;

/** The generations that a census needs for objects of this period. It looks for long periods only late in a run. */
export function timeToProve(period: number): number {
  return 4200 + 32 * period;
}

/** For a pattern that is in this cycle by generation `within`. */
export function* identifyCycle(
  pattern: Pattern,
  cycle: Cycle,
  within: bigint,
  options: UniverseOptions,
): Generator<unknown, Identity> {
  const start = yield* startOfCycle(pattern, cycle.period, within, options);
  const isLater = start.generation > pattern.generation;
  const census =
    isLater && !pattern.board ? yield* censusOf(start, timeToProve(Number(cycle.period))) : undefined;
  if (census && totalOf(census.objects) > 1)
    return settlingOf({ ...census, generation: start.generation, population: start.cells.population });

  let periodic = yield* identifyPeriodic(start, cycle, options);
  if (pattern.board) {
    const open = yield* onOpenPlane(start, periodic.period, options);
    if (open?.apgcode === undefined || open.apgcode !== periodic.apgcode)
      periodic = {
        ...periodic,
        apgcode: undefined,
        name: undefined,
        withoutEdges: open?.kind === periodic.kind ? undefined : open,
      };
  }
  if (!isLater) return periodic;
  const withoutEdges = yield* withoutEdgesOf(pattern, options);
  return {
    kind: 'predecessor',
    generation: start.generation,
    period: periodic.period,
    becomes: periodic,
    withoutEdges,
  };
}

/** What the cells of a board are on the open plane, if they soon repeat there. */
export function* withoutEdgesOf(
  pattern: Pattern,
  options: UniverseOptions,
): Generator<unknown, Periodic | undefined> {
  return pattern.board ? yield* onOpenPlane(pattern, OPEN_PLANE_GENERATIONS, options) : undefined;
}

function* onOpenPlane(
  pattern: Pattern,
  longestPeriod: number,
  { memoryMiB }: UniverseOptions,
): Generator<unknown, Periodic | undefined> {
  // Under B0 the cells of a finite board do not mean what those of the plane do.
  if (isBornAlone(pattern.rule) && isFiniteBoard(pattern.board)) return undefined;
  const open = { ...pattern, board: null };
  const cycle = yield* cycleWithin(open, Math.min(longestPeriod, OPEN_PLANE_GENERATIONS), { memoryMiB });
  return cycle && (yield* identifyPeriodic(open, cycle, { memoryMiB }));
}

/** Objects that never meet may still come back as a whole, if that takes long. */
export function* identifyAsh(
  pattern: Pattern,
  census: SettledCensus,
  options: UniverseOptions,
): Generator<unknown, Identity> {
  if (census.objects.length === 0) return { kind: 'dies', generation: census.generation };
  if (census.generation > pattern.generation && totalOf(census.objects) > 1) return settlingOf(census);
  const universe = new Universe(pattern, options);
  yield* advancing(universe, census.generation);
  const periods = census.objects.map(({ apgcode }) => BigInt(periodOf(apgcode)));
  const cycle = yield* leastCycle(universe.snapshot(), periods.reduce(leastCommonMultiple, 1n), options);
  return cycle ? yield* identifyCycle(pattern, cycle, census.generation, options) : settlingOf(census);
}

/** Undefined unless it settles in so many generations. */
export function* censusOf(
  pattern: Pattern,
  generations: number,
): Generator<unknown, SettledCensus | undefined> {
  try {
    const census = yield* takeCensus(pattern, { generations });
    return census.settled ? census : undefined;
  } catch (error) {
    // Its rule or its size allows none.
    if (error instanceof LifeError) return undefined;
    throw error;
  }
}

function settlingOf({ generation, population, objects }: SettledCensus): Settling {
  return {
    kind: 'settles',
    generation,
    population,
    objects: objects.map(({ apgcode, name, count }) => ({ apgcode, name, count })),
  };
}
