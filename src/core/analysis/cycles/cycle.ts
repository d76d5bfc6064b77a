// A pattern has a cycle if the whole of it comes back, in place or moved. Population and box only suggest
// that; `cycleBetween` decides it on the cells.
import type { Board } from '../../pattern/board.ts';
import { ORIGIN, type Point } from '../../cells/geometry.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { sameCells, translate } from '../../cells/transform.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import { advancing } from '../../engines/advancing.ts';
import { type Summary, summaryOf, type Moment, momentOf } from '../../engines/summary.ts';

export interface Cycle {
  readonly period: bigint;
  /** How far the pattern moves in one period. */
  readonly shift: Point;
}

/** The axes along which a repeat may have moved. */
export interface Freedom {
  readonly x: boolean;
  readonly y: boolean;
}

export const IN_PLACE: Freedom = { x: false, y: false };

/** What moves across a board meets its edge, so only an infinite side leaves it free. */
export function freedomOn(board: Board | null): Freedom {
  return { x: !board || board.width === Infinity, y: !board || board.height === Infinity };
}

/** A remembered generation, which later ones are compared with. */
interface Landmark extends Moment {
  /** The count of sightings when it was set. */
  readonly setAt: number;
}

export interface Economies {
  /** False where nothing suggests a repeat, so that the cells need not be copied. */
  readonly isPromising?: boolean;
  /** Once it says so the other landmarks are passed over. They take turns to go first. */
  readonly isOutOfTime?: () => boolean;
}

const LONGEST_LIFE = 2 ** 30;
/** Landmarks that last this long are set so seldom that they need not wait for a sign of a repeat. */
const LONG_LIFE = 4096;
const LONGEST_DIVISOR = 65_536n;

/** Defined if `later` is `earlier` again, cell for cell. */
function cycleBetween(earlier: Moment, later: Moment, freedom: Freedom): Cycle | undefined {
  if (signatureOf(earlier, freedom) !== signatureOf(later, freedom)) return undefined;
  const [from, to] = [earlier.box ?? ORIGIN, later.box ?? ORIGIN];
  const shift = { x: to.x - from.x, y: to.y - from.y };
  const isSame = sameCells(translate(earlier.cells, shift.x, shift.y), later.cells);
  return isSame ? { period: later.generation - earlier.generation, shift } : undefined;
}

export function isMoving({ shift }: Cycle): boolean {
  return shift.x !== 0n || shift.y !== 0n;
}

/** Equal for generations that may be repeats of each other. */
export function signatureOf({ population, box, background }: Summary, freedom: Freedom): string {
  return [population, background, box?.width, box?.height, freedom.x || box?.x, freedom.y || box?.y].join();
}

/**
 * Remembers a few generations of one run, each for four times as many sightings as the last. Short lives find
 * short periods soon, and long ones find the rest. If every generation is compared, the period is the least.
 */
export class Landmarks {
  private readonly universe: Universe;
  private readonly lives: number[] = [];
  private readonly landmarks: Landmark[] = [];
  private sightings = 0;

  constructor(universe: Universe, shortestLife: number) {
    this.universe = universe;
    for (let life = shortestLife; life <= LONGEST_LIFE; life *= 4) this.lives.push(life);
  }

  /** Compares the universe with the landmarks. Its box is read only if the population is that of one of them. */
  compare(figures: Summary, freedom: Freedom, economies: Economies = {}): Cycle | undefined {
    const { isPromising = true, isOutOfTime = (): boolean => false } = economies;
    this.sightings++;
    const alike = this.landmarks.filter(
      (landmark, index) =>
        landmark.population === figures.population &&
        landmark !== this.landmarks[index - 1] &&
        signatureOf(landmark, freedom) === signatureOf(figures, freedom),
    );
    const isDue = (life: number, index: number): boolean =>
      index >= this.landmarks.length ||
      ((isPromising || life >= LONG_LIFE) && this.sightings - this.landmarks[index].setAt >= life);
    if (alike.length === 0 && !this.lives.some(isDue)) return undefined;

    const present = { ...momentOf(this.universe), setAt: this.sightings };
    for (const [index, life] of this.lives.entries()) if (isDue(life, index)) this.landmarks[index] = present;
    for (let turn = 0; turn < alike.length && (turn === 0 || !isOutOfTime()); turn++) {
      const cycle = cycleBetween(alike[(this.sightings + turn) % alike.length], present, freedom);
      if (cycle) return cycle;
    }
    return undefined;
  }
}

/**
 * The cycle of least period, for a pattern that is known to be back after `multiple` generations. The period
 * divides that number, so a copy runs to each divisor in turn. Undefined if it is too long to look for.
 */
export function* leastCycle(
  pattern: Pattern,
  multiple: bigint,
  options: UniverseOptions,
): Generator<bigint, Cycle | undefined> {
  const copy = new Universe(pattern, options);
  const start = momentOf(copy);
  const freedom = freedomOn(pattern.board);
  for (let period = 1n; period <= LONGEST_DIVISOR; period++) {
    if (multiple % period !== 0n) continue;
    yield* advancing(copy, start.generation + period);
    const isAlike = signatureOf(summaryOf(copy), freedom) === signatureOf(start, freedom);
    const cycle = isAlike && cycleBetween(start, momentOf(copy), freedom);
    if (cycle) return cycle;
  }
  return undefined;
}

/** The first generation that comes back after `period`, given that generation `within` does. */
export function* startOfCycle(
  pattern: Pattern,
  period: bigint,
  within: bigint,
  options: UniverseOptions,
): Generator<bigint, Pattern> {
  // Every generation from the start on comes back, so the start is found by halving.
  let [low, high] = [pattern, within];
  while (low.generation < high) {
    const middle = (low.generation + high) / 2n;
    const copy = new Universe(low, options);
    yield* advancing(copy, middle);
    const earlier = momentOf(copy);
    yield* advancing(copy, middle + 1n);
    const next = copy.snapshot();
    yield* advancing(copy, middle + period);
    if (cycleBetween(earlier, momentOf(copy), freedomOn(pattern.board))) high = middle;
    else low = next;
  }
  return low;
}

/** The cycle of a pattern that is back as it is now within so many generations. */
export function* cycleWithin(
  pattern: Pattern,
  longestPeriod: number,
  options: UniverseOptions,
): Generator<bigint, Cycle | undefined> {
  const copy = new Universe(pattern, options);
  const start = momentOf(copy);
  for (let period = 1; period <= longestPeriod; period++) {
    yield* advancing(copy, copy.generation + 1n);
    const { population } = copy;
    if (population === 0n) break;
    const cycle =
      population === start.population && cycleBetween(start, momentOf(copy), freedomOn(pattern.board));
    if (cycle) return cycle;
  }
  return undefined;
}
