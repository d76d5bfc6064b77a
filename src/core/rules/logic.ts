export type Gate = 'and' | 'or' | 'xor' | 'andNot';

/**
 * Boolean gates over some kind of wire: a SIMD vector, a byte of C, a truth table. A circuit is a function of
 * its Logic, so one description serves them all.
 */
export interface Logic<Wire> {
  constant(isOn: boolean): Wire;
  /** `andNot` is a AND NOT b. */
  gate(this: void, gate: Gate, a: Wire, b: Wire): Wire;
}

/** Gates on 32 cells at once. */
export const WORD_LOGIC: Logic<number> = {
  constant: (isOn) => (isOn ? -1 : 0),
  gate: (gate, a, b) => (gate === 'and' ? a & b : gate === 'or' ? a | b : gate === 'xor' ? a ^ b : a & ~b),
};

export function anyOf<Wire>(logic: Logic<Wire>, wires: readonly Wire[]): Wire {
  return wires.reduce((a, b) => logic.gate('or', a, b));
}

const GATE_NUMBERS = { and: 0, or: 1, xor: 2, andNot: 3 };

/** Builds each distinct gate once, however often it is asked for. Wires are told apart by identity. */
export function sharing<Wire>(logic: Logic<Wire>): Logic<Wire> {
  const numbers = new Map<Wire, number>();
  const constants: (Wire | undefined)[] = [];
  const gates = new Map<number, Wire>();
  const numberOf = (wire: Wire): number => {
    const number = numbers.get(wire) ?? numbers.size;
    if (number === numbers.size) numbers.set(wire, number);
    return number;
  };
  return {
    constant: (isOn) => (constants[Number(isOn)] ??= logic.constant(isOn)),
    gate(gate, a, b) {
      const first = numberOf(a);
      const second = numberOf(b);
      const pair = gate === 'andNot' || first < second ? pairOf(first, second) : pairOf(second, first);
      const key = 4 * pair + GATE_NUMBERS[gate];
      let wire = gates.get(key);
      if (wire === undefined) gates.set(key, (wire = logic.gate(gate, a, b)));
      return wire;
    },
  };
}

/** Cantor's pairing: a different number for each ordered pair. */
function pairOf(first: number, second: number): number {
  return ((first + second) * (first + second + 1)) / 2 + second;
}

/** How many distinct gates `build` uses. It gets the logic, and a source of new input wires. */
export function countGates(build: (logic: Logic<object>, newInput: () => object) => void): number {
  let count = 0;
  const gate = (): object => ({ number: ++count });
  build(sharing({ constant: () => ({}), gate }), () => ({}));
  return count;
}
