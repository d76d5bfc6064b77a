// Finds a small circuit for any table of nine cells. Every wire carries its truth table, so whether it will do
// for some purpose is a matter of comparing bits.
//
// 1. Choose features (features.ts). Most tables treat many configurations alike: an isotropic one has only 102 cases,
//    not 512. Features are wires that treat them alike too, such as the digits of the count, and a circuit made of
//    those need only be right for one example of each case.
// 2. Build a few netlists from the features, greedily, and keep the smallest (decompose.ts).
// 3. Rewire it, now on all 512 configurations (rewire.ts). A feature computes more than the circuit needs of it,
//    and this removes the excess.
//
// A rule is compiled while somebody waits, mostly before the JavaScript here has been optimised. So the search
// is short, and its inner loops do without iterators.
import { memoise } from '../../util/memoise.ts';
import { Memo } from '../../util/memo.ts';
import { type Logic, sharing } from '../logic.ts';
import { bitAt } from '../neighbourhood.ts';
import { type Square, type TableCircuit, tripleAbout } from '../square.ts';
import { Decomposition } from './decompose.ts';
import { dualCircuit, dualTable } from './dual.ts';
import { SearchState } from './search-state.ts';
import { Goal } from './goal.ts';
import { rewire } from './rewire.ts';
import { featureSetsFor, type FeatureSet } from './features.ts';
import { filledRows, gatesOf, join, rowsWith, Wire } from './wire.ts';

/** The work after which no netlist is begun, and that at which rewiring ends. */
const DECOMPOSING_LIMIT = 10_000;
const REWIRING_LIMIT = 25_000;
/** Rewiring would not get round a larger circuit often enough to gain anything. */
const MOST_GATES_REWIRED = 120;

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
  const { featureSet, examples, others } = describe(table);
  // With the examples first, decomposition has few words to look at.
  const order = examples.concat(others);
  const square = tripleAbout((dy) => tripleAbout((dx) => new Wire(rowsWith(order, bitAt(dx, dy))), 0), 0);
  const constants = [0, -1].map((word) => new Wire(filledRows(word)));
  const logic = sharing<Wire>({ constant: (isOn) => constants[Number(isOn)], gate: join });
  const inputs = [...constants, ...square.flat()];
  const free = [...inputs, ...featureSet.shared(logic, square)];
  for (const wire of free) wire.isFree = true;

  const features = [...constants, ...featureSet.features(logic, square)];
  const answers = examples.map((example) => 1 << table[example]);
  const [off, on] = [0, 1].map((lives) => rowsWith(answers, 1 << lives));
  const state = new SearchState();
  const output = smallestNetlist(new Goal(on, off), features, state);
  const isWorthRewiring = gatesOf(output).length <= MOST_GATES_REWIRED;
  return asCircuit(isWorthRewiring ? rewire(output, free, state, REWIRING_LIMIT) : output, inputs);
}

/** The first feature set that describes the table, and the configurations divided by it. */
function describe(table: Uint8Array): { featureSet: FeatureSet; examples: number[]; others: number[] } {
  for (const featureSet of featureSetsFor(table)) {
    const [examples, others]: number[][] = [[], []];
    const fits = table.every((lives, configuration) => {
      const example = featureSet.exampleOf(configuration);
      (example === configuration ? examples : others).push(configuration);
      return lives === table[example];
    });
    if (fits) return { featureSet, examples, others };
  }
  throw new Error('the last feature set describes any table');
}

function smallestNetlist(goal: Goal, features: readonly Wire[], state: SearchState): Wire {
  let best = new Decomposition(features, state).meet(goal);
  while (state.work < DECOMPOSING_LIMIT && !best.isFree) {
    const other = new Decomposition(features, state).meet(goal);
    if (gatesOf(other).length < gatesOf(best).length) best = other;
  }
  return best;
}

/** `inputs` are the two constants, and then the nine cells. */
function asCircuit(output: Wire, inputs: readonly Wire[]): TableCircuit {
  return <Other>(logic: Logic<Other>, square: Square<Other>): Other => {
    const cells = square.flat();
    const build = memoise((wire: Wire): Other => {
      if (wire.gate) return logic.gate(wire.gate, build(wire.a), build(wire.b));
      const input = inputs.indexOf(wire);
      return input < 2 ? logic.constant(input === 1) : cells[input - 2];
    });
    return build(output);
  };
}
