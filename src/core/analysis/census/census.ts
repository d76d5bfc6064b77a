import { LifeError } from '../../errors.ts';
import { boardBox, describeBoard, isFiniteBoard } from '../../pattern/board.ts';
import { type Box, centreOf, ORIGIN, type Point } from '../../pattern/geometry.ts';
import { cellsUnder, createPattern, type Pattern } from '../../pattern/pattern.ts';
import { HISTORY, isBornAlone, LIFE } from '../../rules/rule.ts';
import { groupDigits } from '../../text.ts';
import { settleOnBoard } from './board.ts';
import type { Limits, Outcome, Progress, Sighting } from './outcome.ts';
import { Settler } from './settler.ts';
import { boundsOf, REACH, type Spots, spotsOf } from '../spots.ts';
import { nameOf } from '../naming/names.ts';
import { finish } from '../slices.ts';

/** How far to look before giving up. */
export interface CensusBudget {
  /** How many generations to run. By default 100,000, or fewer for a pattern that is very large or explodes. */
  readonly generations?: number | undefined;
}

/** The objects of one kind. */
export interface CensusEntry {
  readonly apgcode: string;
  /** The common name, where one is known. */
  readonly name: string | undefined;
  readonly count: number;
  /** Where each one lies in the generation at which the pattern settled. A box may reach across a seam. */
  readonly boxes: readonly Box[];
}

export interface SettledCensus {
  readonly settled: true;
  /** The first generation from which there are only periodic objects that never disturb each other; on a board, of its cycle. */
  readonly generation: bigint;
  /** In that generation, spaceships included. */
  readonly population: bigint;
  /** Most common first. */
  readonly objects: readonly CensusEntry[];
}

export interface UnsettledCensus {
  readonly settled: false;
  /** The last generation that was looked at. */
  readonly generation: bigint;
}

export type Census = SettledCensus | UnsettledCensus;

const MOST_CELLS = 2 ** 24;
const DEFAULT_LIMITS: Limits = {
  generations: 100_000,
  population: MOST_CELLS,
  work: 2 ** 28,
  firstLongWatch: 2 ** 12,
};
/** By default, a pattern is taken to explode once it has gained this many cells and grown this many times. */
const [EXPLOSION_CELLS, EXPLOSION_FACTOR] = [2 ** 18, 8];
/** Cells that begin this far apart, and travel for this long, stay within the reach of a spot. */
const [WIDEST, MOST_GENERATIONS] = [REACH / 2, REACH / 2];
/** A few milliseconds. */
const WORK_PER_SLICE = 2 ** 14;

/**
 * Runs a pattern until it has settled, and counts its objects as Catagolue does.
 * Throws a LifeError for a pattern that can have no census, such as one under a Generations rule.
 */
export function census(pattern: Pattern, budget: CensusBudget = {}): Census {
  return finish(takeCensus(pattern, budget));
}

/** @internal As `census`. Every few milliseconds it yields the furthest generation that it has reached. */
export function* takeCensus(given: Pattern, budget: CensusBudget = {}): Generator<bigint, Census> {
  const pattern = withTwoStates(createPattern(given));
  checkSetting(pattern);
  const limits = limitsOf(budget, Number(pattern.cells.population));
  const { cells, board, generation } = pattern;
  const origin = board ? boardBox(board) : cells.box ? centreOf(cells.box) : ORIGIN;

  const progress = { time: 0 };
  const reached = (): bigint => generation + BigInt(Math.min(progress.time, limits.generations));
  const work = board
    ? settleOnBoard(pattern, board, limits, progress)
    : settleOnPlane(pattern, origin, limits, progress);
  const outcome = yield* paced(work, reached);
  if (!outcome) return { settled: false, generation: reached() };

  const { lifespan, sightings } = outcome;
  return {
    settled: true,
    generation: generation + BigInt(lifespan),
    population: BigInt(sightings.reduce((sum, { spots }) => sum + spots.length, 0)),
    objects: entriesOf(sightings, pattern, origin),
  };
}

function limitsOf({ generations }: CensusBudget, population: number): Limits {
  if (generations === undefined)
    return {
      ...DEFAULT_LIMITS,
      population: Math.min(MOST_CELLS, EXPLOSION_CELLS + EXPLOSION_FACTOR * population),
    };
  if (!Number.isInteger(generations) || generations < 0)
    throw new LifeError(`a census cannot run for ${generations} generations`);
  return { ...DEFAULT_LIMITS, generations: Math.min(generations, MOST_GENERATIONS), work: Infinity };
}

/** LifeHistory's trails and marks change nothing that lives. Other states have no apgcodes here. */
function withTwoStates(pattern: Pattern): Pattern {
  const { cells, rule } = pattern;
  if (rule.states === 2) return pattern;
  if (rule.family !== 'history')
    throw new LifeError(`a census needs a rule with two states, and ${rule.text} has ${rule.states}`);
  if (cells.topState === HISTORY.boundary)
    throw new LifeError("a census cannot take LifeHistory's boundary cells (state 6)");
  return { ...pattern, cells: cellsUnder(cells, rule, LIFE), rule: LIFE };
}

function checkSetting({ cells, rule, board }: Pattern): void {
  if (board && !isFiniteBoard(board))
    throw new LifeError(
      `a census needs a finite board or the whole plane, not an endless one (${describeBoard(board)})`,
    );
  if (board && isBornAlone(rule))
    throw new LifeError(`${rule.text} fills a board, which leaves no objects to count; use the whole plane`);
  if (cells.population > MOST_CELLS)
    throw new LifeError(`a census is limited to ${groupDigits(MOST_CELLS)} cells`);
  const extent = board ?? cells.box;
  if (extent && (extent.width > WIDEST || extent.height > WIDEST))
    throw new LifeError(`a census is limited to ${groupDigits(WIDEST)} cells across`);
}

function* settleOnPlane(
  { cells, rule, generation }: Pattern,
  origin: Point,
  limits: Limits,
  progress: Progress,
): Generator<number, Outcome | undefined> {
  const settler = new Settler(rule, generation);
  const ash = yield* settler.settle(spotsOf(cells, origin), limits, progress);
  return ash && (yield* settler.outcomeOf(ash));
}

/** Pauses work that yields its cost, each time that a slice's worth is done. */
function* paced<Result>(work: Generator<number, Result>, progress: () => bigint): Generator<bigint, Result> {
  for (let done = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    done += step.value;
    if (done < WORK_PER_SLICE) continue;
    done = 0;
    yield progress();
  }
}

function entriesOf(sightings: readonly Sighting[], { rule }: Pattern, origin: Point): CensusEntry[] {
  const boxesByCode = new Map<string, Box[]>();
  for (const { apgcode, spots } of sightings) {
    const boxes = boxesByCode.get(apgcode) ?? [];
    boxes.push(boxOf(spots, origin));
    boxesByCode.set(apgcode, boxes);
  }
  return Array.from(boxesByCode, ([apgcode, boxes]) => ({
    apgcode,
    name: nameOf(apgcode, rule),
    count: boxes.length,
    boxes,
  })).toSorted((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

function boxOf(spots: Spots, origin: Point): Box {
  const { left, top, right, bottom } = boundsOf(spots);
  return {
    x: origin.x + BigInt(left),
    y: origin.y + BigInt(top),
    width: BigInt(right - left + 1),
    height: BigInt(bottom - top + 1),
  };
}
