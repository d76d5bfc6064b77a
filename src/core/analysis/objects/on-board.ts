// The ash of a finite board. Nothing escapes there, so it has settled when the whole board is in a cycle.
//
// Spaceships are picked out first: clusters that travel when run alone, and whose cells are on the board all
// through the cycle. The rest stays in place, so the cells that it ever covers divide it into clusters.
import { type Board, boardBox } from '../../pattern/board.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { Universe } from '../../engines/universe.ts';
import { finish, isPauseAt } from '../../util/task.ts';
import { IN_PLACE, Landmarks, leastCycle, startOfCycle } from '../cycles/cycle.ts';
import { summaryOf } from '../../engines/summary.ts';
import { NEEDS_BOARD } from './names.ts';
import { indexOfSpot, type Spots, spotsOf } from './cell-list.ts';
import { Cover } from './unfolding.ts';
import { FieldGuide } from './object-cache.ts';
import type { Orbit } from './orbit.ts';
import type { Limits, Outcome, Progress, Sighting } from './run.ts';

const SAMPLE = 24;
const SHORTEST_LANDMARK_LIFE = 4;
const CELLS_PER_TILE = 1024;
/** Ships are looked for in watches of these lengths, one after another, since one may pass close to something. */
const WATCHES = [1, 4, 16, 1, 4, 16, 64, 1, 4, 16, 256];
const SHORT_PERIOD = 8;

/** A cluster's orbit, placed in the cover, and the generation of the cycle that is its time 0. */
interface Track {
  readonly orbit: Orbit;
  readonly place: number;
  readonly since: number;
}

/** Undefined if a limit is reached first. */
export function* settleOnBoard(
  pattern: Pattern,
  board: Board,
  limits: Limits,
  progress: Progress,
): Generator<unknown, Outcome | undefined> {
  const universe = new Universe(pattern);
  const landmarks = new Landmarks(universe, SHORTEST_LANDMARK_LIFE);
  for (let work = 0; ; progress.time += SAMPLE) {
    const figures = summaryOf(universe);
    const cycle = landmarks.compare(figures, IN_PLACE);
    if (cycle) {
      const start = yield* startOfCycle(pattern, cycle.period, universe.generation - cycle.period, {});
      const { period } = (yield* leastCycle(start, cycle.period, {})) ?? cycle;
      const sightings = yield* new BoardCycle(start, board, Number(cycle.period), Number(period)).objects();
      return { lifespan: Number(start.generation - pattern.generation), sightings };
    }
    if (progress.time > limits.generations + SAMPLE || work > limits.work) return undefined;
    const cost = 1 + Math.min(Number(figures.population), (board.width * board.height) / CELLS_PER_TILE);
    for (let step = 0; step < SAMPLE; step++) {
      universe.advance();
      work += cost;
      yield;
    }
  }
}

class BoardCycle {
  private readonly start: Pattern;
  private readonly board: Board;
  private readonly period: number;
  private readonly leastPeriod: number;
  private readonly cover: Cover;
  private readonly guide: FieldGuide;

  /** `period` is a multiple of the least, within which ships are looked for. */
  constructor(start: Pattern, board: Board, period: number, leastPeriod: number) {
    this.leastPeriod = leastPeriod;
    this.start = start;
    this.board = board;
    this.period = period;
    this.cover = new Cover(board);
    this.guide = new FieldGuide(start.rule, start.generation);
  }

  *objects(): Generator<unknown, Sighting[]> {
    const ships = yield* this.ships();
    const envelope = new Set<number>();
    let first: Spots | undefined;
    for (const [time, frame] of this.frames(ships.length > 0 ? this.period : this.leastPeriod)) {
      const passing = new Set(ships.flatMap((ship) => this.cellsOf(ship, time)));
      const staying = frame.filter((spot) => !passing.has(spot));
      first ??= staying;
      for (const spot of staying) envelope.add(spot);
      yield;
    }

    const tracks = new Map<Spots, Track>();
    const clusters = yield* this.cover.outOfContact(first ?? [], envelope);
    for (const [index, { cluster, envelopeSize }] of clusters.entries()) {
      // A cluster that needs the edges may grow without end alone. It has shown that once it outgrows its envelope.
      const track = yield* this.trackOf(cluster, 0, this.period, envelopeSize);
      if (track?.orbit.shift === 0) tracks.set(cluster, track);
      if (isPauseAt(index)) yield;
    }
    const longest = [...tracks.values()].reduce((most, { orbit }) => Math.max(most, orbit.period), 0);
    const free = yield* this.followed([...tracks.values()], longest);

    const sightings: Sighting[] = [];
    for (const { cluster } of clusters) {
      const track = tracks.get(cluster);
      if (!track || !free.has(track)) sightings.push({ apgcode: NEEDS_BOARD, spots: cluster });
    }
    for (const { orbit, place, since } of [...ships, ...free]) {
      for (const part of this.guide.recallParts(orbit) ?? (yield* this.guide.studyParts(orbit)))
        sightings.push({ apgcode: part.apgcode, spots: this.cover.homeward(part.orbit.at(-since, place)) });
      if (isPauseAt(sightings.length)) yield;
    }
    return sightings;
  }

  private *ships(): Generator<unknown, Track[]> {
    // A ship must cross the board to come back, at no more than a cell a generation.
    if (this.period < Math.min(this.board.width, this.board.height)) return [];
    const candidates: Track[] = [];
    const frames = this.frames(Infinity);
    for (const watch of WATCHES.filter((length) => length <= this.period)) {
      const [since, first] = frames.next().value;
      const envelope = new Set(first);
      for (let seen = 1; seen < watch; seen++) {
        for (const spot of frames.next().value[1]) envelope.add(spot);
        yield;
      }
      for (const { cluster, envelopeSize } of yield* this.cover.outOfContact(first, envelope)) {
        const mostCells = watch < SHORT_PERIOD ? Infinity : envelopeSize;
        const track = yield* this.trackOf(cluster, since, Math.max(watch, SHORT_PERIOD), mostCells);
        if (track && track.orbit.shift !== 0) candidates.push(track);
      }
    }

    // Each ship has been seen many times, and perhaps both alone and as part of a flotilla.
    const sizeOf = ({ orbit, since }: Track): number => orbit.phaseAt(-since).length;
    const taken = new Set<number>();
    return [...(yield* this.followed(candidates, this.period))]
      .toSorted((a, b) => sizeOf(b) - sizeOf(a))
      .filter((ship) => {
        const cells = this.cellsOf(ship, 0);
        const isNew = !cells.some((cell) => taken.has(cell));
        if (isNew) for (const cell of cells) taken.add(cell);
        return isNew;
      });
  }

  private *trackOf(
    cluster: Spots,
    since: number,
    longestPeriod: number,
    mostCells: number,
  ): Generator<unknown, Track | undefined> {
    const orbit =
      this.guide.recall(cluster, longestPeriod) ??
      (yield* this.guide.study(cluster, longestPeriod, mostCells));
    return orbit && { orbit, place: cluster[0], since };
  }

  /** The tracks whose cells are all on the board, up to this generation of the cycle. */
  private *followed(tracks: readonly Track[], last: number): Generator<unknown, Set<Track>> {
    const kept = new Set(tracks);
    for (const [time, frame] of this.frames(last + 1)) {
      if (kept.size === 0) break;
      let count = 0;
      for (const track of kept) {
        if (this.cellsOf(track, time).some((cell) => indexOfSpot(frame, cell) < 0)) kept.delete(track);
        if (isPauseAt(count++)) yield;
      }
      yield;
    }
    return kept;
  }

  private cellsOf({ orbit, place, since }: Track, time: number): number[] {
    return this.cover.homeward(orbit.at(time - since, place)).map((spot) => this.cover.fold(spot));
  }

  /** The first so many generations of the cycle. */
  private *frames(count: number): Generator<[number, Spots], [number, Spots]> {
    const universe = new Universe(this.start);
    for (let time = 0; time < count; time++, universe.advance())
      yield [time, finish(spotsOf(universe.snapshot().cells, boardBox(this.board)))];
    return [count, []];
  }
}
