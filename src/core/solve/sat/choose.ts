import { ASYNC_OPTIONS, type AsyncOptions } from '../../util/background.ts';
import { LifeError } from '../../util/errors.ts';
import { Formula } from './formula.ts';
import { SolverSession } from './solver.ts';

/** Progress is a few words on what is being done. */
export interface SolverOptions extends AsyncOptions<string> {
  /** In seconds. 60 by default. */
  readonly timeout?: number | undefined;
  /** In Node: a program that solves DIMACS files, such as `cadical`, in place of the built-in MiniSat. */
  readonly solver?: string | undefined;
}

/** @internal */
export const SOLVER_OPTIONS = ['timeout', 'solver', ...ASYNC_OPTIONS];
const USUAL_TIMEOUT = 60;

/** @internal The solver's code is loaded only now. */
export async function withSolver<Result>(
  options: SolverOptions,
  use: (session: SolverSession) => Promise<Result>,
): Promise<Result> {
  const { timeout = USUAL_TIMEOUT, solver: program, signal } = options;
  if (typeof timeout !== 'number' || !(timeout > 0))
    throw new LifeError('a timeout is a positive number of seconds');
  if (signal?.aborted) throw signal.reason;
  const solver =
    program === undefined
      ? new (await import('./minisat.ts')).MiniSat()
      : new (await import('./dimacs.ts')).DimacsSolver(program);
  const session = new SolverSession(solver, timeout, options);
  try {
    // A program that cannot be run is reported even where it turns out not to be needed.
    if (program !== undefined) await session.ask(new Formula());
    return await use(session);
  } finally {
    session.close();
  }
}
