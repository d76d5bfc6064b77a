// Finds a grid's clusters, as `clustersOf` does, by flood fill on bitmaps.
import { type Int, Routine } from '../../../codegen/ir/routine.ts';
import { cellsWord, rowOrderFor, TILE_SIZE } from '../../../engines/sparse/tiles.ts';
import {
  CLUSTERS,
  CONTACT,
  ENVELOPE_BITMAP,
  envelopeWord,
  FIELD,
  KEPT_BITMAP,
  ROW_BYTES,
  TOTAL,
  USED,
} from './layout.ts';
import { forEachOn } from './lists.ts';

const HASH_FACTOR = 0x9e3779b1 | 0;

/** Takes the present phase, and keeps its cells for `clustersRoutine`. */
export function keepRoutine(lanes: number): Routine {
  return new Routine(1, (routine, present) => {
    for (const phase of [0, 1])
      routine.when(routine.int('equals', present, phase), () =>
        copyToBitmap(routine, lanes, cellsWord(phase, 0), phase, KEPT_BITMAP),
      );
  });
}

/** Lists the kept cells, divided by the present envelope. It takes the address of room for two words a cell. */
export function clustersRoutine(lanes: number): Routine {
  return new Routine(1, (routine, pending) => {
    for (const phase of [0, 1]) copyToBitmap(routine, lanes, envelopeWord(phase), phase, ENVELOPE_BITMAP);
    const [end, envelopeCells] = [routine.variable(CLUSTERS), routine.variable(0)];
    forEachWithEnvelope(routine, (_, corner) => {
      // Phase 1 reaches one row lower, and one cell into the next word.
      routine.repeat(2 * (TILE_SIZE + 1), (index) => {
        const row = routine.element(corner, routine.int('shiftRight', index, 1), ROW_BYTES);
        const at = routine.element(row, routine.int('and', index, 1), 4);
        routine.repeatWhile(
          () => routine.load('int', at, ENVELOPE_BITMAP),
          () => listCluster(routine, at, pending, end, envelopeCells),
        );
      });
    });
    routine.store(4 * TOTAL.clustersEnd, 0, end);
    routine.store(4 * TOTAL.envelopeCells, 0, envelopeCells);
  });
}

function forEachWithEnvelope(routine: Routine, visit: (tile: Int, corner: Int) => void): void {
  forEachOn(routine, USED, (tile) =>
    routine.when(routine.load('int', tile, 4 * FIELD.hasEnvelope), () =>
      visit(tile, routine.load('int', tile, 4 * FIELD.corner)),
    ),
  );
}

function copyToBitmap(routine: Routine, lanes: number, first: number, phase: number, bitmap: number): void {
  forEachWithEnvelope(routine, (tile, corner) => {
    for (const [y, order] of rowOrderFor(lanes).entries()) {
      const row = routine.load('int', tile, 4 * (first + order));
      const words =
        phase === 0 ? [row] : [routine.int('shiftLeft', row, 1), routine.int('shiftRight', row, 31)];
      for (const [across, word] of words.entries()) {
        const offset = bitmap + (y + phase) * ROW_BYTES + 4 * across;
        routine.store(corner, offset, routine.int('or', word, routine.load('int', corner, offset)));
      }
    }
  });
}

/** Takes out of the bitmaps all that is linked to the first cell of a word. `end` and `envelopeCells` are variables. */
function listCluster(routine: Routine, first: Int, pending: Int, end: Int, envelopeCells: Int): void {
  const header = routine.variable(end);
  const [next, last, hash] = [routine.variable(pending), routine.variable(pending), routine.variable(0)];
  routine.increase(end, 8);

  /** Moves cells from the envelope to the pending list. Whether there are any is too hard to predict. */
  const take = (at: Int, columns: Int): void => {
    const word = routine.load('int', at, ENVELOPE_BITMAP);
    const taken = routine.int('and', word, columns);
    routine.store(at, ENVELOPE_BITMAP, routine.int('xor', word, taken));
    routine.store(last, 0, at);
    routine.store(last, 4, taken);
    routine.increase(last, routine.select(taken, 8, 0));
  };
  const takeInContact = (at: Int, across: number, columns: Int): void => {
    for (let down = -CONTACT; down <= CONTACT; down++)
      take(routine.int('add', at, down * ROW_BYTES + 4 * across), columns);
  };
  const listCells = (at: Int, word: Int): void => {
    const all = routine.load('int', at, KEPT_BITMAP);
    const left = routine.variable(routine.int('and', all, word));
    routine.store(at, KEPT_BITMAP, routine.int('xor', all, left));
    routine.repeatWhile(
      () => left,
      () => {
        const place = routine.element(routine.lowestBit(left), at, 8);
        routine.store(end, 0, place);
        routine.increase(end, 4);
        const fromFirst = routine.int('subtract', place, routine.load('int', header, 8));
        routine.assign(
          hash,
          routine.int('multiply', routine.int('xor', routine.rotateLeft(hash, 5), fromFirst), HASH_FACTOR),
        );
        routine.assign(left, routine.int('and', left, routine.int('subtract', left, 1)));
      },
    );
  };

  take(first, routine.int('shiftLeft', 1, routine.lowestBit(routine.load('int', first, ENVELOPE_BITMAP))));
  routine.repeatWhile(
    () => routine.int('differs', next, last),
    () => {
      const [at, word] = [routine.load('int', next), routine.load('int', next, 4)];
      routine.increase(next, 8);
      routine.increase(envelopeCells, routine.countBits(word));
      listCells(at, word);
      const shifted = (...shifts: number[]): Int =>
        shifts
          .map((bits) => routine.int(bits < 0 ? 'shiftRight' : 'shiftLeft', word, Math.abs(bits)))
          .reduce((a, b) => routine.int('or', a, b));
      takeInContact(at, 0, shifted(-2, -1, 0, 1, 2));
      for (const across of [-1, 1]) {
        const columns = shifted(-30 * across, -31 * across);
        routine.when(columns, () => takeInContact(at, across, columns));
      }
    },
  );
  routine.store(
    header,
    0,
    routine.int('shiftRight', routine.int('subtract', end, routine.int('add', header, 8)), 2),
  );
  routine.store(header, 4, routine.int('shiftRight', hash, 2));
}
