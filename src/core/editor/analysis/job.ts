import { LifeError } from '../../util/errors.ts';
import type { Clock } from '../../util/clock.ts';
import { runInSlices } from '../../util/task.ts';

/** It has neither an answer nor a problem while the job runs. */
export interface JobStatus<Answer> {
  /** The generation that it has come to. */
  readonly reached: bigint;
  readonly answer?: Answer;
  /** The limit or the refusal that ended it. */
  readonly problem?: string;
}

const PROGRESS_MS = 200;

/** A task that runs in the background, with its status. */
export class Job<Answer> {
  status: JobStatus<Answer>;
  private isCancelled = false;

  /** `onChange` is called now and then while it runs, and at the end. */
  constructor(task: Generator<bigint, Answer>, start: bigint, clock: Clock, onChange: () => void) {
    this.status = { reached: start };
    let dueAt = clock.now() + PROGRESS_MS;
    const update = (parts: Partial<JobStatus<Answer>>): boolean => {
      if (this.isCancelled) return false;
      this.status = { ...this.status, ...parts };
      if ('reached' in parts && clock.now() < dueAt) return true;
      dueAt = clock.now() + PROGRESS_MS;
      onChange();
      return true;
    };
    void runInSlices(task, clock, (reached) => update({ reached })).then(
      (answer) => answer !== undefined && update({ answer }),
      (error: unknown) => {
        if (error instanceof LifeError) return update({ problem: error.message });
        // From a timer, so that it is reported as any other fault is.
        return clock.after(0, () => {
          throw error;
        });
      },
    );
  }

  cancel(): void {
    this.isCancelled = true;
  }
}
