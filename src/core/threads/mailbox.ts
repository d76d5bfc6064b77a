// A few words of shared memory, through which a caller hands parts of jobs to one helper thread.
//
// Jobs may last only microseconds, so a helper spins on its mailbox's state. Only programs come as messages.
//
//     IDLE ⇄ offered → TAKEN → IDLE, or FAILED
//
// Either side may move the state on from an offer, and whichever does has the part to do. An offer is OFFERED plus
// the count of programs sent, so a helper takes none until it has read them all.
import { host } from '../util/host.ts';
import { startThread } from './spawn.ts';

const [STATE, IS_STARTED, SENT, SLOT, ROUTINE, MICROSECONDS] = [0, 1, 2, 3, 4, 5];
/** These are laid out as the block that native code is called with. */
const [ARENA_ADDRESS, PARAMETERS] = [6, 8];
const PARAMETER_COUNT = 6;
/** A helper keeps so many programs, and with them their arenas. */
const SLOTS = 4;
/** No two mailboxes share a cache line. */
const MAILBOX_BYTES = 128;
const [IDLE, TAKEN, FAILED, OFFERED] = [0, 1, 2, 3];

/**
 * An idle helper spins for some 20 ms, sleeps, and after a second ends. It may have been woken on the caller's own
 * core, and the system moves it to an idle one only if it stays busy for that long.
 */
const [IDLE_SPINS, IDLE_MS] = [2_000_000, 1000];

const SPINS_PER_TICK = 10_000;
/** A longer tick means that the caller was suspended, as perhaps the helper was too. It counts only as this long. */
const LONGEST_TICK_MS = 5;

/** It is text, so that no bundler can tie it to code that the thread will not have. */
const HELPER = `((slots) => ({ mailbox, sent, slot, module, memory, native }) => {
  let routines;
  if (native) {
    const koffi = process.getBuiltinModule('node:module').createRequire(native.koffiPath)(native.koffiPath);
    // Until it has loaded a library, koffi has no stack for a thread's calls.
    koffi.load(null);
    const base = new BigUint64Array(mailbox.buffer, ${4 * ARENA_ADDRESS}, 1);
    const [block, type] = [Number(koffi.address(base)), koffi.proto('void', ['intptr_t'])];
    routines = native.entries.map((entry) => koffi.decode(BigInt(entry), type)).map((call) => () => {
      base[0] = native.base;
      call(block);
    });
  } else {
    routines = Object.values(new WebAssembly.Instance(module, { arena: { memory } }).exports);
  }
  // An arena is freed only once this thread has collected it too, so it needs a ballast here as well. See Arena.
  // This thread allocates little else, so it takes 128 MiB more to bring on a collection.
  const bytes = Math.max(memory.buffer.byteLength, slots[slot]?.memory.buffer.byteLength ?? 0);
  slots[slot] = { routines, memory, ballast: new ArrayBuffer(bytes + 2 ** 27) };
  const offer = ${OFFERED} + sent;
  for (let spins = 0; Atomics.load(mailbox, ${SENT}) === sent; spins++) {
    if (Atomics.load(mailbox, ${STATE}) === offer) {
      if (Atomics.compareExchange(mailbox, ${STATE}, offer, ${TAKEN}) !== offer) continue;
      let state = ${FAILED};
      try {
        const began = performance.now();
        slots[mailbox[${SLOT}]].routines[mailbox[${ROUTINE}]](${Array.from({ length: PARAMETER_COUNT }, (_, at) => `mailbox[${PARAMETERS + at}]`).join()});
        mailbox[${MICROSECONDS}] = 1000 * (performance.now() - began);
        state = ${IDLE};
      } finally {
        Atomics.store(mailbox, ${STATE}, state);
      }
      spins = 0;
    } else if (spins > ${IDLE_SPINS}) {
      if (Atomics.wait(mailbox, ${STATE}, ${IDLE}, ${IDLE_MS}) === 'timed-out') {
        Atomics.store(mailbox, ${IS_STARTED}, 0);
        return true;
      }
      spins = 0;
    }
  }
  return false;
})([])`;

export class Mailbox {
  private readonly words = new Int32Array(new SharedArrayBuffer(MAILBOX_BYTES));
  private send: ((message: object) => void) | undefined;
  /** For each program that the helper was sent, how many came before it. */
  private sentBefore = new WeakMap<object, number>();
  private sent = 0;

  /** Whether a helper was started, and has not ended for want of work. */
  get hasHelper(): boolean {
    return this.words[IS_STARTED] !== 0;
  }

  /** How long the helper's last part took. */
  get partMs(): number {
    return this.words[MICROSECONDS] / 1000;
  }

  /** Starts a helper, unless there is one. One that could not start, or that died, is not replaced. */
  startHelper(): void {
    if (this.hasHelper) return;
    this.words[IS_STARTED] = 1;
    this.sentBefore = new WeakMap();
    this.send = startThread(HELPER)?.send;
  }

  /** Sends a linked program's `forThreads`, unless the helper has it. Returns its slot. */
  provide(program: object): number {
    const before = this.sentBefore.get(program) ?? -Infinity;
    if (this.sent - before <= SLOTS) return before % SLOTS;
    const slot = this.sent % SLOTS;
    this.sentBefore.set(program, this.sent++);
    Atomics.store(this.words, SENT, this.sent);
    this.send?.({ ...program, mailbox: this.words, sent: this.sent, slot });
    return slot;
  }

  /** `routine` is its index in the program, and the rest are its parameters. */
  offer(program: object, routine: number, ...parameters: number[]): void {
    const { words } = this;
    words[SLOT] = this.provide(program);
    words[ROUTINE] = routine;
    for (let at = 0; at < PARAMETER_COUNT; at++) words[PARAMETERS + at] = parameters[at];
    Atomics.store(words, STATE, OFFERED + this.sent);
    Atomics.notify(words, STATE);
  }

  /** False if the helper has begun the part. */
  withdraw(): boolean {
    const offer = OFFERED + this.sent;
    return Atomics.compareExchange(this.words, STATE, offer, IDLE) === offer;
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
