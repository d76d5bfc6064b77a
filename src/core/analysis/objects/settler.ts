// Runs cells on the plane until they are proved to have settled.
//
// The proof watches a few generations, and divides the cells into clusters that were out of contact throughout.
// Each cluster must repeat when it is run alone, and no two may ever come into contact again (`traffic.ts`). From
// then on the plane is just the sum of the clusters' orbits.
//
// Those orbits can be run backward too. The lifespan ends just after the last generation that differs from their sum.
import type { Rule } from '../../rules/rule.ts';
import { isPauseAt } from '../../util/task.ts';
import { outOfContact } from './contact.ts';
import { indexOfSpot, type Spots, union } from './cell-list.ts';
import { CalmGauge } from './calm.ts';
import { FieldGuide, type Part } from './object-cache.ts';
import type { Limits, Outcome, Progress } from './run.ts';
import { TilePlane } from './tile-plane.ts';
import { type Body, forecast } from './collisions.ts';

/** An object, and the spot by which its orbit is moved. */
export interface Find {
  readonly part: Part;
  readonly place: number;
}

/** What some cells settled into. */
export interface Ash {
  readonly start: Spots;
  /** The generation of the proof, which is time 0 of the orbits. */
  readonly provedAt: number;
  readonly finds: readonly Find[];
  /** The population at every `SAMPLE`th generation. */
  readonly samples: readonly number[];
}

/** Generations between looks at the population: a multiple of the commonest periods. */
const SAMPLE = 24;
/** Enough for still lifes, period 2 and ships that keep apart. */
const GLANCE = 2;
/** Short periods are looked for however short the watch. */
const SHORT_PERIOD = 8;
/** As shares of the run so far: the length of a long watch, and the pause after a proof has failed. */
const [LONG_WATCH_SHARE, PAUSE_SHARE] = [1 / 16, 1 / 32];
/** No one watch may use more of the limit. */
const WATCH_SHARE_OF_WORK = 1 / 64;

/** One run must end before the next begins. */
export class Settler {
  private readonly plane: TilePlane;
  private readonly guide: FieldGuide;
  /** The work that counts toward the limit, which must not depend on what the guide remembers. */
  private work = 0;
  private gauge = new CalmGauge();

  /** Cells must have the background of this generation. */
  constructor(rule: Rule, generation = 0n) {
    this.plane = new TilePlane(rule, generation);
    this.guide = new FieldGuide(rule, generation);
  }

  /** Undefined if a limit is reached first. */
  *settle(start: Spots, limits: Limits, progress: Progress = { time: 0 }): Generator<void, Ash | undefined> {
    const { plane } = this;
    yield* plane.load(start);
    this.work = 0;
    const gauge = (this.gauge = new CalmGauge());
    gauge.add(start.length);
    let [watch, triedAt, notBefore, nextLongWatch] = [GLANCE, 0, 0, limits.firstLongWatch];
    for (;;) {
      const time = (progress.time = plane.time);
      if (gauge.calm === 0) {
        watch = GLANCE;
        notBefore = Math.min(notBefore, triedAt * (1 + PAUSE_SHARE));
      }
      const isLast = time >= limits.generations;
      let length = gauge.calm * SAMPLE >= watch && time >= notBefore ? watch : 0;
      if (isLast || time >= nextLongWatch) {
        nextLongWatch *= 2;
        length = Math.max(length, isLast ? SAMPLE : 0, gauge.isGrowing ? 0 : time * LONG_WATCH_SHARE);
      }
      if (length > 0) {
        const affordable = Math.max(GLANCE, (limits.work * WATCH_SHARE_OF_WORK) / (gauge.population + 1));
        const proof = yield* this.prove(Math.floor(Math.min(length, affordable)));
        if (Array.isArray(proof)) return { start, provedAt: time, finds: proof, samples: gauge.samples };
        if (proof === 'watch longer') watch *= 4;
        triedAt = time;
        notBefore = time + (proof === 'watch longer' ? time * PAUSE_SHARE : proof);
      }
      if (isLast || gauge.population > limits.population || this.work > limits.work) return undefined;
      do {
        this.advance(SAMPLE - (plane.time % SAMPLE));
        yield;
      } while (plane.time % SAMPLE !== 0);
    }
  }

  /** The objects as they lie when the lifespan ends. */
  *outcomeOf(ash: Ash): Generator<void, Outcome> {
    const lifespan = yield* this.lifespanOf(ash);
    const sightings = [];
    for (const { part, place } of ash.finds) {
      sightings.push({ apgcode: part.apgcode, spots: part.orbit.at(lifespan - ash.provedAt, place) });
      if (isPauseAt(sightings.length)) yield;
    }
    return { lifespan, sightings };
  }

  /** The first generation from which the cells are the sum of the objects' orbits. It runs the cells again. */
  *lifespanOf({ start, provedAt, finds, samples }: Ash): Generator<void, number> {
    const { plane } = this;
    let sample = samples.length - 1;
    for (; sample >= 0 && samples[sample] === populationOf(finds, sample * SAMPLE - provedAt); sample--)
      yield;
    let lifespan = Math.max(0, sample * SAMPLE + 1);
    yield* plane.load(start);
    for (; plane.time < lifespan; yield) plane.advance(Math.min(SAMPLE, lifespan - plane.time));
    for (; plane.time < provedAt; plane.advance(1)) {
      const time = plane.time - provedAt;
      const isSettled =
        plane.population() === populationOf(finds, time) &&
        (yield* holdsAll(yield* plane.spots(), finds, time));
      if (!isSettled) lifespan = plane.time + 1;
      yield;
    }
    return lifespan;
  }

  /** Watches so many generations. Gives the objects, or else how many generations to wait before another try. */
  private *prove(watch: number): Generator<void, Find[] | 'watch longer' | number> {
    const { plane, guide } = this;
    const spots = yield* plane.spots();
    let envelope = spots;
    for (let seen = 1; seen < watch; seen++) {
      this.advance(1);
      envelope = yield* union(envelope, yield* plane.spots());
      this.work += envelope.length;
    }

    const longestPeriod = Math.max(watch, SHORT_PERIOD);
    const bodies: Body[] = [];
    for (const cluster of yield* outOfContact(spots, envelope)) {
      const orbit = guide.recall(cluster, longestPeriod) ?? (yield* guide.study(cluster, longestPeriod));
      if (!orbit) return 'watch longer';
      bodies.push({ orbit, place: cluster[0] });
      if (isPauseAt(bodies.length)) yield;
    }
    const outlook = yield* forecast(bodies, watch);
    if (outlook !== 'clear') return outlook;

    const finds = [];
    for (const [index, { orbit, place }] of bodies.entries()) {
      for (const part of guide.recallParts(orbit) ?? (yield* guide.studyParts(orbit)))
        finds.push({ part, place });
      if (isPauseAt(index)) yield;
    }
    return finds;
  }

  /** Goes no further than the next sample. */
  private advance(generations: number): void {
    const { plane } = this;
    this.work += plane.advance(generations);
    if (plane.time % SAMPLE === 0) this.gauge.add(plane.population());
  }
}

function populationOf(finds: readonly Find[], time: number): number {
  return finds.reduce((sum, { part }) => sum + part.orbit.phaseAt(time).length, 0);
}

/** Whether every cell of the objects is among the spots at this time, and no two objects share one. */
function* holdsAll(spots: Spots, finds: readonly Find[], time: number): Generator<void, boolean> {
  const isTaken = new Uint8Array(spots.length);
  const take = (spot: number): boolean => {
    const index = indexOfSpot(spots, spot);
    return index >= 0 && isTaken[index]++ === 0;
  };
  for (let index = 0; index < finds.length; index++) {
    const { part, place } = finds[index];
    if (!part.orbit.at(time, place).every(take)) return false;
    if (isPauseAt(index)) yield;
  }
  return true;
}
