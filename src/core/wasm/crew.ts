// Runs the parts of a job on several threads, over one arena.
//
// The caller offers each helper a part, does its own, and then takes back whatever nobody has begun. So it never
// waits for a helper that is starting, asleep or gone, and the result is the same with no helper at all.
import { LifeError } from '../util/errors.ts';
import { host } from '../util/host.ts';
import type { Arena, Linked } from './arena.ts';
import { Desk } from './desk.ts';
import type { Program } from './program.ts';
import type { Callable } from './script.ts';
import { Shares } from './shares.ts';
import { availableThreads } from './threads.ts';

export const MAX_CREW = 16;

/** About what a thread takes to start. Less work than this, in a short while, starts none. */
const WORTH_A_THREAD_MS = 25;
/** How fast past work stops counting toward that. */
const FORGETTING_RATE = 1 / 4;
/**
 * On a busy machine a helper can be suspended in mid-part. Once waiting for helpers has cost this much more than
 * they have lately saved, none is used for a while.
 */
const [TOLERATED_LOSS_MS, REST_MS] = [60, 600];
/** A helper is taken for dead once it is this late: so long, and so many times the caller's own part. */
const [PATIENCE_MS, PATIENCE_IN_PARTS] = [10_000, 20];

export class Crew<Name extends string> {
  /** Set for good when a helper leaves its part half done. What the job writes is then not to be trusted. */
  failure: LifeError | undefined;
  private readonly arena: Arena;
  private readonly program: Program<Name>;
  private linked: Linked<Name>;
  private readonly names: readonly string[];
  private readonly desks: Desk[] = [];
  private shares = new Shares(1);
  private recentWorkMs = 0;
  private lastJobEnd = 0;
  private lossMs = 0;
  private restUntil = 0;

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

  /** Starts helpers at once, if the work ahead would pay for them. */
  expect(workMs: number, parts: number): void {
    if (parts > 1 && workMs > 2 * WORTH_A_THREAD_MS) this.hire(parts - 1);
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
    if (this.shares.count !== parts) this.shares = new Shares(parts);
    const { shares, desks } = this;
    const began = host.performance.now();
    const offers = this.helpersAt(began, parts - 1);
    const startOf = (part: number): number => shares.start(part, length);
    const runHere = (part: number): void =>
      this.routines[name](startOf(part), startOf(part + 1), part, a, b, c);

    for (let part = 0; part < offers; part++)
      desks[part].offer(this.names.indexOf(name), startOf(part), startOf(part + 1), part, a, b, c);
    for (let part = offers; part < parts; part++) runHere(part);
    const partMs = (host.performance.now() - began) / (parts - offers);
    let helped = offers;
    for (let part = 0; part < offers; part++) {
      if (!desks[part].takeBack()) continue;
      runHere(part);
      helped--;
    }
    this.waitFor(offers, PATIENCE_MS + PATIENCE_IN_PARTS * partMs);

    if (helped === parts - 1) shares.balance((part) => (part < offers ? desks[part].partMs : partMs));
    this.account(began, parts * partMs);
  }

  private waitFor(helpers: number, patienceMs: number): void {
    for (let helper = 0; helper < helpers; helper++) {
      if (!this.desks[helper].finish(patienceMs))
        this.failure = new LifeError('a helper thread died in the middle of a step');
    }
    if (this.failure) throw this.failure;
  }

  /** How many helpers to offer work to. */
  private helpersAt(now: number, wanted: number): number {
    this.recentWorkMs = Math.max(0, this.recentWorkMs - FORGETTING_RATE * (now - this.lastJobEnd));
    if (now < this.restUntil) return 0;
    if (this.recentWorkMs >= WORTH_A_THREAD_MS) this.hire(wanted);
    return Math.min(this.desks.length, wanted);
  }

  /** `aloneMs` is about what the job would have taken with no helper. */
  private account(began: number, aloneMs: number): void {
    this.lastJobEnd = host.performance.now();
    const ms = this.lastJobEnd - began;
    this.recentWorkMs = Math.min(2 * WORTH_A_THREAD_MS, this.recentWorkMs + ms);
    this.lossMs = Math.max(0, this.lossMs + ms - aloneMs);
    if (this.lossMs > TOLERATED_LOSS_MS) [this.lossMs, this.restUntil] = [0, this.lastJobEnd + REST_MS];
  }

  private hire(count: number): void {
    if (!this.linked.forThreads && this.arena.share()) this.linked = this.arena.link(this.program);
    const { forThreads } = this.linked;
    if (!forThreads) return;
    for (let helper = 0; helper < count; helper++) (this.desks[helper] ??= new Desk()).staff(forThreads);
  }
}

/** Into how many parts a large job should be cut, under this ceiling on threads. */
export function crewSize(threads: number): number {
  return threads < 2 ? 1 : Math.min(Math.floor(threads), availableThreads(), MAX_CREW);
}
