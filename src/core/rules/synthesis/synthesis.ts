// Finds a small circuit for any table of nine cells. Every wire carries its truth table, so whether it will do
// for some purpose is a matter of comparing bits.
//
// 1. Choose a vocabulary (vocabulary.ts). Most tables treat many configurations alike: an isotropic one has only
//    102 cases, not 512. Wires that treat them alike too, such as the digits of the count, are its features,
//    and a circuit made of those need only be right for one example of each case.
// 2. Draft a few circuits from the features, greedily, and keep the smallest (draft.ts).
// 3. Polish it, now on all 512 configurations (polish.ts). A feature says more than its place in the circuit
//    needs, and this is what whittles it down.
//
// A rule is compiled while somebody waits, mostly before the JavaScript here has been optimised. So the search
// is short, and its inner loops do without iterators.
import { Memo } from '../../util/memo.ts';
import { type Logic, sharing } from '../logic.ts';
import { bitAt } from '../neighbourhood.ts';
import { type Square, type TableCircuit, tripleAbout } from '../square.ts';
import { draft } from './decompose.ts';
import { dualCircuit, dualTable } from './dual.ts';
import { Effort } from './search-state.ts';
import { Goal } from './goal.ts';
import { polish } from './rewire.ts';
import { vocabulariesFor, type Vocabulary } from './features.ts';
import { filledRows, gatesOf, join, rowsWith, Wire } from './wire.ts';

/** The effort after which no draft is begun, and that at which polishing ends. */
const DRAFTING_LIMIT = 10_000;
const POLISHING_LIMIT = 25_000;
/** Polishing would not get round a larger circuit often enough to gain anything. */
const MOST_GATES_POLISHED = 120;

const latest = new Memo<TableCircuit>(1);

/** A B0 rule that flashes asks for a table and then for its dual, so one search serves both. */
export function synthesise(table: Uint8Array): TableCircuit {
  const dual = dualTable(table);
  const firstDifference = table.findIndex((lives, configuration) => lives !== dual[configuration]);
  const sought = firstDifference > 0 && table[firstDifference] === 1 ? dual : table;
  const circuit = latest.obtain(sought.join(''), () => search(sought));
  return sought === table ? circuit : dualCircuit(circuit);
}

function search(table: Uint8Array): TableCircuit {
  const { vocabulary, examples, others } = describe(table);
  // With the examples first, drafts have few words to look at.
  const order = examples.concat(others);
  const square = tripleAbout((dy) => tripleAbout((dx) => new Wire(rowsWith(order, bitAt(dx, dy))), 0), 0);
  const constants = [0, -1].map((word) => new Wire(filledRows(word)));
  const logic = sharing<Wire>({ constant: (isOn) => constants[Number(isOn)], gate: join });
  const inputs = [...constants, ...square.flat()];
  const free = [...inputs, ...vocabulary.shared(logic, square)];
  for (const wire of free) wire.isFree = true;

  const features = [...constants, ...vocabulary.features(logic, square)];
  const outcomes = examples.map((example) => 1 << table[example]);
  const [off, on] = [0, 1].map((lives) => rowsWith(outcomes, 1 << lives));
  const effort = new Effort();
  const output = smallestDraft(new Goal(on, off), features, effort);
  const isWorthPolishing = gatesOf(output).length <= MOST_GATES_POLISHED;
  return asCircuit(isWorthPolishing ? polish(output, free, effort, POLISHING_LIMIT) : output, inputs);
}

/** The first vocabulary that describes the table, and the configurations divided by it. */
function describe(table: Uint8Array): { vocabulary: Vocabulary; examples: number[]; others: number[] } {
  for (const vocabulary of vocabulariesFor(table)) {
    const [examples, others]: number[][] = [[], []];
    const fits = table.every((lives, configuration) => {
      const example = vocabulary.exampleOf(configuration);
      (example === configuration ? examples : others).push(configuration);
      return lives === table[example];
    });
    if (fits) return { vocabulary, examples, others };
  }
  throw new Error('the last vocabulary describes any table');
}

function smallestDraft(goal: Goal, features: readonly Wire[], effort: Effort): Wire {
  let best = draft(goal, features, effort);
  while (effort.spent < DRAFTING_LIMIT && !best.isFree) {
    const other = draft(goal, features, effort);
    if (gatesOf(other).length < gatesOf(best).length) best = other;
  }
  return best;
}

/** `inputs` are the two constants, and then the nine cells. */
function asCircuit(output: Wire, inputs: readonly Wire[]): TableCircuit {
  return <Other>(logic: Logic<Other>, square: Square<Other>): Other => {
    const cells = square.flat();
    const built = new Map<Wire, Other>();
    const build = (wire: Wire): Other => {
      if (!wire.gate) {
        const input = inputs.indexOf(wire);
        return input < 2 ? logic.constant(input === 1) : cells[input - 2];
      }
      const result = built.get(wire) ?? logic.gate(wire.gate, build(wire.a), build(wire.b));
      built.set(wire, result);
      return result;
    };
    return build(output);
  };
}
