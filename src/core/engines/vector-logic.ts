import type { Circuit } from '../rules/circuit.ts';
import { type Logic, sharing } from '../rules/logic.ts';
import type { Routine, Vector } from '../codegen/ir/routine.ts';

/** Past this many gates in a row, unrolling saves little and compiling takes long. */
const GATES_PER_STRETCH = 800;

/** Gates on a vector of cells at once. Gates are shared, so each loop body needs a logic of its own. */
export function vectorLogic(routine: Routine): Logic<Vector> {
  return sharing({
    constant: (isOn) => routine.splat(isOn ? -1 : 0),
    gate: (gate, a, b) => routine.vector(gate, a, b),
  });
}

/** Computes each index's value once, when it is first needed: so loads are emitted late, and registers last. */
export function lazily<Value>(compute: (index: number) => Value): (index: number) => Value {
  const known = new Map<number, Value>();
  return (index) => {
    const value = known.get(index) ?? compute(index);
    known.set(index, value);
    return value;
  };
}

export function listOf<Value>(count: number, at: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => at(index));
}

/** How many vectors to step by straight-line code: `longest`, halved while that is too much code. */
export function stretchFor({ gates }: Circuit, longest: number): number {
  let stretch = longest;
  while (stretch > 2 && stretch * gates > GATES_PER_STRETCH) stretch /= 2;
  return stretch;
}
