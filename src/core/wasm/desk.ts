// Where a caller and one helper thread meet: a few words of shared memory.
//
// Jobs may last only microseconds, so a helper spins on its desk's state and gets no messages.
//
//     IDLE ⇄ OFFERED → TAKEN → IDLE, or FAILED
//
// Either side may move the state on from OFFERED, and whichever does has the part to do.
import { host } from '../util/host.ts';
import { startThread } from './threads.ts';

const [STATE, IS_STAFFED, ROUTINE, MICROSECONDS, PARAMETERS] = [0, 1, 2, 3, 4];
const PARAMETER_COUNT = 6;
/** No two desks share a cache line. */
const DESK_BYTES = 128;
const [IDLE, OFFERED, TAKEN, FAILED] = [0, 1, 2, 3];

/**
 * An idle helper spins for some 20 ms, sleeps, and after a second ends. It may have been woken on the caller's own
 * core, and the system moves it to an idle one only if it stays busy for that long.
 */
const [IDLE_SPINS, IDLE_MS] = [2_000_000, 1000];

const SPINS_PER_TICK = 10_000;
/** A longer tick means that the caller was suspended, as perhaps the helper was too. It counts only as this long. */
const LONGEST_TICK_MS = 5;

/** It is text, so that no bundler can tie it to code that the thread will not have. */
const HELPER = `({ module, memory, desk }) => {
  const routines = Object.values(new WebAssembly.Instance(module, { arena: { memory } }).exports);
  for (let spins = 0; ; spins++) {
    if (Atomics.load(desk, ${STATE}) === ${OFFERED}) {
      if (Atomics.compareExchange(desk, ${STATE}, ${OFFERED}, ${TAKEN}) !== ${OFFERED}) continue;
      let outcome = ${FAILED};
      try {
        const began = performance.now();
        routines[desk[${ROUTINE}]](${Array.from({ length: PARAMETER_COUNT }, (_, at) => `desk[${PARAMETERS + at}]`).join()});
        desk[${MICROSECONDS}] = 1000 * (performance.now() - began);
        outcome = ${IDLE};
      } finally {
        Atomics.store(desk, ${STATE}, outcome);
      }
      spins = 0;
    } else if (spins > ${IDLE_SPINS}) {
      if (Atomics.wait(desk, ${STATE}, ${IDLE}, ${IDLE_MS}) === 'timed-out') break;
      spins = 0;
    }
  }
  Atomics.store(desk, ${IS_STAFFED}, 0);
}`;

export class Desk {
  private readonly words = new Int32Array(new SharedArrayBuffer(DESK_BYTES));

  /** How long the helper's last part took. */
  get partMs(): number {
    return this.words[MICROSECONDS] / 1000;
  }

  /** Starts a helper, unless there is one. One that could not start, or that died, is not replaced. */
  staff(moduleAndMemory: object): void {
    if (this.words[IS_STAFFED]) return;
    this.words[IS_STAFFED] = 1;
    startThread(HELPER, { ...moduleAndMemory, desk: this.words });
  }

  /** `routine` is its place among the module's exports, and the rest are its parameters. */
  offer(routine: number, first: number, end: number, part: number, a: number, b: number, c: number): void {
    const { words } = this;
    words[ROUTINE] = routine;
    words[PARAMETERS] = first;
    words[PARAMETERS + 1] = end;
    words[PARAMETERS + 2] = part;
    words[PARAMETERS + 3] = a;
    words[PARAMETERS + 4] = b;
    words[PARAMETERS + 5] = c;
    Atomics.store(words, STATE, OFFERED);
    Atomics.notify(words, STATE);
  }

  /** False if the helper has begun the part. */
  takeBack(): boolean {
    return Atomics.compareExchange(this.words, STATE, OFFERED, IDLE) === OFFERED;
  }

  /**
   * Waits for the part that the helper has begun, if any, and returns whether it was done. A thread that is killed
   * leaves no sign that a waiting caller could see, so one that takes longer than `patienceMs` is given up.
   */
  finish(patienceMs: number): boolean {
    for (let waitedMs = 0, lastTick: number | undefined; waitedMs < patienceMs;) {
      for (let spins = 0; spins < SPINS_PER_TICK; spins++) {
        const state = Atomics.load(this.words, STATE);
        if (state !== TAKEN) return state === IDLE;
      }
      const now = host.performance.now();
      waitedMs += Math.min(LONGEST_TICK_MS, now - (lastTick ?? now));
      lastTick = now;
    }
    return false;
  }
}
