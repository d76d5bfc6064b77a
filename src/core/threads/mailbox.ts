// A few words of shared memory, through which a caller hands parts of jobs to one helper thread.
//
// Jobs may last only microseconds, so a helper spins on its mailbox's state and gets no messages.
//
//     IDLE ⇄ OFFERED → TAKEN → IDLE, or FAILED
//
// Either side may move the state on from OFFERED, and whichever does has the part to do.
import { host } from '../util/host.ts';
import { startThread } from './spawn.ts';

const [STATE, IS_STARTED, ROUTINE, MICROSECONDS, PARAMETERS] = [0, 1, 2, 3, 4];
const PARAMETER_COUNT = 6;
/** No two mailboxes share a cache line. */
const MAILBOX_BYTES = 128;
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
const HELPER = `({ module, memory, mailbox }) => {
  const routines = Object.values(new WebAssembly.Instance(module, { arena: { memory } }).exports);
  for (let spins = 0; ; spins++) {
    if (Atomics.load(mailbox, ${STATE}) === ${OFFERED}) {
      if (Atomics.compareExchange(mailbox, ${STATE}, ${OFFERED}, ${TAKEN}) !== ${OFFERED}) continue;
      let state = ${FAILED};
      try {
        const began = performance.now();
        routines[mailbox[${ROUTINE}]](${Array.from({ length: PARAMETER_COUNT }, (_, at) => `mailbox[${PARAMETERS + at}]`).join()});
        mailbox[${MICROSECONDS}] = 1000 * (performance.now() - began);
        state = ${IDLE};
      } finally {
        Atomics.store(mailbox, ${STATE}, state);
      }
      spins = 0;
    } else if (spins > ${IDLE_SPINS}) {
      if (Atomics.wait(mailbox, ${STATE}, ${IDLE}, ${IDLE_MS}) === 'timed-out') break;
      spins = 0;
    }
  }
  Atomics.store(mailbox, ${IS_STARTED}, 0);
}`;

export class Mailbox {
  private readonly words = new Int32Array(new SharedArrayBuffer(MAILBOX_BYTES));

  /** How long the helper's last part took. */
  get partMs(): number {
    return this.words[MICROSECONDS] / 1000;
  }

  /** Starts a helper, unless there is one. One that could not start, or that died, is not replaced. */
  startHelper(moduleAndMemory: object): void {
    if (this.words[IS_STARTED]) return;
    this.words[IS_STARTED] = 1;
    startThread(HELPER, { ...moduleAndMemory, mailbox: this.words });
  }

  /** `routine` is its index among the module's exports, and the rest are its parameters. */
  offer(routine: number, ...parameters: number[]): void {
    const { words } = this;
    words[ROUTINE] = routine;
    for (let at = 0; at < PARAMETER_COUNT; at++) words[PARAMETERS + at] = parameters[at];
    Atomics.store(words, STATE, OFFERED);
    Atomics.notify(words, STATE);
  }

  /** False if the helper has begun the part. */
  withdraw(): boolean {
    return Atomics.compareExchange(this.words, STATE, OFFERED, IDLE) === OFFERED;
  }

  /**
   * Waits for the part that the helper has begun, if any, and returns whether it was done. A thread that is killed
   * leaves no sign that a waiting caller could see, so one that takes longer than `timeoutMs` is given up.
   */
  finish(timeoutMs: number): boolean {
    for (let waitedMs = 0, lastTick: number | undefined; waitedMs < timeoutMs;) {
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
