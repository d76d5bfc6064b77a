import type { Circuit } from '../rules/circuit.ts';
import { type Logic, sharing } from '../rules/logic.ts';
import type { Routine, Vector } from '../codegen/ir/routine.ts';

/** Past this many gates in a row, unrolling saves little and compiling takes long. */
const GATES_PER_BLOCK = 800;

/** Gates on a vector of cells at once. Gates are shared, so each loop body needs a logic of its own. */
export function vectorLogic(routine: Routine): Logic<Vector> {
  return sharing({
    constant: (isOn) => routine.splat(isOn ? -1 : 0),
    gate: (gate, a, b) => routine.vector(gate, a, b),
  });
}

export function listOf<Value>(count: number, at: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => at(index));
}

/** How many vectors to step by straight-line code: `longest`, halved while that is too much code. */
export function unrollingFor({ gates }: Circuit, longest: number): number {
  let block = longest;
  while (block > 2 && block * gates > GATES_PER_BLOCK) block /= 2;
  return block;
}
