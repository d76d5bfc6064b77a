// Runs cells on the plane until they are proved to have settled.
//
// The proof observes a span of generations, and divides the cells into clusters that were out of contact throughout.
// Each cluster must repeat when it is run alone, and no two may ever come into contact again (`collisions.ts`). From
// then on the plane is just the sum of the clusters' orbits.
//
// Those orbits can be run backward too. The lifespan ends just after the last generation that differs from their sum.
import type { Pattern } from '../../pattern/pattern.ts';
import type { Rule } from '../../rules/rule.ts';
import { isPauseAt } from '../../util/task.ts';
import { periodAtEnd } from '../cycles/population.ts';
import { type CellList, indexOfCell } from './cell-list.ts';
import { lastParting, predictCollisions } from './collisions.ts';
import { Frame } from './frame.ts';
import { type LocatedObject, ObjectCache } from './object-cache.ts';
import { type Ash, type Limits, type Plane, type Progress, SAMPLE, SHORT_PERIOD } from './run.ts';
import { TilePlane } from './tile-plane.ts';

/** That some cells have settled, and into what. */
export interface Proof {
  readonly start: CellList;
  /** The generation that is time 0 of the orbits. */
  readonly provedAt: number;
  readonly objects: readonly LocatedObject[];
  /** The population at every `interval`th generation. */
  readonly samples: readonly number[];
  readonly interval: number;
}

/** Enough for still lifes, period 2 and ships that keep apart. */
const SHORTEST_SPAN = 2;
/** A span longer than a sample is observed from this share of it earlier, to link a ship to the sparks behind it. */
const LEAD_SHARE = 1 / 8;
/** A population that repeats with a longer period than this many samples goes unnoticed. */
const LONGEST_LAG = 40;
/** As shares of the run so far: the span for long periods, and the pause after a proof has failed. */
const [LONG_SPAN_SHARE, PAUSE_SHARE] = [1 / 16, 1 / 32];
const WORK_PER_PAUSE = 2 ** 12;
/** No one span may use more of the limit. */
const SPAN_SHARE_OF_WORK = 1 / 64;

/** Undefined if a limit is reached first, or the cells fit in no frame. */
export function* settleOnPlane(
  pattern: Pattern,
  limits: Limits,
  progress: Progress = { time: 0 },
): Generator<void, Ash<LocatedObject> | undefined> {
  const { cells, rule, generation } = pattern;
  if (cells.population > limits.population) return undefined;
  // The last span may be about as long as the run before it.
  const frame = yield* Frame.around(pattern, 3 * (limits.generations + SAMPLE));
  if (!frame) return undefined;
  const settler = new Settler(rule, generation, frame);
  const proof = yield* settler.settle(yield* frame.cellListOf(cells), limits, progress);
  if (!proof) return undefined;
  const lifespan = yield* settler.lifespanOf(proof);
  const objects = [];
  const time = lifespan - proof.provedAt;
  for (const object of proof.objects) {
    objects.push({ ...object, time, cells: object.orbit.at(time, object.offset) });
    if (isPauseAt(objects.length)) yield;
  }
  const population = BigInt(populationOf(objects, time));
  return { generation: generation + BigInt(lifespan), population, frame, objects };
}

/** One run must end before the next begins. */
export class Settler {
  private readonly rule: Rule;
  private readonly frame: Frame;
  readonly plane: TilePlane;
  readonly cache: ObjectCache;
  /** The last run's population at each sample. */
  samples: number[] = [];
  /** The work that counts toward the limit, which must not depend on what is cached. */
  private work = 0;

  /** Cells must have the background of this generation. */
  constructor(rule: Rule, generation = 0n, frame = new Frame()) {
    this.rule = rule;
    this.frame = frame;
    this.plane = new TilePlane(rule, generation);
    this.cache = new ObjectCache(rule, generation);
  }

  /** Undefined if a limit is reached first. A plane that cannot go on reports infinite work. */
  *settle(
    start: CellList,
    limits: Limits,
    progress: Progress = { time: 0 },
    plane: Plane = this.plane,
  ): Generator<void, Proof | undefined> {
    yield* plane.load(start);
    this.work = 0;
    const samples = (this.samples = [start.length]);
    let [span, triedAt, notBefore, nextLongSpan] = [SHORTEST_SPAN, 0, 0, limits.longPeriodsFrom];
    for (;;) {
      const time = (progress.time = plane.time);
      let length = 0;
      if (!hasRepeatedFor(samples, 1)) {
        span = SHORTEST_SPAN;
        notBefore = Math.min(notBefore, triedAt * (1 + PAUSE_SHARE));
      } else if (time >= notBefore && hasRepeatedFor(samples, Math.ceil(span / plane.sample))) {
        length = span;
      }
      const isLast = time >= limits.generations;
      if (isLast || time >= nextLongSpan) {
        nextLongSpan *= 2;
        length = Math.max(length, isLast ? SAMPLE : 0, isGrowing(samples) ? 0 : time * LONG_SPAN_SHARE);
      }
      if (length > 0) {
        const affordable = Math.max(
          SHORTEST_SPAN,
          (limits.work * SPAN_SHARE_OF_WORK) / (lastOf(samples) + 1),
        );
        length = Math.floor(Math.min(length, affordable));
        const lead = length > SAMPLE ? Math.floor(length * LEAD_SHARE) : 0;
        const objects = yield* this.prove(plane, lead, length);
        if (this.work === Infinity) return undefined;
        if (Array.isArray(objects))
          return { start, provedAt: time + lead, objects, samples, interval: plane.sample };
        if (objects === 'too short') span *= 4;
        triedAt = time;
        notBefore = time + (objects === 'too short' ? time * PAUSE_SHARE : objects);
      }
      if (isLast || lastOf(samples) > limits.population || this.work > limits.work) return undefined;
      do {
        if (this.skipNewPopulations(plane, Math.min(nextLongSpan, limits.generations), limits)) {
          span = SHORTEST_SPAN;
          notBefore = Math.min(notBefore, triedAt * (1 + PAUSE_SHARE));
        }
        yield;
      } while (plane.time % plane.sample !== 0);
    }
  }

  /**
   * Goes to the next sample, and on for as long as the population is new and no limit is reached, but not for long.
   * Says whether it passed over any sample.
   */
  private skipNewPopulations(plane: Plane, until: number, limits: Limits): boolean {
    const { samples } = this;
    const mostWork = Math.min(limits.work, this.work + WORK_PER_PAUSE);
    for (let hasSkipped = false; ; hasSkipped = true) {
      this.advance(plane, plane.sample);
      const isDue = plane.time >= until || this.work > mostWork || lastOf(samples) > limits.population;
      if (isDue || plane.time % plane.sample !== 0 || hasRecurred(samples)) return hasSkipped;
    }
  }

  /** The first generation from which the cells are the sum of the objects' orbits. It runs the cells again. */
  *lifespanOf({ start, provedAt, objects, samples, interval }: Proof): Generator<void, number> {
    const { plane } = this;
    let sample = samples.length - 1;
    for (; sample >= 0 && samples[sample] === populationOf(objects, sample * interval - provedAt); sample--)
      yield;
    let lifespan = Math.max(0, sample * interval + 1);
    yield* plane.load(start);
    for (; plane.time < lifespan; yield) plane.advance(Math.min(SAMPLE, lifespan - plane.time));
    const parted = yield* lastParting(objects, this.frame, this.rule);
    for (; plane.time < provedAt; plane.advance(1)) {
      const time = plane.time - provedAt;
      const isSettled =
        plane.population() === populationOf(objects, time) &&
        (yield* holdsAll(yield* plane.cells(), objects, time));
      if (!isSettled) lifespan = plane.time + 1;
      // Orbits that are out of contact from now on stay the cells that they are.
      else if (time > parted) break;
      yield;
    }
    return lifespan;
  }

  /** Observes a lead and then a span. Gives the objects, or else how many generations to wait before another try. */
  private *prove(
    plane: Plane,
    lead: number,
    span: number,
  ): Generator<void, LocatedObject[] | 'too short' | number> {
    const { cache, rule } = this;
    const { clusters, work } = yield* plane.observe(lead, span, (generations) =>
      this.advance(plane, generations),
    );
    this.work += work;
    const orbits = yield* cache.orbitsOf(clusters, Math.max(span, SHORT_PERIOD));
    if (!orbits) return 'too short';
    const collisions = yield* predictCollisions(orbits, this.frame, span, rule);
    return collisions === 'none' ? yield* cache.objectsOf(orbits) : collisions;
  }

  /** Goes no further than the next sample. */
  private advance(plane: Plane, generations: number): void {
    this.work += plane.advance(Math.min(generations, plane.sample - (plane.time % plane.sample)));
    if (plane.time % plane.sample === 0) this.samples.push(plane.population());
  }
}

function lastOf(samples: readonly number[]): number {
  return samples[samples.length - 1];
}

/** Whether the last population or two came before, as they must have if it is periodic. */
function hasRecurred(samples: readonly number[]): boolean {
  const last = samples.length - 1;
  if (samples[last] === samples[last - 1]) return true;
  for (let index = last - 2; index > 0 && index >= last - LONGEST_LAG; index--)
    if (samples[index] === samples[last] && samples[index - 1] === samples[last - 1]) return true;
  return false;
}

/** Whether the population has been periodic for so many samples, which makes a proof worth trying. */
function hasRepeatedFor(samples: readonly number[], count: number): boolean {
  const repeats = (index: number, lag: number): boolean => samples[index] === samples[index - lag];
  return hasRecurred(samples) && periodAtEnd(samples.length, LONGEST_LAG, count, repeats) !== undefined;
}

/** Whether the population is above all that it was in the first half of the run. */
function isGrowing(samples: readonly number[]): boolean {
  return samples.slice(0, samples.length / 2).every((earlier) => earlier < lastOf(samples));
}

function populationOf(objects: readonly LocatedObject[], time: number): number {
  return objects.reduce((sum, { orbit }) => sum + orbit.phaseAt(time).length, 0);
}

/** Whether every cell of the objects is in the list at this time, and no two objects share one. */
function* holdsAll(
  cells: CellList,
  objects: readonly LocatedObject[],
  time: number,
): Generator<void, boolean> {
  const isTaken = new Uint8Array(cells.length);
  const take = (cell: number): boolean => {
    const index = indexOfCell(cells, cell);
    return index >= 0 && isTaken[index]++ === 0;
  };
  for (let index = 0; index < objects.length; index++) {
    const { orbit, offset } = objects[index];
    if (!orbit.at(time, offset).every(take)) return false;
    if (isPauseAt(index)) yield;
  }
  return true;
}
