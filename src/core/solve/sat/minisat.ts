// The built-in solver: MiniSat, as the package logic-solver has it in asm.js. It cannot be interrupted, so it runs on a
// thread, which is ended. Its source goes there as text, since a bundler would spoil the asm.js.
import MINISAT_SOURCE from 'logic-solver/minisat.js?raw';
import { startThread, type Thread } from '../../threads/spawn.ts';
import { LifeError } from '../../util/errors.ts';
import type { Formula } from './formula.ts';
import type { Model, Solver } from './solver.ts';

/** Its heap cannot grow, so it is made to suit the formula, with room for what it learns. Only what is used takes room. */
const [LEAST_HEAP_BYTES, HEAP_BYTES_A_LITERAL, MOST_HEAP_BYTES] = [2 ** 27, 64, 2 ** 30];

const THREAD = `({ literals, variables, heapBytes }, reply) => {
  const module = {};
  const console = { log() {} };
  ${MINISAT_SOURCE.replace('||67108864;', '||heapBytes;')}
  const solver = module.exports();
  solver._createTheSolver();
  solver._ensureVar(variables);
  const clause = solver._malloc(4 * (variables + 16));
  let isPossible = true;
  for (let at = 0, word = clause >> 2; at < literals.length && isPossible; at++) {
    solver.HEAP32[word++] = literals[at];
    if (literals[at] !== 0) continue;
    isPossible = solver._addClause(clause);
    word = clause >> 2;
  }
  if (!isPossible || !solver._solve()) return reply(null);
  // It has a byte for each variable from 1, and 0 for true.
  const first = solver._getSolution() - 1;
  reply(solver.HEAPU8.slice(first, first + variables + 1).map((value) => value === 0));
}`;

export class MiniSat implements Solver {
  private thread: Thread | undefined;
  private pending: { resolve(model: Model | null): void; reject(error: LifeError): void } | undefined;

  solve({ literals, variables }: Formula): Promise<Model | null> {
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      const thread: Thread | undefined = (this.thread ??= startThread(THREAD, {
        onReply: (model) => this.thread === thread && this.pending?.resolve(model as Model | null),
        onError: () =>
          this.thread === thread &&
          this.pending?.reject(new LifeError('the solver has failed, perhaps for want of memory')),
      }));
      if (!thread) throw new LifeError('the solver needs a thread, and none can be started here');
      const wanted = 2 ** Math.ceil(Math.log2(HEAP_BYTES_A_LITERAL * literals.length));
      thread.send({
        literals: literals.slice(),
        variables,
        heapBytes: Math.min(MOST_HEAP_BYTES, Math.max(LEAST_HEAP_BYTES, wanted)),
      });
    });
  }

  stop(): void {
    this.thread?.stop();
    this.thread = this.pending = undefined;
  }
}
