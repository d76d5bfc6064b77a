import { orOutOfMemory } from '../util/errors.ts';

/**
 * Numbers pairs of safe integers from 0, in the order that they are first seen. There can be millions, and a Map
 * with a string or an inner Map for each would take several times the memory of the nodes that they stand for.
 */
export class Pairs {
  readonly firsts: number[] = [];
  readonly seconds: number[] = [];
  /** A hash table with linear probing, at most half full. A slot holds a pair's number plus 1, or 0 if it is free. */
  private slots = new Int32Array(16);

  get size(): number {
    return this.firsts.length;
  }

  /** A new pair gets what `size` was before the call. */
  numberOf(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    this.firsts.push(first);
    this.slots[slot] = this.seconds.push(second);
    if (2 * this.size > this.slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots, firsts, seconds } = this;
    const mask = slots.length - 1;
    for (let slot = stir(stir(0, first), second) & mask; ; slot = (slot + 1) & mask) {
      const number = slots[slot] - 1;
      if (number < 0 || (firsts[number] === first && seconds[number] === second)) return slot;
    }
  }

  private grow(): void {
    this.slots = orOutOfMemory(() => new Int32Array(2 * this.slots.length));
    for (let number = 0; number < this.size; number++)
      this.slots[this.slotOf(this.firsts[number], this.seconds[number])] = number + 1;
  }
}

function stir(hash: number, value: number): number {
  const low = Math.imul(hash ^ value, 0x9e3779b1);
  const high = Math.imul(low ^ (low >>> 16) ^ (value / 2 ** 32), 0x85ebca6b);
  return high ^ (high >>> 15);
}
