import { countBits } from '../../util/bits.ts';
import { type Gate, WORD_LOGIC } from '../logic.ts';
import { combine, type Rows, type Wire, WORDS } from './wire.ts';

/** What a wire is wanted to be: on in some rows and off in others. The remaining rows do not matter. */
export class Goal {
  readonly on: Rows;
  readonly off: Rows;
  /** The words that have a row which matters. */
  readonly words: number[] = [];

  constructor(on: Rows, off: Rows) {
    this.on = on;
    this.off = off;
    for (let word = 0; word < WORDS; word++) if ((on[word] | off[word]) !== 0) this.words.push(word);
  }

  /** The part of the goal where a wire is on (`and`), or off (`andNot`). */
  part(gate: 'and' | 'andNot', { rows }: Wire): Goal {
    return new Goal(combine(gate, this.on, rows), combine(gate, this.off, rows));
  }

  /** What is left to be met, once a wire has been peeled off. */
  rest(peel: Peel, wire: Wire): Goal {
    const { on, off } = this;
    if (peel === 'xor') {
      const turned = combine('and', combine('or', on, off), wire.rows);
      return new Goal(combine('xor', on, turned), combine('xor', off, turned));
    }
    if (peel === 'or') return new Goal(combine('andNot', on, wire.rows), off);
    if (peel === 'except') return new Goal(combine('and', off, wire.rows), on);
    return new Goal(on, combine(peel, off, wire.rows));
  }
}

/** A way to meet a goal as `rest GATE wire`, or with `except` as `wire AND NOT rest`. */
export type Peel = Gate | 'except';

/** A gate on `a` and `b` that meets a goal. With no gate, `a` meets it as it is. */
export interface Match {
  readonly gate: Gate | undefined;
  readonly a: Wire;
  readonly b: Wire;
}

export function unpeel(peel: Peel, wire: Wire, rest: Wire): Match & { readonly gate: Gate } {
  return peel === 'except' ? { gate: 'andNot', a: wire, b: rest } : { gate: peel, a: rest, b: wire };
}

/** What some wires can do for a goal. */
export class Candidates {
  /** Every way to meet it with at most one gate. */
  readonly matches: Match[] = [];
  /** The wires that can be peeled off: on in all its on rows, in none of its off rows, in none of its on rows. */
  readonly peels: Record<'and' | 'or' | 'andNot', Wire[]> = { and: [], or: [], andNot: [] };
  private readonly goal: Goal;

  constructor(goal: Goal, wires: readonly Wire[]) {
    this.goal = goal;
    for (let index = 0; index < wires.length; index++) this.classify(wires[index]);
    this.tryPairs('and', this.peels.and, this.peels.and);
    this.tryPairs('or', this.peels.or, this.peels.or);
    this.tryPairs('andNot', this.peels.and, this.peels.andNot);
    this.tryXors(wires);
  }

  private classify(wire: Wire): void {
    const { on, off, words } = this.goal;
    let onMissed = 0;
    let onHit = 0;
    let offHit = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      const bits = wire.rows[word];
      onMissed |= on[word] & ~bits;
      onHit |= on[word] & bits;
      offHit |= off[word] & bits;
      if (onMissed !== 0 && onHit !== 0 && offHit !== 0) return;
    }
    if (onMissed === 0 && offHit === 0) this.matches.push({ gate: undefined, a: wire, b: wire });
    else if (onHit !== 0 || offHit !== 0)
      (onMissed === 0 ? this.peels.and : offHit === 0 ? this.peels.or : this.peels.andNot).push(wire);
  }

  private tryPairs(gate: Gate, firsts: readonly Wire[], seconds: readonly Wire[]): void {
    for (let first = 0; first < firsts.length; first++) {
      for (let second = firsts === seconds ? first + 1 : 0; second < seconds.length; second++)
        this.tryGate(gate, firsts[first], seconds[second]);
    }
  }

  /** The digest of an XOR is the XOR of the digests, so each wire's partners can be looked up in a hash table. */
  private tryXors(wires: readonly Wire[]): void {
    const { on, off, words } = this.goal;
    const sample: number[] = [];
    for (let rows = 0; rows < SAMPLED_ROWS && sample.length < words.length;) {
      const word = words[sample.length];
      sample.push(word);
      rows += countBits(on[word] | off[word]);
    }
    const wanted = digest(on, this.goal, sample);
    lastInSlot.fill(-1);
    for (let index = 0; index < wires.length; index++) {
      const slot = digest(wires[index].rows, this.goal, sample);
      for (let other = lastInSlot[slot ^ wanted]; other >= 0; other = earlierInSlot[other])
        this.tryGate('xor', wires[other], wires[index]);
      earlierInSlot[index] = lastInSlot[slot];
      lastInSlot[slot] = index;
    }
  }

  private tryGate(gate: Gate, a: Wire, b: Wire): void {
    const { on, off, words } = this.goal;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      const bits = WORD_LOGIC.gate(gate, a.rows[word], b.rows[word]);
      if (((on[word] & ~bits) | (off[word] & bits)) !== 0) return;
    }
    this.matches.push({ gate, a, b });
  }
}

/** So many rows tell most wires apart. */
const SAMPLED_ROWS = 40;
const SLOTS = 1024;
const lastInSlot = new Int16Array(SLOTS);
const earlierInSlot: number[] = [];

function digest(rows: Rows, { on, off }: Goal, words: readonly number[]): number {
  let bits = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    bits = ((bits << 7) | (bits >>> 25)) ^ (rows[word] & (on[word] | off[word]));
  }
  return (bits ^ (bits >>> 10) ^ (bits >>> 20) ^ (bits >>> 27)) & (SLOTS - 1);
}
