import { LifeError } from '../util/errors.ts';
import type { Clock } from '../util/clock.ts';

/** How some work stands. It has neither an answer nor a problem while it goes on. */
export interface Outcome<Answer> {
  /** The generation that it has come to. */
  readonly reached: bigint;
  readonly answer?: Answer;
  /** The limit or the refusal that ended it. */
  readonly problem?: string;
}

const SLICE_MS = 8;
const PROGRESS_MS = 200;

/** Does work a slice at a time, between which input and frames get their turn. */
export class Job<Answer> {
  outcome: Outcome<Answer>;
  private cancelTimer: () => void;

  /** `onNews` is called now and then while it works, and at the end. */
  constructor(work: Generator<bigint, Answer>, start: bigint, clock: Clock, onNews: () => void) {
    this.outcome = { reached: start };
    let newsDueAt = clock.now() + PROGRESS_MS;
    const slice = (): void => {
      const deadline = clock.now() + SLICE_MS;
      do this.advance(work);
      while (!this.isOver && clock.now() < deadline);
      if (!this.isOver) this.cancelTimer = clock.after(0, slice);
      if (!this.isOver && deadline < newsDueAt) return;
      newsDueAt = deadline + PROGRESS_MS;
      onNews();
    };
    this.cancelTimer = clock.after(0, slice);
  }

  get isOver(): boolean {
    return this.outcome.answer !== undefined || this.outcome.problem !== undefined;
  }

  cancel(): void {
    this.cancelTimer();
  }

  private advance(work: Generator<bigint, Answer>): void {
    try {
      const step = work.next();
      this.outcome = step.done ? { ...this.outcome, answer: step.value } : { reached: step.value };
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.outcome = { ...this.outcome, problem: error.message };
    }
  }
}
