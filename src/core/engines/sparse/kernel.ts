import { type Circuit, compileRule } from '../../rules/circuit.ts';
import { ruleKey } from '../../rules/kind.ts';
import type { Rule } from '../../rules/rule.ts';
import { type Triple, tripleAbout } from '../../rules/square.ts';
import { type Program, programFor } from '../../codegen/program.ts';
import { type Int, Routine, type Vector, VECTOR_BYTES } from '../../codegen/ir/routine.ts';
import { memoise } from '../../util/memoise.ts';
import { listOf, vectorLogic } from '../vector-logic.ts';
import {
  ACROSS,
  ALONG,
  AWAKE,
  cellsWord,
  DIAGONAL,
  DIRECTIONS,
  FIRST_SCRATCH_TILE,
  GROUP_SIZE,
  LACKED,
  neighbourWord,
  NEXT_LACKING,
  NO_TILE,
  TILE_SIZE,
  tileWordsFor,
} from './tiles.ts';

const VECTORS = 8;

/**
 * Each part of a job reports in the words of its scratch tile: what it counted, and after a step the first of the
 * tiles that lack a neighbour to wake.
 */
export const [REPORT_COUNT, REPORT_LACKING] = [0, 1];
/** Where a mark that is not wanted is put, since storing it costs less than deciding not to. */
const REPORT_SCRATCH = 2;

export type SparseRoutines = 'fromPhase0' | 'fromPhase1' | 'countCells';

/** The rules are for steps from phase 0 and from phase 1. */
export function sparseProgram([even, odd]: readonly Rule[]): Program<SparseRoutines> {
  return programFor(`sparse ${ruleKey(even)}, ${ruleKey(odd)}`, () => ({
    fromPhase0: stepRoutine(compileRule(even), 0),
    fromPhase1: stepRoutine(compileRule(odd), 1),
    countCells: countingRoutine(compileRule(even)),
  }));
}

/** Counts the cells that are not dead in one phase of the tiles up to `end` − 1, and reports as part 0. */
function countingRoutine({ planes }: Circuit): Routine {
  return new Routine(2, (routine, end, phase) => {
    const tileBytes = 4 * tileWordsFor(planes);
    const inPhase = routine.int('multiply', phase, 4 * (cellsWord(1, 0) - cellsWord(0, 0)));
    const count = routine.variable(0);
    routine.repeat(end, (tile) => {
      const address = routine.element(inPhase, tile, tileBytes);
      for (let row = 0; row < TILE_SIZE; row++) {
        const words = listOf(planes, (plane) =>
          routine.load('int', address, 4 * (cellsWord(0, plane) + row)),
        );
        const occupied = words.reduce((a, b) => routine.int('or', a, b));
        routine.assign(count, routine.int('add', count, routine.countBits(occupied)));
      }
    });
    routine.store(FIRST_SCRATCH_TILE * tileBytes, 4 * REPORT_COUNT, count);
  });
}

/**
 * Steps the marked tiles of groups `first` to `end` − 1 from `phase` to the other, marks the tiles that read
 * what has changed since two generations ago, and counts the tiles stepped. The marks are given by address.
 */
function stepRoutine(circuit: Circuit, phase: number): Routine {
  return new Routine(5, (routine, first, end, part, marks, nextMarks) => {
    const addressOf = (tile: Int): Int => routine.int('multiply', tile, 4 * tileWordsFor(circuit.planes));
    const report = addressOf(routine.int('add', part, FIRST_SCRATCH_TILE));
    const [count, lacking] = [routine.variable(0), routine.variable(NO_TILE)];
    const scratch = routine.int('add', report, 4 * REPORT_SCRATCH);

    forEachMarked(routine, first, end, marks, (tile) => {
      const address = addressOf(tile);
      const neighbours = DIRECTIONS.map((direction) =>
        routine.load('int', address, 4 * neighbourWord(phase, direction)),
      );
      const changes = stepTile(routine, circuit, phase, [address, ...neighbours.map(addressOf)]);
      // The tiles that read this one next are those that it has just read.
      const isWoken = wakeFlags(routine, phase, changes);
      const targets = [tile, ...neighbours].map((reader, direction) =>
        routine.select(isWoken[direction], routine.int('add', nextMarks, reader), scratch),
      );
      for (const target of targets) routine.storeByte(target, AWAKE);
      routine.assign(count, routine.int('add', count, 1));

      const lacked = DIRECTIONS.map((direction) => routine.int('equals', targets[direction], nextMarks));
      const lacksAny = lacked.reduce((a, b) => routine.int('or', a, b));
      routine.when(lacksAny, () => {
        for (const [index, isLacked] of lacked.entries())
          routine.store(address, 4 * (LACKED + index), isLacked);
        routine.store(address, 4 * NEXT_LACKING, lacking);
        routine.assign(lacking, tile);
      });
    });
    routine.store(report, 4 * REPORT_COUNT, count);
    routine.store(report, 4 * REPORT_LACKING, lacking);
  });
}

/** Clears the marks as it goes. */
function forEachMarked(routine: Routine, first: Int, end: Int, marks: Int, visit: (tile: Int) => void): void {
  routine.repeat(routine.int('subtract', end, first), (index) => {
    const firstTile = routine.int('multiply', routine.int('add', first, index), GROUP_SIZE);
    const group = routine.int('add', marks, firstTile);
    const [low, high] = [0, VECTOR_BYTES].map((half) =>
      routine.topBitsOfBytes(routine.load('vector', group, half)),
    );
    const marked = routine.variable(routine.int('or', low, routine.int('shiftLeft', high, VECTOR_BYTES)));
    routine.when(marked, () => {
      for (const half of [0, VECTOR_BYTES]) routine.store(group, half, routine.splat(0));
      routine.repeatWhile(
        () => marked,
        () => {
          visit(routine.int('add', firstTile, routine.lowestBit(marked)));
          routine.assign(marked, routine.int('and', marked, routine.int('subtract', marked, 1)));
        },
      );
    });
  });
}

/** `tiles` is indexed by direction, with the tile itself at 0. Returns each vector's changed cells. */
function stepTile(routine: Routine, circuit: Circuit, phase: number, tiles: readonly Int[]): Vector[] {
  const logic = vectorLogic(routine);
  const offsetOf = (ofPhase: number, plane: number, k: number): number =>
    4 * cellsWord(ofPhase, plane) + k * VECTOR_BYTES;
  const states = tiles.map((tile) =>
    memoise((k: number) =>
      listOf(circuit.planes, (plane) => routine.load('vector', tile, offsetOf(phase, plane, k))),
    ),
  );
  const signals = states.map((stateAt) => memoise((k: number) => circuit.signals(logic, stateAt(k))));
  const signalRows = listOf(circuit.signalCount, (signal) =>
    rowsOf(routine, phase, (side, k) => signals[side](k)[signal]),
  );
  // With one plane, the state is the signal.
  const stateRows =
    circuit.planes === 1
      ? signalRows
      : listOf(circuit.planes, (plane) => rowsOf(routine, phase, (side, k) => states[side](k)[plane]));

  return listOf(VECTORS, (k) => {
    const squares = signalRows.map((rowAt) =>
      tripleAbout((y): Triple<Vector> => tripleAbout(rowAt(y), 0), k),
    );
    const centre = stateRows.map((rowAt) => rowAt(k)(0));
    const changes = circuit.next(logic, squares, centre).map((next, plane) => {
      const offset = offsetOf(1 - phase, plane, k);
      const changed = routine.vector('xor', next, routine.load('vector', tiles[0], offset));
      routine.store(tiles[0], offset, next);
      return changed;
    });
    return overlay(routine, changes);
  });
}

/**
 * Lines the old cells up with the new: given k and dx, the cells that lie dx to the right of new vector k.
 * From phase 0, new cell (x, y) is centred on old cell (x + 1, y + 1); from phase 1, on (x − 1, y − 1).
 */
function rowsOf(
  routine: Routine,
  phase: number,
  stored: (side: number, k: number) => Vector,
): (k: number) => (dx: number) => Vector {
  const toward = phase === 0 ? 1 : -1;
  /** Vector k, where k may reach two rows past the tile: those come from the other end, a lane along. */
  const vectorAt = (side: number, k: number): Vector => {
    if (k >= VECTORS)
      return routine.shuffle(stored(side, k - VECTORS), stored(side + ALONG, k - VECTORS), [1, 2, 3, 4]);
    if (k < 0)
      return routine.shuffle(stored(side + ALONG, k + VECTORS), stored(side, k + VECTORS), [3, 4, 5, 6]);
    return stored(side, k);
  };
  return memoise((k: number) => {
    const [own, beside] = [vectorAt(0, k + toward), vectorAt(ACROSS, k + toward)];
    return memoise((dx: number) => {
      const cells = toward + dx;
      if (cells === 0) return own;
      const near = routine.shift(32, own, -cells);
      return routine.vector('or', near, routine.shift(32, beside, toward * 32 - cells));
    });
  });
}

function overlay(routine: Routine, vectors: readonly Vector[]): Vector {
  return vectors.reduce((a, b) => routine.vector('or', a, b));
}

/** By direction, with the tile itself at 0: not 0 where that tile reads a cell that has changed. */
function wakeFlags(routine: Routine, phase: number, changes: readonly Vector[]): Record<number, Int> {
  // The next step reads the last two rows and columns of phase 1, or the first two of phase 0.
  const [edgeVectors, edgeLane, edgeColumns] =
    phase === 0 ? [changes.slice(-2), 3, 3 << 30] : [changes.slice(0, 2), 0, 3];
  const all = overlay(routine, changes);
  const edgeRows = routine.lane(overlay(routine, edgeVectors), edgeLane);
  return {
    0: routine.anyBit(all),
    [ACROSS]: routine.anyBit(routine.shift(32, all, phase === 0 ? -30 : 30)),
    [ALONG]: edgeRows,
    [DIAGONAL]: routine.int('and', edgeRows, edgeColumns),
  };
}
