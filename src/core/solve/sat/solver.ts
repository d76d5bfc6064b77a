import { ASYNC_CLOCK, type AsyncOptions } from '../../util/background.ts';
import { runInSlices } from '../../util/task.ts';
import { type Formula, type Literal } from './formula.ts';

/** By variable: 1 where it is true. */
export type Model = Uint8Array;

export type Failure = 'unsatisfiable' | 'timeout';

export interface Solver {
  /** Gives null if nothing satisfies the formula. One is solved at a time. */
  solve(formula: Formula): Promise<Model | null>;
  /** Ends any solving at once, and frees what it holds. Its promise may never settle. Another may follow. */
  stop(): void;
}

export function holdsIn(model: Model, literal: Literal): boolean {
  return (model[Math.abs(literal)] === 1) === literal > 0;
}

const POLL_MS = 40;

/** Puts questions to a solver until a deadline, and meanwhile reports progress and heeds the caller's signal. */
export class SolverSession {
  /** What the caller is told. */
  stage = 'starting';
  private readonly solver: Solver;
  private readonly options: AsyncOptions<string>;
  private readonly deadline: number;

  constructor(solver: Solver, seconds: number, options: AsyncOptions<string>) {
    this.solver = solver;
    this.options = options;
    this.deadline = ASYNC_CLOCK.now() + 1000 * seconds;
  }

  get msLeft(): number {
    return this.deadline - ASYNC_CLOCK.now();
  }

  /** Throws the signal's reason once it is aborted. */
  async ask(formula: Formula, ms = Infinity): Promise<Model | Failure> {
    if (formula.isFalse) return 'unsatisfiable';
    const end = Math.min(this.deadline, ASYNC_CLOCK.now() + ms);
    const left = (): number => end - ASYNC_CLOCK.now();
    // The formula may be unfinished then.
    if (left() <= 0) return 'timeout';
    const answering = this.solver.solve(formula);
    // The race below hears of a failure, unless that comes after the time is up.
    answering.catch(() => undefined);
    for (this.check(); left() > 0; this.check()) {
      let cancel = (): void => undefined;
      const pause = new Promise<undefined>((resume) => {
        cancel = ASYNC_CLOCK.after(Math.min(POLL_MS, left()), () => resume(undefined));
      });
      const answer = await Promise.race([answering, pause]).finally(cancel);
      if (answer !== undefined) return answer ?? 'unsatisfiable';
    }
    this.solver.stop();
    return 'timeout';
  }

  /** Runs a task of the caller's own in the same way, and leaves it unfinished when the time is up. */
  run<Result>(task: Iterator<unknown, Result>): Promise<Result | undefined> {
    return runInSlices(task, ASYNC_CLOCK, () => {
      this.check();
      return this.msLeft > 0;
    });
  }

  close(): void {
    this.solver.stop();
  }

  private check(): void {
    const { signal, onProgress } = this.options;
    if (!signal?.aborted) onProgress?.(this.stage);
    if (signal?.aborted) throw signal.reason;
  }
}
