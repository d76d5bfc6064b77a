// Finds a short formula for a function of five inputs.
//
// A function is a 32-bit truth table, and `care` marks the rows that can occur. Every formula of up to two
// gates is listed. A harder function is reduced to easier ones in two ways:
// - Peel: where a listed formula g is on wherever f is, f = g AND h, and h matters only where g is on. The
//   same goes for OR and AND NOT.
// - Split on an input v: f = g XOR (v AND h), where g need only be right with v off, and h with v on.
// Splitting always ends; peeling is what finds the short forms. The best formula so far bounds the search.
import { countBits } from '../util/bits.ts';
import { type Gate, type Logic, WORD_LOGIC } from './logic.ts';

export const INPUT_COUNT = 5;

export interface Formula {
  /** Bit r is the output when input i has the value of bit i of r. */
  readonly table: number;
  readonly gates: number;
  build<Wire>(logic: Logic<Wire>, inputs: readonly Wire[]): Wire;
}

/** How many of the most promising peels are followed. */
const PEELS_TRIED = 3;

const [OFF, ON] = [false, true].map((isOn): Formula => ({
  table: WORD_LOGIC.constant(isOn),
  gates: 0,
  build: (logic) => logic.constant(isOn),
}));
const INPUTS = [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000].map((table, index): Formula => ({
  table: table | 0,
  gates: 0,
  build: (_, inputs) => inputs[index],
}));
const SHORT_FORMULAS = listShortFormulas();
const SHORT_TABLES = Int32Array.from(SHORT_FORMULAS, ({ table }) => table);

/** A formula that equals `table` on the rows in `care`, unless none was found within `maxGates`. */
export function minimise(table: number, care: number, maxGates: number): Formula | undefined {
  if (maxGates < 0) return undefined;
  for (let index = 0; index < SHORT_TABLES.length; index++) {
    if (((SHORT_TABLES[index] ^ table) & care) !== 0) continue;
    return SHORT_FORMULAS[index].gates <= maxGates ? SHORT_FORMULAS[index] : undefined;
  }
  if (maxGates <= 2) return undefined;

  let best: Formula | undefined;
  const gatesLeft = (): number => (best ? best.gates - 1 : maxGates);
  for (const { outer, gate, rest } of bestPeels(table, care)) {
    const inner = minimise(table, rest, gatesLeft() - outer.gates - 1);
    if (inner) best = combine(gate, inner, outer);
  }
  for (const input of INPUTS) {
    for (const gate of ['and', 'andNot'] as const) {
      const where = WORD_LOGIC.gate(gate, care, input.table);
      if (where === 0 || where === care) continue;
      const elsewhere = minimise(table, care & ~where, gatesLeft() - 2);
      const correction =
        elsewhere && minimise(table ^ elsewhere.table, where, gatesLeft() - 2 - elsewhere.gates);
      if (elsewhere && correction) best = combine('xor', elsewhere, combine(gate, correction, input));
    }
  }
  return best;
}

interface Peel {
  readonly outer: Formula;
  readonly gate: Gate;
  /** The rows that `outer` leaves undecided. */
  readonly rest: number;
  readonly merit: number;
}

/** The peels that decide the most rows for their gates. */
function bestPeels(table: number, care: number): Peel[] {
  const [on, off] = [table & care, ~table & care];
  const peels: Peel[] = [];
  for (let index = 0; index < SHORT_TABLES.length; index++) {
    const covered = SHORT_TABLES[index];
    const gate =
      (on & ~covered) === 0 ? 'and' : (on & covered) === 0 ? 'andNot' : (off & covered) === 0 && 'or';
    if (!gate) continue;
    const rest = care & (gate === 'and' ? covered : ~covered);
    const outer = SHORT_FORMULAS[index];
    if (rest !== care) peels.push({ outer, gate, rest, merit: countBits(care ^ rest) / (outer.gates + 1) });
  }
  return peels.sort((a, b) => b.merit - a.merit).slice(0, PEELS_TRIED);
}

function combine(gate: Gate, a: Formula, b: Formula): Formula {
  return {
    table: WORD_LOGIC.gate(gate, a.table, b.table),
    gates: a.gates + b.gates + 1,
    build: (logic, inputs) => logic.gate(gate, a.build(logic, inputs), b.build(logic, inputs)),
  };
}

/** One formula for each function that two gates can compute, the shortest first. */
function listShortFormulas(): Formula[] {
  const byTable = new Map([OFF, ON, ...INPUTS].map((formula) => [formula.table, formula]));
  const add = (gate: Gate, a: Formula, b: Formula): void => {
    const table = WORD_LOGIC.gate(gate, a.table, b.table);
    if (!byTable.has(table)) byTable.set(table, combine(gate, a, b));
  };
  for (let gates = 0; gates < 2; gates++) {
    for (const formula of [...byTable.values()].filter((known) => known.gates === gates)) {
      for (const input of [ON, ...INPUTS]) {
        for (const gate of ['and', 'or', 'xor', 'andNot'] as const) add(gate, formula, input);
        add('andNot', input, formula);
      }
    }
  }
  return [...byTable.values()];
}
