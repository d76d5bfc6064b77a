// Steps a `TileGrid`. A soup keeps only a few tiles awake, so they are listed, not marked: a generation then has one
// branch that a processor cannot predict.
import { type Int, Routine } from '../../../codegen/ir/routine.ts';
import { type Program, programFor } from '../../../codegen/program.ts';
import { overlay, stepTile, wakeFlags } from '../../../engines/sparse/tile-step.ts';
import { ACROSS, ALONG, cellsWord, DIRECTIONS, offset, TILE_SIZE } from '../../../engines/sparse/tiles.ts';
import { listOf } from '../../../engines/vector-logic.ts';
import { type Circuit, compileRule } from '../../../rules/circuit.ts';
import { ruleKey } from '../../../rules/kind.ts';
import type { Rule } from '../../../rules/rule.ts';
import { clustersRoutine, keepRoutine } from './cluster-kernel.ts';
import { CHANGED, envelopeWord, FIELD, GRID_SIDE, listAddress, TILE_BYTES, TOTAL, USED } from './layout.ts';
import { appendingTo, forEachOn, takeEachOff } from './lists.ts';

export type GridRoutines = 'step' | 'clear' | 'keep' | 'listClusters';

/** The rules are for steps from phase 0 and from phase 1. */
export function gridProgram(rules: readonly Rule[]): Program<GridRoutines> {
  return programFor(`grid ${rules.map(ruleKey).join(', ')}`, ({ lanes }) => ({
    step: stepRoutine(rules.map(compileRule), lanes),
    clear: new Routine(0, clear, lanes),
    keep: keepRoutine(lanes),
    listClusters: clustersRoutine(lanes),
  }));
}

/** Forgets the envelope if it is told to, takes the steps, and counts the cells of the tiles that have changed. */
function stepRoutine(circuits: readonly Circuit[], lanes: number): Routine {
  const describe = (routine: Routine, firstPhase: Int, generations: Int, forgets: Int): void => {
    routine.when(forgets, () => forgetEnvelope(routine));
    routine.store(4 * TOTAL.stepped, 0, 0);
    routine.repeat(generations, (index) => {
      const present = routine.int('and', routine.int('add', firstPhase, index), 1);
      for (const [phase, circuit] of circuits.entries())
        routine.when(routine.int('equals', present, phase), () => step(routine, circuit, phase));
    });
    countChanged(routine);
  };
  return new Routine(3, describe, lanes);
}

function step(routine: Routine, circuit: Circuit, phase: number): void {
  const listBytes = routine.int('subtract', routine.load('int', 4 * phase), listAddress(phase));
  increaseTotal(routine, TOTAL.stepped, routine.int('shiftRight', listBytes, 2));
  appendingTo(routine, CHANGED, (noteIf) =>
    appendingTo(routine, 1 - phase, (wakeIf) =>
      takeEachOff(routine, phase, (tile) => {
        // The tiles that read this one next are those that it reads now.
        const tiles = [
          tile,
          ...DIRECTIONS.map((direction) => routine.int('add', tile, distanceTo(direction, phase))),
        ];
        const changes = stepTile(routine, circuit, phase, tiles);
        for (const [k, changed] of changes.entries()) {
          const at = 4 * (envelopeWord(1 - phase) + k * routine.lanes);
          routine.store(tile, at, routine.vector('or', changed, routine.load('vector', tile, at)));
        }
        const isWoken = wakeFlags(routine, phase, changes);
        const hasChanged = isWoken[0]();
        noteIf(hasChanged, tile);
        wakeIf(hasChanged, tile);
        for (const direction of DIRECTIONS) wakeIf(isWoken[direction](), tiles[direction]);
      }),
    ),
  );
}

/** In bytes. */
function distanceTo(direction: number, phase: number): number {
  return TILE_BYTES * (offset(ACROSS, phase, direction) + GRID_SIDE * offset(ALONG, phase, direction));
}

function increaseTotal(routine: Routine, word: number, by: Int): void {
  routine.store(4 * word, 0, routine.int('add', routine.load('int', 4 * word), by));
}

function forgetEnvelope(routine: Routine): void {
  takeEachOff(routine, CHANGED, (tile) => {
    const vectors = listOf((2 * TILE_SIZE) / routine.lanes, (k) => {
      const cells = routine.load('vector', tile, 4 * (cellsWord(0, 0) + k * routine.lanes));
      routine.store(tile, 4 * (envelopeWord(0) + k * routine.lanes), cells);
      return cells;
    });
    routine.store(tile, 4 * FIELD.hasEnvelope, routine.anyBit(overlay(routine, vectors)));
  });
}

function countChanged(routine: Routine): void {
  appendingTo(routine, USED, (use) =>
    forEachOn(routine, CHANGED, (tile) => {
      const [population, columns] = [routine.variable(0), routine.variable(0)];
      for (let row = 0; row < TILE_SIZE; row++) {
        const word = routine.load('int', tile, 4 * (cellsWord(0, 0) + row));
        routine.increase(population, routine.countBits(word));
        routine.assign(columns, routine.int('or', columns, word));
      }
      const before = routine.load('int', tile, 4 * FIELD.population);
      increaseTotal(routine, TOTAL.population, routine.int('subtract', population, before));
      routine.store(tile, 4 * FIELD.population, population);
      routine.store(tile, 4 * FIELD.columns, columns);
      routine.store(tile, 4 * FIELD.hasEnvelope, 1);
      use(undefined, tile);
    }),
  );
}

function clear(routine: Routine): void {
  for (const list of [0, 1, CHANGED]) takeEachOff(routine, list);
  takeEachOff(routine, USED, (tile) => {
    for (let at = 0; at < TILE_BYTES; at += 4 * routine.lanes) routine.store(tile, at, routine.splat(0));
  });
  routine.store(4 * TOTAL.population, 0, 0);
}
