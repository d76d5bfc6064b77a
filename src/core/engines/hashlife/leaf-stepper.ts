import { ruleKey } from '../../rules/kind.ts';
import { type Rule, rulesAgainstBackground } from '../../rules/rule.ts';
import type { Callable } from '../../codegen/ir/routine.ts';
import { firstVectorFor, leafProgram, type LeafRoutines, MAX_KERNEL_GENERATIONS } from './leaf-kernel.ts';
import type { Leaves } from './leaves.ts';

/** Runs the base case on leaves. */
export class LeafStepper {
  /** Whether even and odd generations follow different rules, as under B0. */
  readonly alternates: boolean;
  private readonly leaves: Leaves;
  /** For steps from even and from odd generations. */
  private readonly kernels: Record<LeafRoutines, Callable>[];

  constructor(leaves: Leaves, rule: Rule) {
    const rules = rulesAgainstBackground(rule);
    this.leaves = leaves;
    this.alternates = ruleKey(rules[0]) !== ruleKey(rules[1]);
    this.kernels = rules.map((each) => leaves.arena.link(leafProgram(each)).routines);
  }

  /** The middle of four leaves, 0 to 16 generations after one of this parity. Throws PoolFull. */
  step(nw: number, ne: number, sw: number, se: number, generations: number, parity: number): number {
    const { kernels, leaves } = this;
    const kernel = kernels[0];
    const leafBytes = -4 * leaves.recordWords;
    kernel.fold((nw * leafBytes) | 0, (ne * leafBytes) | 0, (sw * leafBytes) | 0, (se * leafBytes) | 0);
    const first = firstVectorFor(generations, leaves.planes);
    const vectors = MAX_KERNEL_GENERATIONS + generations;
    if (this.alternates) {
      for (let done = 0; done < generations; done++) {
        kernels[(parity + done) % 2].step(first, vectors - done, 1);
      }
    } else {
      kernel.step(first, vectors, generations);
    }
    kernel.unfold(first);
    return leaves.intern();
  }
}
