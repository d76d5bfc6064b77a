// Runs the parts of a job on several threads, over one arena.
//
// The caller offers each helper a part, does its own, and then withdraws whatever nobody has begun. So it never
// waits for a helper that is starting, asleep or gone, and the result is the same with no helper at all.
import { LifeError } from '../util/errors.ts';
import { host } from '../util/host.ts';
import type { Arena, Linked } from '../codegen/arena.ts';
import { Mailbox } from './mailbox.ts';
import type { Program } from '../codegen/program.ts';
import type { Callable } from '../codegen/ir/routine.ts';
import { Partition } from './partition.ts';
import { availableThreads } from './spawn.ts';

export const MAX_THREADS = 16;

/** About what a thread takes to start. Helpers start only once recent jobs add up to this. */
const THREAD_START_MS = 25;
/** How much of that sum is forgotten in each millisecond between jobs. */
const DECAY_RATE = 1 / 4;
/**
 * On a busy machine a helper can be suspended in mid-part. Once waiting for helpers has cost this much more than
 * they have lately saved, none is used for a while.
 */
const [TOLERATED_LOSS_MS, BACKOFF_MS] = [60, 600];
/** A helper is taken for dead once it is this late: so long, and so many times the caller's own part. */
const [TIMEOUT_MS, TIMEOUT_IN_PARTS] = [10_000, 20];

export class ThreadPool<Name extends string> {
  /** Set for good when a helper leaves its part half done. What the job writes is then not to be trusted. */
  failure: LifeError | undefined;
  private readonly arena: Arena;
  private readonly program: Program<Name>;
  private linked: Linked<Name>;
  private readonly names: readonly string[];
  private readonly mailboxes: Mailbox[] = [];
  private partition = new Partition(1);
  private busyMs = 0;
  private lastJobEnd = 0;
  private lossMs = 0;
  private backoffUntil = 0;

  /** Share the arena first if jobs are known to be large: that saves copying it and compiling again. */
  constructor(arena: Arena, program: Program<Name>) {
    this.arena = arena;
    this.program = program;
    this.linked = arena.link(program);
    this.names = Object.keys(this.routines);
  }

  /** For calls that are not shared out. They are replaced when the arena becomes shared. */
  get routines(): Record<Name, Callable> {
    return this.linked.routines;
  }

  /** Starts helpers at once, if the jobs ahead will take long enough to gain from them. */
  expect(jobMs: number, parts: number): void {
    if (parts > 1 && jobMs > 2 * THREAD_START_MS) this.startHelpers(parts - 1);
  }

  /**
   * Cuts the range from 0 to `length` into parts, and for each calls a routine with (first, end, part, a, b, c).
   * The calls may overlap, and have all ended on return. Throws `failure`.
   */
  run(name: Name, length: number, parts: number, a = 0, b = 0, c = 0): void {
    if (this.failure) throw this.failure;
    if (parts === 1) this.routines[name](0, length, 0, a, b, c);
    else this.runInParts(name, length, parts, a, b, c);
  }

  private runInParts(name: Name, length: number, parts: number, a: number, b: number, c: number): void {
    if (this.partition.count !== parts) this.partition = new Partition(parts);
    const { partition, mailboxes } = this;
    const began = host.performance.now();
    const offers = this.helpersAt(began, parts - 1);
    const startOf = (part: number): number => partition.start(part, length);
    const runHere = (part: number): void =>
      this.routines[name](startOf(part), startOf(part + 1), part, a, b, c);

    for (let part = 0; part < offers; part++)
      mailboxes[part].offer(this.names.indexOf(name), startOf(part), startOf(part + 1), part, a, b, c);
    for (let part = offers; part < parts; part++) runHere(part);
    const partMs = (host.performance.now() - began) / (parts - offers);
    let helped = offers;
    for (let part = 0; part < offers; part++) {
      if (!mailboxes[part].withdraw()) continue;
      runHere(part);
      helped--;
    }
    this.waitFor(offers, TIMEOUT_MS + TIMEOUT_IN_PARTS * partMs);

    if (helped === parts - 1) partition.balance((part) => (part < offers ? mailboxes[part].partMs : partMs));
    this.recordTimes(began, parts * partMs);
  }

  private waitFor(helpers: number, timeoutMs: number): void {
    for (let helper = 0; helper < helpers; helper++) {
      if (!this.mailboxes[helper].finish(timeoutMs))
        this.failure = new LifeError('a helper thread died in the middle of a step');
    }
    if (this.failure) throw this.failure;
  }

  /** How many helpers to offer parts to. */
  private helpersAt(now: number, wanted: number): number {
    this.busyMs = Math.max(0, this.busyMs - DECAY_RATE * (now - this.lastJobEnd));
    if (now < this.backoffUntil) return 0;
    if (this.busyMs >= THREAD_START_MS) this.startHelpers(wanted);
    return Math.min(this.mailboxes.length, wanted);
  }

  /** `aloneMs` is about what the job would have taken with no helper. */
  private recordTimes(began: number, aloneMs: number): void {
    this.lastJobEnd = host.performance.now();
    const ms = this.lastJobEnd - began;
    this.busyMs = Math.min(2 * THREAD_START_MS, this.busyMs + ms);
    this.lossMs = Math.max(0, this.lossMs + ms - aloneMs);
    if (this.lossMs > TOLERATED_LOSS_MS) [this.lossMs, this.backoffUntil] = [0, this.lastJobEnd + BACKOFF_MS];
  }

  private startHelpers(count: number): void {
    if (!this.linked.forThreads && this.arena.share()) this.linked = this.arena.link(this.program);
    const { forThreads } = this.linked;
    if (!forThreads) return;
    for (let helper = 0; helper < count; helper++)
      (this.mailboxes[helper] ??= new Mailbox()).startHelper(forThreads);
  }
}

/** Into how many parts a large job should be cut, under this ceiling on threads. */
export function threadsFor(threads: number): number {
  return threads < 2 ? 1 : Math.min(Math.floor(threads), availableThreads(), MAX_THREADS);
}
