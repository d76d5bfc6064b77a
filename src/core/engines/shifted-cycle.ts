// A cycle in which the cells of a board come back moved: a ship on a strip, a tube or a torus.
//
// A move along a side that is infinite, or joined without a twist, changes nothing of what follows. A move toward
// a wall does the same until the cells come near it. The rule must have range 1, so that "near" is within as many
// cells as a period has generations.
//
// Ash with ships that leave it never comes back whole. So the cells are also cut, across the board's longer side,
// into parts that are too far apart to meet within a period. Each may then have a shift of its own.
import { type Board, boardBox } from '../pattern/board.ts';
import { Cells } from '../cells/cells.ts';
import { type Box, least, modulo, ORIGIN, type Point } from '../cells/geometry.ts';
import { clip, difference, sameCells, translate, union } from '../cells/transform.ts';

type Axis = 'x' | 'y';

interface Part {
  /** As they are at the end of the period that was seen. */
  readonly cells: Cells;
  readonly box: Box;
  readonly shift: Point;
}

export interface ShiftedCycle {
  readonly period: bigint;
  /** For how many more periods it is sure to hold. */
  readonly mostPeriods: bigint;
  readonly parts: readonly Part[];
}

const SIDE = { x: 'width', y: 'height' } as const;
/** Cutting is given up after so many looks along the board. */
const MOST_PROBES = 256;
const FOR_EVER = 2n ** 1000n;

/** Defined if `later`, which `earlier` becomes in so many generations, can be carried on by whole periods. */
export function findShiftedCycle(
  board: Board,
  earlier: Cells,
  later: Cells,
  period: bigint,
): ShiftedCycle | undefined {
  if (!['plane', 'dead-border', 'torus'].includes(board.edges)) return undefined;
  // Cells further apart than this cannot act on each other within a period, nor can a dead border on them.
  const gap = 2n * period + 2n;
  const axis = board.width >= board.height ? 'x' : 'y';
  const whole = partOf(earlier, later);
  const parts = whole ? [whole] : board.shift ? undefined : partsAlong(axis, earlier, later, gap, board);
  if (!parts) return undefined;

  const limits = parts.flatMap((part, index) => {
    const isMoving = part.shift.x !== 0n || part.shift.y !== 0n;
    // The parts at the two ends of a torus could meet across its seam.
    const meetsEdge = (each: Axis): boolean =>
      board.edges === 'torus' ? isMoving && !whole && each === axis : part.shift[each] !== 0n;
    return [
      ...(['x', 'y'] as const).filter(meetsEdge).map((each) => periodsClearOfEdges(part, each, gap, board)),
      index === 0 ? FOR_EVER : periodsApart(parts[index - 1], part, axis, gap),
    ];
  });
  const mostPeriods = limits.reduce(least);
  return mostPeriods > 0n ? { period, mostPeriods, parts } : undefined;
}

/** The cells so many periods on. */
export function cellsAfter({ parts }: ShiftedCycle, periods: bigint, board: Board): Cells {
  const moved = ({ cells, shift }: Part): Cells =>
    board.edges === 'torus'
      ? movedRound(cells, { x: shift.x * periods, y: shift.y * periods }, board)
      : translate(cells, shift.x * periods, shift.y * periods);
  return parts.map(moved).reduce(union, Cells.EMPTY);
}

function partOf(earlier: Cells, later: Cells): Part | undefined {
  const [from, box] = [earlier.box, later.box];
  if (!from || !box || from.width !== box.width || from.height !== box.height) return undefined;
  const shift = { x: box.x - from.x, y: box.y - from.y };
  return sameCells(translate(earlier, shift.x, shift.y), later) ? { cells: later, box, shift } : undefined;
}

/** Undefined unless every part comes back. */
function partsAlong(axis: Axis, earlier: Cells, later: Cells, gap: bigint, board: Board): Part[] | undefined {
  const band = (start: bigint, end: bigint): Box => ({
    ...boardBox(board),
    [axis]: start,
    [SIDE[axis]]: end - start,
  });
  const parts: Part[] = [];
  for (let probes = 0, rest = earlier; rest.box;) {
    const start = rest.box[axis];
    let [cells, end] = [Cells.EMPTY, start];
    for (let hasGrown = true; hasGrown;) {
      if (++probes > MOST_PROBES) return undefined;
      cells = clip(rest, band(start, end + gap));
      const reached = cells.box ? endOf(cells.box, axis) : end;
      [hasGrown, end] = [reached > end, reached];
    }
    const part = partOf(cells, clip(later, band(start - gap / 2n, end + gap / 2n)));
    if (!part) return undefined;
    parts.push(part);
    rest = difference(rest, cells);
  }
  const population = parts.reduce((sum, { cells }) => sum + cells.population, 0n);
  return parts.length > 0 && population === later.population ? parts : undefined;
}

function periodsClearOfEdges({ box, shift }: Part, axis: Axis, gap: bigint, board: Board): bigint {
  const frame = boardBox(board);
  const before = periodsUntilSpent(box[axis] - frame[axis] - gap, shift[axis]);
  const after = periodsUntilSpent(endOf(frame, axis) - endOf(box, axis) - gap, -shift[axis]);
  return least(before, after);
}

function periodsApart(first: Part, second: Part, axis: Axis, gap: bigint): bigint {
  const room = second.box[axis] - endOf(first.box, axis) - gap;
  return periodsUntilSpent(room, second.shift[axis] - first.shift[axis]);
}

/** For how long some room lasts that gains so much a period. It must have been there a period ago too. */
function periodsUntilSpent(room: bigint, gain: bigint): bigint {
  if (room < 0n || room - gain < 0n) return 0n;
  return gain >= 0n ? FOR_EVER : room / -gain;
}

/** Moves cells any distance on a torus. Crossing a shifted seam moves them along it too. */
function movedRound(cells: Cells, by: Point, board: Board): Cells {
  const frame = boardBox(board);
  const roll = (rolled: Cells, axis: Axis, distance: bigint, skew: bigint): Cells => {
    const move = (some: Cells, along: bigint, across: bigint): Cells =>
      axis === 'x' ? translate(some, along, across) : translate(some, across, along);
    if (board[SIDE[axis]] === Infinity) return move(rolled, distance, 0n);
    const side = frame[SIDE[axis]];
    const rest = modulo(distance, side);
    const staying = clip(rolled, { ...frame, [SIDE[axis]]: side - rest });
    if (skew === 0n)
      return union(move(staying, rest, 0n), move(difference(rolled, staying), rest - side, 0n));
    const [other, laps] = [axis === 'x' ? 'y' : 'x', (distance - rest) / side] as const;
    return union(
      roll(move(staying, rest, 0n), other, laps * skew, 0n),
      roll(move(difference(rolled, staying), rest - side, 0n), other, (laps + 1n) * skew, 0n),
    );
  };
  const shift = BigInt(board.shift ?? 0);
  const skew = board.seam === 'vertical' ? { ...ORIGIN, x: shift } : { ...ORIGIN, y: shift };
  return roll(roll(cells, 'x', by.x, skew.x), 'y', by.y, skew.y);
}

function endOf(box: Box, axis: Axis): bigint {
  return box[axis] + box[SIDE[axis]];
}
