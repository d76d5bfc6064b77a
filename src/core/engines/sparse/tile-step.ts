// The code that steps one tile, and finds which tiles must be stepped next.
import type { Int, Routine, Vector } from '../../codegen/ir/routine.ts';
import type { Circuit } from '../../rules/circuit.ts';
import { type Triple, tripleAbout } from '../../rules/square.ts';
import { memoise } from '../../util/memoise.ts';
import { listOf, vectorLogic } from '../vector-logic.ts';
import { ACROSS, ALONG, cellsWord, DIAGONAL, TILE_SIZE } from './tiles.ts';

/** `tiles` is indexed by direction, with the tile itself at 0. Returns each vector's changed cells. */
export function stepTile(routine: Routine, circuit: Circuit, phase: number, tiles: readonly Int[]): Vector[] {
  const logic = vectorLogic(routine);
  const offsetOf = (ofPhase: number, plane: number, k: number): number =>
    4 * cellsWord(ofPhase, plane) + k * 4 * routine.lanes;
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

  return listOf(TILE_SIZE / routine.lanes, (k) => {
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
  const [toward, vectors] = [phase === 0 ? 1 : -1, TILE_SIZE / routine.lanes];
  const lanesFrom = (first: number): number[] => listOf(routine.lanes, (lane) => first + lane);
  /** Vector k, where k may reach two rows past the tile: those come from the other end, a lane along. */
  const vectorAt = (side: number, k: number): Vector => {
    if (k >= vectors)
      return routine.shuffle(stored(side, k - vectors), stored(side + ALONG, k - vectors), lanesFrom(1));
    if (k < 0)
      return routine.shuffle(
        stored(side + ALONG, k + vectors),
        stored(side, k + vectors),
        lanesFrom(routine.lanes - 1),
      );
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

export function overlay(routine: Routine, vectors: readonly Vector[]): Vector {
  return vectors.reduce((a, b) => routine.vector('or', a, b));
}

/** By direction, with the tile itself at 0: not 0 where that tile reads a cell that has changed. */
export function wakeFlags(
  routine: Routine,
  phase: number,
  changes: readonly Vector[],
): Record<number, () => Int> {
  // The next step reads the last two rows and columns of phase 1, or the first two of phase 0.
  const [edgeVectors, edgeLane, edgeColumns] =
    phase === 0 ? [changes.slice(-2), routine.lanes - 1, 3 << 30] : [changes.slice(0, 2), 0, 3];
  const all = overlay(routine, changes);
  const edgeRows = routine.lane(overlay(routine, edgeVectors), edgeLane);
  return {
    0: () => routine.anyBit(all),
    [ACROSS]: () => routine.anyBit(routine.shift(32, all, phase === 0 ? -30 : 30)),
    [ALONG]: () => edgeRows,
    [DIAGONAL]: () => routine.int('and', edgeRows, edgeColumns),
  };
}
