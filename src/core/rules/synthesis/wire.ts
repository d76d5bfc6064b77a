import { countBits } from '../../util/bits.ts';
import type { Gate } from '../logic.ts';
import { CONFIGURATIONS } from '../neighbourhood.ts';

/** A set of rows of a truth table, with a bit for each configuration. */
export type Rows = Int32Array;
export const WORDS = CONFIGURATIONS / 32;

/** The rows whose values have a certain bit. */
export function rowsWith(values: readonly number[], bit: number): Rows {
  const rows = new Int32Array(WORDS);
  for (let row = 0; row < values.length; row++) if (values[row] & bit) rows[row >> 5] |= 1 << (row & 31);
  return rows;
}

/** A word of -1 has all rows, and 0 none. */
export function filledRows(word: number): Rows {
  return new Int32Array(WORDS).fill(word);
}

export function combine(gate: Gate, a: Rows, b: Rows, result: Rows = new Int32Array(WORDS)): Rows {
  // Every gate is an XOR of some of a, b and a AND b, so one loop without branches serves all four.
  const withA = gate === 'and' ? 0 : -1;
  const withB = gate === 'or' || gate === 'xor' ? -1 : 0;
  const withBoth = gate === 'xor' ? 0 : -1;
  for (let word = 0; word < WORDS; word++)
    result[word] = (a[word] & withA) ^ (b[word] & (withB ^ (a[word] & withBoth)));
  return result;
}

export function countRows(rows: Rows): number {
  let count = 0;
  for (let word = 0; word < WORDS; word++) count += countBits(rows[word]);
  return count;
}

/** A cell, a constant, or the output of a gate on `a` and `b`. */
export class Wire {
  /** The rows in which it is on. */
  readonly rows: Rows;
  readonly gate: Gate | undefined;
  a: Wire;
  b: Wire;
  /** Whether it exists anyway, and so is neither counted nor changed. */
  isFree: boolean;
  /** The last walk that came by. */
  visit = 0;
  /** Kept by rewiring: its position among the circuit's gates. Free wires come before them all. */
  position = -1;

  constructor(rows: Rows, gate?: Gate, a?: Wire, b?: Wire) {
    this.rows = rows;
    this.gate = gate;
    this.a = a ?? this;
    this.b = b ?? this;
    this.isFree = gate === undefined;
  }
}

export function join(gate: Gate, a: Wire, b: Wire): Wire {
  return new Wire(combine(gate, a.rows, b.rows), gate, a, b);
}

let visits = 0;

/** The gates that a wire costs, each after those that it reads. */
export function gatesOf(wire: Wire): Wire[] {
  return collect(wire, ++visits, []);
}

function collect(wire: Wire, visit: number, gates: Wire[]): Wire[] {
  if (wire.isFree || wire.visit === visit) return gates;
  wire.visit = visit;
  collect(wire.a, visit, gates);
  collect(wire.b, visit, gates);
  gates.push(wire);
  return gates;
}
