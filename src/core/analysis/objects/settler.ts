// Runs cells on the plane until they are proved to have settled.
//
// The proof observes a span of generations, and divides the cells into clusters that were out of contact throughout.
// Each cluster must repeat when it is run alone, and no two may ever come into contact again (`collisions.ts`). From
// then on the plane is just the sum of the clusters' orbits.
//
// Those orbits can be run backward too. The lifespan ends just after the last generation that differs from their sum.
import type { Rule } from '../../rules/rule.ts';
import { isPauseAt } from '../../util/task.ts';
import { periodAtEnd } from '../cycles/population.ts';
import { type CellList, indexOfCell, union } from './cell-list.ts';
import { predictCollisions } from './collisions.ts';
import { outOfContact } from './contact.ts';
import { type LocatedObject, ObjectCache } from './object-cache.ts';
import { type Ash, type Limits, type Progress, SAMPLE, SHORT_PERIOD } from './run.ts';
import { TilePlane } from './tile-plane.ts';

/** That some cells have settled, and into what. */
export interface Proof {
  readonly start: CellList;
  /** The generation that is time 0 of the orbits. */
  readonly provedAt: number;
  readonly objects: readonly LocatedObject[];
  /** The population at every `SAMPLE`th generation. */
  readonly samples: readonly number[];
}

/** Enough for still lifes, period 2 and ships that keep apart. */
const SHORTEST_SPAN = 2;
/** A population that repeats with a longer period than this many samples goes unnoticed. */
const LONGEST_LAG = 40;
/** As shares of the run so far: the span for long periods, and the pause after a proof has failed. */
const [LONG_SPAN_SHARE, PAUSE_SHARE] = [1 / 16, 1 / 32];
/** No one span may use more of the limit. */
const SPAN_SHARE_OF_WORK = 1 / 64;

/** One run must end before the next begins. */
export class Settler {
  private readonly rule: Rule;
  private readonly plane: TilePlane;
  private readonly cache: ObjectCache;
  /** The work that counts toward the limit, which must not depend on what is cached. */
  private work = 0;
  private samples: number[] = [];

  /** Cells must have the background of this generation. */
  constructor(rule: Rule, generation = 0n) {
    this.rule = rule;
    this.plane = new TilePlane(rule, generation);
    this.cache = new ObjectCache(rule, generation);
  }

  /** Undefined if a limit is reached first. */
  *settle(
    start: CellList,
    limits: Limits,
    progress: Progress = { time: 0 },
  ): Generator<void, Proof | undefined> {
    const { plane } = this;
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
      } else if (time >= notBefore && hasRepeatedFor(samples, span)) {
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
        const objects = yield* this.prove(Math.floor(Math.min(length, affordable)));
        if (Array.isArray(objects)) return { start, provedAt: time, objects, samples };
        if (objects === 'too short') span *= 4;
        triedAt = time;
        notBefore = time + (objects === 'too short' ? time * PAUSE_SHARE : objects);
      }
      if (isLast || lastOf(samples) > limits.population || this.work > limits.work) return undefined;
      do {
        this.advance(SAMPLE - (plane.time % SAMPLE));
        yield;
      } while (plane.time % SAMPLE !== 0);
    }
  }

  /** The objects as they lie when the lifespan ends. */
  *ashOf(proof: Proof): Generator<void, Ash> {
    const lifespan = yield* this.lifespanOf(proof);
    const objects = [];
    for (const { apgcode, orbit, offset } of proof.objects) {
      objects.push({ apgcode, cells: orbit.at(lifespan - proof.provedAt, offset) });
      if (isPauseAt(objects.length)) yield;
    }
    return { lifespan, objects };
  }

  /** The first generation from which the cells are the sum of the objects' orbits. It runs the cells again. */
  *lifespanOf({ start, provedAt, objects, samples }: Proof): Generator<void, number> {
    const { plane } = this;
    let sample = samples.length - 1;
    for (; sample >= 0 && samples[sample] === populationOf(objects, sample * SAMPLE - provedAt); sample--)
      yield;
    let lifespan = Math.max(0, sample * SAMPLE + 1);
    yield* plane.load(start);
    for (; plane.time < lifespan; yield) plane.advance(Math.min(SAMPLE, lifespan - plane.time));
    for (; plane.time < provedAt; plane.advance(1)) {
      const time = plane.time - provedAt;
      const isSettled =
        plane.population() === populationOf(objects, time) &&
        (yield* holdsAll(yield* plane.cells(), objects, time));
      if (!isSettled) lifespan = plane.time + 1;
      yield;
    }
    return lifespan;
  }

  /** Observes a span of generations. Gives the objects, or else how many generations to wait before another try. */
  private *prove(span: number): Generator<void, LocatedObject[] | 'too short' | number> {
    const { plane, cache, rule } = this;
    const cells = yield* plane.cells();
    let envelope = cells;
    for (let seen = 1; seen < span; seen++) {
      this.advance(1);
      envelope = yield* union(envelope, yield* plane.cells());
      this.work += envelope.length;
    }

    const orbits = [];
    for (const cluster of yield* outOfContact(cells, envelope, rule)) {
      const orbit = yield* cache.orbitOf(cluster, Math.max(span, SHORT_PERIOD));
      if (!orbit) return 'too short';
      if (isPauseAt(orbits.push(orbit))) yield;
    }
    const collisions = yield* predictCollisions(orbits, span, rule);
    if (collisions !== 'none') return collisions;

    const objects = [];
    for (const orbit of orbits) {
      for (const object of yield* cache.objectsOf(orbit)) if (isPauseAt(objects.push(object))) yield;
    }
    return objects;
  }

  /** Goes no further than the next sample. */
  private advance(generations: number): void {
    const { plane } = this;
    this.work += plane.advance(generations);
    if (plane.time % SAMPLE === 0) this.samples.push(plane.population());
  }
}

function lastOf(samples: readonly number[]): number {
  return samples[samples.length - 1];
}

/** Whether the population has been periodic for so many generations, which makes a proof worth trying. */
function hasRepeatedFor(samples: readonly number[], generations: number): boolean {
  const repeats = (index: number, lag: number): boolean => samples[index] === samples[index - lag];
  return periodAtEnd(samples.length, LONGEST_LAG, Math.ceil(generations / SAMPLE), repeats) !== undefined;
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
