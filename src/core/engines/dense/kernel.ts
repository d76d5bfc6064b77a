import type { Edges } from '../../pattern/board.ts';
import { type Circuit, compileRule } from '../../rules/circuit.ts';
import type { Rule } from '../../rules/rule.ts';
import { type Square, tripleAbout } from '../../rules/square.ts';
import { type Program, programFor } from '../../wasm/program.ts';
import { type Int, Routine, type Vector, VECTOR_BYTES } from '../../wasm/routine.ts';
import { lazily, listOf, stretchFor, vectorLogic } from '../vector-logic.ts';
import { type BitPlace, LANES, type RowLayout, VECTOR_BITS } from './layout.ts';

/** Two rows share the adders of each column, and more would not fit in the registers. */
export const ROWS_PER_BAND = 2;
/** The least move that keeps a band's new rows clear of its old rows and their neighbours. */
export const MOVE_ROWS = ROWS_PER_BAND + 1;
/**
 * What the kernel is told of a slab, by byte offset: the first row to step, how many bands, and a row above and
 * one below to renew after each generation. On a torus those are copied from two others, and otherwise cleared.
 * Rows are given by their address while the slab is not moved down.
 */
export const SLAB_ENTRY = {
  firstRow: 0,
  bands: 4,
  above: 8,
  below: 12,
  sourceAbove: 16,
  sourceBelow: 20,
  bytes: 24,
};
/** Columns stepped by straight-line code. Each stretch sums its two outer columns again. */
const LONGEST_STRETCH = 16;

export type DenseRoutines = 'step' | 'seal';

export function denseProgram(rule: Rule, layout: RowLayout, edges: Edges): Program<DenseRoutines> {
  const key = `dense ${rule.text} ${layout.width} ${edges}`;
  return programFor(key, () => denseRoutines(compileRule(rule), layout, edges));
}

function denseRoutines(circuit: Circuit, layout: RowLayout, edges: Edges): Record<DenseRoutines, Routine> {
  const { vectors, strideBytes } = layout;
  const { planes } = circuit;
  const rowBytes = planes * strideBytes;
  const stretch = stretchFor(circuit, LONGEST_STRETCH);

  /** `above` is the row over the band, and `target` the band's first row in the next generation. */
  const stepStretch = (routine: Routine, above: Int, target: Int, columns: number): void => {
    const logic = vectorLogic(routine);
    const offsetOf = (x: number, y: number, plane: number): number =>
      y * rowBytes + plane * strideBytes + (x + 1) * VECTOR_BYTES;
    const stateAt = (x: number, y: number): Vector[] =>
      listOf(planes, (plane) => routine.load('vector', above, offsetOf(x, y + 1, plane)));
    const signalsAt = lazily((x) => lazily((y) => circuit.signals(logic, stateAt(x, y))));
    const squareAt = (x: number, y: number, signal: number): Square<Vector> => {
      const cell = (column: number, row: number): Vector => signalsAt(column)(row)[signal];
      if (!circuit.isIsotropic) return tripleAbout((row) => tripleAbout((column) => cell(column, row), x), y);
      // Lines are columns. The lower row's run upward, so that both rows' end in the two cells they have in common.
      return tripleAbout((column) => tripleAbout((along) => cell(column, y === 0 ? along : 1 - along), 0), x);
    };
    for (let x = 0; x < columns; x++) {
      for (let y = 0; y < ROWS_PER_BAND; y++) {
        const squares = listOf(circuit.signalCount, (signal) => squareAt(x, y, signal));
        // Loading the centre again is cheaper than the register that would hold it.
        for (const [plane, next] of circuit.next(logic, squares, stateAt(x, y)).entries())
          routine.store(target, offsetOf(x, y, plane), next);
      }
    }
  };

  const stepBand = (routine: Routine, above: Int, target: Int): void => {
    const stretchAt = (index: Int | number, columns: number): void => {
      const offset = routine.int('multiply', index, stretch * VECTOR_BYTES);
      stepStretch(routine, routine.int('add', above, offset), routine.int('add', target, offset), columns);
    };
    const stretches = Math.floor(vectors / stretch);
    if (stretches > 1) routine.repeat(stretches, (index) => stretchAt(index, stretch));
    else if (stretches === 1) stretchAt(0, stretch);
    stretchAt(stretches, vectors % stretch);

    for (let line = 0; line < ROWS_PER_BAND * planes; line++) {
      const row = routine.int('add', target, line * strideBytes);
      if (edges === 'dead-border')
        for (const x of [0, layout.width - 1]) setBit(routine, row, layout.placeOf(x), 0);
      sealRow(routine, row, layout, edges);
    }
  };

  /** A slab that is moved down is swept downward, which moves it back up. Otherwise it is swept upward. */
  const sweep = (routine: Routine, entry: Int, isMovedDown: Int): void => {
    const [bandBytes, moveBytes] = [ROWS_PER_BAND * rowBytes, MOVE_ROWS * rowBytes];
    const [before, after] = [
      routine.select(isMovedDown, moveBytes, 0),
      routine.select(isMovedDown, 0, moveBytes),
    ];
    const [top, bands] = [SLAB_ENTRY.firstRow, SLAB_ENTRY.bands].map((field) =>
      routine.load('int', entry, field),
    );
    const first = routine.select(
      isMovedDown,
      top,
      routine.element(top, routine.int('subtract', bands, 1), bandBytes),
    );
    const advance = routine.select(isMovedDown, bandBytes, -bandBytes);
    const [above, target] = [routine.int('subtract', before, rowBytes), after].map((shift) =>
      routine.variable(routine.int('add', first, shift)),
    );
    routine.repeat(bands, () => {
      stepBand(routine, above, target);
      for (const address of [above, target]) routine.assign(address, routine.int('add', address, advance));
    });
    for (const fields of [
      [SLAB_ENTRY.above, SLAB_ENTRY.sourceAbove],
      [SLAB_ENTRY.below, SLAB_ENTRY.sourceBelow],
    ]) {
      const [row, source] = fields.map((field) =>
        routine.int('add', routine.load('int', entry, field), after),
      );
      routine.repeat(rowBytes / VECTOR_BYTES, (index) => {
        const cells =
          edges === 'torus'
            ? routine.load('vector', routine.element(source, index, VECTOR_BYTES))
            : routine.splat(0);
        routine.store(routine.element(row, index, VECTOR_BYTES), 0, cells);
      });
    }
  };

  return {
    /** Takes slabs `first` to `end` − 1 through so many generations. `entries` is the address of their list. */
    step: new Routine(6, (routine, first, end, _part, entries, generations, isMovedDown) => {
      const firstEntry = routine.element(entries, first, SLAB_ENTRY.bytes);
      routine.repeat(routine.int('subtract', end, first), (slab) => {
        routine.repeat(generations, (generation) => {
          const isDownNow = routine.int('and', routine.int('add', isMovedDown, generation), 1);
          sweep(routine, routine.element(firstEntry, slab, SLAB_ENTRY.bytes), isDownNow);
        });
      });
    }),
    /** Fills in the halos of one row. */
    seal: new Routine(1, (routine, row) => {
      for (let plane = 0; plane < planes; plane++)
        sealRow(routine, routine.int('add', row, plane * strideBytes), layout, edges);
    }),
  };
}

function sealRow(routine: Routine, row: Int, layout: RowLayout, edges: Edges): void {
  const { vectors, width } = layout;
  // Each halo is the vector at the other end, moved by one strip. Turning it, so that the strip which leaves
  // comes back in, is all that a torus needs when its width fills the vectors. It is done with plain words,
  // because the vector units are what limits the step.
  const turned = (x: number, direction: 1 | -1): void => {
    const halo = direction === 1 ? 0 : (vectors + 1) * VECTOR_BYTES;
    for (let lane = 0; lane < LANES; lane++) {
      const word = routine.load('int', row, (x + 1) * VECTOR_BYTES + 4 * lane);
      const next = (lane + direction + LANES) % LANES;
      routine.store(
        row,
        halo + 4 * next,
        next === lane + direction ? word : routine.int('rotateLeft', word, direction),
      );
    }
  };
  turned(vectors - 1, 1);
  turned(0, -1);
  if (edges === 'torus' && width % VECTOR_BITS === 0) return;

  const beyond = (opposite: number): Int | number =>
    edges === 'torus' ? getBit(routine, row, layout.placeOf(opposite)) : 0;
  setBit(routine, row, layout.placeOf(0, -1), beyond(width - 1));
  setBit(routine, row, layout.placeOf(width - 1, 1), beyond(0));
}

function getBit(routine: Routine, row: Int, { offset, bit }: BitPlace): Int {
  return routine.int('and', routine.int('shiftRight', routine.load('int', row, offset), bit), 1);
}

function setBit(routine: Routine, row: Int, { offset, bit }: BitPlace, value: Int | number): void {
  const others = routine.int('and', routine.load('int', row, offset), ~(1 << bit));
  routine.store(row, offset, routine.int('or', others, routine.int('shiftLeft', value, bit)));
}
