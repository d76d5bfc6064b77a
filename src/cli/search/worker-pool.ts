// Shares a search among threads.
//
// Batches join the tally strictly in order, so it always covers the first so many soups, and may be shown or stored
// at any moment. The main thread searches too. When it can begin no new batch it repeats the oldest unfinished one,
// which a worker has. So it never waits for a worker that is starting, stuck or dead.
import { Worker } from 'node:worker_threads';
import { partsOf, shareOf } from '../../core/analysis/soup-search/plan.ts';
import type { SearchState } from '../../core/analysis/soup-search/result.ts';
import type { Batch, Searcher } from '../../core/analysis/soup-search/searcher.ts';
import { addTally, lifespanToBeat, type Tally } from '../../core/analysis/soup-search/tally.ts';
import { startSlice } from '../../core/util/task.ts';
import { warn } from '../process/messages.ts';

/** Where the build puts `worker.ts`, from this module's chunk. */
const WORKER_SCRIPT = '../search-worker.js';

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
  private readonly threads: number;
  /** Begun and not yet in the tally, in order and without gaps. */
  private readonly jobs: Job[] = [];
  /** The jobs that each ready worker has been sent. */
  private readonly queues = new Map<Worker, Job[]>();
  private workers: Worker[] | undefined;
  /** What the main thread has done, which gives the pace. */
  private readonly own = { soups: 0, ms: 0 };

  /** The tally of `state` grows as the pool searches. */
  constructor(state: SearchState, searcher: Searcher, threads: number) {
    this.state = state;
    this.searcher = searcher;
    this.threads = threads;
  }

  get isDone(): boolean {
    return this.state.tally.soups === shareOf(this.state.plan);
  }

  /** Searches one batch on this thread. The event loop must run between calls, to bring the workers' results. */
  searchBatch(): void {
    const { jobs, own } = this;
    for (const [worker, queue] of this.queues) this.fillQueue(worker, queue);
    // Nothing follows a new job yet, so it can end wherever the slice does.
    const newJob = this.newJob(Infinity);
    const job = newJob ?? jobs.find(({ tally }) => !tally);
    if (job) this.runHere(job, newJob && startSlice());
    for (; jobs[0]?.tally; jobs.shift()) addTally(this.state.tally, jobs[0].tally);
    if (own.ms >= START_WORKERS_MS && this.soupsLeft >= this.soupsIn(START_WORKERS_MS))
      this.workers ??= this.startWorkers();
  }

  close(): void {
    for (const worker of this.workers ?? []) void worker.removeAllListeners('exit').terminate();
  }

  private runHere(job: Job, shouldStop?: () => boolean): void {
    const began = performance.now();
    job.tally = this.searcher.tally(this.batchOf(job), shouldStop);
    job.size = job.tally.soups;
    this.own.soups += job.size;
    this.own.ms += performance.now() - began;
  }

  private startWorkers(): Worker[] {
    const workers = [];
    try {
      while (workers.length < this.threads - 1) workers.push(this.startWorker());
    } catch (error) {
      warnOfLoss(`could not start (${String(error)})`);
    }
    return workers;
  }

  private startWorker(): Worker {
    const workerData = partsOf(this.state.plan);
    const worker = new Worker(new URL(WORKER_SCRIPT, import.meta.url), { workerData });
    const queue: Job[] = [];
    let cause = 'died';
    worker.on('message', (tally: Tally | null) => {
      const job = queue.shift();
      if (job && tally) job.tally ??= tally;
      this.queues.set(worker, queue);
    });
    worker.on('error', (error: NodeJS.ErrnoException) => {
      cause = error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'ran out of memory' : `died (${String(error)})`;
    });
    worker.on('exit', () => {
      this.queues.delete(worker);
      warnOfLoss(cause);
    });
    return worker;
  }

  private fillQueue(worker: Worker, queue: Job[]): void {
    for (let job; queue.length < QUEUE_LENGTH && (job = this.newJob(this.soupsIn(BATCH_MS)));) {
      queue.push(job);
      worker.postMessage(this.batchOf(job));
    }
  }

  private newJob(size: number): Job | undefined {
    const { soupsLeft, jobs } = this;
    if (soupsLeft === 0 || jobs.length >= MOST_JOBS_A_THREAD * this.threads) return undefined;
    const job = { position: this.nextPosition, size: Math.min(size, soupsLeft) };
    jobs.push(job);
    return job;
  }

  private batchOf({ position, size }: Job): Batch {
    return { position, size, toBeat: lifespanToBeat(this.state.tally) };
  }

  private get nextPosition(): number {
    const last = this.jobs.at(-1);
    return last ? last.position + last.size : this.state.tally.soups;
  }

  /** Those that no job has yet. */
  private get soupsLeft(): number {
    return shareOf(this.state.plan) - this.nextPosition;
  }

  private soupsIn(ms: number): number {
    return Math.max(1, Math.floor((ms * this.own.soups) / (this.own.ms + 1)));
  }
}

function warnOfLoss(cause: string): void {
  warn(`a thread ${cause}; the others will do its soups`);
}
