import type { Logic } from './logic.ts';

export type Triple<Value> = readonly [Value, Value, Value];

/** Nine cells, as three rows from the top, each from the left. */
export type Square<Wire> = Triple<Triple<Wire>>;

/**
 * Whether the middle cell is born or survives, given which cells are alive. `centre` may give the middle cell a
 * second wire, for the last gates to read.
 */
export type TableCircuit = <Wire>(logic: Logic<Wire>, square: Square<Wire>, centre?: Wire) => Wire;

/** A rule's step as gates. See circuit.ts. */
export interface Stages {
  readonly signalCount: number;
  signals<Wire>(logic: Logic<Wire>, state: readonly Wire[]): Wire[];
  /** `squares` has a square for each signal, and `state` is the middle cell's. */
  next<Wire>(logic: Logic<Wire>, squares: readonly Square<Wire>[], state: readonly Wire[]): Wire[];
}

export function tripleAbout<Value>(at: (position: number) => Value, middle: number): Triple<Value> {
  return [at(middle - 1), at(middle), at(middle + 1)];
}
