// Shares a search among threads.
//
// Batches join the tally strictly in order, so it always covers the first so many soups, and may be shown or stored
// at any moment. The main thread searches too. When it can begin no new batch it repeats the oldest unfinished one,
// which a worker has. So it never waits for a worker that is starting, stuck or dead.
import { host } from '../../util/host.ts';
import { startSlice } from '../../util/task.ts';
import type { GivenPatterns } from './given.ts';
import { partsOf, type PlanParts, shareOf } from './plan.ts';
import type { SearchState } from './result.ts';
import type { Batch, Searcher } from './searcher.ts';
import { addTally, lifespanToBeat, type Tally } from './tally.ts';

export interface Worker {
  send(batch: Batch): void;
  stop(): void;
}

export interface Workers {
  /** How many to start, besides the caller's own thread. */
  readonly count: number;
  /** The worker answers with null once it is ready, and then with the tally of each batch. `onEnd` says why it died. */
  start(plan: PlanParts, onAnswer: (tally: Tally | null) => void, onEnd: (cause: string) => void): Worker;
  onWarning(message: string): void;
}

export const NO_WORKERS: Workers = {
  count: 0,
  start() {
    throw new Error('there are no workers');
  },
  onWarning: () => undefined,
};

/** A worker's batch aims at this long. Several are queued, so that it is not idle while the main thread is busy. */
const BATCH_MS = 50;
const QUEUE_LENGTH = 4;
/** Workers start once the search has run this long, if as much again is left. */
const START_WORKERS_MS = 300;
/** Bounds the memory held up behind a slow batch. */
const MOST_JOBS_A_THREAD = 64;

interface Job {
  readonly position: number;
  size: number;
  tally?: Tally;
}

export class WorkerPool {
  private readonly state: SearchState;
  private readonly searcher: Searcher;
  private readonly source: Workers;
  private readonly given: GivenPatterns | undefined;
  /** Begun and not yet in the tally, in order and without gaps. */
  private readonly jobs: Job[] = [];
  /** The jobs that each ready worker has been sent. */
  private readonly queues = new Map<Worker, Job[]>();
  private workers: Worker[] | undefined;
  /** What the main thread has done, which gives the pace. */
  private readonly own = { soups: 0, ms: 0 };

  /** The tally of `state` grows as the pool searches. */
  constructor(state: SearchState, searcher: Searcher, source: Workers, given?: GivenPatterns) {
    this.state = state;
    this.searcher = searcher;
    this.source = source;
    this.given = given;
  }

  /** Searches one batch on this thread, and says whether there was any. `endsBatch` is asked after each soup. */
  searchBatch(endsBatch?: () => boolean): boolean {
    const isOver = startSlice();
    const { jobs, own } = this;
    for (const [worker, queue] of this.queues) this.fillQueue(worker, queue);
    // Nothing follows a new job yet, so it can end wherever the slice does.
    const newJob = this.newJob(Infinity);
    const job = newJob ?? jobs.find(({ tally }) => !tally);
    if (job) this.runHere(job, newJob && (() => endsBatch?.() || isOver()));
    for (; jobs[0]?.tally; jobs.shift()) addTally(this.state.tally, jobs[0].tally);
    if (
      own.ms >= START_WORKERS_MS &&
      shareOf(this.state.plan) - this.nextPosition >= this.soupsIn(START_WORKERS_MS)
    )
      this.workers ??= this.startWorkers();
    return job !== undefined;
  }

  close(): void {
    for (const worker of this.workers ?? []) worker.stop();
  }

  private runHere(job: Job, shouldStop?: () => boolean): void {
    const began = host.performance.now();
    job.tally = this.searcher.tally(this.batchOf(job), shouldStop);
    job.size = job.tally.soups;
    this.own.soups += job.size;
    this.own.ms += host.performance.now() - began;
  }

  private startWorkers(): Worker[] {
    const workers = [];
    try {
      while (workers.length < this.source.count) workers.push(this.startWorker());
    } catch (error) {
      this.warnOfLoss(`could not start (${String(error)})`);
    }
    return workers;
  }

  private startWorker(): Worker {
    const queue: Job[] = [];
    const receive = (tally: Tally | null): void => {
      const job = queue.shift();
      if (job && tally) job.tally ??= tally;
      this.queues.set(worker, queue);
    };
    const worker = this.source.start(partsOf(this.state.plan), receive, (cause) => {
      this.queues.delete(worker);
      this.warnOfLoss(cause);
    });
    return worker;
  }

  private warnOfLoss(cause: string): void {
    this.source.onWarning(`a thread ${cause}; the others will do its soups`);
  }

  private fillQueue(worker: Worker, queue: Job[]): void {
    for (let job; queue.length < QUEUE_LENGTH && (job = this.newJob(this.soupsIn(BATCH_MS)));) {
      queue.push(job);
      worker.send(this.batchOf(job));
    }
  }

  private newJob(size: number): Job | undefined {
    const { soupsLeft, jobs } = this;
    if (soupsLeft === 0 || jobs.length >= MOST_JOBS_A_THREAD * (this.source.count + 1)) return undefined;
    const job = { position: this.nextPosition, size: Math.min(size, soupsLeft) };
    jobs.push(job);
    return job;
  }

  private batchOf({ position, size }: Job): Batch {
    const starts = this.given?.startsOf(this.state, position, size);
    return { position, size, toBeat: lifespanToBeat(this.state.tally), starts };
  }

  private get nextPosition(): number {
    const last = this.jobs.at(-1);
    return last ? last.position + last.size : this.state.tally.soups;
  }

  /** Those that no job has yet. */
  private get soupsLeft(): number {
    return (this.given?.available(this.state) ?? shareOf(this.state.plan)) - this.nextPosition;
  }

  private soupsIn(ms: number): number {
    return Math.max(1, Math.floor((ms * this.own.soups) / (this.own.ms + 1)));
  }
}
