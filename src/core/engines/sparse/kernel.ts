import { type Circuit, compileRule } from '../../rules/circuit.ts';
import { ruleKey } from '../../rules/kind.ts';
import type { Rule } from '../../rules/rule.ts';
import { type Program, programFor } from '../../codegen/program.ts';
import { type Int, Routine } from '../../codegen/ir/routine.ts';
import { listOf } from '../vector-logic.ts';
import { stepTile, wakeFlags } from './tile-step.ts';
import {
  AWAKE,
  cellsWord,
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

/** Looking through so many groups of marks takes about as long as stepping a tile. */
const GROUPS_PER_TILE = 32;
/** A call takes no further step after so much work, in tiles. That is about a millisecond. */
export const MOST_WORK = 2 ** 14;

/** Each part of a job reports in these words of its scratch tile. */
export const REPORT = {
  /** The cells, or the tiles of the last step. */
  count: 0,
  /** The first of the tiles that lack a neighbour to wake. */
  lacking: 1,
  steps: 2,
  /** The tiles of all the steps. */
  stepped: 3,
  /** Where a mark that is not wanted is put, since storing it costs less than deciding not to. */
  unwanted: 4,
};

export type SparseRoutines = 'step' | 'countCells';

/** The rules are for steps from phase 0 and from phase 1. */
export function sparseProgram(rules: readonly Rule[]): Program<SparseRoutines> {
  return programFor(`sparse ${rules.map(ruleKey).join(', ')}`, ({ lanes }) => ({
    step: stepRoutine(rules.map(compileRule), lanes),
    countCells: countingRoutine(compileRule(rules[0])),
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
    routine.store(FIRST_SCRATCH_TILE * tileBytes, 4 * REPORT.count, count);
  });
}

/**
 * Steps the marked tiles of groups `first` to `end` − 1 from one phase to the other, and marks the tiles that read
 * what has changed since two generations ago. Each phase's marks are given by address. `plan` is the phase, plus
 * twice the most steps to take. It stops sooner where a tile lacks a neighbour, none is marked, or much is done.
 */
function stepRoutine(circuits: readonly Circuit[], lanes: number): Routine {
  const describe = (routine: Routine, ...[first, end, part, marks0, marks1, plan]: Int[]): void => {
    const addressOf = (tile: Int): Int => routine.int('multiply', tile, 4 * tileWordsFor(circuits[0].planes));
    const report = addressOf(routine.int('add', part, FIRST_SCRATCH_TILE));
    const unwanted = routine.int('add', report, 4 * REPORT.unwanted);
    const [count, lacking, steps, stepped] = [0, NO_TILE, 0, 0].map((initial) => routine.variable(initial));

    const visit = (tile: Int, phase: number, nextMarks: Int): void => {
      const address = addressOf(tile);
      const neighbours = DIRECTIONS.map((direction) =>
        routine.load('int', address, 4 * neighbourWord(phase, direction)),
      );
      const changes = stepTile(routine, circuits[phase], phase, [address, ...neighbours.map(addressOf)]);
      // The tiles that read this one next are those that it has just read.
      const isWoken = wakeFlags(routine, phase, changes);
      const targets = [tile, ...neighbours].map((reader, direction) => {
        const mark = routine.int('add', nextMarks, reader);
        return routine.select(isWoken[direction](), mark, unwanted);
      });
      for (const target of targets) routine.storeByte(target, AWAKE);
      routine.increase(count, 1);

      const lacked = routine.variable(0);
      const isLacked = (direction: number): Int => routine.int('equals', targets[direction], nextMarks);
      for (const direction of DIRECTIONS)
        routine.when(isLacked(direction), () =>
          routine.assign(lacked, routine.int('or', lacked, 1 << direction)),
        );
      routine.when(lacked, () => {
        routine.store(address, 4 * LACKED, lacked);
        routine.store(address, 4 * NEXT_LACKING, lacking);
        routine.assign(lacking, tile);
      });
    };

    const goesOn = routine.variable(1);
    routine.repeatWhile(
      () => goesOn,
      () => {
        routine.assign(count, 0);
        for (const [phase, [marks, nextMarks]] of [
          [marks0, marks1],
          [marks1, marks0],
        ].entries()) {
          const isNow = routine.int('equals', routine.int('and', routine.int('add', plan, steps), 1), phase);
          routine.when(isNow, () =>
            forEachMarked(routine, first, end, marks, (tile) => visit(tile, phase, nextMarks)),
          );
        }
        routine.increase(steps, 1);
        routine.increase(stepped, count);
        const work = routine.element(
          stepped,
          steps,
          routine.int('shiftRight', end, Math.log2(GROUPS_PER_TILE)),
        );
        const conditions = [
          routine.int('isLess', steps, routine.int('shiftRight', plan, 1)),
          routine.int('equals', lacking, NO_TILE),
          routine.int('differs', count, 0),
          routine.int('isLess', work, MOST_WORK),
        ];
        routine.assign(
          goesOn,
          conditions.reduce((a, b) => routine.int('and', a, b)),
        );
      },
    );
    for (const [name, value] of Object.entries({ count, lacking, steps, stepped }))
      routine.store(report, 4 * REPORT[name as keyof typeof REPORT], value);
  };
  return new Routine(6, describe, lanes);
}

/** Clears the marks as it goes. */
function forEachMarked(routine: Routine, first: Int, end: Int, marks: Int, visit: (tile: Int) => void): void {
  routine.repeat(routine.int('subtract', end, first), (index) => {
    const firstTile = routine.int('multiply', routine.int('add', first, index), GROUP_SIZE);
    const group = routine.int('add', marks, firstTile);
    const offsets = listOf(GROUP_SIZE / 4 / routine.lanes, (at) => 4 * routine.lanes * at);
    const marked = routine.variable(
      offsets
        .map((offset) => routine.topBitsOfBytes(routine.load('vector', group, offset)))
        .reduce((low, high) => routine.int('or', low, routine.int('shiftLeft', high, 16))),
    );
    routine.when(marked, () => {
      for (const offset of offsets) routine.store(group, offset, routine.splat(0));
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
